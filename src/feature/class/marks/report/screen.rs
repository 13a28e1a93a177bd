//! The report as a message, with its picture and files.

use jiff::tz::TimeZone;

use super::MoreAnswers;
use super::results::{Results, WordResult};
use super::sheets::{self, ANSWERS_A_WORKBOOK};
use crate::card::{Marks, Score};
use crate::feature::class::marks::files::{csv, xlsx};
use crate::feature::class::marks::{Desk, list, mean, real_name};
use crate::feature::class::sitting::{CloseTest, ReleaseTest, Remind};
use crate::model::{Lang, Refusal, Time};
use crate::render::chart::{self, Panel};
use crate::render::text::{
    dotted, fitted, headed, how_many_fit, label, length, lines, literal, paragraphs, percent,
    short_side, small,
};
use crate::render::wording::t;
use crate::render::{Button, Picture, Screen, Tone};
use crate::store::marks::{Attempt, Student};

const HARDEST: usize = 5;
const MISTAKES: usize = 3;
/// A test with more possible scores than this is charted in bands.
const MAX_BARS: u32 = 11;

// Together with the rest, these keep within a message.
const NAMES_ROOM: usize = 2450;
/// The part of the names' room that those who have not started may take.
const ABSENT_ROOM: usize = 1200;
const HARDEST_ROOM: usize = 800;

/// Slow: it draws a picture and writes a workbook.
pub fn report(
    lang: Lang,
    results: &Results,
    now: Time,
    zone: &TimeZone,
) -> Result<Screen, Refusal> {
    let (test, hardest) = (&results.test, results.hardest_first());
    let (contents, more) = workbook_part(lang, results, 0);
    let name = format!("**{}**", label(&test.name));
    let absent = not_started(lang, results);
    let students = students(lang, results, NAMES_ROOM.saturating_sub(length(&absent)));
    let body = paragraphs([
        dotted([name, list::standing(lang, test, now)]),
        absent,
        lines([summary(lang, results), students]),
        hardest_words(lang, &hardest),
        small(&contents),
    ]);
    let sheets = [
        sheets::scores(lang, results, zone),
        sheets::answers(lang, results, 0, zone),
        sheets::words(lang, &hardest),
    ];
    let screen = Screen {
        picture: Some(Picture::Drawn(chart::draw(&[spread(lang, results)])?)),
        files: vec![csv(&test.name, &sheets[0])?, xlsx(&test.name, &sheets)?],
        ..Screen::new(Tone::Neutral, t!(lang, "report-title"), body)
    };
    Ok(screen.with_buttons(next_steps(lang, results, now).chain(more)))
}

/// Slow: it writes a workbook.
pub fn more_answers(
    lang: Lang,
    results: &Results,
    skip: usize,
    zone: &TimeZone,
) -> Result<Screen, Refusal> {
    let stem = format!("{} {}", skip / ANSWERS_A_WORKBOOK + 1, results.test.name);
    let file = xlsx(&stem, &[sheets::answers(lang, results, skip, zone)])?;
    let (contents, more) = workbook_part(lang, results, skip);
    Ok(Screen::remark(contents)
        .with_files([file])
        .with_buttons(more))
}

/// Says which answers a workbook holds, and offers those after them.
fn workbook_part(lang: Lang, results: &Results, skip: usize) -> (String, Option<Button>) {
    let total = results.answers().count();
    if total <= ANSWERS_A_WORKBOOK {
        return (t!(lang, "report-files"), None);
    }
    let (test, last) = (results.test.id, total.min(skip + ANSWERS_A_WORKBOOK));
    let more = Button::plain(
        t!(lang, "button-more-answers"),
        MoreAnswers { test, skip: last },
    );
    let contents = t!(
        lang,
        "report-part",
        first = skip + 1,
        last = last,
        total = total
    );
    (contents, (last < total).then_some(more))
}

fn next_steps(lang: Lang, results: &Results, now: Time) -> impl Iterator<Item = Button> {
    let test = &results.test;
    let is_running = !test.live && test.is_open(now);
    let is_awaited = finished(results).count() < results.students.len();
    let mark = Button::main(t!(lang, "button-mark"), Desk::open(test.id));
    let remind = Button::plain(t!(lang, "test-button-remind"), Remind(test.id));
    let close = Button::plain(t!(lang, "report-button-close"), CloseTest(test.id));
    let release = Button::plain(t!(lang, "test-button-release"), ReleaseTest(test.id));
    // One slip of a thumb must not end a test that students are still sitting.
    let steps = [
        (results.counted().next().is_some(), mark),
        (is_running && is_awaited, remind),
        (is_running && !is_awaited, close),
        (test.sealed && test.has_ended(now), release),
    ];
    steps
        .into_iter()
        .filter_map(|(is_due, button)| is_due.then_some(button))
}

fn finished(results: &Results) -> impl Iterator<Item = &Attempt> {
    let attempts = results.counted().map(|(_, attempt)| attempt);
    attempts.filter(|attempt| attempt.finished.is_some())
}

/// With the number, if there is one.
fn identified(student: &Student) -> String {
    match &student.number {
        Some(number) => format!("{} ({})", real_name(student), literal(number, 60)),
        None => real_name(student),
    }
}

fn not_started(lang: Lang, results: &Results) -> String {
    let absent = results
        .students
        .iter()
        .filter(|result| result.counted().is_none());
    let mut names: Vec<String> = absent.map(|result| identified(&result.student)).collect();
    let count = names.len();
    if count == 0 {
        return String::new();
    }
    names.truncate(how_many_fit(&names, ABSENT_ROOM));
    let more = (names.len() < count).then(|| t!(lang, "and-more", count = count - names.len()));
    let heading = t!(lang, "report-not-started", count = count);
    lines([heading, names.join(", ")].into_iter().chain(more))
}

fn summary(lang: Lang, results: &Results) -> String {
    let (done, students) = (finished(results).count(), results.students.len());
    let turnout = t!(lang, "report-turnout", finished = done, students = students);
    let average = mean(finished(results).filter_map(|attempt| results.score(attempt).share()));
    let average = average.map(|share| t!(lang, "report-average", percent = percent(share)));
    let (dropped, erased) = (results.dropped.len(), results.test.erased);
    let notes = [
        (dropped > 0).then(|| t!(lang, "report-dropped", count = dropped)),
        (erased > 0).then(|| t!(lang, "report-erased", count = erased)),
    ];
    let notes = notes.into_iter().flatten().map(|note| small(&note));
    let figures = dotted([format!("**{turnout}**")].into_iter().chain(average));
    lines([figures].into_iter().chain(notes))
}

/// Those who have not finished come first, since they are who a teacher must chase.
fn students(lang: Lang, results: &Results, room: usize) -> String {
    let row = |(student, attempt): (&Student, &Attempt)| {
        let score = format!("• {} · **{}**", identified(student), results.score(attempt));
        let answered = attempt
            .answers
            .iter()
            .filter(|answer| !answer.typed.is_empty());
        let unfinished = (attempt.finished.is_none())
            .then(|| t!(lang, "report-unfinished", count = answered.count()));
        let retake = (attempt.number > 1).then(|| t!(lang, "report-retake"));
        dotted([score].into_iter().chain(unfinished).chain(retake))
    };
    let mut counted: Vec<(&Student, &Attempt)> = results.counted().collect();
    counted.sort_by_key(|(_, attempt)| attempt.finished.is_some());
    fitted(lang, counted.into_iter().map(row), room)
}

fn hardest_words(lang: Lang, hardest: &[WordResult<'_>]) -> String {
    let row = |word: &WordResult<'_>| {
        let row = t!(
            lang,
            "report-word",
            prompt = short_side(&word.card.prompt),
            answer = short_side(&word.card.answer),
            right = word.score.marks.to_string(),
            total = word.score.out_of
        );
        let mistakes = word.mistakes.iter().take(MISTAKES);
        let mistakes =
            dotted(mistakes.map(|(typed, times)| format!("{} ×{times}", literal(typed, 30))));
        lines([row, small(&mistakes)])
    };
    let is_missed = |word: &&WordResult<'_>| !word.dropped && word.score.share() < Some(1.0);
    let mut rows: Vec<String> = hardest
        .iter()
        .filter(is_missed)
        .take(HARDEST)
        .map(row)
        .collect();
    rows.truncate(how_many_fit(&rows, HARDEST_ROOM));
    headed(t!(lang, "report-hardest"), lines(rows))
}

fn spread(lang: Lang, results: &Results) -> Panel {
    let out_of = results.out_of();
    let halves: Vec<u32> = results
        .counted()
        .map(|(_, attempt)| results.score(attempt).marks.0)
        .collect();
    let students =
        |holds: &dyn Fn(u32) -> bool| halves.iter().map(|&score| u32::from(holds(score))).sum();
    let step = if halves.iter().any(|score| score % 2 == 1) {
        1
    } else {
        2
    };
    let bars = if 2 * out_of / step < MAX_BARS {
        let bar = |level| {
            let marks = Marks(level * step);
            (
                Score { marks, out_of }.to_string(),
                students(&|score| score == marks.0),
            )
        };
        (0..=2 * out_of / step).rev().map(bar).collect()
    } else {
        let bar = |band: u32| {
            let top = if band == 9 { 100 } else { band * 10 + 9 };
            (
                format!("{}–{top}%", band * 10),
                students(&|halves| band_of(Marks(halves), out_of) == band),
            )
        };
        (0..10).rev().map(bar).collect()
    };
    Panel::Bars {
        title: t!(lang, "report-picture"),
        bars,
    }
}

/// From 0 to 9, by the percentage as it is shown.
fn band_of(marks: Marks, out_of: u32) -> u32 {
    let share = Score { marks, out_of }.share();
    share.map_or(0, percent).min(99) / 10
}
