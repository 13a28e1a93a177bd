//! Finds the marks that a change has moved, and keeps review cards in step with them.

use sqlx::SqliteConnection;

use crate::model::{AttemptId, TestId, Time};
use crate::store::{json, review};

/// The marks on some cards of a test before a change. They stay in JSON, for SQLite to compare.
pub struct MarksBefore {
    test: TestId,
    marks: String,
}

impl MarksBefore {
    pub async fn take(
        db: &mut SqliteConnection,
        test: TestId,
        cards: &[u32],
    ) -> sqlx::Result<Self> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(json_array(attempt, position, halves, dropped))
             FROM marked_answer
             WHERE test = ? AND position IN (SELECT value FROM json_each(?))",
        );
        let query = query.bind(test).bind(json::encode(cards));
        let marks = query.fetch_one(db).await?;
        Ok(Self { test, marks })
    }

    /// Returns how many of the marks that count have changed since.
    pub async fn settle(self, db: &mut SqliteConnection) -> sqlx::Result<u64> {
        // An exam or a live round puts its mistakes up for review only when it is published.
        let (changed, mended, missed): (u64, String, String) = sqlx::query_as(
            "WITH change AS (
                 SELECT attempt, position, halves <> value ->> 2 AS is_new,
                        (halves < 2 AND NOT dropped) - (value ->> 2 < 2 AND NOT value ->> 3) AS missed,
                        (SELECT sealed OR live AND NOT closed FROM test WHERE id = ?1) AS secret
                 FROM json_each(?2)
                 CROSS JOIN marked_answer ON attempt = value ->> 0 AND position = value ->> 1)
             SELECT count(*) FILTER (
                        WHERE is_new AND attempt IN (SELECT id FROM counted_attempt WHERE test = ?1)),
                    json_group_array(json_array(attempt, position))
                        FILTER (WHERE missed < 0 AND NOT secret),
                    json_group_array(json_array(attempt, position))
                        FILTER (WHERE missed > 0 AND NOT secret)
             FROM change",
        )
        .bind(self.test)
        .bind(self.marks)
        .fetch_one(&mut *db)
        .await?;
        leave_review(db, mended).await?;
        enter_review(db, missed).await?;
        Ok(changed)
    }
}

/// Only a card that came up through this very answer goes, and only if it is not yet reviewed.
async fn leave_review(db: &mut SqliteConnection, answers: String) -> sqlx::Result<()> {
    let query = sqlx::query(
        "DELETE FROM review_card WHERE id IN (
             SELECT review.id
             FROM json_each(?)
             CROSS JOIN answer ON answer.attempt = value ->> 0 AND answer.position = value ->> 1
             JOIN attempt ON attempt.id = answer.attempt
             JOIN test_card copy ON (copy.test, copy.position) = (attempt.test, answer.position)
             JOIN review_card review ON (review.player, review.prompt, review.answer)
                                        = (attempt.player, copy.prompt, copy.answer)
             WHERE reviews = 0 AND review.due_at >= answered_at)",
    );
    query.bind(answers).execute(db).await.map(drop)
}

async fn enter_review(db: &mut SqliteConnection, answers: String) -> sqlx::Result<()> {
    let query = sqlx::query_as(
        "SELECT attempt, json_group_array(position), max(answered_at)
         FROM json_each(?) CROSS JOIN answer ON attempt = value ->> 0 AND position = value ->> 1
         GROUP BY attempt",
    );
    let attempts: Vec<(AttemptId, String, Time)> = query.bind(answers).fetch_all(&mut *db).await?;
    for (attempt, cards, at) in attempts {
        review::enrol_from_test(db, attempt, &json::decode::<Vec<u32>>(&cards)?, at).await?;
    }
    Ok(())
}
