//! What `/mydata export` holds of classes and rulings.

use serde::Serialize;
use sqlx::FromRow;

use crate::model::{AttemptId, UserId};
use crate::store::personal::Snowflake;
use crate::store::{Result, Store};

#[derive(FromRow, Serialize)]
pub struct ClassEntry {
    server_id: Snowflake,
    channel_id: Snowflake,
    name: Option<String>,
    name_set_by_teacher: u8,
    student_number: Option<String>,
    time_percent: u16,
    marking: Option<String>,
}

#[derive(FromRow, Serialize)]
pub struct TaughtClass {
    server_id: Snowflake,
    channel_id: Snowflake,
}

/// A ruling for one student alone.
#[derive(FromRow, Serialize)]
pub struct OwnRuling {
    prompt: String,
    typed: String,
    points: f64,
}

impl Store {
    pub(in crate::store) async fn classes_of(&self, user: UserId) -> Result<Vec<ClassEntry>> {
        let query = "SELECT space AS server_id, channel AS channel_id, name,
                            name_fixed AS name_set_by_teacher, number AS student_number,
                            time_percent, marking
                     FROM student WHERE player = ?1";
        self.rows_of(user, query).await
    }

    pub(in crate::store) async fn taught_by(&self, user: UserId) -> Result<Vec<TaughtClass>> {
        let query =
            "SELECT space AS server_id, channel AS channel_id FROM teacher WHERE player = ?1";
        self.rows_of(user, query).await
    }

    /// Those for this attempt's student and test, oldest first.
    pub(in crate::store) async fn own_rulings(&self, attempt: AttemptId) -> Result<Vec<OwnRuling>> {
        let query = sqlx::query_as(
            "SELECT prompt, typed, halves / 2.0 AS points
             FROM attempt JOIN ruling USING (test, player) JOIN test_card USING (test, position)
             WHERE attempt.id = ? ORDER BY ruling.id",
        );
        Ok(query.bind(attempt).fetch_all(&self.readers).await?)
    }
}
