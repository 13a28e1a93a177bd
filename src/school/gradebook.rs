//! Students by tests, and what their marks add up to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Member, Status, StudentResult, Test};
use crate::card::Marks;
use crate::model::keywords;

/// What missing work counts as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum MissingWork {
    #[default]
    Blank,
    Zero,
}

keywords!(MissingWork { Blank = "blank", Zero = "zero" });

/// One test, with a result for everyone on the class list.
#[derive(Clone, Debug)]
pub struct TestResults {
    pub test: Arc<Test>,
    /// By name.
    pub students: Vec<StudentResult>,
}

impl TestResults {
    /// Of those who finished, from 0 to 1.
    pub fn average(&self) -> Option<f64> {
        mean(
            self.students
                .iter()
                .filter_map(|result| result.finished_score()?.share()),
        )
    }

    pub fn finished(&self) -> usize {
        self.students
            .iter()
            .filter_map(StudentResult::finished_score)
            .count()
    }

    /// How many have a score, graded or not.
    pub fn scored(&self) -> usize {
        self.students
            .iter()
            .filter_map(StudentResult::score)
            .count()
    }
}

pub struct Gradebook {
    /// By name. A row of the book is a place in this.
    pub students: Vec<Arc<Member>>,
    /// Oldest first.
    pub tests: Vec<TestResults>,
    pub missing: MissingWork,
}

impl Gradebook {
    /// One student's results, oldest first.
    pub fn row(&self, row: usize) -> impl DoubleEndedIterator<Item = &StudentResult> {
        self.tests
            .iter()
            .filter_map(move |test| test.students.get(row))
    }

    /// The tests in which a student has this status.
    pub fn tests_with(&self, row: usize, status: Status) -> impl Iterator<Item = &Test> {
        let results = self.row(row).filter(move |result| result.status == status);
        results.map(StudentResult::test)
    }

    /// What goes into the student's total. `None` is a blank.
    pub fn marks(&self, result: &StudentResult) -> Option<Marks> {
        let is_zero = self.missing == MissingWork::Zero && result.status == Status::Missing;
        let marks = result.grade().map(|score| score.marks);
        marks.or(is_zero.then_some(Marks::WRONG))
    }

    /// A student's total, from 0 to 1. A weight multiplies a test's marks and its length.
    pub fn share(&self, row: usize) -> Option<f64> {
        let (mut won, mut possible) = (0.0, 0.0);
        for result in self.row(row) {
            if let Some(marks) = self.marks(result) {
                won += result.test().weight * f64::from(marks);
                possible += result.test().weight * f64::from(result.test().out_of());
            }
        }
        (possible > 0.0).then(|| won / possible)
    }
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let add = |(sum, count), value| (sum + value, count + 1_u32);
    let (sum, count) = values.into_iter().fold((0.0, 0), add);
    (count > 0).then(|| sum / f64::from(count))
}
