//! What students answered in a test or a live round.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::marking::normal_form;
use crate::model::Time;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The card's position in the test.
    pub card: u32,
    /// Empty when the question was skipped.
    pub typed: String,
    pub right: bool,
    pub at: Time,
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
