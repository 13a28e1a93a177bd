//! The cards that each player has missed, and when they come back.

use sqlx::SqliteConnection;

use super::{CardRow, Result, Store, cards_as_json};
use crate::card::{Card, MAX_CARDS};
use crate::model::personal::{Memory, ReviewCard, ReviewQueue};
use crate::model::{ReviewId, Time, UserId};

/// Prefixes a query with `mine`: the review cards of player `?1`, less those on any prompt of an
/// unreleased exam in a server where the player is known. Hiding only the true pairs would tell
/// a student which they are.
macro_rules! with_my_cards {
    ($query:literal) => {
        concat!(
            "WITH asked AS MATERIALIZED (
                 SELECT card.prompt
                 FROM member JOIN test USING (space) JOIN test_card card ON card.test = test.id
                 WHERE member.player = ?1 AND test.sealed = 1),
             mine AS (
                 SELECT * FROM review_card
                 WHERE player = ?1 AND prompt NOT IN asked AND answer NOT IN asked) ",
            $query
        )
    };
}
pub(super) use with_my_cards;

#[derive(sqlx::FromRow)]
struct ReviewRow {
    id: i64,
    #[sqlx(flatten)]
    card: CardRow,
    due_at: i64,
    stability: f64,
    difficulty: f64,
    reviews: i32,
    lapses: i32,
    reviewed_at: Option<i64>,
    #[sqlx(default)]
    due: u32,
}

impl From<ReviewRow> for ReviewCard {
    fn from(row: ReviewRow) -> Self {
        Self {
            id: ReviewId(row.id),
            card: row.card.into(),
            memory: Memory {
                due: Time(row.due_at),
                stability: row.stability,
                difficulty: row.difficulty,
                reviews: row.reviews,
                lapses: row.lapses,
                last_review: row.reviewed_at.map(Time),
            },
        }
    }
}

impl Store {
    pub async fn review_queue(&self, user: UserId, now: Time) -> Result<ReviewQueue> {
        let query = with_my_cards!(
            "SELECT *, (SELECT count(*) FROM mine WHERE due_at <= ?2) AS due
             FROM mine ORDER BY due_at, id LIMIT 1"
        );
        let query = sqlx::query_as(query).bind(user.0).bind(now.0);
        let first: Option<ReviewRow> = query.fetch_optional(&self.readers).await?;
        Ok(ReviewQueue {
            due: first.as_ref().map_or(0, |row| row.due),
            first: first.map(ReviewCard::from),
        })
    }

    pub async fn review_card(&self, user: UserId, id: ReviewId) -> Result<Option<ReviewCard>> {
        let query = sqlx::query_as(with_my_cards!("SELECT * FROM mine WHERE id = ?2"));
        let row: Option<ReviewRow> = query
            .bind(user.0)
            .bind(id.0)
            .fetch_optional(&self.readers)
            .await?;
        Ok(row.map(ReviewCard::from))
    }

    /// The player's cards with the same prompt as `card`, which accept each other's answers.
    pub async fn review_cards_like(&self, user: UserId, card: &Card) -> Result<Vec<Card>> {
        let query = sqlx::query_as(with_my_cards!("SELECT * FROM mine WHERE prompt = ?2"));
        let rows: Vec<CardRow> = query
            .bind(user.0)
            .bind(card.prompt.stored())
            .fetch_all(&self.readers)
            .await?;
        Ok(rows.into_iter().map(Card::from).collect())
    }

    /// As many as one deck holds, those due first.
    pub async fn review_cards(&self, user: UserId) -> Result<Vec<Card>> {
        let query = sqlx::query_as(with_my_cards!("SELECT * FROM mine ORDER BY due_at, id"));
        let rows: Vec<CardRow> = query.bind(user.0).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().take(MAX_CARDS).map(Card::from).collect())
    }

    /// Says whether it did: a form that is sent twice counts once.
    pub async fn reschedule(&self, card: &ReviewCard, memory: Memory) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE review_card
             SET due_at = ?, stability = ?, difficulty = ?, reviews = ?, lapses = ?, reviewed_at = ?
             WHERE id = ? AND reviews = ?",
        )
        .bind(memory.due.0)
        .bind(memory.stability)
        .bind(memory.difficulty)
        .bind(memory.reviews)
        .bind(memory.lapses)
        .bind(memory.last_review.map(|at| at.0))
        .bind(card.id.0)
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
    // Without a WHERE, SQLite would read ON CONFLICT as the start of a join condition.
    sqlx::query(
        "INSERT INTO review_card (player, prompt, answer, commas, due_at)
         SELECT ?1, value ->> 0, value ->> 1, value ->> 2, ?3 FROM json_each(?2) WHERE true
         ON CONFLICT DO UPDATE SET due_at = min(due_at, ?3)",
    )
    .bind(user.0)
    .bind(cards_as_json(cards))
    .bind(now.0)
    .execute(db)
    .await?;
    Ok(())
}
