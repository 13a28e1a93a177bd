//! The cards that each player has missed, and when they come back.

mod memory;

use serde::Deserialize;
use sqlx::SqliteConnection;

use super::cards::{self, CardRow};
use super::{Result, Store, remember};
use crate::card::{Card, MAX_CARDS};
use crate::model::{AttemptId, Caller, DeckId, ReviewId, Time, UserId};
use crate::offload;
use crate::store::json;
pub use memory::{Memory, schedule};

/// The most cards that one player gains, so that they export as one deck.
pub const MAX_REVIEW_CARDS: usize = MAX_CARDS;

/// So many are written out sooner than a worker thread is free.
const FEW_CARDS: usize = 200;

#[derive(Clone, Debug)]
pub struct ReviewCard {
    pub id: ReviewId,
    pub card: Card,
    /// The saved deck that it came from, while that still has it.
    pub deck: Option<DeckId>,
    pub memory: Memory,
}

/// What became of a card that was to go into a player's review.
#[derive(Debug, PartialEq, Eq)]
pub enum Enrolled {
    InReview,
    /// The review is full, or the card has nothing to ask with.
    LeftOut,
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
        json::decode_rows::<ReviewRow, _>(query.bind(user).fetch_one(&self.readers).await?).await
    }

    /// For a miss outside any game or test.
    pub async fn add_to_review(&self, caller: &Caller, card: Card) -> Result<Enrolled> {
        let (space, player, now) = (caller.space(), caller.player.clone(), caller.at);
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    remember(db, space, &player).await?;
                    enrol_json(db, player.id, cards::to_json([&card]), now).await
                })
            })
            .await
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

/// Makes `cards` due at once. `now` is when they were missed, and must be the same on a retry.
pub(super) async fn enrol(
    db: &mut SqliteConnection,
    user: UserId,
    cards: Vec<&Card>,
    now: Time,
) -> sqlx::Result<()> {
    let json = match cards.len() {
        0 => return Ok(()),
        1..=FEW_CARDS => cards::to_json(cards),
        _ => {
            let cards: Vec<Card> = cards.into_iter().cloned().collect();
            offload::run_urgent(move || cards::to_json(&cards)).await
        }
    };
    enrol_json(db, user, json, now).await.map(drop)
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
    .bind(json::encode(positions))
    .fetch_optional(&mut *db)
    .await?;
    match row {
        Some((user, cards)) => enrol_json(db, user, cards, now).await.map(drop),
        None => Ok(()),
    }
}

async fn enrol_json(
    db: &mut SqliteConnection,
    user: UserId,
    cards: String,
    now: Time,
) -> sqlx::Result<Enrolled> {
    lapse(db, user, &cards, now).await?;
    // A card needs a prompt to be asked by: text, a file of the prompt's, or the answer's recording.
    let enrolled = sqlx::query(
        "WITH missed AS MATERIALIZED (
             SELECT key, value, EXISTS (
                 SELECT 1 FROM review_card
                 WHERE (player, prompt, answer) = (?1, value ->> 1, value ->> 2)) AS known
             FROM json_each(?2)
             WHERE value ->> 2 <> '' AND (value ->> 1 <> '' OR EXISTS (
                 SELECT 1 FROM media
                 WHERE id IN (value ->> '$[4][0]', value ->> '$[4][1]', value ->> '$[4][3]'))))
         INSERT INTO review_card (player, card, prompt, answer, commas, media, due_at)
         SELECT ?1, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, ?3
         FROM missed
         WHERE known OR key IN (
             SELECT key FROM missed WHERE NOT known ORDER BY key
             LIMIT max(0, ?4 - (SELECT count(*) FROM review_card WHERE player = ?1)))
         ON CONFLICT DO UPDATE
         SET due_at = iif(reviewed_at > ?3, due_at, min(due_at, ?3)),
             card = excluded.card, commas = excluded.commas, media = excluded.media",
    )
    .bind(user)
    .bind(cards)
    .bind(now)
    .bind(MAX_REVIEW_CARDS as i64)
    .execute(db)
    .await?;
    Ok(match enrolled.rows_affected() {
        0 => Enrolled::LeftOut,
        _ => Enrolled::InReview,
    })
}

/// Tells FSRS of a miss on each of `cards` that it has a memory of.
///
/// The miss becomes the card's last review, so saving it a second time finds nothing to do.
async fn lapse(
    db: &mut SqliteConnection,
    user: UserId,
    cards: &str,
    now: Time,
) -> sqlx::Result<()> {
    let remembered: Option<String> = sqlx::query_scalar(
        "SELECT nullif(json_group_array(json_array(
             id, json_array(due_at, stability, difficulty, reviews, lapses, reviewed_at))), '[]')
         FROM review_card
         WHERE player = ?1 AND reviewed_at < ?3
           AND (prompt, answer) IN (SELECT value ->> 1, value ->> 2 FROM json_each(?2))",
    )
    .bind(user)
    .bind(cards)
    .bind(now)
    .fetch_one(&mut *db)
    .await?;
    let Some(remembered) = remembered else {
        return Ok(());
    };
    let lapsed = offload::run_urgent(move || {
        let mut cards: Vec<(ReviewId, Memory)> = json::decode(&remembered)?;
        for (_, memory) in &mut cards {
            *memory = schedule(*memory, false, now);
        }
        Ok::<_, sqlx::Error>(json::encode(&cards))
    });
    sqlx::query(
        "UPDATE review_card
         SET stability = value ->> '$[1].stability', difficulty = value ->> '$[1].difficulty',
             reviews = value ->> '$[1].reviews', lapses = value ->> '$[1].lapses', reviewed_at = ?
         FROM json_each(?) WHERE review_card.id = value ->> 0",
    )
    .bind(now)
    .bind(lapsed.await?)
    .execute(db)
    .await?;
    Ok(())
}

#[cfg(test)]
impl Store {
    /// Has a known player miss `count` cards in one game.
    pub async fn fill_review(&self, user: UserId, count: usize, now: Time) {
        let side = |number: usize| crate::card::Side::from_stored(number.to_string());
        let cards: Vec<Card> = (0..count).map(|n| Card::new(side(n), side(n))).collect();
        let filled = self.writer.write(move |db| {
            Box::pin(async move { enrol(db, user, cards.iter().collect(), now).await })
        });
        filled.await.unwrap();
    }
}
