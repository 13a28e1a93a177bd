//! The gradebook as tables. Released columns keep their places, and new ones follow them.

use jiff::tz::TimeZone;

use super::Graded;
use crate::card::Score;
use crate::feature::class::marks::files::{student_header, student_row};
use crate::feature::class::naming::{dated, kind};
use crate::model::Lang;
use crate::render::sheet::{Cell, Sheet};
use crate::render::wording::t;
use crate::school::{Gradebook, Status, StudentResult, TestResults};

/// A row a student, and a column a test.
pub fn grades(lang: Lang, graded: &Graded, zone: &TimeZone) -> Sheet {
    let book = &graded.book;
    let row = |row: usize| {
        let names = |status| Vec::from_iter(book.tests_with(row, status).map(|test| &*test.name));
        let (student, missing) = (&book.students[row], names(Status::Missing));
        let totals = [
            book.share(row).map(Cell::Share).into(),
            student.number.clone().into(),
            Cell::Count(missing.len() as u32),
            missing.join(", ").into(),
            grade(lang, graded, book.share(row)),
            student.nickname.clone().into(),
            names(Status::Unfinished).join(", ").into(),
            names(Status::Excused).join(", ").into(),
        ];
        student_row(
            student,
            book.row(row)
                .map(|result| book.marks(result).into())
                .chain(totals),
        )
    };
    let test = |TestResults { test, .. }: &TestResults| {
        t!(
            lang,
            "column-test",
            test = dated(test, zone),
            total = test.out_of()
        )
    };
    let totals = [
        t!(lang, "column-percent"),
        t!(lang, "column-number"),
        t!(lang, "column-missing"),
        t!(lang, "column-missing-work"),
        t!(lang, "column-grade"),
        t!(lang, "column-nickname"),
        t!(lang, "column-unfinished"),
        t!(lang, "column-excused"),
    ];
    Sheet {
        name: t!(lang, "grades-title"),
        header: student_header(lang, book.tests.iter().map(test).chain(totals)),
        rows: (0..book.students.len()).map(row).collect(),
    }
}

/// The same, with each mark as a grade on the class's scale.
pub fn grades_by_test(lang: Lang, graded: &Graded, zone: &TimeZone) -> Sheet {
    let book = &graded.book;
    let share = |result: &StudentResult| {
        Score {
            marks: book.marks(result)?,
            out_of: result.test().out_of(),
        }
        .share()
    };
    let row = |row: usize| {
        let shares = book.row(row).map(share).chain([book.share(row)]);
        student_row(
            &book.students[row],
            shares.map(|share| grade(lang, graded, share)),
        )
    };
    let tests = book.tests.iter().map(|results| dated(&results.test, zone));
    Sheet {
        name: t!(lang, "sheet-grades-by-test"),
        header: student_header(lang, tests.chain([t!(lang, "column-grade")])),
        rows: (0..book.students.len()).map(row).collect(),
    }
}

/// A number where it is one, so that Excel can average a class's grades.
fn grade(lang: Lang, graded: &Graded, share: Option<f64>) -> Cell {
    let cell = |grade: String| match grade.parse::<u32>() {
        Ok(number) if number.to_string() == grade => Cell::Count(number),
        _ => Cell::Text(grade),
    };
    graded.grade(lang, share).map(cell).into()
}

/// A row a test.
pub fn tests(lang: Lang, book: &Gradebook, zone: &TimeZone) -> Sheet {
    let row = |results: &TestResults| {
        let test = &results.test;
        vec![
            test.name.clone().into(),
            Cell::Moment(test.created.in_zone(zone)),
            Cell::Count(test.out_of()),
            Cell::Number(test.weight),
            Cell::Count(results.scored() as u32),
            results.average().map(Cell::Share).into(),
            Cell::Count(test.erased),
            kind(lang, test).into(),
        ]
    };
    Sheet {
        name: t!(lang, "list-title"),
        header: vec![
            t!(lang, "column-test-name"),
            t!(lang, "column-set"),
            t!(lang, "column-out-of"),
            t!(lang, "column-weight"),
            t!(lang, "column-students"),
            t!(lang, "column-average"),
            t!(lang, "column-erased"),
            t!(lang, "column-kind"),
        ],
        rows: book.tests.iter().map(row).collect(),
    }
}
