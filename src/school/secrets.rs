//! The one rule of what a student may not see yet.
//!
//! - From its opening to its release, an exam **seals** the cards that it was drawn from, in every
//!   deck of its server. So does a live round while it runs.
//! - Cards that no homework or live round has used are sealed from the moment that their exam is set.
//! - While a student is **writing** an exam, its prompts are withheld from them everywhere.
//! - An exam gives no marks until it is both released and handed in, nor a live round until it ends.

use std::sync::Arc;

use super::{Sitting, Test};
use crate::card::{Card, CardSet, Compare, DeckRef, Identity, Likeness};
use crate::model::Time;

/// A test's hold on cards.
#[derive(Clone, Debug)]
pub struct Seal {
    pub test: Arc<Test>,
    pub hold: Hold,
    pub cards: Arc<CardSet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// An exam has not opened, and holds its untaught cards.
    Early,
    /// A test has opened, and holds all that it was drawn from.
    Open,
    /// One student is writing an exam, which holds what it asks.
    Writing,
}

impl Seal {
    /// A person's own decks and files are out of a server's reach, or they could probe for its words.
    pub fn holds(&self, deck: &Identity, card: &Likeness) -> bool {
        let reaches = match deck.source {
            _ if self.hold == Hold::Writing => true,
            DeckRef::Saved(_) => deck.server == self.test.deck.server,
            DeckRef::BuiltIn(_) => true,
            DeckRef::Loose => self.hold == Hold::Open,
            _ => false,
        };
        reaches
            && self.cards.has(
                card,
                self.comparing(deck.is_built_in() || self.is_by_author(deck)),
            )
    }

    /// Whether another test, which asks `cards`, would give any of these away.
    pub fn covers(&self, other: &Test, cards: &CardSet) -> bool {
        let reaches = match self.hold {
            Hold::Early => other.space == self.test.space && other.kind.is_exam(),
            Hold::Open => other.space == self.test.space,
            Hold::Writing => true,
        };
        let is_older = other.revision == 0 && other.created < self.test.start();
        let compare = self.comparing(is_older || self.is_by_author(&other.deck));
        reaches && cards.cards.iter().any(|card| self.cards.has(card, compare))
    }

    /// Whether homework could not be done to its end because of this seal.
    pub fn holds_back(&self, homework: &Test, cards: &CardSet) -> bool {
        self.test.kind.is_exam()
            && homework.kind.is_homework()
            && homework.end().is_none_or(|end| self.test.start() < end)
            && self.covers(homework, cards)
    }

    fn is_by_author(&self, deck: &Identity) -> bool {
        deck.author.is_some() && deck.author == self.test.author
    }

    /// Answers are compared only with cards that no student can have made as a guess.
    fn comparing(&self, is_no_guess: bool) -> Compare {
        match is_no_guess && self.hold != Hold::Writing {
            true => Compare::PromptsAndAnswers,
            false => Compare::Prompts,
        }
    }
}

/// All that is kept from one person just now.
#[derive(Clone, Debug, Default)]
pub struct Secrets {
    /// The exams that the person is writing come first.
    pub seals: Vec<Seal>,
}

/// How much of a test one student may see.
#[derive(Clone, Debug)]
pub enum Disclosure {
    Everything,
    /// The test's questions, and what the student typed. No mark and no answer.
    Questions,
    /// Not even the questions.
    Sealed(Seal),
}

impl Secrets {
    pub fn is_empty(&self) -> bool {
        self.seals.is_empty()
    }

    /// The seal that keeps this card of this deck from the person.
    pub fn seal_on(&self, deck: &Identity, card: &Likeness) -> Option<&Seal> {
        self.seals.iter().find(|seal| seal.holds(deck, card))
    }

    pub fn withholds(&self, deck: &Identity, card: &Card) -> bool {
        !self.is_empty() && self.seal_on(deck, &Likeness::of(card)).is_some()
    }

    /// For lists of decks, which load no cards: whether a test that has opened is on all of `deck`.
    pub fn seals_all_of(&self, deck: &DeckRef) -> bool {
        let is_on = |seal: &Seal| seal.hold == Hold::Open && seal.test.deck.reference() == *deck;
        *deck != DeckRef::Loose && self.seals.iter().any(is_on)
    }

    /// `cards` are those that the sitting's test asks.
    pub fn disclosure(&self, sitting: &Sitting, cards: &CardSet, now: Time) -> Disclosure {
        if !sitting.marks_are_out(now) {
            return Disclosure::Questions;
        }
        let seal = self
            .seals
            .iter()
            .find(|seal| seal.covers(&sitting.test, cards));
        seal.cloned()
            .map_or(Disclosure::Everything, Disclosure::Sealed)
    }
}
