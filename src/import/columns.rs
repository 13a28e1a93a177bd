//! The columns of a table that hold its cards.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The prompt's columns and the answer's, typed as `1,5` or `4,1-3`. A word list has one: `1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Columns {
    /// Empty in a word list.
    pub prompt: ColumnSet,
    pub answer: ColumnSet,
}

/// Columns by their index from 0, a bit each. No table is wide enough to need more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ColumnSet(u128);

impl Columns {
    /// The first column, or the only one, as words that have no prompt.
    pub const WORD_LIST: Self = Self::words(0);
    pub(super) const FIRST_TWO: Self = Self::pair(0, 1);

    pub(super) const fn words(column: usize) -> Self {
        Self {
            prompt: ColumnSet(0),
            answer: ColumnSet::one(column),
        }
    }

    pub(super) const fn pair(prompt: usize, answer: usize) -> Self {
        Self {
            prompt: ColumnSet::one(prompt),
            answer: ColumnSet::one(answer),
        }
    }

    /// The first two of `indices`, if there are two.
    pub(super) fn first_of(indices: impl IntoIterator<Item = usize>) -> Option<Self> {
        let mut indices = indices.into_iter();
        Some(Self::pair(indices.next()?, indices.next()?))
    }

    pub(super) fn is_word_list(self) -> bool {
        self.prompt.is_empty()
    }

    pub(super) fn of_either_side(self) -> ColumnSet {
        ColumnSet(self.prompt.0 | self.answer.0)
    }

    /// Whether a table of this width has all of the columns.
    pub(super) fn fit(self, width: usize) -> bool {
        self.of_either_side().indices().all(|column| column < width)
    }

    pub fn swapped(self) -> Self {
        Self {
            prompt: self.answer,
            answer: self.prompt,
        }
    }
}

impl ColumnSet {
    const SIZE: usize = u128::BITS as usize;

    pub const fn one(column: usize) -> Self {
        Self(if column < Self::SIZE { 1 << column } else { 0 })
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn is_joined(self) -> bool {
        self.0.count_ones() > 1
    }

    pub fn contains(self, column: usize) -> bool {
        self.0 & Self::one(column).0 != 0
    }

    pub(super) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(super) fn first(self) -> Option<usize> {
        self.indices().next()
    }

    pub fn indices(self) -> impl Iterator<Item = usize> {
        let end = Self::SIZE - self.0.leading_zeros() as usize;
        (0..end).filter(move |&column| self.contains(column))
    }

    /// A number from 1, or a range of them.
    fn parse(text: &str) -> Option<Self> {
        let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        let first = index(first)?;
        let last = index(last)?;
        (first <= last && last < Self::SIZE).then(|| (first..=last).collect())
    }
}

impl FromIterator<usize> for ColumnSet {
    fn from_iter<I: IntoIterator<Item = usize>>(columns: I) -> Self {
        let bits = columns.into_iter().map(|column| Self::one(column).0);
        Self(bits.fold(0, |all, bit| all | bit))
    }
}

/// Text that names neither one column nor two sides that keep apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give the prompt's and the answer's columns, such as 1,5 or 4,1-3, or 1 for a word list")]
pub struct InvalidColumns;

impl FromStr for Columns {
    type Err = InvalidColumns;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let sides: Option<Vec<ColumnSet>> = text.split(',').map(ColumnSet::parse).collect();
        let (prompt, answer) = match sides.as_deref() {
            Some(&[words]) if !words.is_joined() => (ColumnSet::default(), words),
            Some(&[prompt, answer]) if prompt.without(answer) == prompt => (prompt, answer),
            _ => return Err(InvalidColumns),
        };
        Ok(Self { prompt, answer })
    }
}
