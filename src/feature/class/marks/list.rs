//! `/class list`.

use serde::{Deserialize, Serialize};

use super::grades::ShowGrades;
use super::{ShowReport, zone};
use crate::command::{Call, Handler, Show, command};
use crate::feature::class::{CLASS, dated, sitting};
use crate::model::{Control, Lang, Refusal, TestId, Time, limits};
use crate::render::text::{clip, dotted, fitted, label, lines, small};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Entry, Menu, Screen, Tone};
use crate::store::class::Test;

command! {
    path: CLASS.sub("list");
    pub struct List {}
}

impl Handler for List {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (store, lang) = (call.store(), call.lang());
        let (channel, now) = (call.caller.place.channel, call.caller.at);
        let tests = store.tests(channel).await?;
        if tests.is_empty() {
            return Err(refusal!(lang, "no-tests"));
        }
        let students = store.roster(channel).await?.len();
        let turnouts = store.turnouts(channel, now).await?;
        let row = |test: &Test| {
            let turnout = turnouts.iter().find(|turnout| turnout.test == test.id);
            let finished = turnout.map_or(0, |turnout| turnout.finished);
            let turnout = t!(
                lang,
                "report-turnout",
                finished = finished,
                students = students
            );
            lines([
                dotted([format!("**{}**", label(&test.name)), turnout]),
                small(&standing(lang, test, now)),
            ])
        };
        let body = fitted(lang, tests.iter().map(row), 3900);
        let zone = zone(call);
        let entry = |test| {
            let label = clip(&dated(test, &zone), limits::ENTRY_TEXT);
            Entry::new(label, test.id.0.to_string())
        };
        let entries = tests.iter().take(limits::ENTRIES).map(entry);
        let screen = Screen::new(Tone::Neutral, t!(lang, "list-title"), body)
            .with_menu(Menu::new(t!(lang, "list-pick"), PickTest, entries))
            .with_buttons([Button::plain(
                t!(lang, "grades-title"),
                ShowGrades::default(),
            )]);
        Ok(screen.into())
    }
}

/// Whether a test is open and released, and what it counts for.
pub fn standing(lang: Lang, test: &Test, now: Time) -> String {
    // Once it has ended, its state says so.
    let sealed = (test.sealed && !test.has_ended(now)).then(|| t!(lang, "report-sealed"));
    let state = sitting::state(lang, test, now);
    dotted([state, sealed.unwrap_or_default(), weight(lang, test)])
}

/// Empty for the usual one.
fn weight(lang: Lang, test: &Test) -> String {
    match test.weight {
        0.0 => t!(lang, "list-ungraded"),
        1.0 => String::new(),
        weight => t!(lang, "list-weight", weight = weight),
    }
}

/// The list's menu, which opens a report.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PickTest;

impl Control for PickTest {
    const NAME: &str = "class-tests";
}

impl Handler for PickTest {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let test = call.input.text().parse().map_err(|_| Refusal::Stale)?;
        ShowReport(TestId(test)).run(call).await
    }
}
