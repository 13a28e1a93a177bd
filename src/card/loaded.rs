//! A deck that is ready to be played, and the ways to name one.

use serde::{Deserialize, Serialize};

use super::marking::{AnswerKey, Doubt, Examples, doubts};
use super::{Card, Deck, Part, SideSet};
use crate::model::{DeckId, GameId};

/// Travels in button ids.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DeckRef {
    /// The saved deck of this name, or else the built-in one.
    Named(String),
    Saved(DeckId),
    /// The file that this game was started on.
    Attached(GameId),
    /// The cards missed in this game.
    Missed(GameId),
    Part(Box<DeckRef>, Part),
}

impl DeckRef {
    pub fn with_part(self, part: Option<Part>) -> Self {
        match part {
            Some(part) => Self::Part(Box::new(self), part),
            None => self,
        }
    }

    /// The whole deck, and the part of it that is meant.
    pub fn split(&self) -> (&Self, Option<Part>) {
        match self {
            Self::Part(whole, part) => (whole, Some(*part)),
            whole => (whole, None),
        }
    }
}

/// One version of a saved deck, one way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Origin {
    pub id: DeckId,
    /// Grows with every change to the deck.
    pub revision: u32,
    pub reversed: bool,
}

/// It never changes, so every game on a deck shares one.
#[derive(Debug)]
pub struct LoadedDeck {
    pub name: String,
    /// `None` for a built-in deck, an attached file or a test's own cards.
    pub origin: Option<Origin>,
    pub built_in: bool,
    pub reversed: bool,
    /// Where its cards stand in the whole deck, if it is only a part.
    pub part: Option<Part>,
    /// For `/class` alone.
    pub hidden: bool,
    pub deck: Deck,
    pub key: AnswerKey,
    /// Each doubtful card's cause and position, by cause.
    pub doubts: Vec<(Doubt, usize)>,
    /// Both sides of every card.
    pub sides: SideSet,
}

impl LoadedDeck {
    /// Slow: it works out what every card accepts.
    pub fn new(name: String, deck: Deck) -> Self {
        let sides = deck
            .cards
            .iter()
            .flat_map(|card| [&card.prompt, &card.answer]);
        let key = AnswerKey::new(&deck.cards, deck.language());
        Self {
            name,
            origin: None,
            built_in: false,
            reversed: false,
            part: None,
            hidden: false,
            doubts: doubts(&deck.cards, &key),
            key,
            sides: SideSet::of(sides),
            deck,
        }
    }

    pub fn id(&self) -> Option<DeckId> {
        self.origin.map(|origin| origin.id)
    }

    /// Finds a saved or built-in deck again, and fits in a button.
    pub fn reference(&self) -> DeckRef {
        let by_name = || DeckRef::Named(self.name.clone());
        self.id()
            .map_or_else(by_name, DeckRef::Saved)
            .with_part(self.part)
    }

    pub fn cards(&self) -> &[Card] {
        &self.deck.cards
    }

    /// Of the card that `copy` was made from.
    pub fn position_of(&self, copy: &Card) -> Option<usize> {
        self.cards().iter().position(|card| match copy.id {
            Some(_) => card.id == copy.id,
            None => (&card.prompt, &card.answer) == (&copy.prompt, &copy.answer),
        })
    }

    /// The language to answer in, where it is stated.
    pub fn language(&self) -> Option<&str> {
        self.deck.language()
    }

    /// The positions of the cards that may be marked against their author's meaning.
    pub fn doubtful(&self) -> impl ExactSizeIterator<Item = usize> {
        self.doubts.iter().map(|&(_, position)| position)
    }

    pub fn examples(&self, position: usize) -> Examples {
        Examples::of(&self.cards()[position], &self.key, position)
    }

    /// A card that is marked the same away from this deck, as in a review.
    pub fn standalone(&self, position: usize) -> Card {
        Card {
            commas: self.key.commas(position),
            ..self.cards()[position].clone()
        }
    }

    /// Roughly the bytes that it takes in memory.
    pub fn weight(&self) -> usize {
        self.deck.weight() + self.key.weight() + size_of_val(&*self.doubts) + self.sides.weight()
    }
}
