//! What each card of a deck accepts.

use super::{Marking, Verdict, main_answer, mark};
use crate::card::{Card, Commas};

/// Made once for a deck, off the game thread. Cards are named by their position in it.
#[derive(Debug)]
pub struct AnswerKey {
    cards: Vec<Card>,
}

impl AnswerKey {
    pub fn new(cards: &[Card]) -> Self {
        Self {
            cards: cards.to_vec(),
        }
    }

    pub fn mark(&self, position: usize, typed: &str, marking: Marking) -> Verdict {
        mark(typed, &self.cards[position], &self.cards, marking)
    }

    /// Whether two cards share a synonym or a prompt, so that a student could defend either.
    pub fn overlap(&self, one: usize, other: usize) -> bool {
        let answers = |giver: usize, taker: usize| {
            [
                self.cards[giver].answer.to_string(),
                self.main_answer(giver),
            ]
            .iter()
            .any(|answer| self.mark(taker, answer, Marking::Standard).is_right())
        };
        answers(one, other) || answers(other, one)
    }

    /// The one word or phrase that stands for a card's answer in a game or in dictation.
    pub fn main_answer(&self, position: usize) -> String {
        let card = &self.cards[position];
        main_answer(&card.answer, card.commas == Commas::Synonyms)
    }

    /// How a card's commas are read, for a copy of it that is marked away from its deck.
    pub fn commas(&self, position: usize) -> Commas {
        self.cards[position].commas
    }

    /// Roughly the bytes that it takes in memory.
    pub fn weight(&self) -> usize {
        self.cards.len() * size_of::<Card>()
    }
}
