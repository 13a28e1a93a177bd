//! What a deck is made of.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// One side of a card. It displays as a person reads it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Side(String);

impl Side {
    /// The text in which `\/` still tells a literal slash from one between synonyms.
    pub fn stored(&self) -> &str {
        &self.0
    }

    /// The side that [`Side::stored`] gave this text for.
    pub fn from_stored(stored: String) -> Self {
        Self(stored)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0.replace(r"\/", "/"))
    }
}

/// A question and its answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Card {
    pub prompt: Side,
    pub answer: Side,
    /// Whether commas list synonyms, as slashes do.
    pub commas: bool,
}

impl Card {
    /// The card asked the other way round.
    pub fn reversed(self) -> Self {
        Self {
            prompt: self.answer,
            answer: self.prompt,
            commas: self.commas,
        }
    }
}

/// The languages of a deck's two sides, spelled as in its header.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Languages {
    pub prompt: String,
    pub answer: String,
}

/// Cards in file order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    pub cards: Vec<Card>,
    pub languages: Option<Languages>,
}

impl Deck {
    /// The deck asked the other way round.
    pub fn reversed(self) -> Self {
        Self {
            cards: self.cards.into_iter().map(Card::reversed).collect(),
            languages: self.languages.map(|languages| Languages {
                prompt: languages.answer,
                answer: languages.prompt,
            }),
        }
    }
}

/// Text as cards hold it: composed, on one line, single-spaced and without invisible characters.
pub fn tidy(text: &str) -> String {
    let visible = text.chars().filter(|&c| !is_invisible(c));
    let composed: String = if text.is_ascii() {
        visible.collect()
    } else {
        visible.nfc().collect()
    };
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Joiners are not among these: Persian spelling and emoji need them.
fn is_invisible(c: char) -> bool {
    let is_hyphenation_hint = matches!(c, '\u{AD}' | '\u{200B}' | '\u{2060}' | '\u{FEFF}');
    let is_direction_mark =
        matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    is_hyphenation_hint || is_direction_mark || (c.is_control() && !c.is_whitespace())
}
