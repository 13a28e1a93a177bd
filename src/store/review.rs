//! The cards that each player has missed, and when they come back.

use serde::Deserialize;
use sqlx::SqliteConnection;

use super::cards::{self, CardRow};
use super::{Result, Store};
use crate::card::Card;
use crate::model::{AttemptId, DeckId, ReviewId, Time, UserId};

#[derive(Clone, Debug)]
pub struct ReviewCard {
    pub id: ReviewId,
    pub card: Card,
    /// The saved deck that it came from, while that still has it.
    pub deck: Option<DeckId>,
    pub memory: Memory,
}

/// What FSRS knows about how well a card is remembered.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Memory {
    pub due: Time,
    pub stability: f64,
    pub difficulty: f64,
    pub reviews: i32,
    pub lapses: i32,
    pub last_review: Option<Time>,
}

#[derive(Deserialize)]
struct ReviewRow(ReviewId, CardRow, Option<DeckId>, Memory);

impl From<ReviewRow> for ReviewCard {
    fn from(ReviewRow(id, card, deck, memory): ReviewRow) -> Self {
        Self {
            id,
            card: card.into(),
            deck,
            memory,
        }
    }
}

impl Store {
    /// All of them, those due first. Show only what `Secrecy::review_cards` lets through.
    pub async fn review_cards(&self, user: UserId) -> Result<Vec<ReviewCard>> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(json_array(
                 id, json_array(card, prompt, answer, commas, json(media)),
                 (SELECT deck FROM card WHERE card.id = review_card.card),
                 json_array(due_at, stability, difficulty, reviews, lapses, reviewed_at))
                 ORDER BY due_at, id)
             FROM review_card WHERE player = ?",
        );
        cards::from_json::<ReviewRow, _>(query.bind(user).fetch_one(&self.readers).await?).await
    }

    /// Says whether it did: a form that is sent twice counts once.
    pub async fn reschedule(&self, card: &ReviewCard, memory: Memory) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE review_card
             SET due_at = ?, stability = ?, difficulty = ?, reviews = ?, lapses = ?, reviewed_at = ?
             WHERE id = ? AND reviews = ?",
        )
        .bind(memory.due)
        .bind(memory.stability)
        .bind(memory.difficulty)
        .bind(memory.reviews)
        .bind(memory.lapses)
        .bind(memory.last_review)
        .bind(card.id)
        .bind(card.memory.reviews);
        Ok(self.execute(query).await? > 0)
    }
}

/// Makes `cards` due at once, whether or not the player has missed them before.
pub(super) async fn enrol(
    db: &mut SqliteConnection,
    user: UserId,
    cards: Vec<&Card>,
    now: Time,
) -> sqlx::Result<()> {
    if cards.is_empty() {
        return Ok(());
    }
    enrol_json(db, user, cards::to_json(cards), now).await
}

/// The same for the cards of an attempt's test at `positions`.
pub(super) async fn enrol_from_test(
    db: &mut SqliteConnection,
    attempt: AttemptId,
    positions: &[u32],
    now: Time,
) -> sqlx::Result<()> {
    let row: Option<(UserId, String)> = sqlx::query_as(
        "SELECT player, (
             SELECT json_group_array(json_array(card, prompt, answer, commas, json(media)))
             FROM test_card
             WHERE test = attempt.test AND position IN (SELECT value FROM json_each(?2)))
         FROM attempt WHERE id = ?1",
    )
    .bind(attempt)
    .bind(format!("{positions:?}"))
    .fetch_optional(&mut *db)
    .await?;
    match row {
        Some((user, cards)) => enrol_json(db, user, cards, now).await,
        None => Ok(()),
    }
}

async fn enrol_json(
    db: &mut SqliteConnection,
    user: UserId,
    cards: String,
    now: Time,
) -> sqlx::Result<()> {
    // Without a WHERE, SQLite would read ON CONFLICT as the start of a join condition.
    sqlx::query(
        "INSERT INTO review_card (player, card, prompt, answer, commas, media, due_at)
         SELECT ?1, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, ?3
         FROM json_each(?2) WHERE true
         ON CONFLICT DO UPDATE
         SET due_at = min(due_at, ?3), card = excluded.card, media = excluded.media",
    )
    .bind(user)
    .bind(cards)
    .bind(now)
    .execute(db)
    .await?;
    Ok(())
}
