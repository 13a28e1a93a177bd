//! Final marks: the automatic ones, as the teacher's rulings have left them.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use crate::card::{MarkedAnswer, Marks, Score};
use crate::model::AttemptId;
use crate::store::types::stored_as;
use crate::store::{Result, Store, json};

stored_as!(Marks, u32, |marks: &Marks| marks.0, |raw| Some(Self(raw)));

/// Reads a row of `attempt_score`.
impl FromRow<'_, SqliteRow> for Score {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            marks: row.try_get("halves")?,
            out_of: row.try_get("out_of")?,
        })
    }
}

impl Store {
    pub async fn score(&self, attempt: AttemptId) -> Result<Score> {
        let query = sqlx::query_as("SELECT * FROM attempt_score WHERE attempt = ?");
        let score = query.bind(attempt).fetch_optional(&self.readers).await?;
        Ok(score.unwrap_or_default())
    }

    /// In the order that they were given.
    pub async fn marked_answers(&self, attempt: AttemptId) -> Result<Vec<MarkedAnswer>> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(json_array(position, typed, answered_at, halves,
                        json(iif(dropped, 'true', 'false')))
                    ORDER BY answered_at, position)
             FROM marked_answer WHERE attempt = ?",
        );
        let json = query.bind(attempt).fetch_one(&self.readers).await?;
        json::decode_rows::<MarkedAnswer, _>(json).await
    }
}

/// The mark of an answer that has just been saved.
pub(in crate::store) async fn final_mark(
    db: &mut SqliteConnection,
    attempt: AttemptId,
    card: u32,
) -> sqlx::Result<Marks> {
    let query =
        sqlx::query_scalar("SELECT halves FROM marked_answer WHERE attempt = ? AND position = ?");
    query.bind(attempt).bind(card).fetch_one(db).await
}
