//! The one rule of what a student may not see yet.
//!
//! - From its opening to its release, an exam **seals** its cards in the whole server: no game
//!   plays them, and no other test or lesson shows them. So does a live round while it runs.
//! - While a student is **writing** an exam, whatever has one of its prompts on either side is
//!   withheld from them, everywhere. Its answers are never compared, or a refusal would confirm a guess.
//! - An exam gives no marks until it is both released and handed in, nor a live round until it ends.

use std::sync::Arc;

use super::{Sitting, Test};
use crate::card::{Card, SideSet};
use crate::model::{DeckId, Space, Time};

/// A test that keeps cards secret, and their prompts.
#[derive(Clone, Debug)]
pub struct Seal {
    pub test: Arc<Test>,
    pub prompts: Arc<SideSet>,
}

impl Seal {
    /// `key` is that of the deck's name. A deck that was removed and added again is the same deck.
    pub fn is_on(&self, space: Space, key: &str, id: Option<DeckId>) -> bool {
        let test = &self.test;
        let is_named_alike =
            test.deck == key && (test.space == space || id.or(test.deck_id).is_none());
        is_named_alike || id.is_some() && id == test.deck_id
    }

    /// Of cards on its own deck, whether it seals any.
    pub fn reaches(&self, sides: &SideSet) -> bool {
        self.test.part.is_none() || sides.meets(&self.prompts)
    }

    pub fn has_prompt_of(&self, card: &Card) -> bool {
        self.prompts.contains(&card.prompt) || self.prompts.contains(&card.answer)
    }

    /// `sides` are those of the other test's cards.
    pub fn covers(&self, other: &Test, sides: &SideSet) -> bool {
        other.space == self.test.space
            && self.is_on(other.space, &other.deck, other.deck_id)
            && self.reaches(sides)
    }

    /// Whether homework with these cards could not be done to its end because of this.
    pub fn holds_back(&self, homework: &Test, sides: &SideSet) -> bool {
        let since = self.test.opens.unwrap_or(self.test.created);
        self.test.kind.is_exam()
            && homework.kind.is_homework()
            && homework.end().is_none_or(|end| since < end)
            && self.covers(homework, sides)
    }
}

/// All that is kept from one person just now.
#[derive(Clone, Debug, Default)]
pub struct Secrets {
    pub seals: Vec<Seal>,
    /// The exams that they are writing, with the prompts that are asked.
    pub writing: Vec<Seal>,
}

/// How much of a test one student may see.
#[derive(Clone, Debug)]
pub enum Disclosure {
    Everything,
    /// Its questions, and what they typed. No mark and no answer.
    Questions,
    /// Not even its questions, since this other test seals them.
    Sealed(Arc<Test>),
    /// Not even its questions, since they are writing this other exam.
    Writing(Arc<Test>),
}

impl Secrets {
    pub fn is_empty(&self) -> bool {
        self.seals.is_empty() && self.writing.is_empty()
    }

    /// `sides` are those of the test's cards.
    pub fn disclosure(&self, sitting: &Sitting, sides: &SideSet, now: Time) -> Disclosure {
        if !sitting.marks_are_out(now) {
            return Disclosure::Questions;
        }
        if let Some(exam) = self.exam_sharing(sides) {
            return Disclosure::Writing(Arc::clone(exam));
        }
        let mut seals = self.seals.iter();
        match seals.find(|seal| seal.covers(&sitting.test, sides)) {
            Some(seal) => Disclosure::Sealed(Arc::clone(&seal.test)),
            None => Disclosure::Everything,
        }
    }

    /// An exam that they are writing, which asks one of these sides.
    pub fn exam_sharing(&self, sides: &SideSet) -> Option<&Arc<Test>> {
        let exam = self
            .writing
            .iter()
            .find(|exam| sides.meets(&exam.prompts))?;
        Some(&exam.test)
    }

    pub fn is_asked_in_their_exam(&self, card: &Card) -> bool {
        self.writing.iter().any(|exam| exam.has_prompt_of(card))
    }

    /// Whether a card of the deck that these name must not be shown. Where its deck is unknown,
    /// every seal applies.
    pub fn withholds(&self, deck: Option<(Space, &str, Option<DeckId>)>, card: &Card) -> bool {
        let is_sealed = |seal: &Seal| match deck {
            Some((space, key, id)) if seal.test.part.is_none() => seal.is_on(space, key, id),
            Some((space, key, id)) => seal.is_on(space, key, id) && seal.has_prompt_of(card),
            None => seal.has_prompt_of(card),
        };
        self.is_asked_in_their_exam(card) || self.seals.iter().any(is_sealed)
    }
}
