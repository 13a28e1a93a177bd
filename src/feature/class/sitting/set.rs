//! `/class assign` and `/class exam`.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use super::{jobs, post};
use crate::card::marking::Marking;
use crate::card::{DeckRef, QuizOptions};
use crate::command::{Call, CardCount, Handler, Number, Show, Text, all_decks, command};
use crate::feature::class::CLASS;
use crate::feature::class::when::{self, Calendar, When};
use crate::front::{Audience, Delivery, Response, Sent};
use crate::model::{MAX_NAME, Refusal, TestId, Time, keywords};
use crate::render::text::{moment, tidy_name};
use crate::render::wording::refusal;
use crate::service::library::Use;
use crate::store::class::NewTest;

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
        due: Option<When>,
        opens: Option<When>,
        remind: Option<When>,
        feedback: Option<Feedback>,
        shuffle: bool,
        reverse: bool,
        choices: bool,
        listen: bool,
        marking: Option<Marking>,
        count: Option<CardCount>,
    }
}

impl Handler for Assign {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let setting = Setting {
            deck: self.deck,
            name: self.name,
            times: Times::read(call, self.opens, self.due, self.remind)?,
            options: QuizOptions {
                shuffle: self.shuffle,
                reverse: self.reverse,
                choices: self.choices,
                marking: self.marking.unwrap_or_default(),
                count: self.count.map(u16::from),
                listen: self.listen,
            },
            sealed: self.feedback == Some(Feedback::Later),
            paged: false,
            minutes: None,
        };
        setting.set(call).await
    }
}

command! {
    path: CLASS.sub("exam");
    pub struct Exam {
        deck: String => all_decks,
        name: Option<Text<MAX_NAME>>,
        minutes: Option<Number<1, 1440>>,
        opens: Option<When>,
        due: Option<When>,
        count: Option<CardCount>,
        shuffle: bool,
        reverse: bool,
        marking: Option<Marking>,
    }
}

impl Handler for Exam {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let setting = Setting {
            deck: self.deck,
            name: self.name,
            times: Times::read(call, self.opens, self.due, None)?,
            options: QuizOptions {
                shuffle: self.shuffle,
                reverse: self.reverse,
                marking: self.marking.unwrap_or_default(),
                count: self.count.map(u16::from),
                ..QuizOptions::default()
            },
            sealed: true,
            paged: true,
            minutes: self.minutes.map(u16::from),
        };
        setting.set(call).await
    }
}

/// They are in order: the opening, the reminder and the deadline.
struct Times {
    opens: Option<Time>,
    remind_before: Option<Duration>,
    due: Option<Time>,
}

impl Times {
    fn read(
        call: &Call,
        opens: Option<When>,
        due: Option<When>,
        remind: Option<When>,
    ) -> Result<Self, Refusal> {
        let (lang, calendar) = (call.lang(), Calendar::of(call));
        let opens = opens.map(|text| calendar.opening(&text)).transpose()?;
        let due = due
            .map(|text| calendar.deadline(&text, opens))
            .transpose()?;
        let remind_before = remind.map(|text| when::notice(lang, &text)).transpose()?;
        if let Some(before) = remind_before {
            let reminder = due.ok_or_else(|| refusal!(lang, "remind-without-due"))? - before;
            if reminder <= opens.unwrap_or(call.caller.at) {
                return Err(refusal!(
                    lang,
                    "remind-too-early",
                    moment = moment(reminder)
                ));
            }
        }
        Ok(Self {
            opens,
            remind_before,
            due,
        })
    }
}

/// What a teacher has asked for.
struct Setting {
    deck: String,
    name: Option<Text<MAX_NAME>>,
    times: Times,
    options: QuizOptions,
    sealed: bool,
    paged: bool,
    minutes: Option<u16>,
}

impl Setting {
    async fn set(self, call: &Call) -> Result<Show, Refusal> {
        let (caller, services) = (&call.caller, &call.services);
        if self.times.opens.or(self.times.due).is_some() {
            services.front.check_channel(caller).await?;
        }
        let purpose = if self.sealed { Use::Manage } else { Use::Teach };
        let (deck, seed) = (DeckRef::Named(self.deck), services.random());
        let paper = services
            .library
            .paper(caller, &deck, purpose, self.options, seed)
            .await?;
        services.media.check_dictation(caller, &paper).await?;
        let new = NewTest::on(paper, caller, self.options.reverse);
        let new = NewTest {
            name: self
                .name
                .map_or(new.name, |name| tidy_name(caller.lang, &name)),
            sealed: self.sealed,
            paged: self.paged,
            minutes: self.minutes,
            shuffle: self.options.shuffle,
            opens: self.times.opens,
            remind_before: self.times.remind_before,
            due: self.times.due,
            ..new
        };
        let test = services.store.create_test(new).await?;
        if test.sealed && test.has_opened(caller.at) {
            services.secrecy.exam_opened(&test, caller.at);
        }
        jobs::schedule(call.store(), &test, caller.at).await?;
        let screen = post::post(services, &test, caller.at).await?;
        Ok(Show::Sent(Sent {
            receipt: Some(record_post(call, test.id)),
            ..Response::Public(Arc::new(screen)).into()
        }))
    }
}

/// Stores the post's id once it has appeared, so that it can be linked to and kept true.
fn record_post(call: &Call, test: TestId) -> oneshot::Sender<Delivery> {
    let (sender, delivery) = oneshot::channel::<Delivery>();
    let store = call.store().clone();
    call.services.tasks.spawn(async move {
        if let Ok(Ok(receipt)) = delivery.await
            && let Err(error) = store.record_post(test, receipt.message).await
        {
            tracing::warn!("a test's post will not be kept up to date: {error}");
        }
    });
    sender
}
