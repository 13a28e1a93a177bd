//! What students answered in a test or a live round.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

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

/// A number of marks, counted in halves. It displays as `2` or `2.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Marks(pub u32);

impl Marks {
    pub const WRONG: Self = Self(0);
    pub const HALF: Self = Self(1);
    pub const RIGHT: Self = Self(2);
}

impl From<Marks> for f64 {
    fn from(marks: Marks) -> Self {
        Self::from(marks.0) / 2.0
    }
}

impl Sum for Marks {
    fn sum<I: Iterator<Item = Self>>(marks: I) -> Self {
        Self(marks.map(|marks| marks.0).sum())
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(formatter)
    }
}

/// Marks out of so many questions, displayed as `2.5/3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub marks: Marks,
    /// The questions that count, which dropped ones do not.
    pub out_of: u32,
}

impl Score {
    pub fn full(out_of: u32) -> Self {
        let marks = Marks(out_of * Marks::RIGHT.0);
        Self { marks, out_of }
    }

    /// From 0 to 1. `None` if nothing counts.
    pub fn share(self) -> Option<f64> {
        (self.out_of > 0).then(|| f64::from(self.marks) / f64::from(self.out_of))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.marks, self.out_of)
    }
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
        let (right, wrong): (Vec<&Answer>, Vec<&Answer>) =
            answers.into_iter().partition(|answer| answer.right);
        let mistakes = commonest_first(wrong.iter().map(|answer| answer.typed.as_str()));
        let owned = |(typed, times): (&str, u32)| (typed.to_owned(), times);
        Self {
            answered: (right.len() + wrong.len()) as u32,
            right: right.len() as u32,
            mistakes: mistakes.into_iter().map(owned).collect(),
        }
    }
}

/// Each distinct answer, as it was first spelled, and how many gave it. Skips are left out.
pub fn commonest_first<'a>(answers: impl Iterator<Item = &'a str>) -> Vec<(&'a str, u32)> {
    let mut spellings: BTreeMap<String, (&str, u32)> = BTreeMap::new();
    for typed in answers.filter(|typed| !typed.is_empty()) {
        spellings.entry(normal_form(typed)).or_insert((typed, 0)).1 += 1;
    }
    let mut counted: Vec<(&str, u32)> = spellings.into_values().collect();
    counted.sort_by_key(|&(_, times)| Reverse(times));
    counted
}
