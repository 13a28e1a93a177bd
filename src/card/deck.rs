//! Cards, and a deck of them.

use serde::{Deserialize, Serialize};

use super::Side;
use super::language::recognise;
use crate::model::{CardId, MediaId};

/// The most cards in a deck.
pub const MAX_CARDS: usize = 10_000;

/// A question and its answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Card {
    /// The saved card that this is, or is a copy of. It stays the same through an edit.
    pub id: Option<CardId>,
    pub prompt: Side,
    pub answer: Side,
    pub commas: Commas,
}

/// What commas mean on a card. The numbers are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Commas {
    /// Nobody has said, so marking judges by the card and its deck.
    #[default]
    Inferred = 0,
    /// Any one part will do.
    Synonyms = 1,
    /// Every part is required.
    Required = 2,
    /// The first part is the answer, and the others are forms that may follow it: `rex, regis`.
    Headword = 3,
}

impl Card {
    pub fn new(prompt: Side, answer: Side) -> Self {
        Self {
            prompt,
            answer,
            ..Self::default()
        }
    }

    pub fn media_ids(&self) -> impl Iterator<Item = MediaId> + use<> {
        self.prompt.media().ids().chain(self.answer.media().ids())
    }

    /// Roughly the bytes taken in memory.
    pub fn weight(&self) -> usize {
        size_of::<Self>() + self.prompt.stored().len() + self.answer.stored().len()
    }

    /// The card asked the other way round.
    pub fn reversed(self) -> Self {
        Self {
            prompt: self.answer,
            answer: self.prompt,
            ..self
        }
    }
}

/// The languages of a deck's two sides, by any of their names. One that is unknown is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Languages {
    pub prompt: String,
    pub answer: String,
}

impl Languages {
    /// For cards whose languages nobody has stated. `None` if neither side is recognised.
    pub fn recognise(cards: &[Card]) -> Option<Self> {
        let found = Self {
            prompt: recognise(cards.iter().map(|card| &card.prompt)).unwrap_or_default(),
            answer: recognise(cards.iter().map(|card| &card.answer)).unwrap_or_default(),
        };
        (found != Self::default()).then_some(found)
    }
}

/// Cards in file order. In a word list, every card has an answer and no prompt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

    /// The language to answer in, where it is known.
    pub fn language(&self) -> Option<&str> {
        let languages = self.languages.as_ref()?;
        Some(languages.answer.as_str()).filter(|name| !name.is_empty())
    }

    /// Roughly the bytes taken in memory.
    pub fn weight(&self) -> usize {
        self.cards.iter().map(Card::weight).sum()
    }
}
