//! The words for where a test and a student's result stand.

use crate::feature::class::naming::state;
use crate::model::{Lang, Time};
use crate::render::text::{decimal, dotted, percent};
use crate::render::wording::t;
use crate::school::{Kind, Status, StudentResult, Test, TestResults};

/// Whether a test is open and released, and what it counts for.
pub fn standing(lang: Lang, test: &Test, now: Time) -> String {
    let weight = match test.weight {
        0.0 => test.kind.is_exam().then(|| t!(lang, "list-ungraded")),
        1.0 if test.kind.is_exam() => None,
        weight => Some(t!(lang, "list-weight", weight = decimal(lang, weight))),
    };
    let facts = [
        Some(state(lang, test, now)),
        // The state of an exam that has ended already says that it is unreleased.
        (test.awaits_release() && !test.has_ended(now)).then(|| t!(lang, "report-sealed")),
        test.held_back.then(|| t!(lang, "status-held-back")),
        test.unposted.then(|| t!(lang, "status-unposted")),
        weight,
    ];
    dotted(facts.into_iter().flatten())
}

/// All that a mark must be read with, as plain text. Empty for an ordinary mark.
pub fn labels(lang: Lang, result: &StudentResult) -> String {
    let attempt = result.counted();
    let status = match result.status {
        Status::Entered => Some(t!(lang, "status-entered")),
        Status::Excused => Some(t!(lang, "status-excused")),
        Status::HeldBack => Some(t!(lang, "status-held-back")),
        Status::Missing => Some(t!(lang, "status-missing")),
        Status::JoinedLater => Some(t!(lang, "status-joined-later")),
        _ if result.finished.is_some() => None,
        _ if result.test().kind == Kind::Mastery => attempt.map(|_| t!(lang, "student-unfinished")),
        _ => attempt.map(|attempt| t!(lang, "report-unfinished", count = attempt.answered)),
    };
    let labels = [
        status,
        (result.is_owed() && result.only_opened()).then(|| t!(lang, "status-only-opened")),
        attempt
            .filter(|attempt| result.number_of(attempt) > 1)
            .map(|_| t!(lang, "report-retake")),
        attempt
            .filter(|_| result.sitting.allowance.best && result.sitting.attempts().count() > 1)
            .map(|_| t!(lang, "status-best")),
        result
            .is_after_release()
            .then(|| t!(lang, "status-after-release")),
        result
            .may_be_a_preview()
            .then(|| t!(lang, "status-maybe-preview")),
    ];
    dotted(labels.into_iter().flatten())
}

/// How many of the class have finished.
pub fn turnout(lang: Lang, class: &TestResults) -> String {
    t!(
        lang,
        "report-turnout",
        finished = class.finished(),
        students = class.takers().count()
    )
}

pub fn average(lang: Lang, share: Option<f64>) -> Option<String> {
    share.map(|share| t!(lang, "report-average", percent = percent(share)))
}
