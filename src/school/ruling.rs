//! What a teacher decides about wrong answers and bad questions.

use std::collections::HashMap;

use crate::card::Marks;
use crate::card::marking::{Marking, normal_form};
use crate::model::{RulingId, UserId};

/// What a ruling is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    /// The card's position in the test.
    pub card: u32,
    /// `None` for the question itself, which the ruling drops.
    pub typed: Option<String>,
}

/// A ruling on several subjects is one of these for each, all with one id.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub id: RulingId,
    /// `None` for the whole class.
    pub student: Option<UserId>,
    pub subject: Subject,
    /// `None` drops the question.
    pub mark: Option<Marks>,
}

/// A ruling treats answers with one likeness as one answer. The `marked_answer` view agrees.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AnswerLikeness {
    pub card: u32,
    pub normal: String,
    /// The answer with its capitals, where those count.
    pub exact: Option<String>,
}

impl Subject {
    /// `None` for a question.
    pub fn likeness(&self, marking: Marking) -> Option<AnswerLikeness> {
        Some(AnswerLikeness::of(
            self.card,
            self.typed.as_deref()?,
            marking,
        ))
    }

    /// Of `rulings`, oldest first, the one that holds: a student's own, and else the newest.
    pub fn ruling<'a>(&self, rulings: &'a [Ruling], marking: Marking) -> Option<&'a Ruling> {
        let likeness = self.likeness(marking);
        let fits = |ruling: &&Ruling| {
            ruling.subject.card == self.card && ruling.subject.likeness(marking) == likeness
        };
        rulings
            .iter()
            .filter(fits)
            .max_by_key(|ruling| ruling.student.is_some())
    }
}

impl Ruling {
    /// [`Subject::ruling`] for many subjects at once.
    pub fn holding(
        rulings: Vec<Self>,
        subjects: &[Subject],
        marking: Marking,
    ) -> Vec<Option<Self>> {
        let key = |subject: &Subject| (subject.card, subject.likeness(marking));
        let mut alike = HashMap::<_, Vec<Self>>::new();
        for ruling in rulings {
            alike.entry(key(&ruling.subject)).or_default().push(ruling);
        }
        let holding =
            |subject: &Subject| subject.ruling(alike.get(&key(subject))?, marking).cloned();
        subjects.iter().map(holding).collect()
    }
}

impl AnswerLikeness {
    pub fn of(card: u32, typed: &str, marking: Marking) -> Self {
        let exact =
            (marking == Marking::Strict).then(|| typed.trim_end_matches([' ', '.', '!', '?']));
        Self {
            card,
            normal: normal_form(typed),
            exact: exact.map(str::to_owned),
        }
    }
}
