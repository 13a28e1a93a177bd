//! Students' attempts at class tests, and their answers.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use super::Test;
use crate::card::Answer;
use crate::card::marking::normal_form;
use crate::model::{AttemptId, ChannelId, Player, Space, TestId, Time, UserId};
use crate::store::{Result, Store, persistently, remember, review};

/// Where one student stands in one test.
#[derive(Clone, Debug, FromRow)]
pub struct Sitting {
    #[sqlx(flatten)]
    pub test: Test,
    /// The newest attempt.
    pub attempt: Option<AttemptId>,
    #[sqlx(skip)]
    pub answers: Vec<Answer>,
    /// The student's own deadline, from `/class allow`.
    pub allowed_until: Option<Time>,
    pub may_retake: bool,
}

impl Sitting {
    pub fn is_open(&self, now: Time) -> bool {
        self.test.is_open(now) || self.allowed_until.is_some_and(|until| now <= until)
    }

    pub fn has_answered(&self, card: u32) -> bool {
        self.answers.iter().any(|answer| answer.card == card)
    }
}

/// What became of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    /// By its marking, or because the teacher has accepted it.
    Right,
    Wrong,
    /// Its card had been answered already.
    Repeated,
}

impl FromRow<'_, SqliteRow> for Answer {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            card: row.try_get("position")?,
            typed: row.try_get("typed")?,
            right: row.try_get("correct")?,
            at: row.try_get("answered_at")?,
        })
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
        let sitting: Option<Sitting> = sqlx::query_as(
            "SELECT test.*, until AS allowed_until, coalesce(retake, 0) AS may_retake,
                    (SELECT max(id) FROM attempt WHERE test = ?2 AND player = ?3) AS attempt
             FROM test LEFT JOIN allowance ON allowance.test = ?2 AND allowance.player = ?3
             WHERE channel = ?1 AND id = ?2",
        )
        .bind(channel)
        .bind(test)
        .bind(user)
        .fetch_optional(&mut *db)
        .await?;
        let Some(mut sitting) = sitting else {
            return Ok(None);
        };
        let query = sqlx::query_as("SELECT * FROM answer WHERE attempt = ? ORDER BY answered_at");
        sitting.answers = query.bind(sitting.attempt).fetch_all(&mut *db).await?;
        Ok(Some(sitting))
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

    pub async fn save_answer(&self, attempt: AttemptId, answer: Answer) -> Result<Saved> {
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
    .bind(test)
    .bind(student.id)
    .bind(now)
    .execute(&mut *db)
    .await?;
    let newest = sqlx::query_scalar("SELECT max(id) FROM attempt WHERE test = ? AND player = ?");
    newest.bind(test).bind(student.id).fetch_one(db).await
}

async fn insert(
    db: &mut SqliteConnection,
    attempt: AttemptId,
    answer: &Answer,
) -> sqlx::Result<Saved> {
    let right: Option<bool> = sqlx::query_scalar(
        "INSERT INTO answer (attempt, position, typed, typed_key, answered_at, correct)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6 OR EXISTS (
             SELECT 1 FROM attempt JOIN accepted USING (test)
             WHERE attempt.id = ?1 AND position = ?2 AND typed_key = ?4))
         ON CONFLICT DO NOTHING RETURNING correct",
    )
    .bind(attempt)
    .bind(answer.card)
    .bind(&answer.typed)
    .bind(normal_form(&answer.typed))
    .bind(answer.at)
    .bind(answer.right)
    .fetch_optional(&mut *db)
    .await?;
    // A live round grows as it is answered, so that a crash leaves it at its true length.
    let is_secret: bool = sqlx::query_scalar(
        "UPDATE test SET length = iif(live, max(length, ?2 + 1), length)
         WHERE id = (SELECT test FROM attempt WHERE id = ?1)
         RETURNING sealed OR live AND NOT closed",
    )
    .bind(attempt)
    .bind(answer.card)
    .fetch_one(&mut *db)
    .await?;
    sqlx::query(
        "UPDATE attempt SET handed_in_at = ?2
         WHERE id = ?1 AND (SELECT count(*) FROM answer WHERE attempt = ?1)
                        >= (SELECT length FROM test WHERE id = attempt.test AND NOT live)",
    )
    .bind(attempt)
    .bind(answer.at)
    .execute(&mut *db)
    .await?;
    if right == Some(false) && !is_secret {
        review::enrol_from_test(db, attempt, &[answer.card], answer.at).await?;
    }
    Ok(match right {
        Some(true) => Saved::Right,
        Some(false) => Saved::Wrong,
        None => Saved::Repeated,
    })
}
