//! The way onto the class list under one's real name.

use crate::card::tidy;
use crate::command::{Call, Handler, Show};
use crate::feature::class::teacher::{Teach, Teacher};
use crate::front::Audience;
use crate::model::{Lang, Refusal, control};
use crate::render::text::{label, one_line};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Field, Form, Screen, Tone};
use crate::school::{Member, Role, StudentResult};

pub const MAX_REAL_NAME: u16 = 60;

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
        let (title, body) = (t!(lang, "roster-join-title"), t!(lang, "roster-invitation"));
        let join = Button::main(t!(lang, "button-join"), JoinClass::OpenForm);
        let screen = Screen::new(Tone::Waiting, title, body);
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
        let (caller, lang, space) = (&call.caller, call.lang(), call.caller.space());
        if let Self::OpenForm = self {
            let field = Field {
                initial: call
                    .store()
                    .given_name(space, caller.player.id)
                    .await?
                    .unwrap_or_default(),
                ..Field::line("name", t!(lang, "roster-your-name"), MAX_REAL_NAME)
            };
            return Ok(Form::new(t!(lang, "roster-join-title"), Self::SendName, [field]).into());
        }
        let (name, store) = (
            read_name(lang, call.input.text())?,
            call.store().begin().await?,
        );
        let class = store.class_of(space, caller.place.channel).await?;
        let is_locked = store
            .class_alone(class)
            .await?
            .is_some_and(|class| class.locked);
        let member = store.member(class, &caller.player).await?;
        if member.role == Role::Teacher {
            return Err(refusal!(lang, "roster-you-teach"));
        } else if !member.may_enter(is_locked, caller.manager) {
            return Err(Refusal::ClassLocked);
        }
        // Otherwise two students could swap marks by swapping names.
        let sittings = store
            .sittings_of(&caller.player, &store.tests(class).await?)
            .await?;
        let has_mark = sittings
            .into_iter()
            .any(|sitting| StudentResult::of(sitting, caller.at).score().is_some());
        let fixed = member
            .real_name
            .filter(|old| *old != name && (member.name_fixed || has_mark));
        let join = |member: &mut Member| {
            member.enrol();
            member.real_name = fixed.clone().or(Some(name.clone()));
        };
        store
            .change_member((space, class), &caller.player, (None, caller.at), join)
            .await?;
        store
            .save_given_name(space, caller.player.id, &name)
            .await?;
        store.commit().await?;
        let remark = match fixed {
            None => t!(lang, "roster-joined", name = label(&name)),
            Some(name) => t!(lang, "roster-name-is-set", name = label(&name)),
        };
        Ok(Screen::remark(remark).into())
    }
}

pub fn read_name(lang: Lang, typed: &str) -> Result<String, Refusal> {
    match one_line(&tidy(typed)) {
        name if name.contains(char::is_alphanumeric) => Ok(name),
        _ => Err(refusal!(lang, "roster-empty-name")),
    }
}
