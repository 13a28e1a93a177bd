//! The teacher's report on a test, and the term's grades.

use jiff::tz::TimeZone;

use super::gradebook;
use super::results::Report;
use crate::card::{Card, CardSummary, count_right};
use crate::feature::class::sitting::screens::due;
use crate::model::{Lang, Refusal, Time};
use crate::render::chart::{self, Panel};
use crate::render::sheet::{self, Sheet, SheetError};
use crate::render::text::{
    dotted, file_name, fitted, label, lines, literal, name, paragraphs, short_side, small,
};
use crate::render::wording::t;
use crate::render::{File, Picture, Screen, Tone};
use crate::store::class::Test;
use crate::store::marks::{Attempt, Grade};

const HARDEST: usize = 5;
const MISTAKES: usize = 3;
/// A test with more possible scores than this is charted in bands.
const MAX_BARS: u32 = 11;

/// Slow: it draws a picture and writes a workbook.
pub fn report(lang: Lang, report: &Report, now: Time, zone: &TimeZone) -> Result<Screen, Refusal> {
    let hardest = report.hardest_first();
    let body = paragraphs([
        summary(lang, report, now),
        students(lang, report),
        hardest_words(lang, &hardest),
        small(&t!(lang, "report-files")),
    ]);
    let sheets = [
        gradebook::scores(lang, report, zone),
        gradebook::answers(lang, report, zone),
        gradebook::words(lang, &hardest),
    ];
    Ok(Screen {
        picture: Some(Picture::Drawn(chart::draw(&[spread(lang, report)])?)),
        files: files(&report.test.name, &sheets[0], &sheets)?,
        ..Screen::new(Tone::Neutral, t!(lang, "report-title"), body)
    })
}

/// `tests` are oldest first.
pub fn grades(
    lang: Lang,
    tests: &[Test],
    grades: &[Grade],
    zone: &TimeZone,
) -> Result<Screen, Refusal> {
    let sheet = gradebook::term(lang, tests, grades, zone);
    let body = t!(
        lang,
        "grades-summary",
        students = sheet.rows.len(),
        tests = tests.len()
    );
    let title = t!(lang, "grades-title");
    let files = files(&title, &sheet, std::slice::from_ref(&sheet))?;
    Ok(Screen::new(Tone::Neutral, title, body).with_files(files))
}

fn files(stem: &str, table: &Sheet, sheets: &[Sheet]) -> Result<Vec<File>, SheetError> {
    let file = |extension, bytes| File {
        name: file_name(stem, extension),
        bytes,
    };
    Ok(vec![
        file("csv", sheet::csv(table)?),
        file("xlsx", sheet::workbook(sheets)?),
    ])
}

fn summary(lang: Lang, report: &Report, now: Time) -> String {
    let test = &report.test;
    let state = match (test.is_open(now), test.due) {
        (true, Some(time)) => due(lang, time),
        (true, None) => t!(lang, "report-open"),
        (false, _) => t!(lang, "report-closed"),
    };
    let sealed = test.sealed.then(|| t!(lang, "report-sealed"));
    let finished: Vec<&Attempt> = report
        .counted()
        .filter(|attempt| report.is_finished(attempt))
        .collect();
    let turnout = t!(
        lang,
        "report-turnout",
        finished = finished.len(),
        started = report.counted().count()
    );
    let right: usize = finished
        .iter()
        .map(|attempt| count_right(&attempt.answers) as usize)
        .sum();
    let asked = finished.len() * report.cards.len();
    let average = (100 * right + asked / 2).checked_div(asked);
    let average = average.map(|percent| t!(lang, "report-average", percent = percent));
    let erased = (test.erased > 0).then(|| small(&t!(lang, "report-erased", count = test.erased)));
    lines([
        dotted(
            [format!("**{}**", label(&test.name)), state]
                .into_iter()
                .chain(sealed),
        ),
        dotted([turnout].into_iter().chain(average)),
        erased.unwrap_or_default(),
    ])
}

/// Those who have not finished come first, since they are who a teacher must chase.
fn students(lang: Lang, report: &Report) -> String {
    let row = |attempt: &Attempt| {
        let score = format!(
            "• {} · **{}/{}**",
            name(&attempt.student),
            count_right(&attempt.answers),
            report.test.length
        );
        let unfinished = (!report.is_finished(attempt))
            .then(|| t!(lang, "report-unfinished", count = attempt.answers.len()));
        let retake = (attempt.number > 1).then(|| t!(lang, "report-retake"));
        dotted([score].into_iter().chain(unfinished).chain(retake))
    };
    let mut attempts: Vec<&Attempt> = report.counted().collect();
    attempts.sort_by_key(|attempt| report.is_finished(attempt));
    fitted(lang, attempts.into_iter().map(row), 2100)
}

fn hardest_words(lang: Lang, hardest: &[(&Card, CardSummary)]) -> String {
    let row = |(card, summary): &(&Card, CardSummary)| {
        let (prompt, answer) = (short_side(&card.prompt), short_side(&card.answer));
        let row = t!(
            lang,
            "report-word",
            prompt = prompt,
            answer = answer,
            right = summary.right,
            total = summary.answered
        );
        let mistakes = summary.mistakes.iter().take(MISTAKES);
        let mistakes =
            dotted(mistakes.map(|(typed, times)| format!("{} ×{times}", literal(typed, 30))));
        lines([row, lines(mistakes.lines().map(small))])
    };
    let missed = hardest
        .iter()
        .filter(|(_, summary)| summary.right < summary.answered);
    match lines(missed.take(HARDEST).map(row)) {
        rows if rows.is_empty() => rows,
        rows => lines([t!(lang, "report-hardest"), rows]),
    }
}

fn spread(lang: Lang, report: &Report) -> Panel {
    let length = report.test.length;
    let scores: Vec<u32> = report
        .counted()
        .map(|attempt| count_right(&attempt.answers))
        .collect();
    let students =
        |holds: &dyn Fn(u32) -> bool| scores.iter().map(|&score| u32::from(holds(score))).sum();
    let bars = if length < MAX_BARS {
        let bar = |right| {
            (
                format!("{right}/{length}"),
                students(&|score| score == right),
            )
        };
        (0..=length).rev().map(bar).collect()
    } else {
        let bar = |band: u32| {
            let top = if band == 9 { 100 } else { band * 10 + 9 };
            (
                format!("{}–{top}%", band * 10),
                students(&|score| (10 * score / length).min(9) == band),
            )
        };
        (0..10).rev().map(bar).collect()
    };
    Panel::Bars {
        title: t!(lang, "report-picture"),
        bars,
    }
}
