//! Whose a server's decks are.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Class, Role, Test, Via};
use crate::card::{DeckRef, Identity};
use crate::model::{Caller, UserId};

/// What one person's classes in a server make of its decks.
#[derive(Debug, Default)]
pub struct DeckRights {
    manager: bool,
    /// The person, and those who teach a class with them.
    colleagues: HashSet<UserId>,
    /// The decks of the tests in the classes that the person teaches.
    taught: HashSet<DeckRef>,
    /// The teachers of the classes in which the person is a student.
    teachers: HashSet<UserId>,
    studied: HashSet<DeckRef>,
}

/// Why someone may not manage or set a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closed {
    Studied,
    Hidden,
}

impl DeckRights {
    /// `classes` are this year's that the caller is in, and `tests` include those of their past years.
    pub fn of(caller: &Caller, classes: &[Class], tests: &[Arc<Test>]) -> Self {
        let mut rights = Self {
            manager: caller.manager,
            colleagues: [caller.player.id].into(),
            ..Self::default()
        };
        for class in classes {
            let teachers = class.teachers().filter(|teacher| !teacher.invited);
            let teachers = teachers.map(|teacher| teacher.id);
            let tests = tests.iter().filter(|test| test.channel == class.channel);
            let deck = |test: &Arc<Test>| test.deck.source.clone();
            if class.admit(caller, Via::Other).is_ok() {
                rights.colleagues.extend(teachers);
                rights.taught.extend(tests.map(deck));
            } else if class.member(&caller.player).role == Role::Student {
                rights
                    .teachers
                    .extend(class.teachers().map(|teacher| teacher.id));
                // A built-in deck is nobody's, and has nothing to keep but an exam's answers.
                let is_kept = |test: &&Arc<Test>| {
                    test.class == class.id && (!test.deck.is_built_in() || test.awaits_release())
                };
                rights.studied.extend(tests.filter(is_kept).map(deck));
            }
        }
        rights
    }

    /// The one rule of whose a deck is. Being a student somewhere takes none of one's own decks away.
    pub fn check(&self, deck: &Identity) -> Result<(), Closed> {
        let is_by =
            |people: &HashSet<UserId>| deck.author.is_some_and(|author| people.contains(&author));
        if self.manager || is_by(&self.colleagues) || self.taught.contains(&deck.source) {
            Ok(())
        } else if is_by(&self.teachers) || self.studied.contains(&deck.source) {
            Err(Closed::Studied)
        } else if deck.hidden {
            Err(Closed::Hidden)
        } else {
            Ok(())
        }
    }
}
