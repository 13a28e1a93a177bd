//! Class tests. They live in the database, so they hold no channel and outlast any restart.

mod student;
mod teacher;
mod when;

use std::sync::Arc;

use jiff::tz::TimeZone;

pub use student::Asked;

use crate::deck::Card;
use crate::game::quiz::weight_of;
use crate::model::TestId;
use crate::shelf::Shelf;
use crate::store::{Store, StoreError};

const KEPT_CARDS_BYTES: usize = 32 << 20;

pub struct Classes {
    store: Store,
    zone: TimeZone,
    /// A test's cards never change, and every answer needs them.
    cards: Shelf<TestId, Arc<[Card]>>,
}

impl Classes {
    pub fn new(store: Store, zone: TimeZone) -> Self {
        Self {
            store,
            zone,
            cards: Shelf::new(KEPT_CARDS_BYTES),
        }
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
