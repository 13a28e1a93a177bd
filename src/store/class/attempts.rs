//! Beginning an attempt, answering one question at a time, and granting more.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use super::Test;
use super::ending::review_mistakes;
use crate::card::marking::normal_form;
use crate::card::{Answer, Marks};
use crate::model::{AttemptId, Player, Space, TestId, Time, UserId};
use crate::store::marks::final_mark;
use crate::store::{Result, Store, persistently, remember, review};

/// What became of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    /// With its mark after the teacher's rulings.
    Marked(Marks),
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
    /// Begins a first attempt or a granted retake, and enrols the student. Otherwise it does nothing.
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

    /// Lets a teacher try the test afresh.
    pub async fn forget_preview(&self, test: TestId, teacher: UserId) -> Result<()> {
        let query = sqlx::query("DELETE FROM attempt WHERE test = ? AND player = ? AND preview");
        self.execute(query.bind(test).bind(teacher)).await.map(drop)
    }

    /// The last one hands the attempt in.
    pub async fn save_answer(&self, attempt: AttemptId, answer: Answer) -> Result<Saved> {
        self.writer
            .write(move |db| Box::pin(save(db, attempt, answer)))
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
                    // It grows as it is answered, so that a crash leaves it at its true length.
                    sqlx::query("UPDATE test SET length = max(length, ? + 1) WHERE id = ?")
                        .bind(answer.card)
                        .bind(test)
                        .execute(&mut *db)
                        .await?;
                    insert(db, attempt, &answer).await.map(drop)
                })
            })
        })
        .await
    }

    /// More time also sets back the clock of a paper that is not handed in.
    pub async fn allow(
        &self,
        test: &Test,
        student: Player,
        until: Option<Time>,
        retake: bool,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO allowance (player, test, until, retake) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET until = coalesce(?3, until), retake = retake OR ?4;
             UPDATE attempt SET ends_at = ?3
             WHERE id = (SELECT max(id) FROM attempt WHERE (player, test) = (?1, ?2))
               AND handed_in_at IS NULL AND ends_at < ?3
               AND NOT (SELECT retake FROM allowance WHERE (player, test) = (?1, ?2))",
        )
        .bind(student.id)
        .bind(test.id)
        .bind(until)
        .bind(retake);
        let (space, test) = (test.space, test.id);
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    enrol(db, space, test, &student).await?;
                    query.execute(db).await.map(drop)
                })
            })
            .await
    }
}

async fn enrol(
    db: &mut SqliteConnection,
    space: Space,
    test: TestId,
    student: &Player,
) -> sqlx::Result<()> {
    remember(db, space, student).await?;
    let query = sqlx::query(
        "INSERT INTO student (channel, player, space)
         SELECT channel, ?, space FROM test WHERE id = ? ON CONFLICT DO NOTHING",
    );
    query.bind(student.id).bind(test).execute(db).await?;
    Ok(())
}

/// Returns the student's newest attempt.
async fn begin(
    db: &mut SqliteConnection,
    space: Space,
    test: TestId,
    student: &Player,
    now: Time,
) -> sqlx::Result<AttemptId> {
    enrol(db, space, test, student).await?;
    let (newest, earlier, may_retake): (Option<AttemptId>, u32, bool) = sqlx::query_as(
        "SELECT max(id), count(*),
                EXISTS (SELECT 1 FROM allowance WHERE test = ?1 AND player = ?2 AND retake)
         FROM attempt WHERE test = ?1 AND player = ?2",
    )
    .bind(test)
    .bind(student.id)
    .fetch_one(&mut *db)
    .await?;
    if let Some(newest) = newest.filter(|_| !may_retake) {
        return Ok(newest);
    }
    // One percent of a minute is 600 ms.
    sqlx::query_scalar(
        "UPDATE allowance SET retake = 0 WHERE test = ?1 AND player = ?2;
         INSERT INTO attempt (test, player, number, started_at, ends_at, extra, preview)
         SELECT ?1, ?2, ?3, ?4, ?4 + minutes * 600 * coalesce(time_percent, 100),
                coalesce(max(minutes * 600 * (time_percent - 100), 0), 0),
                EXISTS (SELECT 1 FROM teacher WHERE (channel, player) = (test.channel, ?2))
         FROM test LEFT JOIN student ON (student.channel, student.player) = (test.channel, ?2)
         WHERE id = ?1
         RETURNING id",
    )
    .bind(test)
    .bind(student.id)
    .bind(earlier + 1)
    .bind(now)
    .fetch_one(db)
    .await
}

async fn save(
    db: &mut SqliteConnection,
    attempt: AttemptId,
    answer: Answer,
) -> sqlx::Result<Saved> {
    let saved = insert(db, attempt, &answer).await?;
    let is_complete: bool = sqlx::query_scalar(
        "SELECT (SELECT count(*) FROM answer WHERE attempt = ?1) >= length
         FROM attempt JOIN test ON test.id = attempt.test WHERE attempt.id = ?1",
    )
    .bind(attempt)
    .fetch_one(&mut *db)
    .await?;
    if is_complete {
        hand_in(db, attempt, answer.at).await?;
    }
    Ok(saved)
}

async fn insert(
    db: &mut SqliteConnection,
    attempt: AttemptId,
    answer: &Answer,
) -> sqlx::Result<Saved> {
    // An exam's mistakes, and a running live round's, would give marks away.
    let is_reviewed_at_once: Option<bool> = sqlx::query_scalar(
        "INSERT INTO answer (attempt, position, typed, typed_key, answered_at, correct)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO NOTHING
         RETURNING (SELECT NOT (preview OR exam OR live AND NOT closed)
                    FROM attempt JOIN test ON test.id = attempt.test WHERE attempt.id = ?1)",
    )
    .bind(attempt)
    .bind(answer.card)
    .bind(&answer.typed)
    .bind(normal_form(&answer.typed))
    .bind(answer.at)
    .bind(answer.right)
    .fetch_optional(&mut *db)
    .await?;
    let Some(is_reviewed_at_once) = is_reviewed_at_once else {
        return Ok(Saved::Repeated);
    };
    let mark = final_mark(db, attempt, answer.card).await?;
    if mark != Marks::RIGHT && is_reviewed_at_once {
        review::enrol_from_test(db, attempt, &[answer.card], answer.at).await?;
    }
    Ok(Saved::Marked(mark))
}

/// A make-up after the release gets its review cards here.
pub(super) async fn hand_in(
    db: &mut SqliteConnection,
    attempt: AttemptId,
    now: Time,
) -> sqlx::Result<()> {
    let is_make_up = sqlx::query_scalar(
        "UPDATE attempt SET handed_in_at = ? WHERE id = ? AND handed_in_at IS NULL
         RETURNING (SELECT exam AND NOT sealed FROM test WHERE test.id = attempt.test)",
    );
    let is_make_up = is_make_up.bind(now).bind(attempt).fetch_optional(&mut *db);
    if is_make_up.await? == Some(true) {
        review_mistakes(db, attempt).await?;
    }
    Ok(())
}
