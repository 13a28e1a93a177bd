//! The gradebook as tables. Released columns keep their places, and new ones follow them.

use jiff::tz::TimeZone;

use super::{Column, Gradebook};
use crate::feature::class::dated;
use crate::feature::class::marks::files::{student_header, student_row};
use crate::model::Lang;
use crate::render::sheet::{Cell, Sheet};
use crate::render::wording::t;
use crate::store::marks::Student;

/// A row a student, and a column a test.
pub fn grades(lang: Lang, book: &Gradebook, zone: &TimeZone) -> Sheet {
    let row = |student: &Student| {
        let marks = book
            .columns
            .iter()
            .map(|column| book.marks(student, column).into());
        let missing: Vec<&str> = book.missing_work(student).map(|test| &*test.name).collect();
        // So that Excel can average a class's grades where they are numbers.
        let grade = |grade: String| match grade.parse::<u32>() {
            Ok(number) if number.to_string() == grade => Cell::Count(number),
            _ => Cell::Text(grade),
        };
        let totals = [
            book.share(student).map(Cell::Share).into(),
            student.number.clone().into(),
            Cell::Count(missing.len() as u32),
            missing.join(", ").into(),
            book.grade(lang, student).map(grade).into(),
            student.nickname.clone().into(),
        ];
        student_row(student, marks.chain(totals))
    };
    let tests = book.columns.iter().map(|column| {
        t!(
            lang,
            "column-test",
            test = dated(&column.test, zone),
            total = column.out_of
        )
    });
    let totals = [
        t!(lang, "column-percent"),
        t!(lang, "column-number"),
        t!(lang, "column-missing"),
        t!(lang, "column-missing-work"),
        t!(lang, "column-grade"),
        t!(lang, "column-nickname"),
    ];
    Sheet {
        name: t!(lang, "grades-title"),
        header: student_header(lang, tests.chain(totals)),
        rows: book.students.iter().map(row).collect(),
    }
}

/// A row a test.
pub fn tests(lang: Lang, book: &Gradebook, zone: &TimeZone) -> Sheet {
    let row = |column: &Column| {
        vec![
            column.test.name.clone().into(),
            Cell::Moment(column.test.created.in_zone(zone)),
            Cell::Count(column.out_of),
            Cell::Number(column.test.weight),
            Cell::Count(book.scores(column).count() as u32),
            book.average(column).map(Cell::Share).into(),
            Cell::Count(column.test.erased),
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
        ],
        rows: book.columns.iter().map(row).collect(),
    }
}
