//! Class tests. They live in the database, so they hold no channel and outlast any restart.

mod student;
mod teacher;
mod when;

use std::sync::Arc;

use jiff::tz::TimeZone;

pub use student::Asked;

use crate::card::Card;
use crate::front::Front;
use crate::game::quiz::weight_of;
use crate::model::class::Obstacle;
use crate::model::{Refusal, Space, TestId, deck_key};
use crate::shelf::Shelf;
use crate::store::{Store, StoreError};

const KEPT_CARDS_BYTES: usize = 32 << 20;

pub struct Classes {
    store: Store,
    front: Arc<dyn Front>,
    zone: TimeZone,
    /// A test's cards never change, and every answer needs them.
    cards: Shelf<TestId, Arc<[Card]>>,
}

impl Classes {
    pub fn new(store: Store, front: Arc<dyn Front>, zone: TimeZone) -> Self {
        Self {
            store,
            front,
            zone,
            cards: Shelf::new(KEPT_CARDS_BYTES),
        }
    }

    /// Refuses a deck that is in an unreleased exam.
    pub async fn check_unsealed(&self, space: Space, deck: &str) -> Result<(), Refusal> {
        for (key, exam) in self.store.sealed_decks(space).await? {
            if key == deck_key(deck) && !self.clear_if_abandoned(&exam).await? {
                return Err(Refusal::DeckInExam(deck.to_owned(), exam));
            }
        }
        Ok(())
    }

    /// A test is managed only in its channel, so one whose channel is deleted would stand for ever.
    pub async fn clear_if_abandoned(&self, test: &Obstacle) -> Result<bool, StoreError> {
        let abandoned = self.front.is_deleted(test.channel).await;
        if abandoned {
            self.store.abandon_tests(test.channel).await?;
        }
        Ok(abandoned)
    }

    async fn cards(&self, test: TestId) -> Result<Arc<[Card]>, StoreError> {
        if let Some(cards) = self.cards.get(&test) {
            return Ok(cards);
        }
        let cards = self.store.test_cards(test).await?;
        self.cards.put(test, Arc::clone(&cards), weight_of(&cards));
        Ok(cards)
    }
}
