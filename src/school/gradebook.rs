//! Students by tests, and what their marks add up to.

use std::sync::Arc;

use super::{Member, Status, StudentResult, Test};
use crate::model::keywords;

/// What missing work counts as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MissingWork {
    Blank,
    #[default]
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
    /// The mean share of the students who finished, from 0 to 1.
    pub fn average(&self) -> Option<f64> {
        let students = self.students.iter();
        mean(students.filter_map(|result| result.finished_score()?.share()))
    }

    /// Everyone but those who joined after the test's end.
    pub fn takers(&self) -> impl Iterator<Item = &StudentResult> {
        let students = self.students.iter();
        students.filter(|result| result.status != Status::JoinedLater)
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
    /// By name. A row of the book is an index into this list.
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

    /// The graded tests in which a student has this status.
    pub fn tests_with(&self, row: usize, status: Status) -> impl Iterator<Item = &Test> {
        let results = self.row(row).filter(move |result| result.status == status);
        results
            .map(StudentResult::test)
            .filter(|test| test.weight > 0.0)
    }

    /// Out of the test's present total, which an entered mark may not be. `None` is a blank.
    pub fn marks(&self, result: &StudentResult) -> Option<f64> {
        let is_blank = self.missing == MissingWork::Blank && result.status == Status::Missing;
        let score = result
            .grade()
            .filter(|score| !is_blank && score.out_of > 0)?;
        Some(f64::from(score.marks) * f64::from(result.test().out_of()) / f64::from(score.out_of))
    }

    /// A student's total, from 0 to 1. A weight multiplies a test's marks and its length.
    ///
    /// Held-back homework is left out for those who did not finish it, so it counts for the others
    /// only where it raises their total.
    pub fn share(&self, row: usize) -> Option<f64> {
        let part = |result: &StudentResult| {
            let test = result.test();
            Some(Part {
                is_optional: result.status == Status::Marked && result.sitting.is_held_back(),
                share: self.marks(result)? / f64::from(test.out_of()),
                size: test.weight * f64::from(test.out_of()),
            })
        };
        let mut parts = Vec::from_iter(self.row(row).filter_map(part));
        parts.sort_by(|one, other| {
            let best_first = other.share.total_cmp(&one.share);
            one.is_optional.cmp(&other.is_optional).then(best_first)
        });
        let mut won = 0.0;
        let mut possible = 0.0;
        for part in parts {
            if !part.is_optional || part.share * possible > won {
                won += part.share * part.size;
                possible += part.size;
            }
        }
        (possible > 0.0).then(|| won / possible)
    }

    /// `None` for a student who has had no homework.
    pub fn homework(&self, row: usize) -> Option<HomeworkDone> {
        let owed = || {
            let results = self.row(row);
            results.filter(|result| result.test().kind.is_homework() && result.is_owed())
        };
        owed().next().map(|_| HomeworkDone {
            done: owed().filter_map(StudentResult::finished_score).count(),
            of: owed().count(),
            average: mean(owed().filter_map(|result| result.grade().and(result.score())?.share())),
        })
    }
}

/// One test in a student's total.
struct Part {
    is_optional: bool,
    share: f64,
    size: f64,
}

pub struct HomeworkDone {
    pub done: usize,
    pub of: usize,
    /// The mean share of the homework that has a mark, from 0 to 1.
    pub average: Option<f64>,
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let add = |(sum, count), value| (sum + value, count + 1_u32);
    let (sum, count) = values.into_iter().fold((0.0, 0), add);
    (count > 0).then(|| sum / f64::from(count))
}
