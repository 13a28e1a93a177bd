//! Decides whether a typed answer is right.

mod accents;
mod brackets;
mod forms;
mod key;
mod lenient;
mod normal;
mod synonyms;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use accents::without_accents;
pub use key::AnswerKey;
pub use normal::normal_form;

use crate::card::{Card, Side, tidy};

/// How strictly answers are marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marking {
    /// Spelling counts, while case, spacing and final punctuation do not.
    #[default]
    Standard,
    /// Also forgives accents, a leading English article or `to`, and one slip in a long word.
    Lenient,
}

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

/// Marks an answer to `card`.
///
/// The cards of `deck` with the same prompt lend their answers. The others keep leniency from
/// forgiving what is really another word.
pub fn mark(typed: &str, card: &Card, deck: &[Card], marking: Marking) -> Verdict {
    let typed = normal_form(typed);
    if typed.is_empty() {
        return Verdict::Wrong;
    }
    // Prompts are compared exactly, because `Sie` and `sie` are different words.
    let is_twin = |other: &&Card| other.prompt == card.prompt;
    let asked: Vec<&Card> = [card]
        .into_iter()
        .chain(deck.iter().filter(is_twin))
        .collect();
    let others = deck.iter().filter(|other| !is_twin(other));
    if asked.iter().any(|card| accepts(card, &typed)) {
        Verdict::Right
    } else if marking == Marking::Lenient && lenient::forgives(&typed, &asked, others) {
        Verdict::Forgiven
    } else {
        Verdict::Wrong
    }
}

/// The first synonym without its bracketed parts: the one word that stands for a side in a game.
pub fn main_answer(side: &Side, commas: bool) -> String {
    let synonyms = synonyms::split(side.stored(), commas);
    let readings = synonyms.iter().flat_map(|text| brackets::readings(text));
    let mut words = readings.map(|reading| tidy(&forms::unescaped(reading)));
    words
        .find(|word| !word.is_empty())
        .unwrap_or_else(|| side.to_string())
}

/// Whether standard marking takes an answer in normal form.
fn accepts(card: &Card, typed: &str) -> bool {
    forms::all(card).any(|form| form == typed)
}
