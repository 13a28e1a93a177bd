//! A deck that is ready to be played.

use std::ops::{Deref, Range};

use super::marking::{AnswerKey, Doubt, Examples, doubts};
use super::{Card, Deck, Identity, Likeness, Part};

/// A loaded deck never changes, so every game on a deck shares one.
#[derive(Debug)]
pub struct LoadedDeck {
    pub identity: Identity,
    pub deck: Deck,
    pub key: AnswerKey,
    /// Each doubtful card's cause and position, by cause.
    pub doubts: Vec<(Doubt, usize)>,
    /// One for each card.
    pub likenesses: Vec<Likeness>,
    /// How many of the cards that were asked for are sealed, and left out.
    pub withheld: usize,
    /// In an excerpt, where each card stands in the whole deck.
    places: Vec<usize>,
}

impl Deref for LoadedDeck {
    type Target = Identity;

    fn deref(&self) -> &Identity {
        &self.identity
    }
}

impl LoadedDeck {
    /// For loose cards.
    pub fn new(name: String, deck: Deck) -> Self {
        let identity = Identity {
            name,
            ..Identity::default()
        };
        Self::of(identity, deck)
    }

    /// Slow: it works out what every card accepts.
    pub fn of(identity: Identity, deck: Deck) -> Self {
        let key = AnswerKey::new(&deck.cards, deck.language());
        Self {
            identity: Identity {
                language: deck.language().map(str::to_owned),
                ..identity
            },
            doubts: doubts(&deck.cards, &key),
            key,
            likenesses: deck.cards.iter().map(Likeness::of).collect(),
            withheld: 0,
            places: Vec::new(),
            deck,
        }
    }

    /// The cards of `part` that stand at `places`, as a deck of their own, so that neither a choice
    /// nor a copy has a card from outside them.
    pub fn excerpt(&self, part: Option<Part>, places: Vec<usize>) -> Self {
        let deck = Deck {
            cards: places.iter().map(|&place| self.standalone(place)).collect(),
            languages: self.deck.languages.clone(),
        };
        let identity = Identity {
            part,
            ..self.identity.clone()
        };
        Self {
            withheld: part.map_or(self.cards().len(), Part::len) - places.len(),
            places,
            ..Self::of(identity, deck)
        }
    }

    /// The part of the whole deck from the first of these cards to the last.
    pub fn span(&self, positions: Range<usize>) -> Part {
        let place = |position| self.places.get(position).copied().unwrap_or(position);
        Part::of(place(positions.start)..place(positions.end.saturating_sub(1)) + 1)
    }

    pub fn cards(&self) -> &[Card] {
        &self.deck.cards
    }

    /// The position of the card that `copy` was made from.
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

    /// Roughly the bytes taken in memory.
    pub fn weight(&self) -> usize {
        self.deck.weight()
            + self.key.weight()
            + size_of_val(&*self.doubts)
            + size_of_val(&*self.likenesses)
    }
}
