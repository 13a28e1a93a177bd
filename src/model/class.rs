//! Class tests, and what students have done in them.

use super::keyword::keywords;
use super::{AttemptId, Player, TestId, Time};
use crate::marking::Marking;

/// When students learn their marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Feedback {
    #[default]
    Now,
    /// An exam: once the teacher releases it.
    Later,
}
keywords!(Feedback { Now = "now", Later = "later" });

#[derive(Clone, Debug)]
pub struct Test {
    pub id: TestId,
    pub name: String,
    pub live: bool,
    /// An exam that is not released: no mark or answer may reach a student.
    pub sealed: bool,
    pub shuffle: bool,
    pub choices: bool,
    pub marking: Marking,
    /// The first so many of its cards are asked. The rest supply wrong choices.
    pub length: u32,
    /// Fixes each student's order of questions and choices. Never shown.
    pub seed: i64,
    pub language: Option<String>,
    pub created: Time,
    pub due: Option<Time>,
    pub closed: bool,
    /// How many students have erased their results.
    pub erased: u32,
}

impl Test {
    pub fn is_open(&self, now: Time) -> bool {
        !self.closed && self.due.is_none_or(|due| now <= due)
    }
}

/// Where one student stands in one test.
#[derive(Clone, Debug)]
pub struct Sitting {
    pub test: Test,
    /// The newest attempt.
    pub attempt: Option<AttemptId>,
    pub answers: Vec<Answer>,
    /// The student's own deadline, from `/class allow`.
    pub allowed_until: Option<Time>,
    pub may_retake: bool,
}

impl Sitting {
    pub fn is_open(&self, now: Time) -> bool {
        self.test.is_open(now) || self.allowed_until.is_some_and(|until| now <= until)
    }

    pub fn has_answered(&self, card: u32) -> bool {
        self.answers.iter().any(|answer| answer.card == card)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The card's position in the test.
    pub card: u32,
    /// Empty when the question was skipped.
    pub typed: String,
    pub right: bool,
    pub at: Time,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub student: Player,
    /// 1, or more for a retake.
    pub number: u32,
    /// Whether it is the one that counts.
    pub latest: bool,
    pub started: Time,
    pub answers: Vec<Answer>,
}

pub fn count_right(answers: &[Answer]) -> u32 {
    answers.iter().map(|answer| u32::from(answer.right)).sum()
}

/// How a class did on one card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardSummary {
    pub card: u32,
    pub answered: u32,
    pub right: u32,
    /// Wrong answers and how many gave each, commonest first.
    pub mistakes: Vec<(String, u32)>,
}

/// A student's right answers in their newest attempt at a test.
#[derive(Clone, Debug)]
pub struct Grade {
    pub student: Player,
    pub test: TestId,
    pub right: u32,
}
