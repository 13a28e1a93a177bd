//! What lies on the marking desk: each distinct wrong answer, and the ruling on it.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::card::marking::Marking;
use crate::card::{LoadedDeck, Marks};
use crate::model::{RulingId, UserId, fingerprint};
use crate::school::{AnswerLikeness, Ruling, Subject};
use crate::store::class::WrongAnswer;

/// Finds an answer or a question again, however the desk has changed, and fits in a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeskKey {
    pub card: u32,
    /// The answer's fingerprint. `None` for the question itself.
    fingerprint: Option<u32>,
}

impl DeskKey {
    pub fn question(card: u32) -> Self {
        Self {
            card,
            fingerprint: None,
        }
    }

    fn answer(likeness: &AnswerLikeness) -> Self {
        let text = likeness.exact.as_ref().unwrap_or(&likeness.normal);
        Self {
            card: likeness.card,
            fingerprint: Some(fingerprint(text)),
        }
    }

    pub fn is_question(self) -> bool {
        self.fingerprint.is_none()
    }
}

/// One distinct wrong answer.
pub struct DeskAnswer {
    pub key: DeskKey,
    /// The commonest spelling.
    pub typed: String,
    pub givers: u32,
    /// As ruled at this desk.
    pub mark: Option<Marks>,
    /// At one student's desk, what was ruled for the class.
    pub class_mark: Option<Marks>,
    /// The answer would be right but for its accents.
    pub is_accent_slip: bool,
}

impl DeskAnswer {
    pub fn is_waiting(&self) -> bool {
        self.mark.is_none() && self.givers > 0 && self.class_mark != Some(Marks::RIGHT)
    }

    pub fn subject(&self) -> Subject {
        Subject {
            card: self.key.card,
            typed: Some(self.typed.clone()),
        }
    }

    fn order(&self) -> impl Ord {
        (Reverse(self.givers), self.key.card, &self.typed)
    }
}

pub struct WrongAnswers {
    /// Commonest first. Answers to dropped questions are not among them.
    pub items: Vec<DeskAnswer>,
    /// The rulings that this desk has made, oldest first.
    rulings: Vec<Ruling>,
    dropped: HashSet<u32>,
    marking: Marking,
}

impl WrongAnswers {
    /// Slow for a large class. `student` is `None` at the class's desk.
    pub fn new(
        mut answers: Vec<WrongAnswer>,
        mut rulings: Vec<Ruling>,
        student: Option<UserId>,
        marking: Marking,
    ) -> Self {
        let mut items: HashMap<AnswerLikeness, DeskAnswer> = HashMap::new();
        let mut add = |card, typed: &str, givers| {
            let entry = items.entry(AnswerLikeness::of(card, typed, marking));
            let item = entry.or_insert_with_key(|likeness| DeskAnswer {
                key: DeskKey::answer(likeness),
                typed: typed.to_owned(),
                givers: 0,
                mark: None,
                class_mark: None,
                is_accent_slip: false,
            });
            item.givers += givers;
        };
        // Of two spellings that are as common, the one that a phone has not capitalised.
        answers.sort_by(|one, other| (other.givers, &other.typed).cmp(&(one.givers, &one.typed)));
        for answer in &answers {
            add(answer.card, &answer.typed, answer.givers);
        }
        // An answer that nobody has given yet is here too, so that its ruling can be changed.
        for Ruling { subject, .. } in rulings.iter().filter(|ruling| ruling.student == student) {
            if let Some(typed) = &subject.typed {
                add(subject.card, typed, 0);
            }
        }
        let mut dropped = HashSet::new();
        for ruling in &rulings {
            let Subject { card, typed } = &ruling.subject;
            let Some((typed, mark)) = typed.as_ref().zip(ruling.mark) else {
                dropped.insert(*card);
                continue;
            };
            match items.get_mut(&AnswerLikeness::of(*card, typed, marking)) {
                Some(item) if ruling.student == student => item.mark = Some(mark),
                Some(item) => item.class_mark = Some(mark),
                None => {}
            }
        }
        let mut items: Vec<DeskAnswer> = items.into_values().collect();
        items.retain(|item| !dropped.contains(&item.key.card));
        items.sort_by(|one, other| one.order().cmp(&other.order()));
        rulings.retain(|ruling| ruling.student == student);
        Self {
            items,
            rulings,
            dropped,
            marking,
        }
    }

    /// Slow for a large class. `deck` has the test's cards.
    pub fn with_accent_slips(mut self, deck: &LoadedDeck) -> Self {
        for item in &mut self.items {
            let card = item.key.card as usize;
            item.is_accent_slip =
                item.is_waiting() && deck.key.differs_only_in_accents(card, &item.typed);
        }
        self
    }

    pub fn index_of(&self, key: DeskKey) -> Option<usize> {
        self.items.iter().position(|item| item.key == key)
    }

    pub fn key_of(&self, subject: &Subject) -> DeskKey {
        match &subject.typed {
            Some(typed) => DeskKey::answer(&AnswerLikeness::of(subject.card, typed, self.marking)),
            None => DeskKey::question(subject.card),
        }
    }

    /// The first answer that waits for a ruling, from `after` on and then from the top. The desk
    /// begins with no single answer if there are accent slips, which it shows together.
    pub fn next_waiting(&self, after: Option<DeskKey>) -> Option<DeskKey> {
        if after.is_none() && self.accent_slips().next().is_some() {
            return None;
        }
        let start = after
            .and_then(|key| self.index_of(key))
            .map_or(0, |index| index + 1);
        let (earlier, later) = self.items.split_at(start);
        let waiting = later.iter().chain(earlier).find(|item| item.is_waiting());
        waiting.map(|item| item.key)
    }

    pub fn waiting(&self) -> impl Iterator<Item = &DeskAnswer> {
        self.items.iter().filter(|item| item.is_waiting())
    }

    /// Only the slips that wait for a ruling.
    pub fn accent_slips(&self) -> impl Iterator<Item = &DeskAnswer> {
        self.waiting().filter(|item| item.is_accent_slip)
    }

    pub fn is_dropped(&self, card: u32) -> bool {
        self.dropped.contains(&card)
    }

    pub fn dropped_count(&self) -> usize {
        self.dropped.len()
    }

    /// Every part of one ruling. Empty if it has been undone.
    pub fn ruling(&self, id: RulingId) -> Vec<&Ruling> {
        self.rulings
            .iter()
            .filter(|ruling| ruling.id == id)
            .collect()
    }

    /// What "Undo" takes back: the ruling on what is shown, or else the newest.
    pub fn undoable(&self, shown: Option<DeskKey>) -> Option<RulingId> {
        let is_shown = |ruling: &&Ruling| {
            shown.is_some_and(|key| {
                key.card == ruling.subject.card && key == self.key_of(&ruling.subject)
            })
        };
        let ruling = self.rulings.iter().rfind(is_shown).or(self.rulings.last());
        ruling.map(|ruling| ruling.id)
    }
}
