//! Marks, as a teacher reads and corrects them.

mod scores;

use sqlx::SqliteConnection;

pub(super) use scores::final_mark;

use super::{Result, Store};
use crate::card::Answer;
use crate::card::marking::normal_form;
use crate::model::{AttemptId, ChannelId, Player, TestId, Time, UserId};

#[derive(Clone, Debug)]
pub struct Attempt {
    pub student: Player,
    /// 1, or more for a retake.
    pub number: u32,
    /// False for one that a retake has displaced.
    pub counts: bool,
    pub started: Time,
    pub answers: Vec<Answer>,
}

/// A student's right answers in the attempt at a test that counts.
#[derive(Clone, Debug)]
pub struct Grade {
    pub student: Player,
    pub test: TestId,
    pub right: u32,
}

#[derive(sqlx::FromRow)]
struct AnswerRow {
    attempt: AttemptId,
    #[sqlx(flatten)]
    answer: Answer,
}

impl Store {
    /// Every attempt at a test, in the order that they began.
    pub async fn attempts(&self, test: TestId) -> Result<Vec<Attempt>> {
        let mut snapshot = self.readers.begin().await?;
        let heads: Vec<(AttemptId, UserId, String, u32, bool, Time)> = sqlx::query_as(
            "SELECT attempt.id, player, member.name, number,
                    attempt.id IN (SELECT id FROM counted_attempt WHERE test = ?1), started_at
             FROM attempt JOIN test ON test.id = attempt.test JOIN member USING (player, space)
             WHERE test.id = ?1 ORDER BY attempt.id",
        )
        .bind(test)
        .fetch_all(&mut *snapshot)
        .await?;
        let answers: Vec<AnswerRow> = sqlx::query_as(
            "SELECT * FROM answer WHERE attempt IN (SELECT id FROM attempt WHERE test = ?)
             ORDER BY attempt, position",
        )
        .bind(test)
        .fetch_all(&mut *snapshot)
        .await?;
        let mut answers = answers.into_iter().peekable();
        let attempts = heads
            .into_iter()
            .map(|(attempt, id, name, number, counts, started)| {
                let own = std::iter::from_fn(|| answers.next_if(|row| row.attempt == attempt));
                Attempt {
                    student: Player { id, name },
                    number,
                    counts,
                    started,
                    answers: own.map(|row| row.answer).collect(),
                }
            });
        Ok(attempts.collect())
    }

    pub async fn grades(&self, channel: ChannelId, since: Time) -> Result<Vec<Grade>> {
        let rows: Vec<(UserId, String, TestId, u32)> = sqlx::query_as(
            "SELECT player, member.name, test,
                    (SELECT count(*) FROM answer WHERE attempt = counted.id AND correct)
             FROM test
             JOIN counted_attempt counted ON counted.test = test.id
             JOIN member USING (player, space)
             WHERE channel = ? AND created_at >= ?",
        )
        .bind(channel)
        .bind(since)
        .fetch_all(&self.readers)
        .await?;
        let grade = |(id, name, test, right)| Grade {
            student: Player { id, name },
            test,
            right,
        };
        Ok(rows.into_iter().map(grade).collect())
    }

    /// Accepts `answer` for a card, now and from now on. Returns how many marks that changed.
    pub async fn accept(&self, test: TestId, card: u32, answer: &str) -> Result<u64> {
        let key = normal_form(answer);
        self.writer
            .write(move |db| Box::pin(accept(db, test, card, key)))
            .await
    }
}

async fn accept(
    db: &mut SqliteConnection,
    test: TestId,
    card: u32,
    key: String,
) -> sqlx::Result<u64> {
    let bound = |statements| {
        sqlx::query(statements)
            .bind(test)
            .bind(card)
            .bind(key.clone())
    };
    // A card that came up for review only through this mark goes again.
    let tidy = "
        INSERT INTO accepted (test, position, typed_key) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING;
        DELETE FROM review_card WHERE reviews = 0 AND (player, prompt, answer) IN (
            SELECT attempt.player, card.prompt, card.answer
            FROM attempt
            JOIN answer given ON (given.attempt, given.position) = (attempt.id, ?2)
            JOIN test_card card ON (card.test, card.position) = (?1, ?2)
            WHERE attempt.test = ?1 AND given.typed_key = ?3
              AND review_card.due_at >= given.answered_at)";
    let regrade = "
        UPDATE answer SET correct = 1
        WHERE attempt IN (SELECT id FROM attempt WHERE test = ?1)
          AND position = ?2 AND typed_key = ?3 AND NOT correct";
    bound(tidy).execute(&mut *db).await?;
    Ok(bound(regrade).execute(db).await?.rows_affected())
}
