//! The two columns of a table that hold its cards.

use std::str::FromStr;

/// Two different columns, written as `1,5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Columns {
    /// Counted from 0.
    pub(super) prompt: usize,
    /// Counted from 0.
    pub(super) answer: usize,
}

impl Columns {
    pub(super) const FIRST_TWO: Self = Self {
        prompt: 0,
        answer: 1,
    };

    /// The first two of `indices`, if there are two.
    pub(super) fn first_of(indices: impl IntoIterator<Item = usize>) -> Option<Self> {
        let mut indices = indices.into_iter();
        Some(Self {
            prompt: indices.next()?,
            answer: indices.next()?,
        })
    }

    /// The prompt's column and the answer's, counted from 1.
    pub fn numbers(self) -> (usize, usize) {
        (self.prompt + 1, self.answer + 1)
    }
}

/// Text that is not two different column numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not two different column numbers")]
pub struct InvalidColumns;

impl FromStr for Columns {
    type Err = InvalidColumns;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
        let (prompt, answer) = text.split_once(',').ok_or(InvalidColumns)?;
        match (index(prompt), index(answer)) {
            (Some(prompt), Some(answer)) if prompt != answer => Ok(Self { prompt, answer }),
            _ => Err(InvalidColumns),
        }
    }
}
