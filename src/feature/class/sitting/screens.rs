//! What many screens say of a test, and the buttons that lead into one.

use serde::{Deserialize, Serialize};

use crate::model::{Control, GuildId, Lang, Place, TestId, Time};
use crate::render::Button;
use crate::render::question::language_name;
use crate::render::text::{countdown, link, moment};
use crate::render::wording::t;
use crate::store::class::Test;

/// "Start": begins or resumes an attempt, or shows how it went.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StartTest(pub TestId);

impl Control for StartTest {
    const NAME: &str = "test";
    const NUMBER: Option<&[u8]> = Some(&[4, 2]);
}

/// A teacher's fresh try.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PreviewAgain(pub TestId);

impl Control for PreviewAgain {
    const NAME: &str = "test-preview";
}

pub fn start_button(lang: Lang, test: &Test) -> Button {
    Button::main(t!(lang, "button-start"), StartTest(test.id))
}

pub fn kind(lang: Lang, test: &Test) -> String {
    match test {
        Test { live: true, .. } => t!(lang, "name-live"),
        Test { exam: true, .. } => t!(lang, "name-exam"),
        _ => t!(lang, "name-test"),
    }
}

pub fn due(lang: Lang, due: Time) -> String {
    t!(
        lang,
        "test-due",
        moment = moment(due),
        when = countdown(due)
    )
}

/// Whether it is yet to open, open or closed, and until when.
pub fn state(lang: Lang, test: &Test, now: Time) -> String {
    match (test.opens, test.due) {
        _ if test.has_ended(now) && test.sealed => t!(lang, "test-state-unreleased"),
        _ if test.has_ended(now) => t!(lang, "test-state-closed"),
        (Some(opens), _) if now < opens => {
            t!(
                lang,
                "test-opens",
                moment = moment(opens),
                when = countdown(opens)
            )
        }
        (_, Some(time)) => due(lang, time),
        (_, None) => t!(lang, "test-state-open"),
    }
}

/// The address of its post, or else of its channel.
pub fn url(test: &Test) -> String {
    let place = Place {
        channel: test.channel,
        guild: Some(GuildId(test.space.0)),
    };
    link(place, test.message)
}

/// Empty unless its deck names the language.
pub fn answer_in(lang: Lang, test: &Test) -> String {
    let in_language = |language| t!(lang, "answer-in", language = language_name(lang, language));
    test.language
        .as_deref()
        .map(in_language)
        .unwrap_or_default()
}
