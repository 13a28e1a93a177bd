//! Handing over, and erasing, all that is stored about one person.
//!
//! The fields' names are the keys of the export. Released ones stay, with their types.

use serde::{Serialize, Serializer};
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, SqliteConnection};

use super::boards::ExportedBar;
use super::daily::{ExportedGo, ExportedStart};
use super::marks::export::{ClassEntry, OwnRuling, TaughtClass};
use super::types::stored_as;
use super::{Result, Store, media};
use crate::media::Prepared;
use crate::model::{AttemptId, ChannelId, MediaId, Space, TestId, Time, UserId};

/// Written as `2027-01-15 16:00:00`.
#[derive(Clone, Copy, Debug)]
pub struct Utc(pub Time);

/// Written as text, since JSON numbers that large lose digits in many readers.
#[derive(Clone, Copy, Debug)]
pub struct Snowflake(i64);

stored_as!(Utc, i64, |utc: &Utc| utc.0.0, |raw| Some(Self(Time(raw))));
stored_as!(Snowflake, i64, |id: &Snowflake| id.0, |raw| Some(Self(raw)));

impl Serialize for Utc {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0.in_zone(&jiff::tz::TimeZone::UTC).strftime("%F %T"))
    }
}

impl Serialize for Snowflake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// What can always be shown. Attempts, review cards and decks go through the secrecy rule first.
#[derive(Serialize)]
pub struct Records {
    user_id: Snowflake,
    names: Vec<Name>,
    results: Vec<GameResult>,
    allowances: Vec<Allowance>,
    classes: Vec<ClassEntry>,
    classes_taught: Vec<TaughtClass>,
    bars: Vec<ExportedBar>,
    daily_words: Vec<ExportedGo>,
    daily_words_begun_today: Vec<ExportedStart>,
}

#[derive(FromRow, Serialize)]
struct Name {
    server_id: Option<Snowflake>,
    name: String,
}

#[derive(FromRow, Serialize)]
struct GameResult {
    server_id: Option<Snowflake>,
    game: String,
    difficulty: Option<String>,
    deck: Option<String>,
    seconds: Option<u32>,
    score: u32,
    out_of: Option<u32>,
    won: u8,
    fair: u8,
    ranked: u8,
    private: Option<u8>,
    finished_utc: Utc,
}

#[derive(FromRow, Serialize)]
struct Allowance {
    test: String,
    until_utc: Option<Utc>,
    retake: u8,
}

#[derive(FromRow, Serialize)]
pub struct ExportedAttempt {
    #[serde(skip)]
    id: AttemptId,
    #[serde(skip)]
    pub test_id: TestId,
    server_id: Snowflake,
    test: String,
    attempt: u32,
    started_utc: Utc,
    ends_utc: Option<Utc>,
    handed_in_utc: Option<Utc>,
    extra_seconds: u32,
    preview: u8,
    #[sqlx(skip)]
    pub marks_withheld: u8,
    #[sqlx(skip)]
    answers_withheld: u8,
    #[sqlx(skip)]
    answers: Vec<ExportedAnswer>,
    #[sqlx(skip)]
    own_rulings: Vec<OwnRuling>,
}

#[derive(FromRow, Serialize)]
struct ExportedAnswer {
    prompt: String,
    typed: String,
    /// 1 for a full mark, and 0 for less.
    mark: Option<u8>,
    /// 0, 0.5 or 1.
    points: Option<f64>,
    question_dropped: u8,
    answered_utc: Utc,
}

impl ExportedAttempt {
    pub fn withhold_marks(&mut self) {
        self.marks_withheld = 1;
        self.own_rulings.clear();
        for answer in &mut self.answers {
            (answer.mark, answer.points) = (None, None);
        }
    }

    pub fn withhold_answers(&mut self) {
        self.withhold_marks();
        self.answers_withheld = 1;
        self.answers.clear();
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Erasure {
    Done,
    /// Erasing would give them a second go at this test.
    InOpenTest {
        name: String,
        channel: ChannelId,
    },
}

impl Store {
    pub async fn personal_records(&self, user: UserId) -> Result<Records> {
        Ok(Records {
            user_id: Snowflake(user.0),
bars: self.bars_of(user).await?,
daily_words: self.goes_of(user).await?,
            daily_words_begun_today: self.starts_of(user).await?,
            classes: self.classes_of(user).await?,
            classes_taught: self.taught_by(user).await?,
            names: self.rows_of(user, "SELECT nullif(space, ?1) AS server_id, name FROM member WHERE player = ?1").await?,
            results: self.rows_of(
                user,
                "SELECT nullif(space, ?1) AS server_id, board AS game, difficulty, deck, seconds,
                        score, out_of, won, fair, ranked, private, finished_at AS finished_utc
                 FROM result WHERE player = ?1",
            ).await?,
            allowances: self.rows_of(
                user,
                "SELECT name AS test, until AS until_utc, retake
                 FROM allowance JOIN test ON test.id = allowance.test WHERE player = ?1",
            ).await?,
        })
    }

    /// The pictures and recordings that they have added in DMs.
    pub async fn media_of(&self, user: UserId) -> Result<Vec<Prepared>> {
        let ids: Vec<(MediaId,)> = self
            .rows_of(user, "SELECT id FROM media WHERE space = ?1")
            .await?;
        self.media_files(&Vec::from_iter(ids.into_iter().map(|(id,)| id)))
            .await
    }

    /// With every mark.
    pub async fn attempts_of(&self, user: UserId) -> Result<Vec<ExportedAttempt>> {
        let query = "SELECT attempt.id, test.id AS test_id, space AS server_id, name AS test,
                            number AS attempt, started_at AS started_utc, ends_at AS ends_utc,
                            handed_in_at AS handed_in_utc, extra / 1000 AS extra_seconds, preview
                     FROM attempt JOIN test ON test.id = attempt.test WHERE player = ?1
                     ORDER BY attempt.id";
        let mut attempts: Vec<ExportedAttempt> = self.rows_of(user, query).await?;
        for attempt in &mut attempts {
            let query = sqlx::query_as(
                "SELECT prompt, typed, halves / 2 AS mark, halves / 2.0 AS points,
                        dropped AS question_dropped, answered_at AS answered_utc
                 FROM marked_answer JOIN test_card USING (test, position)
                 WHERE attempt = ? AND test = ?",
            );
            attempt.answers = query
                .bind(attempt.id)
                .bind(attempt.test_id)
                .fetch_all(&self.readers)
                .await?;
            attempt.own_rulings = self.own_rulings(attempt.id).await?;
        }
        Ok(attempts)
    }

    /// `query` has the user as `?1`.
    pub(super) async fn rows_of<Row>(&self, user: UserId, query: &'static str) -> Result<Vec<Row>>
    where
        Row: for<'row> FromRow<'row, SqliteRow> + Send + Unpin,
    {
        Ok(sqlx::query_as(query)
            .bind(user)
            .fetch_all(&self.readers)
            .await?)
    }

    pub async fn erase_person(&self, user: UserId, now: Time) -> Result<Erasure> {
        let erasure = self
            .writer
            .write(move |db| Box::pin(erase(db, user, now)))
            .await?;
        if erasure == Erasure::Done {
            self.scrub().await;
        }
        Ok(erasure)
    }
}

async fn erase(db: &mut SqliteConnection, user: UserId, now: Time) -> sqlx::Result<Erasure> {
    let open_test = sqlx::query_as(
        "SELECT name, channel FROM student_attempt sat JOIN test ON test.id = sat.test
         WHERE player = ?1 AND coalesce(deadline >= ?2, true)",
    );
    if let Some((name, channel)) = open_test
        .bind(user)
        .bind(now)
        .fetch_optional(&mut *db)
        .await?
    {
        return Ok(Erasure::InOpenTest { name, channel });
    }
    sqlx::query(
        "UPDATE test SET erased = erased + 1
         WHERE id IN (SELECT test FROM counted_attempt WHERE player = ?1);
         DELETE FROM player WHERE id = ?1",
    )
    .bind(user)
    .execute(&mut *db)
    .await?;
    media::forget(db, Space(user.0)).await?;
    Ok(Erasure::Done)
}
