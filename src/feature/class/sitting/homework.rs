//! `/homework`: one student's open tests and marks.

use serde::{Deserialize, Serialize};

use super::screens::{due, state, url};
use crate::command::{Call, Handler, Path, Show, command};
use crate::model::{Control, Lang, Refusal, Time};
use crate::render::text::{channel, dotted, fitted, lines, literal, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Button, Screen, Tone};
use crate::service::secrecy::Disclosure;
use crate::store::class::{Sitting, Test};

const TO_DO_ROOM: usize = 1800;
const MARKS_A_PAGE: usize = 8;

command! {
    path: Path::new("homework");
    pub struct Homework {}
}

impl Handler for Homework {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        HomeworkPage(0).run(call).await
    }
}

/// A page of the marks, newest first.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct HomeworkPage(usize);

impl Control for HomeworkPage {
    const NAME: &str = "homework";
}

impl Handler for HomeworkPage {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, now) = (call.lang(), call.caller.at);
        let mut sittings = call.store().sittings(&call.caller).await?;
        sittings.retain(|sitting| !sitting.test.live || sitting.counted.is_some());
        let (mut to_do, mut past): (Vec<_>, Vec<_>) =
            sittings.iter().partition(|sitting| is_to_do(sitting, now));
        to_do.sort_by_key(|sitting| deadline(sitting, now).unwrap_or(Time(i64::MAX)));
        past.retain(|sitting| !sitting.is_preview);

        let to_do = to_do.iter().map(|sitting| to_do_row(lang, sitting, now));
        let to_do = match fitted(lang, to_do, TO_DO_ROOM) {
            none if none.is_empty() => t!(lang, "homework-none"),
            rows => lines([t!(lang, "homework-to-do"), rows]),
        };
        let pages: Vec<_> = past.chunks(MARKS_A_PAGE).collect();
        let page = self.0.min(pages.len().saturating_sub(1));
        let mut marks = Vec::from_iter(pages.first().map(|_| t!(lang, "homework-marks")));
        for sitting in pages.get(page).copied().unwrap_or_default() {
            marks.push(heading(lang, &sitting.test, mark(call, sitting).await?));
        }

        let newer = page
            .checked_sub(1)
            .map(|page| Button::plain(t!(lang, "homework-newer"), Self(page)));
        let older = (page + 1 < pages.len())
            .then(|| Button::plain(t!(lang, "homework-older"), Self(page + 1)));
        let body = paragraphs([to_do, lines(marks)]);
        let screen = Screen::new(Tone::Neutral, t!(lang, "homework-title"), body);
        Ok(screen.with_buttons(newer.into_iter().chain(older)).into())
    }
}

fn is_to_do(sitting: &Sitting, now: Time) -> bool {
    let test = &sitting.test;
    let is_under_way = sitting.attempt.is_some_and(|attempt| attempt.is_open(now));
    let is_ahead = !test.has_opened(now) && !test.has_ended(now);
    match sitting {
        _ if test.live => false,
        Sitting {
            is_preview: true, ..
        } => !test.has_ended(now),
        _ => is_under_way || is_ahead || sitting.may_begin(now),
    }
}

/// The student's own.
fn deadline(sitting: &Sitting, now: Time) -> Option<Time> {
    match sitting.attempt {
        Some(attempt) if !sitting.is_preview && !sitting.may_begin(now) => attempt.open_until,
        _ => sitting.deadline(),
    }
}

fn to_do_row(lang: Lang, sitting: &Sitting, now: Time) -> String {
    let test = &sitting.test;
    let opens = (!test.has_opened(now)).then(|| state(lang, test, now));
    let due = deadline(sitting, now).map(|time| due(lang, time));
    let progress = sitting
        .attempt
        .filter(|attempt| attempt.is_open(now))
        .map(|attempt| {
            t!(
                lang,
                "paper-progress",
                answered = attempt.answered,
                total = test.length
            )
        });
    let facts = [Some(channel(test.channel)), opens, due, progress];
    lines([
        heading(lang, test, String::new()),
        small(&dotted(facts.into_iter().flatten())),
    ])
}

fn heading(lang: Lang, test: &Test, mark: String) -> String {
    let name = format!("**{}**", literal(&test.name, 80));
    dotted([name, mark, t!(lang, "homework-link", url = url(test))])
}

async fn mark(call: &Call, sitting: &Sitting) -> Result<String, Refusal> {
    let (lang, services, test) = (call.lang(), &call.services, &sitting.test);
    let Some(attempt) = sitting.counted else {
        return Ok(t!(lang, "homework-not-done"));
    };
    let deck = services.library.test_deck(test).await?;
    Ok(
        match services
            .secrecy
            .disclosure(&call.caller, test, &deck)
            .await?
        {
            Disclosure::Everything => format!("**{}**", services.store.score(attempt).await?),
            Disclosure::Questions | Disclosure::Nothing(_) => t!(lang, "homework-withheld"),
        },
    )
}
