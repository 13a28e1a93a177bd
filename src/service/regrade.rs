//! Finds the marks that a change has moved, for the history and for the students' memories.

use std::collections::{BTreeMap, HashMap};

use super::Services;
use super::learning::recalled;
use crate::card::LoadedDeck;
use crate::model::{AttemptId, Time};
use crate::school::{Change, Purpose, Test, Topic};
use crate::store::class::MarkedAnswer;
use crate::store::{Store, StoreError};

/// The marks on some cards of a test, before a change.
pub struct MarksBefore {
    cards: Vec<u32>,
    marks: HashMap<(AttemptId, u32), MarkedAnswer>,
}

impl MarksBefore {
    /// `store` is the transaction of the change.
    pub async fn take(store: &Store, test: &Test, mut cards: Vec<u32>) -> Result<Self, StoreError> {
        cards.sort_unstable();
        cards.dedup();
        let marks = store.answers_to(test.id, &cards, Time(0)).await?;
        let keyed = |mark: MarkedAnswer| ((mark.attempt, mark.card), mark);
        let marks = marks.into_iter().map(keyed).collect();
        Ok(Self { cards, marks })
    }

    /// Corrects the memories, and returns a change for each student's mark that has moved.
    /// `deck` has the test's cards as they are now.
    pub async fn settle(
        self,
        services: &Services,
        store: &Store,
        test: &Test,
        deck: &LoadedDeck,
    ) -> Result<Vec<Change>, StoreError> {
        let mut changes = Vec::new();
        let mut memories = BTreeMap::<_, Vec<_>>::new();
        for mark in store.answers_to(test.id, &self.cards, Time(0)).await? {
            let old = self.marks.get(&(mark.attempt, mark.card));
            let Some(old) = old.filter(|old| {
                (old.mark, old.earned, old.dropped) != (mark.mark, mark.earned, mark.dropped)
                    && mark.purpose != Purpose::Preview
            }) else {
                continue;
            };
            if mark.remembered {
                let answers = memories.entry(mark.player).or_default();
                answers.extend(recalled(deck, &mark));
            }
            if old.earned != mark.earned {
                let change = Change::new(Topic::Mark, old.earned, mark.earned)
                    .in_test(test.id)
                    .for_student(mark.player);
                changes.push(Change {
                    card: Some(mark.card),
                    typed: Some(mark.typed),
                    is_consequence: true,
                    ..change
                });
            }
        }
        for (student, answers) in memories {
            services
                .remember(store, student, &test.deck, answers)
                .await?;
        }
        Ok(changes)
    }
}
