//! Decides whether a typed answer is right.
//!
//! `grammar` reads each stored answer once, `pattern` packs what it found, and `matcher` follows
//! a typed answer through that. [`AnswerKey`] holds the patterns of a deck.

mod accents;
mod character;
mod doubt;
mod grammar;
mod key;
mod keyboard;
mod leading;
mod lenient;
mod matcher;
mod meanings;
mod normal;
mod pattern;
mod small_words;
mod synonym;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use accents::{without_accents, without_macrons};
pub use doubt::{Doubt, Examples, doubts};
pub use grammar::{comma_items, resolve_commas};
pub use key::{AnswerKey, readings};
pub use keyboard::plain_letters;
pub use normal::normal_form;
pub use synonym::with_synonym;

use crate::model::keywords;

/// How strictly answers are marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marking {
    /// Spelling counts. Case, spacing, punctuation and a leading English article or `to` do not.
    #[default]
    Standard,
    /// Also forgives accents, and one slip in a long word.
    Lenient,
    /// As standard, but capitals and leading words count too.
    Strict,
}

keywords!(Marking { Standard = "standard", Lenient = "lenient", Strict = "strict" });

/// The mark of one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Right,
    /// Right only by leniency, so the player should be shown the spelling.
    Forgiven,
    Wrong,
}

impl Verdict {
    pub fn is_right(self) -> bool {
        self != Self::Wrong
    }
}
