//! An exam paper's answers, which can change until it is handed in. A blank has no row.

use std::collections::HashMap;
use std::time::Duration;

use sqlx::SqliteConnection;

use super::attempts::hand_in;
use crate::card::Answer;
use crate::card::marking::normal_form;
use crate::model::{AttemptId, Time};
use crate::store::{Result, Store, json};

/// How long after a paper's end a form may arrive. The view `unfinished_exam` has it too.
pub const GRACE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageSaved {
    /// So many questions of the whole paper now have an answer.
    Saved {
        answered: u32,
    },
    HandedIn,
    TooLate,
}

impl Store {
    /// What stands in the boxes of these cards.
    pub async fn typed(&self, attempt: AttemptId, cards: &[u32]) -> Result<HashMap<u32, String>> {
        let query = sqlx::query_as(
            "SELECT position, typed FROM answer
             WHERE attempt = ? AND position IN (SELECT value FROM json_each(?))",
        );
        let query = query.bind(attempt).bind(json::encode(cards));
        Ok(query.fetch_all(&self.readers).await?.into_iter().collect())
    }

    /// An empty answer clears its box. None replaces one that was given after it.
    pub async fn save_page(
        &self,
        attempt: AttemptId,
        changes: Vec<Answer>,
        now: Time,
    ) -> Result<PageSaved> {
        self.writer
            .write(move |db| Box::pin(save(db, attempt, changes, now)))
            .await
    }

    pub async fn hand_in(&self, attempt: AttemptId, now: Time) -> Result<()> {
        self.writer
            .write(move |db| Box::pin(hand_in(db, attempt, now)))
            .await
    }
}

async fn save(
    db: &mut SqliteConnection,
    attempt: AttemptId,
    changes: Vec<Answer>,
    now: Time,
) -> sqlx::Result<PageSaved> {
    let state: Option<(bool, bool)> = sqlx::query_as(
        "SELECT handed_in_at IS NOT NULL, coalesce(open_until >= ?, true)
         FROM timed_attempt WHERE id = ?",
    )
    .bind(now - GRACE)
    .bind(attempt)
    .fetch_optional(&mut *db)
    .await?;
    match state {
        Some((true, _)) => return Ok(PageSaved::HandedIn),
        Some((_, false)) | None => return Ok(PageSaved::TooLate),
        Some((false, true)) => {}
    }
    let row = |answer: &Answer| {
        let key = normal_form(&answer.typed);
        serde_json::json!([answer.card, answer.typed, key, answer.right])
    };
    let answered = sqlx::query_scalar(
        "INSERT INTO answer (attempt, position, typed, typed_key, correct, answered_at)
         SELECT ?1, value ->> 0, value ->> 1, value ->> 2, value ->> 3, ?3
         FROM json_each(?2) WHERE true
         ON CONFLICT DO UPDATE
         SET typed = excluded.typed, typed_key = excluded.typed_key, correct = excluded.correct,
             answered_at = ?3
         WHERE answered_at <= ?3;
         DELETE FROM answer WHERE attempt = ?1 AND typed = '';
         SELECT count(*) FROM answer WHERE attempt = ?1",
    )
    .bind(attempt)
    .bind(serde_json::Value::from_iter(changes.iter().map(row)).to_string())
    .bind(now)
    .fetch_one(db)
    .await?;
    Ok(PageSaved::Saved { answered })
}
