//! A test's results as tables. Users' formulas rely on the columns' places, so new ones go last.

use jiff::tz::TimeZone;

use super::results::{Results, WordResult};
use crate::feature::class::marks::files::{student_header, student_row};
use crate::feature::class::marks::status::labels;
use crate::model::{Lang, Time};
use crate::render::sheet::{Cell, Sheet};
use crate::render::text::plain_side;
use crate::render::wording::t;
use crate::school::{Attempt, StudentResult};
use crate::store::class::MarkedAnswer;

/// Keeps a workbook well within Discord's limit on uploads, and quick to write.
pub const ANSWERS_A_WORKBOOK: usize = 40_000;
const MISTAKES_A_WORD: usize = 100;

/// A row a student.
pub fn scores(lang: Lang, results: &Results, zone: &TimeZone) -> Sheet {
    let moment = |time: Time| Cell::Moment(time.in_zone(zone));
    let row = |result: &StudentResult| {
        let student = result.student();
        let score = result.score().or(result.grade());
        let attempt = result.attempt.as_ref().or(result.sitting.newest());
        let (answered, skipped) =
            attempt.map_or((0, 0), |attempt| (attempt.answered, attempt.skipped));
        let cells = [
            score.map(|score| score.marks).into(),
            Cell::Count(score.map_or(results.test().out_of(), |score| score.out_of)),
            score
                .and_then(|score| score.share())
                .map(Cell::Share)
                .into(),
            Cell::Count(answered + skipped),
            attempt
                .map(|attempt| Cell::Count(result.number_of(attempt)))
                .into(),
            attempt.map(|attempt| moment(attempt.started)).into(),
            result.finished.map(moment).into(),
            Cell::Count(skipped),
            student.number.clone().into(),
            student.nickname.clone().into(),
            labels(lang, result).into(),
        ];
        student_row(student, cells)
    };
    let columns = [
        t!(lang, "column-right"),
        t!(lang, "column-out-of"),
        t!(lang, "column-percent"),
        t!(lang, "column-answered"),
        t!(lang, "column-attempt"),
        t!(lang, "column-started"),
        t!(lang, "column-finished"),
        t!(lang, "column-skipped"),
        t!(lang, "column-number"),
        t!(lang, "column-nickname"),
        t!(lang, "column-note"),
    ];
    Sheet {
        name: t!(lang, "sheet-scores"),
        header: student_header(lang, columns),
        rows: results.class.students.iter().map(row).collect(),
    }
}

/// A row an answer, for as many after the first `skip` as one workbook holds.
pub fn answers(lang: Lang, results: &Results, skip: usize, zone: &TimeZone) -> Sheet {
    let row = |(result, attempt, answer): (&StudentResult, &Attempt, &MarkedAnswer)| {
        let student = result.student();
        let card = results.cards.get(answer.card as usize)?;
        let cells = [
            Cell::Count(result.number_of(attempt)),
            plain_side(&card.prompt).into(),
            plain_side(&card.answer).into(),
            answer.typed.clone().into(),
            answer.mark.into(),
            Cell::Moment(answer.at.in_zone(zone)),
            dropped(answer.dropped),
            student.number.clone().into(),
        ];
        Some(student_row(student, cells))
    };
    let columns = [
        t!(lang, "column-attempt"),
        t!(lang, "column-prompt"),
        t!(lang, "column-answer"),
        t!(lang, "column-given"),
        t!(lang, "column-right"),
        t!(lang, "column-time"),
        t!(lang, "column-dropped"),
        t!(lang, "column-number"),
    ];
    let answers = results.answers().skip(skip).take(ANSWERS_A_WORKBOOK);
    Sheet {
        name: t!(lang, "sheet-answers"),
        header: student_header(lang, columns),
        rows: answers.filter_map(row).collect(),
    }
}

/// A row a card.
pub fn words(lang: Lang, words: &[WordResult<'_>]) -> Sheet {
    let row = |word: &WordResult<'_>| {
        let shown = word.mistakes.iter().take(MISTAKES_A_WORD);
        let more = word.mistakes.len().saturating_sub(MISTAKES_A_WORD);
        let more = (more > 0).then(|| t!(lang, "and-more", count = more));
        let mistakes = shown.map(|(typed, times)| format!("{typed} ×{times}"));
        vec![
            plain_side(&word.card.prompt).into(),
            plain_side(&word.card.answer).into(),
            word.score.marks.into(),
            Cell::Count(word.score.out_of),
            word.score.share().map(Cell::Share).into(),
            mistakes.chain(more).collect::<Vec<_>>().join(", ").into(),
            dropped(word.dropped),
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
            t!(lang, "column-dropped"),
        ],
        rows: words.iter().map(row).collect(),
    }
}

fn dropped(is_dropped: bool) -> Cell {
    is_dropped.then_some(Cell::Count(1)).into()
}
