//! The one door to a teacher's commands and buttons.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use icu_collator::Collator;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::naming::{dated, entry, real_name};
use crate::command::{
    Call, Command, Completion, Handler, OptionSet, OptionSpec, Options, Path, Show,
};
use crate::front::Audience;
use crate::model::{ClassId, Control, Lang, Player, Refusal, TestId, Time, name_key};
use crate::render::text::{channel, label};
use crate::render::wording::refusal;
use crate::render::{Entry, Input};
use crate::school::{Barred, Class, Member, Test, Via};
use crate::store::{Store, StoreError};

/// How many teachers a refusal names.
const NAMED_TEACHERS: usize = 3;

/// A command or a button that only a class's teachers may use.
pub trait Teach: Send + 'static {
    fn scope(&self, _input: &Input) -> Scope {
        Scope::Here
    }

    fn audience(&self) -> Audience {
        Audience::Private
    }

    fn run(self, teacher: &Teacher<'_>) -> impl Future<Output = Result<Show, Refusal>> + Send;
}

/// Which class something is about.
#[derive(Clone, Copy)]
pub enum Scope {
    Here,
    Test(TestId),
    Class(ClassId),
}

/// A call by someone who may teach `class`.
pub struct Teacher<'a> {
    call: &'a Call,
    /// Its members are in order of name.
    pub class: Class,
    /// The keys of the decks that they are a student of in another class.
    studied: Vec<String>,
    /// This command changes their own place in the class, and that is not saved yet.
    is_new: AtomicBool,
}

impl Deref for Teacher<'_> {
    type Target = Call;

    fn deref(&self) -> &Call {
        self.call
    }
}

impl<'a> Teacher<'a> {
    pub async fn admit(call: &'a Call, scope: Scope, via: Via) -> Result<Self, Refusal> {
        let (caller, store) = (&call.caller, call.store());
        let gone = || refusal!(caller.lang, "test-gone");
        let id = match scope {
            Scope::Here => store.class_of(caller.space(), caller.place.channel).await?,
            Scope::Test(test) => store.test(test).await?.ok_or_else(gone)?.class,
            Scope::Class(class) => class,
        };
        let class = store
            .class(id)
            .await?
            .filter(|class| class.space == caller.space());
        let mut class = class.ok_or_else(gone)?;
        // A past year belongs to whoever teaches in its channel now.
        let current = match class.archived {
            Some(_) => {
                store
                    .class(store.class_of(class.space, class.channel).await?)
                    .await?
            }
            None => None,
        };
        let judge = current.as_ref().unwrap_or(&class);
        judge
            .admit(caller, via)
            .map_err(|why| barred(caller.lang, judge, why))?;
        let own = (via == Via::Command).then(|| class.after_command(caller));
        let is_new = own
            .as_ref()
            .is_some_and(|own| class.find(own.id).is_none_or(|stored| **stored != *own));
        if let Some(own) = own {
            class.members.retain(|member| member.id != own.id);
            class.members.push(Arc::new(own));
        }
        sort_by_name(call, &mut class);
        let studied = store
            .studied_decks(class.space, caller.player.id, Some(class.id))
            .await?;
        Ok(Self {
            call,
            class,
            studied,
            is_new: is_new.into(),
        })
    }

    pub fn now(&self) -> Time {
        self.caller.at
    }

    pub fn zone(&self) -> TimeZone {
        self.services.servers.zone(self.class.space)
    }

    /// The teacher, as the history names them.
    pub fn author(&self) -> Player {
        self.class.member(&self.caller.player).player()
    }

    /// Saves what a successful command makes of the caller. `store` may be a transaction.
    pub async fn enlist(&self, store: &Store) -> Result<(), StoreError> {
        if self.is_new.swap(false, Ordering::Relaxed) {
            let own = self.class.member(&self.caller.player);
            let change =
                |member: &mut Member| (member.role, member.moderator) = (own.role, own.moderator);
            let (class, author) = ((self.class.space, self.class.id), self.author());
            store
                .change_member(
                    class,
                    &self.caller.player,
                    (Some(&author), self.now()),
                    change,
                )
                .await?;
        }
        Ok(())
    }

    /// The class as it is after a change.
    pub async fn reload(&self) -> Result<Class, Refusal> {
        let mut class = self
            .store()
            .class(self.class.id)
            .await?
            .ok_or(Refusal::Stale)?;
        sort_by_name(self, &mut class);
        Ok(class)
    }

    /// A deck that they are a student of elsewhere stays closed to them here too.
    pub fn may_read(&self, deck: &str) -> bool {
        !self.studied.iter().any(|studied| studied == deck)
    }

    /// For a button, which may have outlived its test.
    pub async fn test(&self, id: TestId) -> Result<Arc<Test>, Refusal> {
        let test = self
            .store()
            .test(id)
            .await?
            .filter(|test| test.class == self.class.id);
        self.readable(test.ok_or_else(|| refusal!(self.lang(), "test-gone"))?)
    }

    /// The test that a suggestion or a name stands for, or else the newest.
    pub async fn find_test(&self, wanted: Option<&str>) -> Result<Arc<Test>, Refusal> {
        let (lang, zone) = (self.lang(), self.zone());
        let mut tests = self.store().tests(self.class.id).await?.into_iter();
        let Some(wanted) = wanted else {
            return self.readable(tests.next().ok_or_else(|| refusal!(lang, "no-tests"))?);
        };
        let is_wanted = |test: &Arc<Test>| {
            let Entry { label, value, .. } = entry(lang, test, &zone);
            [value, label, dated(lang, test, &zone)]
                .iter()
                .any(|name| name == wanted)
                || name_key(wanted) == name_key(&test.name)
        };
        self.readable(
            tests
                .find(is_wanted)
                .ok_or_else(|| refusal!(lang, "no-such-test", test = label(wanted)))?,
        )
    }

    fn readable(&self, test: Arc<Test>) -> Result<Arc<Test>, Refusal> {
        match self.may_read(&test.deck) {
            true => Ok(test),
            false => Err(refusal!(
                self.lang(),
                "deck-of-own-class",
                deck = label(&test.deck)
            )),
        }
    }

    /// Every class that has the test, this one first. Refuses unless they teach them all.
    pub async fn family(&self, test: &Arc<Test>) -> Result<Vec<(Class, Arc<Test>)>, Refusal> {
        let mut family = vec![(self.class.clone(), Arc::clone(test))];
        let others = self.store().family(test).await?.into_iter().rev();
        for other in others.filter(|other| other.id != test.id && self.class.archived.is_none()) {
            let class = self.store().class(other.class).await?;
            let class = class.filter(|class| class.admit(&self.caller, Via::Other).is_ok());
            let mut class = class.ok_or_else(|| {
                refusal!(
                    self.lang(),
                    "family-not-yours",
                    channel = channel(other.channel)
                )
            })?;
            sort_by_name(self, &mut class);
            family.push((class, other));
        }
        Ok(family)
    }

    /// The server's other classes that they teach.
    pub async fn other_classes(&self) -> Result<Vec<Class>, StoreError> {
        let mut classes = self
            .store()
            .classes_taught(self.class.space, self.caller.player.id)
            .await?;
        classes.retain(|class| {
            class.id != self.class.id && class.admit(&self.caller, Via::Other).is_ok()
        });
        Ok(classes)
    }
}

/// As the server's language orders names, or else the reader's.
fn sort_by_name(call: &Call, class: &mut Class) {
    let language = call.services.servers.settings(class.space).language;
    let code = language.map_or(call.lang().code(), |language| language.code());
    let locale = code.parse().unwrap_or(icu_locale_core::Locale::UNKNOWN);
    if let Ok(collator) = Collator::try_new(locale.into(), Default::default()) {
        class.members.sort_by(|one, other| {
            collator
                .compare(one.name(), other.name())
                .then(one.id.cmp(&other.id))
        });
    }
}

pub fn barred(lang: Lang, class: &Class, why: Barred) -> Refusal {
    let teachers = Vec::from_iter(
        class
            .teachers()
            .take(NAMED_TEACHERS)
            .map(|teacher| real_name(teacher)),
    )
    .join(", ");
    match why {
        Barred::OnTheList => refusal!(lang, "class-you-study", teachers = teachers),
        Barred::Locked => Refusal::ClassLocked,
        Barred::NotATeacher => refusal!(lang, "marks-teachers-only"),
        Barred::LostPermission => refusal!(lang, "class-lost-permission"),
    }
}

/// For the `test` option.
pub async fn suggest_tests(call: Call, _: Completion) -> Result<Vec<Entry>, Refusal> {
    let teacher = Teacher::admit(&call, Scope::Here, Via::Command).await?;
    let (tests, zone) = (call.store().tests(teacher.class.id).await?, teacher.zone());
    Ok(tests
        .iter()
        .map(|test| entry(call.lang(), test, &zone))
        .collect())
}

/// Routes a [`Teach`] as a command. Its caller becomes a teacher once it has succeeded.
pub struct ByCommand<C>(C);

impl<C: Command> Command for ByCommand<C> {
    const PATH: Path = C::PATH;
}

impl<C: OptionSet> OptionSet for ByCommand<C> {
    fn options() -> &'static [OptionSpec] {
        C::options()
    }

    fn read(options: &Options) -> Result<Self, Refusal> {
        C::read(options).map(Self)
    }
}

impl<C: Teach> Handler for ByCommand<C> {
    fn audience(&self) -> Audience {
        self.0.audience()
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let teacher = Teacher::admit(call, Scope::Here, Via::Command).await?;
        let shown = self.0.run(&teacher).await?;
        teacher.enlist(call.store()).await?;
        Ok(shown)
    }
}

/// Routes a [`Teach`] as a button, a menu or a form.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct ByButton<C>(C);

impl<C: Control> Control for ByButton<C> {
    const NAME: &'static str = C::NAME;
}

impl<C: Teach> Handler for ByButton<C> {
    fn audience(&self) -> Audience {
        self.0.audience()
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let teacher = Teacher::admit(call, self.0.scope(&call.input), Via::Other).await?;
        self.0.run(&teacher).await
    }
}
