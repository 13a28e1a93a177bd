//! Separators, and how each cuts a text into rows and cells.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{aligned, blocks, lines, quoted};
use crate::import::native;
use crate::import::section::{Row, Shape};

/// Word turns some hyphens of a list into dashes as they are typed, so all count as one.
pub const DASHES: [char; 3] = ['-', '–', '—'];

/// Typed lists mix these, so a line may have any one of them. Longest first.
const ARROWS: [&str; 9] = ["==>", "-->", "<->", "<=>", "=>", "->", "→", "⇒", "="];

/// What stands between the cells of a line.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Separator {
    Colon,
    Tab,
    Comma,
    Semicolon,
    /// Hyphens or dashes with a space on both sides.
    Dash,
    /// Two or more spaces, or any run of blanks with a tab in it.
    Spaces,
    /// The answer ends its line in brackets: `forno (oven)`.
    Brackets,
    /// Any run of blanks. Never guessed.
    Space,
    /// A prompt and its answer on alternate lines. Never guessed.
    Lines,
    Other(String),
}

impl Separator {
    pub(in crate::import) fn symbol(symbol: &str) -> Self {
        Self::Other(symbol.to_owned())
    }

    /// The separator as it is typed after `#separator:`.
    pub fn name(&self) -> &str {
        match self {
            Self::Colon => "colon",
            Self::Tab => "tab",
            Self::Comma => "comma",
            Self::Semicolon => "semicolon",
            Self::Dash => "dash",
            Self::Spaces => "spaces",
            Self::Brackets => "brackets",
            Self::Space => "space",
            Self::Lines => "lines",
            Self::Other(symbol) => symbol,
        }
    }

    /// The separator of this name or symbol.
    pub(super) fn named(name: &str) -> Option<Self> {
        let name = name.trim_matches(' ');
        Some(match name.to_lowercase().as_str() {
            "" => return None,
            "colon" | ":" => Self::Colon,
            "tab" | "\t" => Self::Tab,
            "comma" | "," => Self::Comma,
            "semicolon" | ";" => Self::Semicolon,
            "dash" => Self::Dash,
            "spaces" => Self::Spaces,
            "brackets" => Self::Brackets,
            "space" => Self::Space,
            "lines" => Self::Lines,
            "pipe" => Self::symbol("|"),
            _ => Self::symbol(name),
        })
    }

    /// The separator as a CSV delimiter, if it can be one.
    pub(super) fn byte(&self) -> Option<u8> {
        match self {
            Self::Colon => Some(b':'),
            Self::Tab => Some(b'\t'),
            Self::Comma => Some(b','),
            Self::Semicolon => Some(b';'),
            Self::Space => Some(b' '),
            Self::Other(symbol) if symbol.len() == 1 => symbol.bytes().next(),
            Self::Other(_) | Self::Dash | Self::Spaces | Self::Brackets | Self::Lines => None,
        }
    }

    pub(super) fn shape(&self) -> Shape {
        match self {
            Self::Colon | Self::Lines => Shape::Pairs,
            Self::Tab => Shape::Grid,
            _ => Shape::Separated,
        }
    }

    /// The rows of a text. Quotes have a meaning only with the separators that programs write.
    pub(super) fn rows<'a>(&'a self, text: &'a str) -> Box<dyn Iterator<Item = Row> + 'a> {
        match (self, self.byte()) {
            (Self::Tab | Self::Comma | Self::Semicolon, Some(delimiter)) => {
                Box::new(quoted::rows(text, delimiter))
            }
            (Self::Lines, _) => Box::new(blocks::alternate_lines(text)),
            _ => Box::new(lines::content(text).map(|(line, source)| {
                if lines::is_prose(source) {
                    Row::new(line, source, [])
                } else {
                    Row::new(line, source, self.split(source.trim()))
                }
            })),
        }
    }

    /// Splits a line wherever the separator stands, with no regard to quotes.
    pub(in crate::import) fn split<'a>(
        &'a self,
        line: &'a str,
    ) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Self::Colon => Box::new(native::split(line)),
            Self::Tab => Box::new(line.split('\t')),
            Self::Comma => Box::new(line.split(',')),
            Self::Semicolon => Box::new(line.split(';')),
            Self::Dash => Box::new(split_at_dashes(line)),
            Self::Spaces => Box::new(aligned::split_at_gaps(line)),
            Self::Space => Box::new(aligned::split_at_spaces(line).into_iter()),
            Self::Brackets => Box::new(split_at_brackets(line).into_iter()),
            Self::Lines => Box::new(line.lines()),
            Self::Other(symbol) => Box::new(line.split(as_typed(symbol, line))),
        }
    }
}

/// The symbol, or the arrow that stands in its place in this line.
fn as_typed<'a>(symbol: &'a str, line: &str) -> &'a str {
    if !ARROWS.contains(&symbol) {
        return symbol;
    }
    let is_there = line.contains(symbol);
    let stands_in = |arrow: &&str| line.contains(arrow) && (!is_there || arrow.contains(symbol));
    ARROWS.into_iter().find(stands_in).unwrap_or(symbol)
}

pub fn is_dash(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| DASHES.contains(&c))
}

/// What stands before the brackets that end a line, and what is in them.
fn split_at_brackets(line: &str) -> Vec<&str> {
    let inside = line.strip_suffix([')', '）']).unwrap_or_default();
    let is_balanced =
        |text: &str| text.matches(['(', '（']).count() == text.matches([')', '）']).count();
    // The last two openings are enough for `ferro ((flat) iron)`.
    let openings = inside.rmatch_indices(['(', '（']).take(2);
    let mut sides = openings.map(|(at, open)| vec![&line[..at], &inside[at + open.len()..]]);
    sides
        .find(|sides| is_balanced(sides[1]))
        .unwrap_or(vec![line])
}

fn split_at_dashes(line: &str) -> impl Iterator<Item = &str> {
    let mut words = line.split_inclusive(char::is_whitespace);
    let mut rest = Some(line);
    iter::from_fn(move || {
        let text = rest.take()?;
        let mut length = 0;
        for word in words.by_ref() {
            if is_dash(word.trim_end()) {
                rest = Some(&text[length + word.len()..]);
                break;
            }
            length += word.len();
        }
        Some(&text[..length])
    })
}
