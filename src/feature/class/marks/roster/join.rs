//! The way onto the class list under one's real name.

use crate::command::{Call, Handler, Show};
use crate::feature::class::marks::names::{MAX_REAL_NAME, read_name};
use crate::feature::class::sitting::check_may_enter;
use crate::feature::class::teacher::{Teach, Teacher};
use crate::front::Audience;
use crate::model::{Caller, ClassId, Refusal, control, name_key};
use crate::render::text::label;
use crate::render::wording::{refusal, t};
use crate::render::{Button, Field, Form, Screen, Tone};
use crate::school::{Class, Member, Role, StudentResult};
use crate::store::{Store, StoreError};

control! {
    name: "class-invite";
    /// "Invite": posts "Join".
    #[derive(Clone, Copy, Debug)]
    pub struct Invite;
}

impl Teach for Invite {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.services.servers.public_lang(&teacher.caller);
        let title = t!(lang, "roster-join-title");
        let join = Button::main(t!(lang, "button-join"), JoinClass::OpenForm);
        let screen = Screen::new(Tone::Waiting, title, t!(lang, "roster-invitation"));
        Ok(screen.with_buttons([join]).into())
    }
}

control! {
    name: "class-join";
    #[derive(Clone, Copy, Debug)]
    pub enum JoinClass {
        OpenForm,
        SendName,
    }
}

impl Handler for JoinClass {
    fn audience(&self) -> Audience {
        match self {
            Self::OpenForm => Audience::Immediate,
            Self::SendName => Audience::Private,
        }
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let caller = &call.caller;
        let lang = call.lang();
        let space = caller.space();
        if let Self::OpenForm = self {
            let given = call.store().given_name(space, caller.player.id).await?;
            let field = Field {
                initial: given.unwrap_or_default(),
                ..Field::line("name", t!(lang, "roster-your-name"), MAX_REAL_NAME)
            };
            return Ok(Form::new(t!(lang, "roster-join-title"), Self::SendName, [field]).into());
        }
        let name = read_name(lang, call.input.text())?;
        let store = call.store().begin().await?;
        let class = store.class_of(space, caller.place.channel).await?;
        let member = store.member(class, &caller.player).await?;
        if member.role == Role::Teacher {
            return Err(refusal!(lang, "roster-you-teach"));
        }
        check_may_enter(&store, class, &member, caller).await?;
        let own = (None, caller.at);
        let enter = |member: &mut Member| member.enter(caller.at);
        let member = store
            .change_member((space, class), &caller.player, own, enter)
            .await?;
        // Otherwise two students could swap marks by swapping names.
        let has_mark = has_mark(&store, caller).await?;
        let fixed = member
            .real_name
            .clone()
            .filter(|old| *old != name && (member.name_fixed || has_mark));
        if member.real_name.is_none() && has_mark && is_taken(&store, class, &member, &name).await?
        {
            return Err(refusal!(lang, "roster-name-taken", name = label(&name)));
        } else if fixed.is_none() {
            let rename = |member: &mut Member| member.real_name = Some(name.clone());
            store
                .change_member((space, class), &caller.player, own, rename)
                .await?;
        }
        store
            .save_given_name(space, caller.player.id, &name)
            .await?;
        store.commit().await?;
        let news = match fixed {
            None => t!(lang, "roster-joined", name = label(&name)),
            Some(name) => t!(lang, "roster-name-is-set", name = label(&name)),
        };
        Ok(Screen::untitled(news).into())
    }
}

/// Looks in all of the caller's classes in this server, since a name goes from class to class.
async fn has_mark(store: &Store, caller: &Caller) -> Result<bool, StoreError> {
    let mut tests = store.current_tests_of(caller.player.id).await?;
    tests.retain(|test| test.space == caller.space());
    let mut sittings = store.sittings_of(&caller.player, &tests).await?.into_iter();
    Ok(sittings.any(|sitting| StudentResult::of(sitting, caller.at).score().is_some()))
}

async fn is_taken(
    store: &Store,
    class: ClassId,
    member: &Member,
    name: &str,
) -> Result<bool, StoreError> {
    let class = store.class(class).await?;
    let mut classmates = class
        .iter()
        .flat_map(Class::students)
        .filter(|other| other.id != member.id);
    Ok(classmates.any(|other| name_key(other.plain_name()) == name_key(name)))
}
