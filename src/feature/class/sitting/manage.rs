//! A teacher's commands that set, close and extend a test.

use std::time::Duration;

use super::screens;
use crate::card::marking::Marking;
use crate::card::{DeckRef, MAX_CARDS, QuizOptions};
use crate::command::{Call, Handler, Number, Show, Text, all_decks, command};
use crate::feature::class::{CLASS, find_test, suggest_tests, when};
use crate::front::Audience;
use crate::model::{MAX_NAME, Player, Refusal, keywords};
use crate::render::text::{name, tidy_name};
use crate::render::wording::refusal;
use crate::service::library::Use;
use crate::store::class::NewTest;

/// What `/class allow` adds when the teacher names no deadline.
const EXTRA_TIME: Duration = Duration::from_hours(24);

/// When students learn their marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Now,
    /// An exam: once the teacher releases it.
    Later,
}

keywords!(Feedback { Now = "now", Later = "later" });

command! {
    path: CLASS.sub("assign");
    pub struct Assign {
        deck: String => all_decks,
        name: Option<Text<MAX_NAME>>,
        due: Option<Text<40>>,
        feedback: Option<Feedback>,
        shuffle: bool,
        reverse: bool,
        choices: bool,
        marking: Option<Marking>,
        count: Option<Number<1, { MAX_CARDS as u16 }>>,
    }
}

impl Handler for Assign {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (caller, services) = (&call.caller, &call.services);
        let sealed = self.feedback == Some(Feedback::Later);
        let purpose = if sealed { Use::Manage } else { Use::Teach };
        let options = QuizOptions {
            shuffle: self.shuffle,
            reverse: self.reverse,
            choices: self.choices,
            marking: self.marking.unwrap_or_default(),
            count: self.count.map(u16::from),
            listen: false,
        };
        let deck = DeckRef::Named(self.deck);
        let paper = services
            .library
            .paper(caller, &deck, purpose, options, services.random())
            .await?;
        let due = self
            .due
            .map(|due| when::due(caller.lang, &due, caller.at, &services.zone));
        let new = NewTest::on(paper, caller, self.reverse);
        let new = NewTest {
            name: self
                .name
                .map_or(new.name, |name| tidy_name(caller.lang, &name)),
            sealed,
            shuffle: self.shuffle,
            due: due.transpose()?,
            ..new
        };
        let test = services.store.create_test(new).await?;
        if sealed {
            services.secrecy.exam_opened(&test, caller.at);
        }
        Ok(screens::posted(caller.lang, &test).into())
    }
}

command! {
    path: CLASS.sub("close");
    pub struct Close {
        test: Option<String> => suggest_tests,
    }
}

impl Handler for Close {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let test = find_test(call, self.test.as_deref()).await?;
        if test.live {
            return Err(refusal!(call.lang(), "live-round"));
        }
        call.store().close_test(test.id).await?;
        Ok(screens::closed(call.lang(), &test).into())
    }
}

command! {
    path: CLASS.sub("release");
    pub struct Release {
        test: Option<String> => suggest_tests,
    }
}

impl Handler for Release {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let test = find_test(call, self.test.as_deref()).await?;
        if !test.sealed {
            return Err(refusal!(call.lang(), "not-an-exam"));
        }
        call.store().release_test(test.id).await?;
        Ok(screens::released(call.lang(), &test).into())
    }
}

command! {
    path: CLASS.sub("allow");
    pub struct Allow {
        student: Player,
        test: Option<String> => suggest_tests,
        due: Option<Text<40>>,
        retake: bool,
    }
}

impl Handler for Allow {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let Self {
            student, retake, ..
        } = self;
        let (lang, now) = (call.lang(), call.caller.at);
        let test = find_test(call, self.test.as_deref()).await?;
        if test.live {
            return Err(refusal!(lang, "live-round"));
        }
        let sitting = call
            .store()
            .sitting(test.channel, test.id, student.id)
            .await?;
        let sitting = sitting.ok_or_else(|| refusal!(lang, "no-tests"))?;
        if !retake && !sitting.may_retake && sitting.answers.len() >= test.length as usize {
            return Err(refusal!(lang, "already-finished", name = name(&student)));
        }
        let class_due = test.due.filter(|_| test.is_open(now));
        let until = match self.due {
            Some(due) => Some(when::due(lang, &due, now, &call.services.zone)?),
            None if retake && sitting.is_open(now) => sitting.allowed_until,
            None => class_due
                .max(sitting.allowed_until)
                .max(Some(now))
                .map(|end| end + EXTRA_TIME),
        };
        // A student never has less time than the class.
        let is_endless = test.is_open(now) && test.due.is_none();
        let deadline = until.max(class_due).filter(|_| !is_endless);
        let screen = screens::allowed(lang, &test, &student, deadline, retake);
        call.store().allow(&test, student, until, retake).await?;
        Ok(screen.into())
    }
}
