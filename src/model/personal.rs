//! What belongs to one person or server: review cards and saved decks.

use super::{DeckId, ReviewId, Time};
use crate::card::Card;

/// The longest name of a deck or a test, in characters.
pub const MAX_NAME: u16 = 60;
pub const MAX_DECKS: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedDeck {
    pub id: DeckId,
    pub name: String,
    /// For `/class` alone.
    pub hidden: bool,
    pub cards: u32,
}

#[derive(Clone, Debug)]
pub struct ReviewCard {
    pub id: ReviewId,
    pub card: Card,
    pub memory: Memory,
}

/// What FSRS knows about how well a card is remembered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    pub due: Time,
    pub stability: f64,
    pub difficulty: f64,
    pub reviews: i32,
    pub lapses: i32,
    pub last_review: Option<Time>,
}

/// What a player has waiting in `/review`.
#[derive(Clone, Debug)]
pub struct ReviewQueue {
    /// The card that falls due first, whether or not it has yet.
    pub first: Option<ReviewCard>,
    pub due: u32,
}
