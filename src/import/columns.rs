//! The columns of a table that hold its cards.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The prompt's columns and the answer's, written as `1,5` or `4,1-3`. A word list has one: `1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Columns {
    pub(super) prompt: Option<Span>,
    pub(super) answer: Span,
}

/// Neighbouring columns that make one side, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Span {
    pub first: usize,
    pub last: usize,
}

impl Columns {
    /// The first column, or the only one, as words that have no prompt.
    pub const WORD_LIST: Self = Self {
        prompt: None,
        answer: Span::one(0),
    };

    pub(super) const FIRST_TWO: Self = Self::pair(0, 1);

    pub(super) const fn pair(prompt: usize, answer: usize) -> Self {
        Self {
            prompt: Some(Span::one(prompt)),
            answer: Span::one(answer),
        }
    }

    /// The first two of `indices`, if there are two.
    pub(super) fn first_of(indices: impl IntoIterator<Item = usize>) -> Option<Self> {
        let mut indices = indices.into_iter();
        Some(Self::pair(indices.next()?, indices.next()?))
    }

    pub(super) fn is_word_list(self) -> bool {
        self.prompt.is_none()
    }

    /// The rightmost column.
    pub(super) fn last(self) -> usize {
        self.answer
            .last
            .max(self.prompt.map_or(0, |span| span.last))
    }
}

impl Span {
    pub const fn one(column: usize) -> Self {
        Self {
            first: column,
            last: column,
        }
    }

    pub fn is_joined(self) -> bool {
        self.first != self.last
    }

    pub fn indices(self) -> RangeInclusive<usize> {
        self.first..=self.last
    }

    fn parse(text: &str) -> Option<Self> {
        let index = |number: &str| usize::from(number.trim().parse::<u16>().ok()?).checked_sub(1);
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        let (first, last) = (index(first)?, index(last)?);
        (first <= last).then_some(Self { first, last })
    }
}

impl fmt::Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.first + 1)?;
        if self.is_joined() {
            write!(formatter, "-{}", self.last + 1)?;
        }
        Ok(())
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.prompt {
            Some(prompt) => write!(formatter, "{prompt},{}", self.answer),
            None => self.answer.fmt(formatter),
        }
    }
}

/// Text that names neither one column nor two sides that keep apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give the prompt's and the answer's columns, such as 1,5 or 4,1-3, or 1 for a word list")]
pub struct InvalidColumns;

impl FromStr for Columns {
    type Err = InvalidColumns;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let spans: Option<Vec<Span>> = text.split(',').map(Span::parse).collect();
        let (prompt, answer) = match spans.as_deref() {
            Some(&[words]) if !words.is_joined() => (None, words),
            Some(&[prompt, answer]) if prompt.last < answer.first || answer.last < prompt.first => {
                (Some(prompt), answer)
            }
            _ => return Err(InvalidColumns),
        };
        Ok(Self { prompt, answer })
    }
}
