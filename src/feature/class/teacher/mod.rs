//! The one door to a teacher's commands and buttons.

mod lookup;
mod route;

use std::ops::Deref;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use icu_collator::Collator;
use jiff::tz::TimeZone;

pub use lookup::suggest_tests;
pub use route::{ByButton, ByCommand, Teach};

use super::naming::real_name;
use crate::cache::lock;
use crate::command::Call;
use crate::model::{ClassId, Lang, Player, Refusal, TestId, Time};
use crate::render::wording::refusal;
use crate::school::{Barred, Class, Member, Role, Test, Via};
use crate::store::{Store, StoreError};

/// How many teachers a refusal names.
const NAMED_TEACHERS: usize = 3;

/// Which class something is about.
#[derive(Clone, Copy)]
pub enum ClassRef {
    Here,
    Test(TestId),
    Class(ClassId),
}

/// A call by someone who may teach `class`.
pub struct Teacher<'a> {
    call: &'a Call,
    /// Its members are in order of name.
    pub class: Class,
    /// The tests that the handler has looked at, as they then were.
    seen: Mutex<Vec<Arc<Test>>>,
    /// The command changes the caller's own place in the class, which is not saved yet.
    is_new: AtomicBool,
}

impl Deref for Teacher<'_> {
    type Target = Call;

    fn deref(&self) -> &Call {
        self.call
    }
}

impl<'a> Teacher<'a> {
    pub async fn admit(call: &'a Call, class: ClassRef, via: Via) -> Result<Self, Refusal> {
        let caller = &call.caller;
        let store = call.store();
        let gone = || refusal!(caller.lang, "test-gone");
        let id = match class {
            ClassRef::Here => store.class_of(caller.space(), caller.place.channel).await?,
            ClassRef::Test(test) => store.test(test).await?.ok_or_else(gone)?.class,
            ClassRef::Class(class) => class,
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

        Ok(Self {
            call,
            class,
            seen: Mutex::default(),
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
            let change = |member: &mut Member| {
                member.role = own.role;
                member.moderator = own.moderator;
                member.invited = own.invited;
            };
            let class = (self.class.space, self.class.id);
            store
                .change_member(
                    class,
                    &self.caller.player,
                    (Some(&self.author()), self.now()),
                    change,
                )
                .await?;
        }
        Ok(())
    }

    /// Refuses if a test has changed since the handler looked at it, as by the first of two presses.
    /// Whatever the handler has checked of its tests then holds in the transaction `store` too.
    pub async fn check_unchanged(&self, store: &Store) -> Result<(), Refusal> {
        let seen = std::mem::take(&mut *lock(&self.seen));
        for old in seen {
            let new = store.test(old.id).await?;
            if new.is_none_or(|new| new.differs_from(&old) || new.reminded != old.reminded) {
                return Err(refusal!(self.lang(), "test-just-changed"));
            }
        }
        Ok(())
    }

    fn see(&self, test: Arc<Test>) -> Arc<Test> {
        lock(&self.seen).push(Arc::clone(&test));
        test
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

    /// The server's other classes that the caller teaches.
    pub async fn other_classes(&self) -> Result<Vec<Class>, StoreError> {
        let caller = &self.caller;
        let mut classes = self
            .store()
            .classes_of(self.class.space, caller.player.id)
            .await?;
        classes.retain(|class| {
            class.id != self.class.id
                && class.member(&caller.player).role == Role::Teacher
                && class.admit(caller, Via::Other).is_ok()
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

fn barred(lang: Lang, class: &Class, why: Barred) -> Refusal {
    let teachers = class.teachers().take(NAMED_TEACHERS);
    let names = Vec::from_iter(teachers.map(|teacher| real_name(teacher)));
    match why {
        Barred::NotATeacher => refusal!(
            lang,
            "class-teachers-only",
            count = names.len(),
            teachers = names.join(", ")
        ),
        Barred::LostPermission => refusal!(lang, "class-lost-permission"),
    }
}
