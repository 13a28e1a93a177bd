//! Where a game's words come from. It is shared, so no game holds a copy of them.

use std::sync::Arc;

use super::count;
use crate::card::{LoadedDeck, shuffled};
use crate::wordlist::Word;

#[derive(Clone, Debug)]
pub enum WordSource {
    List(Arc<[Word]>),
    /// A card's answer is the word, and its prompt the hint.
    Deck(Arc<LoadedDeck>),
}

impl WordSource {
    pub fn word(&self, place: u32) -> Word {
        let place = place as usize;
        match self {
            Self::List(words) => words[place].clone(),
            Self::Deck(deck) => Word {
                text: deck.key.main_answer(place),
                hint: Some(deck.cards()[place].prompt.to_string()).filter(|hint| !hint.is_empty()),
            },
        }
    }

    /// Each word with its place, in random order. A word is worked out only when it is taken.
    pub fn shuffled(&self, seed: u64) -> impl Iterator<Item = (u32, Word)> {
        let length = match self {
            Self::List(words) => words.len(),
            Self::Deck(deck) => deck.cards().len(),
        };
        shuffled(0..count(length), seed).map(|place| (place, self.word(place)))
    }
}
