//! Students by tests, and what their marks add up to.

use serde::{Deserialize, Serialize};

use super::scale::Scale;
use crate::card::{Marks, Score};
use crate::command::Call;
use crate::feature::class::marks::mean;
use crate::model::{Lang, Refusal, Time, keywords};
use crate::store::class::Test;
use crate::store::marks::{Student, Term};

/// What missing work counts as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Missing {
    #[default]
    Blank,
    Zero,
}

keywords!(Missing { Blank = "blank", Zero = "zero" });

pub struct Gradebook {
    /// By name.
    pub students: Vec<Student>,
    /// The tests that have opened, oldest first.
    pub columns: Vec<Column>,
    pub scale: Option<Scale>,
    pub missing: Missing,
    term: Term,
}

pub struct Column {
    pub test: Test,
    pub out_of: u32,
    pub is_open: bool,
}

impl Gradebook {
    pub async fn load(call: &Call, since: Time, missing: Missing) -> Result<Self, Refusal> {
        let (store, channel, now) = (call.store(), call.caller.place.channel, call.caller.at);
        let mut tests = store.tests(channel).await?;
        tests.retain(|test| test.created >= since && test.has_opened(now));
        let term = store.term(channel, since, now).await?;
        let column = |test: Test| Column {
            out_of: term.out_of.get(&test.id).copied().unwrap_or(test.length),
            is_open: test.is_open(now),
            test,
        };
        let columns = tests.into_iter().rev().map(column).collect();
        let scale = store.scale(channel).await?;
        Ok(Self {
            students: store.roster(channel).await?,
            scale: scale.and_then(|scale| scale.parse().ok()),
            columns,
            missing,
            term,
        })
    }

    /// `None` for an absence.
    pub fn score(&self, student: &Student, column: &Column) -> Option<Score> {
        Some(Score {
            marks: *self.term.marks.get(&(student.id, column.test.id))?,
            out_of: column.out_of,
        })
    }

    /// Work that can still be done is not missing yet.
    pub fn is_missing(&self, student: &Student, column: &Column) -> bool {
        let key = (student.id, column.test.id);
        !column.is_open && !self.term.extended.contains(&key) && !self.term.marks.contains_key(&key)
    }

    pub fn missing_work<'a>(&'a self, student: &'a Student) -> impl Iterator<Item = &'a Test> {
        let columns = self.columns.iter();
        let missing = columns.filter(|column| self.is_missing(student, column));
        missing.map(|column| &column.test)
    }

    /// What goes into the student's total. `None` is a blank.
    pub fn marks(&self, student: &Student, column: &Column) -> Option<Marks> {
        let is_zero = self.missing == Missing::Zero && self.is_missing(student, column);
        let marks = self.score(student, column).map(|score| score.marks);
        marks.or(is_zero.then_some(Marks::WRONG))
    }

    /// The student's total, from 0 to 1. A weight multiplies a test's marks and its length.
    pub fn share(&self, student: &Student) -> Option<f64> {
        let (mut won, mut possible) = (0.0, 0.0);
        for column in &self.columns {
            if let Some(marks) = self.marks(student, column) {
                won += column.test.weight * f64::from(marks);
                possible += column.test.weight * f64::from(column.out_of);
            }
        }
        (possible > 0.0).then(|| won / possible)
    }

    pub fn grade(&self, lang: Lang, student: &Student) -> Option<String> {
        Some(self.scale.as_ref()?.grade(lang, self.share(student)?))
    }

    /// Of those who were not absent.
    pub fn scores<'a>(&'a self, column: &'a Column) -> impl Iterator<Item = Score> {
        let students = self.students.iter();
        students.filter_map(|student| self.score(student, column))
    }

    pub fn is_unfinished(&self, student: &Student, column: &Column) -> bool {
        self.term.unfinished.contains(&(student.id, column.test.id))
    }

    /// Of those who finished, as in the test's report.
    pub fn average(&self, column: &Column) -> Option<f64> {
        let students = self.students.iter();
        let finished = students.filter(|student| !self.is_unfinished(student, column));
        mean(finished.filter_map(|student| self.score(student, column)?.share()))
    }
}
