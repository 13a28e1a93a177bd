//! Class results as tables. A score is two numbers, since Excel would read "7/10" as a date.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;

use super::results::Report;
use crate::card::{Answer, Card, CardSummary, count_right};
use crate::feature::class::dated;
use crate::game::count;
use crate::model::{Lang, Player, UserId};
use crate::render::sheet::{Cell, Sheet};
use crate::render::wording::t;
use crate::store::class::Test;
use crate::store::marks::{Attempt, Grade};

fn share(part: u32, whole: u32) -> Cell {
    match whole {
        0 => Cell::Blank,
        _ => Cell::Share(f64::from(part) / f64::from(whole)),
    }
}

fn text(text: &impl ToString) -> Cell {
    Cell::Text(text.to_string())
}

/// Two students may share a name. The prefix keeps Excel from rounding the id as a number.
fn identity(student: &Player) -> [Cell; 2] {
    [
        text(&student.name),
        Cell::Text(format!("id{}", student.id.0)),
    ]
}

/// A row a student.
pub fn scores(lang: Lang, report: &Report, zone: &TimeZone) -> Sheet {
    let length = report.test.length;
    let row = |attempt: &Attempt| {
        let right = count_right(&attempt.answers);
        let last_answer = attempt.answers.iter().map(|answer| answer.at).max();
        let finished = last_answer.filter(|_| report.is_finished(attempt));
        let figures = [
            Cell::Count(right),
            Cell::Count(length),
            share(right, length),
            Cell::Count(count(attempt.answers.len())),
            Cell::Count(attempt.number),
            Cell::Moment(attempt.started.in_zone(zone)),
            finished.map_or(Cell::Blank, |at| Cell::Moment(at.in_zone(zone))),
        ];
        identity(&attempt.student)
            .into_iter()
            .chain(figures)
            .collect()
    };
    Sheet {
        name: t!(lang, "sheet-scores"),
        header: vec![
            t!(lang, "column-student"),
            t!(lang, "column-id"),
            t!(lang, "column-right"),
            t!(lang, "column-out-of"),
            t!(lang, "column-percent"),
            t!(lang, "column-answered"),
            t!(lang, "column-attempt"),
            t!(lang, "column-started"),
            t!(lang, "column-finished"),
        ],
        rows: report.counted().map(row).collect(),
    }
}

/// A row an answer, earlier attempts included.
pub fn answers(lang: Lang, report: &Report, zone: &TimeZone) -> Sheet {
    let row = |attempt: &Attempt, answer: &Answer| {
        let card = report.cards.get(answer.card as usize)?;
        let details = [
            Cell::Count(attempt.number),
            text(&card.prompt),
            text(&card.answer),
            text(&answer.typed),
            Cell::Count(answer.right.into()),
            Cell::Moment(answer.at.in_zone(zone)),
        ];
        Some(
            identity(&attempt.student)
                .into_iter()
                .chain(details)
                .collect(),
        )
    };
    let attempts = report.attempts.iter();
    Sheet {
        name: t!(lang, "sheet-answers"),
        header: vec![
            t!(lang, "column-student"),
            t!(lang, "column-id"),
            t!(lang, "column-attempt"),
            t!(lang, "column-prompt"),
            t!(lang, "column-answer"),
            t!(lang, "column-given"),
            t!(lang, "column-right"),
            t!(lang, "column-time"),
        ],
        rows: attempts
            .flat_map(|attempt| {
                attempt
                    .answers
                    .iter()
                    .filter_map(|answer| row(attempt, answer))
            })
            .collect(),
    }
}

/// A row a card.
pub fn words(lang: Lang, summaries: &[(&Card, CardSummary)]) -> Sheet {
    let row = |(card, summary): &(&Card, CardSummary)| {
        let mistakes: Vec<String> = summary
            .mistakes
            .iter()
            .map(|(typed, times)| format!("{typed} ×{times}"))
            .collect();
        vec![
            text(&card.prompt),
            text(&card.answer),
            Cell::Count(summary.right),
            Cell::Count(summary.answered),
            share(summary.right, summary.answered),
            Cell::Text(mistakes.join(", ")),
        ]
    };
    Sheet {
        name: t!(lang, "sheet-words"),
        header: vec![
            t!(lang, "column-prompt"),
            t!(lang, "column-answer"),
            t!(lang, "column-right"),
            t!(lang, "column-answered"),
            t!(lang, "column-percent"),
            t!(lang, "column-mistakes"),
        ],
        rows: summaries.iter().map(row).collect(),
    }
}

/// Students by tests. An absence is blank, and does not lower the share in the last column.
pub fn term(lang: Lang, tests: &[Test], grades: &[Grade], zone: &TimeZone) -> Sheet {
    let mut students: BTreeMap<(String, UserId), (&Player, Vec<&Grade>)> = BTreeMap::new();
    for grade in grades {
        let entry = students.entry((grade.student.name.to_lowercase(), grade.student.id));
        entry.or_insert((&grade.student, Vec::new())).1.push(grade);
    }
    let row = |(student, grades): (&Player, Vec<&Grade>)| {
        let (mut right, mut asked) = (0, 0);
        let mut cells = Vec::from(identity(student));
        for test in tests {
            let grade = grades.iter().find(|grade| grade.test == test.id);
            cells.push(grade.map_or(Cell::Blank, |grade| Cell::Count(grade.right)));
            if let Some(grade) = grade {
                (right, asked) = (right + grade.right, asked + test.length);
            }
        }
        cells.push(share(right, asked));
        cells
    };
    let mut header = vec![t!(lang, "column-student"), t!(lang, "column-id")];
    header.extend(tests.iter().map(|test| {
        t!(
            lang,
            "column-test",
            test = dated(test, zone),
            total = test.length
        )
    }));
    header.push(t!(lang, "column-percent"));
    Sheet {
        name: t!(lang, "grades-title"),
        header,
        rows: students.into_values().map(row).collect(),
    }
}
