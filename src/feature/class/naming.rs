//! What many screens say of a test or a student.

use jiff::tz::TimeZone;

use crate::model::{Lang, Time, limits};
use crate::render::text::{clip, countdown, dotted, label, link, moment, name};
use crate::render::wording::t;
use crate::render::{Button, Entry};
use crate::school::{Kind, Member, StartTest, State, Test};

pub fn start_button(lang: Lang, test: &Test) -> Button {
    Button::main(t!(lang, "button-start"), StartTest(test.id))
}

pub fn kind(lang: Lang, test: &Test) -> String {
    kind_name(lang, test.kind)
}

pub fn kind_name(lang: Lang, kind: Kind) -> String {
    match kind {
        Kind::Homework => t!(lang, "name-homework"),
        Kind::Mastery => t!(lang, "name-mastery"),
        Kind::Exam | Kind::PagedExam => t!(lang, "name-exam"),
        Kind::Live => t!(lang, "name-live"),
    }
}

/// A test's name and kind, as Markdown.
pub fn titled(lang: Lang, test: &Test) -> String {
    dotted([format!("**{}**", label(&test.name)), kind(lang, test)])
}

/// A test's name and kind within a sentence, as Markdown.
pub fn named(lang: Lang, test: &Test) -> String {
    let kind = kind(lang, test).to_lowercase();
    format!("**{}** ({kind})", label(&test.name))
}

/// A test's name, kind and date, as plain text.
pub fn dated(lang: Lang, test: &Test, zone: &TimeZone) -> String {
    let created = date(test.created, zone);
    dotted([test.name.clone(), kind(lang, test), created])
}

/// As a teacher could type it.
pub fn date(time: Time, zone: &TimeZone) -> String {
    time.in_zone(zone).strftime("%F %H:%M").to_string()
}

/// For a menu or a suggestion.
pub fn entry(lang: Lang, test: &Test, zone: &TimeZone) -> Entry {
    let label = dated(lang, test, zone);
    Entry::new(clip(&label, limits::ENTRY_TEXT), format!("#{}", test.id.0))
}

pub fn due(lang: Lang, due: Time) -> String {
    t!(
        lang,
        "test-due",
        moment = moment(due),
        when = countdown(due)
    )
}

/// Whether a test is yet to open, open or closed, and until when.
pub fn state(lang: Lang, test: &Test, now: Time) -> String {
    match (test.state(now), test.opens, test.due) {
        (State::Unreleased, ..) => t!(lang, "test-state-unreleased"),
        (State::Closed, ..) => t!(lang, "test-state-closed"),
        (State::Upcoming, None, _) => t!(lang, "test-state-waits"),
        (State::Upcoming, Some(opens), _) => t!(
            lang,
            "test-opens",
            moment = moment(opens),
            when = countdown(opens)
        ),
        (_, _, Some(time)) => due(lang, time),
        (_, _, None) => t!(lang, "test-state-open"),
    }
}

/// The address of a test's post, or else of its channel.
pub fn url(test: &Test) -> String {
    link(test.place(), test.message)
}

/// As Markdown.
pub fn real_name(member: &Member) -> String {
    name(&member.player())
}
