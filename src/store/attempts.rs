//! Students' attempts at class tests, and their answers.

use sqlx::SqliteConnection;

use super::exams::TestRow;
use super::{Result, Store, persistently, remember};
use crate::card::marking::normal_form;
use crate::model::class::{Answer, Attempt, Grade, Sitting};
use crate::model::{AttemptId, ChannelId, Player, Space, TestId, Time, UserId};

#[derive(sqlx::FromRow)]
struct SittingRow {
    #[sqlx(flatten)]
    test: TestRow,
    attempt: Option<i64>,
    until: Option<i64>,
    retake: Option<bool>,
    withheld: bool,
}

#[derive(sqlx::FromRow)]
struct AnswerRow {
    attempt: i64,
    position: u32,
    typed: String,
    correct: bool,
    answered_at: i64,
}

impl From<AnswerRow> for Answer {
    fn from(row: AnswerRow) -> Self {
        Self {
            card: row.position,
            typed: row.typed,
            right: row.correct,
            at: Time(row.answered_at),
        }
    }
}

impl Store {
    /// `None` if this channel has no such test.
    pub async fn sitting(
        &self,
        channel: ChannelId,
        test: TestId,
        user: UserId,
    ) -> Result<Option<Sitting>> {
        let mut db = self.readers.acquire().await?;
        let row: Option<SittingRow> = sqlx::query_as(
            "SELECT test.*, until, retake, newest AS attempt,
                    EXISTS (SELECT 1 FROM withheld_attempt WHERE id = newest) AS withheld
             FROM test
             JOIN (SELECT max(id) AS newest FROM attempt WHERE test = ?2 AND player = ?3)
             LEFT JOIN allowance ON allowance.test = ?2 AND allowance.player = ?3
             WHERE channel = ?1 AND id = ?2",
        )
        .bind(channel.0)
        .bind(test.0)
        .bind(user.0)
        .fetch_optional(&mut *db)
        .await?;
        let Some(row) = row else {
            return Ok(None);
        };
        let query = sqlx::query_as("SELECT * FROM answer WHERE attempt = ? ORDER BY answered_at");
        let answers: Vec<AnswerRow> = query.bind(row.attempt).fetch_all(&mut *db).await?;
        Ok(Some(Sitting {
            test: row.test.into(),
            attempt: row.attempt.map(AttemptId),
            answers: answers.into_iter().map(Answer::from).collect(),
            allowed_until: row.until.map(Time),
            withheld: row.withheld,
            may_retake: row.retake.unwrap_or(false),
        }))
    }

    /// Begins a first attempt or a granted retake. Otherwise it does nothing.
    pub async fn begin_attempt(
        &self,
        space: Space,
        test: TestId,
        student: Player,
        now: Time,
    ) -> Result<()> {
        self.writer
            .write(move |db| {
                Box::pin(async move { begin(db, space, test, &student, now).await.map(drop) })
            })
            .await
    }

    /// Returns whether the answer stands as right, or `None` if the card was answered already.
    pub async fn save_answer(&self, attempt: AttemptId, answer: Answer) -> Result<Option<bool>> {
        self.writer
            .write(move |db| Box::pin(async move { insert(db, attempt, &answer).await }))
            .await
    }

    /// Keeps trying, since a live round cannot wait for the student to answer again.
    pub async fn save_live_answer(
        &self,
        space: Space,
        test: TestId,
        student: Player,
        answer: Answer,
    ) -> Result<()> {
        persistently(|| {
            let (student, answer) = (student.clone(), answer.clone());
            self.writer.write(move |db| {
                Box::pin(async move {
                    let attempt = begin(db, space, test, &student, answer.at).await?;
                    insert(db, attempt, &answer).await.map(drop)
                })
            })
        })
        .await
    }

    /// Every attempt at a test, in the order that they began.
    pub async fn attempts(&self, test: TestId) -> Result<Vec<Attempt>> {
        let mut snapshot = self.readers.begin().await?;
        let heads: Vec<(i64, i64, String, u32, bool, i64)> = sqlx::query_as(
            "SELECT attempt.id, player, member.name, number,
                    attempt.id IN (SELECT id FROM counted_attempt WHERE test = ?1), started_at
             FROM attempt JOIN test ON test.id = attempt.test JOIN member USING (player, space)
             WHERE test.id = ?1 ORDER BY attempt.id",
        )
        .bind(test.0)
        .fetch_all(&mut *snapshot)
        .await?;
        let answers: Vec<AnswerRow> = sqlx::query_as(
            "SELECT * FROM answer WHERE attempt IN (SELECT id FROM attempt WHERE test = ?)
             ORDER BY attempt, position",
        )
        .bind(test.0)
        .fetch_all(&mut *snapshot)
        .await?;
        let mut answers = answers.into_iter().peekable();
        let attempts = heads
            .into_iter()
            .map(|(id, user, name, number, counts, started)| {
                let own = std::iter::from_fn(|| answers.next_if(|answer| answer.attempt == id));
                Attempt {
                    student: Player {
                        id: UserId(user),
                        name,
                    },
                    number,
                    counts,
                    started: Time(started),
                    answers: own.map(Answer::from).collect(),
                }
            });
        Ok(attempts.collect())
    }

    pub async fn grades(&self, channel: ChannelId, since: Time) -> Result<Vec<Grade>> {
        let rows: Vec<(i64, String, i64, u32)> = sqlx::query_as(
            "SELECT player, member.name, test,
                    (SELECT count(*) FROM answer WHERE attempt = counted.id AND correct)
             FROM test
             JOIN counted_attempt counted ON counted.test = test.id
             JOIN member USING (player, space)
             WHERE channel = ? AND created_at >= ?",
        )
        .bind(channel.0)
        .bind(since.0)
        .fetch_all(&self.readers)
        .await?;
        let grade = |(user, name, test, right)| Grade {
            student: Player {
                id: UserId(user),
                name,
            },
            test: TestId(test),
            right,
        };
        Ok(rows.into_iter().map(grade).collect())
    }
}

async fn begin(
    db: &mut SqliteConnection,
    space: Space,
    test: TestId,
    student: &Player,
    now: Time,
) -> sqlx::Result<AttemptId> {
    remember(db, space, student).await?;
    sqlx::query(
        "INSERT INTO attempt (test, player, number, started_at)
         SELECT ?1, ?2, earlier + 1, ?3
         FROM (SELECT count(*) AS earlier FROM attempt WHERE test = ?1 AND player = ?2)
         WHERE earlier = 0 OR (SELECT retake FROM allowance WHERE test = ?1 AND player = ?2);
         UPDATE allowance SET retake = 0 WHERE test = ?1 AND player = ?2",
    )
    .bind(test.0)
    .bind(student.id.0)
    .bind(now.0)
    .execute(&mut *db)
    .await?;
    let newest = sqlx::query_scalar("SELECT max(id) FROM attempt WHERE test = ? AND player = ?");
    newest
        .bind(test.0)
        .bind(student.id.0)
        .fetch_one(db)
        .await
        .map(AttemptId)
}

async fn insert(
    db: &mut SqliteConnection,
    attempt: AttemptId,
    answer: &Answer,
) -> sqlx::Result<Option<bool>> {
    let right: Option<bool> = sqlx::query_scalar(
        "INSERT INTO answer (attempt, position, typed, typed_key, answered_at, correct)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6 OR EXISTS (
             SELECT 1 FROM attempt JOIN accepted USING (test)
             WHERE attempt.id = ?1 AND position = ?2 AND typed_key = ?4))
         ON CONFLICT DO NOTHING RETURNING correct",
    )
    .bind(attempt.0)
    .bind(answer.card)
    .bind(&answer.typed)
    .bind(normal_form(&answer.typed))
    .bind(answer.at.0)
    .bind(answer.right)
    .fetch_optional(&mut *db)
    .await?;
    // A live round grows as it is answered, so that a crash leaves it at its true length.
    // A sealed exam's mistakes go up for review only on its release.
    sqlx::query(
        "UPDATE test SET length = ?2 + 1
         WHERE id = (SELECT test FROM attempt WHERE id = ?1) AND live AND length <= ?2;
         INSERT INTO review_card (player, prompt, answer, commas, due_at)
         SELECT attempt.player, card.prompt, card.answer, card.commas, ?3
         FROM attempt
         JOIN test ON test.id = attempt.test
         JOIN test_card card ON (card.test, card.position) = (test.id, ?2)
         WHERE ?4 AND attempt.id = ?1 AND NOT test.sealed
         ON CONFLICT DO UPDATE SET due_at = min(due_at, ?3)",
    )
    .bind(attempt.0)
    .bind(answer.card)
    .bind(answer.at.0)
    .bind(right == Some(false))
    .execute(db)
    .await?;
    Ok(right)
}
