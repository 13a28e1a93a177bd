//! Class tests, and what students have done in them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::keyword::keywords;
use super::{AttemptId, ChannelId, Player, TestId, Time};
use crate::card::Card;
use crate::card::marking::{Marking, normal_form};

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

/// A test that stands in the way of a request.
#[derive(Clone, Debug)]
pub struct Obstacle {
    pub name: String,
    pub channel: ChannelId,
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
    /// No mark may be shown: this is an unreleased exam, or the student faces one on its deck.
    pub withheld: bool,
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
    /// False for one that a retake has displaced.
    pub counts: bool,
    pub started: Time,
    pub answers: Vec<Answer>,
}

pub fn count_right(answers: &[Answer]) -> u32 {
    answers.iter().map(|answer| u32::from(answer.right)).sum()
}

/// How a class did on one card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardSummary {
    pub answered: u32,
    pub right: u32,
    /// Wrong answers and how many gave each, commonest first. Skips are not among them.
    pub mistakes: Vec<(String, u32)>,
}

impl CardSummary {
    pub fn of<'a>(answers: impl IntoIterator<Item = &'a Answer>) -> Self {
        let (mut answered, mut right) = (0, 0);
        let mut spellings: BTreeMap<String, (String, u32)> = BTreeMap::new();
        for answer in answers {
            answered += 1;
            right += u32::from(answer.right);
            if !answer.right && !answer.typed.is_empty() {
                let entry = spellings.entry(normal_form(&answer.typed));
                entry.or_insert_with(|| (answer.typed.clone(), 0)).1 += 1;
            }
        }
        let mut mistakes: Vec<(String, u32)> = spellings.into_values().collect();
        mistakes.sort_by_key(|&(_, times)| Reverse(times));
        Self {
            answered,
            right,
            mistakes,
        }
    }
}

/// All that a teacher can know about one test.
#[derive(Clone, Debug)]
pub struct Report {
    pub test: Test,
    /// The cards that were asked.
    pub cards: Vec<Card>,
    /// By student's name, then by number.
    pub attempts: Vec<Attempt>,
}

impl Report {
    /// One for each student.
    pub fn counted(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(|attempt| attempt.counts)
    }

    /// In a live round, a question that was let pass is simply wrong.
    pub fn is_finished(&self, attempt: &Attempt) -> bool {
        self.test.live || attempt.answers.len() >= self.cards.len()
    }

    /// The cards that anyone answered, by the share who were right, lowest first.
    pub fn hardest_first(&self) -> Vec<(&Card, CardSummary)> {
        let mut by_card: BTreeMap<u32, Vec<&Answer>> = BTreeMap::new();
        for answer in self.counted().flat_map(|attempt| &attempt.answers) {
            by_card.entry(answer.card).or_default().push(answer);
        }
        let mut summaries: Vec<(&Card, CardSummary)> = by_card
            .into_iter()
            .filter_map(|(card, answers)| {
                Some((self.cards.get(card as usize)?, CardSummary::of(answers)))
            })
            .collect();
        summaries.sort_by_key(|(_, summary)| 1000 * summary.right / summary.answered);
        summaries
    }
}

/// A student's right answers in their newest attempt at a test.
#[derive(Clone, Debug)]
pub struct Grade {
    pub student: Player,
    pub test: TestId,
    pub right: u32,
}
