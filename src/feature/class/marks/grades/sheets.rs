//! The gradebook as tables. Users' formulas rely on the columns' places, so new ones go last.

use std::sync::Arc;

use jiff::tz::TimeZone;

use super::graded::Graded;
use crate::feature::class::marks::files::{student_header, student_row};
use crate::feature::class::naming::{dated, kind};
use crate::model::Lang;
use crate::render::sheet::{Cell, Sheet};
use crate::render::wording::t;
use crate::school::{Gradebook, Member, Status, StudentResult, TestResults};

/// What is handed in: a row a student, as wide in the last week of a term as in the first.
pub fn summary(lang: Lang, graded: &Graded, name: String) -> Sheet {
    let book = &graded.book;
    let row = |(row, student): (usize, &Arc<Member>)| {
        let homework = book.homework(row);
        let done = homework
            .as_ref()
            .map(|own| t!(lang, "grades-done", done = own.done, total = own.of));
        vec![
            student.name().to_owned().into(),
            percent(graded, row),
            grade(lang, graded, book.share(row)),
            Cell::Count(book.tests_with(row, Status::Missing).count() as u32),
            done.into(),
            homework.and_then(|own| own.average).map(Cell::Share).into(),
            student.number.clone().into(),
        ]
    };
    Sheet {
        name,
        header: vec![
            t!(lang, "column-student"),
            t!(lang, "column-percent"),
            t!(lang, "column-grade"),
            t!(lang, "column-missing"),
            t!(lang, "name-homework"),
            t!(lang, "column-homework-average"),
            t!(lang, "column-number"),
        ],
        rows: book.students.iter().enumerate().map(row).collect(),
    }
}

/// A row a student, and a column a test.
pub fn marks(lang: Lang, graded: &Graded, zone: &TimeZone) -> Sheet {
    let book = &graded.book;
    let row = |(row, student): (usize, &Arc<Member>)| {
        let names = |status| {
            let tests = book.tests_with(row, status);
            Vec::from_iter(tests.map(|test| graded.name_of(lang, test)))
        };
        let missing = names(Status::Missing);
        let totals = [
            percent(graded, row),
            student.number.clone().into(),
            Cell::Count(missing.len() as u32),
            missing.join(", ").into(),
            grade(lang, graded, book.share(row)),
            student.nickname.clone().into(),
            names(Status::Unfinished).join(", ").into(),
            names(Status::Excused).join(", ").into(),
        ];
        let rounded = |marks: f64| Cell::Number((marks * 100.0).round() / 100.0);
        let marks = book
            .row(row)
            .map(|result| book.marks(result).map(rounded).into());
        student_row(student, marks.chain(totals))
    };
    let test = |TestResults { test, .. }: &TestResults| {
        t!(
            lang,
            "column-test",
            test = dated(lang, test, zone),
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
        name: t!(lang, "sheet-scores"),
        header: student_header(lang, book.tests.iter().map(test).chain(totals)),
        rows: book.students.iter().enumerate().map(row).collect(),
    }
}

/// The graded tests alone, with each mark as a grade on the class's scale.
pub fn grades_by_test(lang: Lang, graded: &Graded, zone: &TimeZone) -> Sheet {
    let book = &graded.book;
    let tests = || {
        book.tests
            .iter()
            .filter(|results| results.test.weight > 0.0)
    };
    let share = |result: &StudentResult| book.marks(result).and(result.grade())?.share();
    let row = |(row, student): (usize, &Arc<Member>)| {
        let shares = tests().map(|results| share(&results.students[row]));
        let shares = shares.chain([book.share(row)]);
        student_row(student, shares.map(|share| grade(lang, graded, share)))
    };
    let titles = tests().map(|results| dated(lang, &results.test, zone));
    Sheet {
        name: t!(lang, "sheet-grades-by-test"),
        header: student_header(lang, titles.chain([t!(lang, "column-grade")])),
        rows: book.students.iter().enumerate().map(row).collect(),
    }
}

fn percent(graded: &Graded, row: usize) -> Cell {
    let share = graded.book.share(row);
    share
        .map(|share| Cell::Percent(graded.percent(share)))
        .into()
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
