//! A range of a deck's cards.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Written `21-40`, counted from 1 and with both ends. It travels in button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Part {
    first: u16,
    last: u16,
}

impl Part {
    /// The part with the cards at these positions, counted from 0.
    pub fn of(positions: Range<usize>) -> Self {
        let number = |number: usize| number.try_into().unwrap_or(u16::MAX);
        Self {
            first: number(positions.start + 1),
            last: number(positions.end),
        }
    }

    pub fn len(self) -> usize {
        usize::from(self.last - self.first) + 1
    }

    /// `None` unless a deck of this size has all of the cards.
    pub fn positions(self, size: usize) -> Option<Range<usize>> {
        let first = usize::from(self.first);
        let last = usize::from(self.last);
        (1 <= first && first <= last && last <= size).then(|| first - 1..last)
    }
}

impl FromStr for Part {
    type Err = ();

    /// A phone may have made the hyphen a dash.
    fn from_str(text: &str) -> Result<Self, ()> {
        let (first, last) = text.split_once(['-', '–', '—']).unwrap_or((text, text));
        let number = |text: &str| text.trim().parse().map_err(drop);
        let first = number(first)?;
        let last = number(last)?;
        (1 <= first && first <= last)
            .then_some(Self { first, last })
            .ok_or(())
    }
}

impl fmt::Display for Part {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}–{}", self.first, self.last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_read_as_it_is_typed_and_must_lie_in_its_deck() {
        let read = |text: &str| text.parse::<Part>().ok()?.positions(40);
        assert_eq!(
            ["21-40", "21 – 40", "7"].map(read),
            [Some(20..40), Some(20..40), Some(6..7)]
        );
        for text in ["21-41", "0-5", "9-8", "21-", "-3", "a-b", "1-2-3", ""] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
