//! `/class close` and `/class release`, and the buttons that do the same.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::check_not_live;
use super::jobs::update_post;
use super::screens::{kind, start_button};
use crate::command::{Call, Handler, Show, command};
use crate::feature::class::{CLASS, find_test, suggest_tests, test_here};
use crate::front::{Audience, Response, Sent};
use crate::model::{Control, Lang, Player, Refusal, TestId};
use crate::render::text::{channel, fitted, label, lines, name, paragraphs};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen, Tone};
use crate::store::class::Test;
use crate::store::secrets::Exam;

const NAMES_ROOM: usize = 3000;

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
        CloseTest(test.id).run(call).await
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
        ReleaseTest(test.id).run(call).await
    }
}

/// For a teacher's private screens.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CloseTest(pub TestId);

impl Control for CloseTest {
    const NAME: &str = "test-close";
}

impl Handler for CloseTest {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, now) = (call.lang(), call.caller.at);
        let test = test_here(call, self.0).await?;
        check_not_live(lang, &test)?;
        let cut_short = call.store().close_test(test.id, now).await?;
        update_post(call.store(), test.id, now).await?;

        let class_lang = call.services.servers.public_lang(&call.caller);
        let closed = t!(class_lang, "test-now-closed", test = label(&test.name));
        let tip = test.sealed.then(|| t!(lang, "test-release-tip"));
        let release = test
            .sealed
            .then(|| Button::plain(t!(lang, "test-button-release"), ReleaseTest(test.id)));
        Ok(both(
            Screen::new(Tone::Neutral, kind(class_lang, &test), closed),
            teachers_note(lang, &test, &cut_short, tip).with_buttons(release),
        ))
    }
}

/// For a teacher's private screens.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ReleaseTest(pub TestId);

impl Control for ReleaseTest {
    const NAME: &str = "test-release";
}

impl Handler for ReleaseTest {
    fn audience(&self) -> Audience {
        Audience::Public
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, now) = (call.lang(), call.caller.at);
        let test = test_here(call, self.0).await?;
        if !test.sealed {
            return Err(refusal!(lang, "not-an-exam"));
        }
        let cut_short = call.store().release_test(test.id, now).await?;
        update_post(call.store(), test.id, now).await?;

        let other = call.services.secrecy.exam_sealing(&test, now).await?;
        let class_lang = call.services.servers.public_lang(&call.caller);
        let held_back = other.as_ref().map(|exam| {
            t!(
                lang,
                "test-held-by",
                test = label(&exam.name),
                channel = channel(exam.channel)
            )
        });
        Ok(both(
            released(class_lang, &test, other.as_ref()),
            teachers_note(lang, &test, &cut_short, held_back),
        ))
    }
}

fn released(lang: Lang, test: &Test, held_by: Option<&Exam>) -> Screen {
    let name = label(&test.name);
    let (tone, body) = match held_by {
        None => (Tone::Good, t!(lang, "test-released", test = name)),
        Some(exam) => (
            Tone::Waiting,
            t!(
                lang,
                "test-released-held",
                test = name,
                channel = channel(exam.channel)
            ),
        ),
    };
    Screen::new(tone, kind(lang, test), body).with_buttons([start_button(lang, test)])
}

/// Where a teacher goes once a test has ended.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum NextStep {
    Report(TestId),
    Mark(TestId),
}

impl Control for NextStep {
    const NAME: &str = "test-next";
}

/// What the class must not read: whose extra time has ended.
fn teachers_note(lang: Lang, test: &Test, cut_short: &[Player], more: Option<String>) -> Screen {
    let extra_time = if cut_short.is_empty() {
        t!(lang, "test-no-extra-time")
    } else {
        let names = cut_short
            .iter()
            .map(|student| format!("• {}", name(student)));
        lines([
            t!(lang, "test-extra-time-ended"),
            fitted(lang, names, NAMES_ROOM),
        ])
    };
    let body = paragraphs([extra_time].into_iter().chain(more));
    Screen::new(Tone::Neutral, kind(lang, test), body).with_buttons([
        Button::main(t!(lang, "report-title"), NextStep::Report(test.id)),
        Button::plain(t!(lang, "button-mark"), NextStep::Mark(test.id)),
    ])
}

fn both(for_class: Screen, for_teacher: Screen) -> Show {
    Show::Sent(Sent {
        follow_ups: vec![Response::Private(Arc::new(for_teacher))],
        ..Response::Public(Arc::new(for_class)).into()
    })
}
