//! `/homework`: one student's open tests and marks.

use crate::command::{Call, Handler, Path, Show, command};
use crate::feature::class::naming::{due, kind, start_button, state, url};
use crate::feature::learn::{button_for_test, progress};
use crate::model::{Lang, Refusal, Time, control};
use crate::render::text::{channel, clip, decimal, dotted, lines, literal, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Pages, Screen, Tone};
use crate::school::{Disclosure, Kind, Role, Secrets, Status, StudentResult, Test};

/// The most tests that one student's list goes back.
const LISTED: usize = 300;
const MARKS_A_PAGE: usize = 8;
/// So many of the tests that are due soonest have a button.
const STARTS: usize = 5;

command! {
    path: Path::new("homework");
    pub struct Homework {}
}

impl Handler for Homework {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        HomeworkPage(0).run(call).await
    }
}

control! {
    name: "homework";
    /// A page of the marks, newest first.
    #[derive(Clone, Copy, Debug)]
    pub struct HomeworkPage(usize);
}

impl Handler for HomeworkPage {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let now = call.caller.at;
        let secrets = call.services.secrecy.secrets(&call.caller).await?;
        let results = results(call).await?.into_iter();
        let (mut to_do, mut past): (Vec<_>, Vec<_>) =
            results.partition(|result| is_to_do(result, now));
        to_do.sort_by_key(|result| deadline(result, now).unwrap_or(Time(i64::MAX)));
        past.retain(|result| !result.sitting.is_preview());
        let pages = Pages::even(past.len(), MARKS_A_PAGE, self.0);
        let mut marks = Vec::new();
        for result in &past[pages.items.clone()] {
            let mark = mark(call, &secrets, result).await?;
            marks.push(heading(lang, result.test(), mark));
        }
        let body = Body::new(lang)
            .text(to_do.is_empty().then(|| t!(lang, "homework-none")))
            .headed(
                t!(lang, "homework-to-do"),
                to_do.iter().map(|result| to_do_row(lang, result, now)),
            )
            .headed(t!(lang, "homework-marks"), marks);
        let newer = pages
            .previous()
            .map(|page| Button::plain(t!(lang, "homework-newer"), Self(page)));
        let older = pages
            .next()
            .map(|page| Button::plain(t!(lang, "homework-older"), Self(page)));
        let learn = learn(call, &secrets, to_do.iter().chain(past.first())).await?;
        let screen = Screen::new(Tone::Neutral, t!(lang, "homework-title"), body.finish());
        Ok(screen
            .with_buttons(starts(lang, &to_do, now))
            .with_buttons([learn, newer, older].into_iter().flatten())
            .into())
    }
}

/// From this channel and the student's classes in this server, or in a DM from all. Newest first.
async fn results(call: &Call) -> Result<Vec<StudentResult>, Refusal> {
    let caller = &call.caller;
    let secrecy = &call.services.secrecy;
    let store = call.store();
    let mut tests = store
        .tests_around(caller.player.id, Some(caller.place.channel))
        .await?;
    tests.truncate(LISTED);
    tests.retain(|test| {
        let is_near =
            !test.unposted && (caller.place.guild.is_none() || test.space == caller.space());
        is_near && (test.has_ended(caller.at) || !secrecy.has_left(test.deck.server))
    });
    let sittings = store.sittings_of(&caller.player, &tests).await?.into_iter();
    let mut results = Vec::from_iter(sittings.map(|sitting| StudentResult::of(sitting, caller.at)));
    results.retain(|result| {
        let is_own =
            result.student().role == Role::Student || result.test().channel == caller.place.channel;
        let is_optional =
            result.test().kind == Kind::Live && result.grade().or(result.score()).is_none();
        is_own && !is_optional && result.status != Status::JoinedLater
    });
    Ok(results)
}

fn is_to_do(result: &StudentResult, now: Time) -> bool {
    let sitting = &result.sitting;
    match result.test() {
        test if test.kind == Kind::Live => false,
        test if sitting.is_preview() => !test.has_ended(now),
        _ => {
            let is_writing = sitting.open_attempt(now).is_some() && !sitting.is_decided();
            result.is_awaited() || sitting.may_begin(now) || is_writing
        }
    }
}

/// "Start" for the tests that can be done now. Among several, each button names its test.
fn starts(lang: Lang, to_do: &[StudentResult], now: Time) -> Vec<Button> {
    let tests = to_do.iter().map(StudentResult::test);
    let ready = tests.filter(|test| test.has_opened(now) && !test.held_back);
    let button = |test: &Test| {
        let mut button = start_button(lang, test);
        if to_do.len() > 1 {
            button.label = dotted([button.label, clip(&test.name, 40), kind(lang, test)]);
        }
        button
    };
    ready.take(STARTS).map(button).collect()
}

/// The student's own deadline.
fn deadline(result: &StudentResult, now: Time) -> Option<Time> {
    let sitting = &result.sitting;
    match sitting.open_attempt(now) {
        Some(attempt) if !sitting.is_preview() && !sitting.may_begin(now) => {
            sitting.end_of(attempt)
        }
        _ => sitting.deadline(),
    }
}

fn to_do_row(lang: Lang, result: &StudentResult, now: Time) -> String {
    let test = result.test();
    let opens = (!test.has_opened(now)).then(|| state(lang, test, now));
    let due = deadline(result, now).map(|time| due(lang, time));
    let progress = match result.sitting.open_attempt(now) {
        _ if result.sitting.is_held_back() => t!(lang, "status-held-back"),
        None => String::new(),
        Some(attempt) if test.kind == Kind::Mastery => {
            progress(lang, (attempt.marks.0 / 2, test.out_of()))
        }
        Some(attempt) => t!(
            lang,
            "paper-progress",
            answered = attempt.answered,
            total = test.length
        ),
    };
    let facts = [Some(channel(test.channel)), opens, due, Some(progress)];
    lines([
        heading(lang, test, String::new()),
        small(&dotted(facts.into_iter().flatten())),
    ])
}

fn heading(lang: Lang, test: &Test, mark: String) -> String {
    let name = format!("**{}**", literal(&test.name, 80));
    dotted([
        name,
        kind(lang, test),
        mark,
        t!(lang, "homework-link", url = url(test)),
    ])
}

async fn shows_marks(
    call: &Call,
    secrets: &Secrets,
    result: &StudentResult,
) -> Result<bool, Refusal> {
    let secrecy = &call.services.secrecy;
    let now = call.caller.at;
    let disclosure = secrecy.disclosure(secrets, &result.sitting, now).await?;
    Ok(matches!(disclosure, Disclosure::Everything))
}

async fn mark(call: &Call, secrets: &Secrets, result: &StudentResult) -> Result<String, Refusal> {
    let lang = call.lang();
    Ok(match (result.status, result.score()) {
        (Status::Excused, _) => t!(lang, "status-excused"),
        (Status::HeldBack, _) => t!(lang, "status-held-back"),
        (Status::Missing, _) if result.student().role == Role::Student => {
            t!(lang, "status-missing")
        }
        (_, None) => t!(lang, "homework-not-done"),
        (_, Some(score)) if shows_marks(call, secrets, result).await? => {
            format!("**{}**", decimal(lang, score))
        }
        (_, Some(_)) => t!(lang, "homework-withheld"),
    })
}

/// "Learn" on the first test whose words are no secret. Mastery that is to do has "Start".
async fn learn(
    call: &Call,
    secrets: &Secrets,
    results: impl Iterator<Item = &StudentResult>,
) -> Result<Option<Button>, Refusal> {
    for result in results {
        let test = result.test();
        if result.sitting.is_preview()
            || test.kind == Kind::Mastery && result.is_awaited()
            || !test.has_opened(call.caller.at)
            || !shows_marks(call, secrets, result).await?
        {
            continue;
        }
        if let Some(button) = button_for_test(call, test).await? {
            return Ok(Some(button));
        }
    }
    Ok(None)
}
