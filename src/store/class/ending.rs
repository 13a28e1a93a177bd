//! Closing and releasing tests, and what then comes up for review.

use sqlx::SqliteConnection;

use crate::model::{AttemptId, ChannelId, Player, TestId, Time, UserId};
use crate::store::{Result, Store, json, media, persistently, review};

/// A paper on a whole dictionary must not bury a student's review.
const BLANKS_REVIEWED: u32 = 100;

impl Store {
    /// Returns those whose extra time or retake it ends.
    pub async fn close_test(&self, test: TestId, now: Time) -> Result<Vec<Player>> {
        self.writer
            .write(move |db| Box::pin(close(db, test, now)))
            .await
    }

    /// Closes as [`Self::close_test`] does, unseals, and puts what each student missed up for review.
    pub async fn release_test(&self, test: TestId, now: Time) -> Result<Vec<Player>> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let cut_short = close(db, test, now).await?;
                    let unseal = sqlx::query("UPDATE test SET sealed = 0 WHERE id = ? AND sealed");
                    if unseal.bind(test).execute(&mut *db).await?.rows_affected() > 0 {
                        review_all_mistakes(db, test).await?;
                    }
                    Ok(cut_short)
                })
            })
            .await
    }

    /// For a make-up whose time ran out. Handing one in does the same.
    pub async fn review_mistakes(&self, attempt: AttemptId) -> Result<()> {
        self.writer
            .write(move |db| Box::pin(review_mistakes(db, attempt)))
            .await
    }

    /// Closes and unseals the tests of a channel that has been deleted.
    pub async fn abandon_tests(&self, channel: ChannelId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE test SET closed = 1, sealed = 0 WHERE channel = ?1;
             DELETE FROM allowance WHERE test IN (SELECT id FROM test WHERE channel = ?1)",
        );
        self.execute(query.bind(channel)).await.map(drop)
    }

    /// A round of no length leaves no test behind.
    pub async fn end_live_round(&self, test: TestId, asked: u32) -> Result<()> {
        persistently(|| {
            self.writer
                .write(move |db| Box::pin(end_live_round(db, test, asked)))
        })
        .await
    }

    /// Closes the live rounds that a crash cut short.
    pub async fn close_live_rounds(&self) -> Result<()> {
        let query = sqlx::query_as("SELECT id, length FROM test WHERE live AND NOT closed");
        for (test, asked) in query.fetch_all(&self.readers).await? {
            self.writer
                .write(move |db| Box::pin(end_live_round(db, test, asked)))
                .await?;
        }
        Ok(())
    }
}

async fn close(db: &mut SqliteConnection, test: TestId, now: Time) -> sqlx::Result<Vec<Player>> {
    let cut_short: Vec<(UserId, String)> = sqlx::query_as(
        "SELECT member.player, coalesce(student.name, member.name) AS called
         FROM test
         JOIN member USING (space)
         LEFT JOIN student ON (student.channel, student.player) = (test.channel, member.player)
         WHERE test.id = ?1 AND member.player IN (
             SELECT player FROM allowance JOIN test ON test.id = allowance.test
             WHERE test.id = ?1
               AND (until >= ?2 OR retake AND NOT closed AND coalesce(due_at >= ?2, true))
               AND (retake OR (
                   SELECT handed_in_at FROM attempt WHERE (test, player) = (?1, allowance.player)
                   ORDER BY id DESC LIMIT 1) IS NULL)
             UNION
             SELECT player FROM student_attempt
             WHERE test = ?1 AND extra > 0 AND finished_at >= ?2 AND handed_in_at IS NULL)
         ORDER BY called",
    )
    .bind(test)
    .bind(now)
    .fetch_all(&mut *db)
    .await?;
    let close = sqlx::query(
        "UPDATE test SET closed = 1 WHERE id = ?1;
         DELETE FROM allowance WHERE test = ?1",
    );
    close.bind(test).execute(db).await?;
    let players = cut_short.into_iter().map(|(id, name)| Player { id, name });
    Ok(players.collect())
}

/// Whoever played has finished, though they may have missed some questions.
async fn end_live_round(db: &mut SqliteConnection, test: TestId, asked: u32) -> sqlx::Result<()> {
    if asked == 0 {
        let delete = sqlx::query("DELETE FROM test WHERE id = ?");
        delete.bind(test).execute(&mut *db).await?;
        return media::sweep(db).await;
    }
    let close = sqlx::query("UPDATE test SET length = ?, closed = 1 WHERE id = ? AND NOT closed");
    let closed = close.bind(asked).bind(test).execute(&mut *db).await?;
    if closed.rows_affected() == 0 {
        return Ok(());
    }
    let hand_in = sqlx::query(
        "UPDATE attempt
         SET handed_in_at = (SELECT max(answered_at) FROM answer WHERE answer.attempt = attempt.id)
         WHERE test = ?",
    );
    hand_in.bind(test).execute(&mut *db).await?;
    review_all_mistakes(db, test).await
}

async fn review_all_mistakes(db: &mut SqliteConnection, test: TestId) -> sqlx::Result<()> {
    let attempts = sqlx::query_scalar("SELECT id FROM counted_attempt WHERE test = ?");
    for attempt in attempts.bind(test).fetch_all(&mut *db).await? {
        review_mistakes(db, attempt).await?;
    }
    Ok(())
}

/// What is left blank on a paper is missed too. An attempt that does not count has no mistakes.
pub(super) async fn review_mistakes(
    db: &mut SqliteConnection,
    attempt: AttemptId,
) -> sqlx::Result<()> {
    let missed: Option<(String, Time)> = sqlx::query_as(
        "SELECT (SELECT json_group_array(position) FROM (
                    SELECT position FROM marked_answer
                    WHERE attempt = ?1 AND halves < 2 AND NOT dropped
                    UNION ALL
                    SELECT * FROM (
                        SELECT position FROM test_card
                        WHERE paged AND test_card.test = test.id AND position < length
                          AND position NOT IN (SELECT position FROM answer WHERE attempt = ?1)
                          AND position NOT IN (SELECT position FROM ruling
                                               WHERE ruling.test = test.id AND typed_key IS NULL)
                        LIMIT ?2))),
                coalesce((SELECT max(answered_at) FROM answer WHERE attempt = ?1), handed_in_at)
         FROM counted_attempt JOIN attempt USING (id) JOIN test ON test.id = attempt.test
         WHERE attempt.id = ?1",
    )
    .bind(attempt)
    .bind(BLANKS_REVIEWED)
    .fetch_optional(&mut *db)
    .await?;
    match missed {
        Some((cards, at)) => {
            review::enrol_from_test(db, attempt, &json::decode::<Vec<u32>>(&cards)?, at).await
        }
        None => Ok(()),
    }
}
