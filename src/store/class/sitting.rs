//! Where a student stands in a test. Nothing here holds a mark or an answer.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::Test;
use crate::card::marking::Marking;
use crate::model::{AttemptId, Caller, ChannelId, TestId, Time, UserId};
use crate::store::{Result, Store, json};

/// The most tests that one student's list goes back.
const LISTED: u32 = 300;

/// The sittings of player `?1` in the tests that `$filter` picks.
macro_rules! sittings {
    ($filter:literal) => {
        concat!(
            "SELECT test.*, until AS allowed_until, coalesce(retake, 0) AS may_retake,
                    student.marking AS own_marking,
                    EXISTS (SELECT 1 FROM teacher WHERE (channel, player) = (test.channel, ?1))
                        AS is_preview,
                    (SELECT id FROM counted_attempt WHERE (test, player) = (test.id, ?1)) AS counted,
                    newest.id AS attempt, handed_in_at,
                    (SELECT open_until FROM timed_attempt WHERE id = newest.id) AS open_until,
                    (SELECT count(*) FROM answer WHERE attempt = newest.id AND typed <> '')
                        AS answered
             FROM test
             LEFT JOIN allowance ON (allowance.player, allowance.test) = (?1, test.id)
             LEFT JOIN student ON (student.channel, student.player) = (test.channel, ?1)
             LEFT JOIN attempt newest ON newest.id =
                 (SELECT max(id) FROM attempt WHERE (test, player) = (test.id, ?1))
             WHERE ",
            $filter
        )
    };
}

#[derive(Clone, Debug)]
pub struct Sitting {
    pub test: Test,
    /// The newest attempt.
    pub attempt: Option<Progress>,
    /// The attempt that gives their mark.
    pub counted: Option<AttemptId>,
    /// The student's own deadline, from `/class allow`.
    pub allowed_until: Option<Time>,
    pub may_retake: bool,
    /// They teach this class.
    pub is_preview: bool,
    /// The student's own, or else the test's.
    pub marking: Marking,
}

/// How far an attempt has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub id: AttemptId,
    /// By the deadline, extra time and its own clock together. `None` is no end.
    pub open_until: Option<Time>,
    pub handed_in: bool,
    /// Skips are not among them.
    pub answered: u32,
}

impl Progress {
    pub fn is_open(&self, now: Time) -> bool {
        !self.handed_in && self.open_until.is_none_or(|end| now <= end)
    }
}

impl Sitting {
    /// Whether it is the time for this student to begin an attempt.
    pub fn is_open(&self, now: Time) -> bool {
        let is_allowed = self.allowed_until.is_some_and(|until| now <= until);
        self.is_preview || self.test.has_opened(now) && (!self.test.has_ended(now) || is_allowed)
    }

    /// Whether "Start" would begin an attempt.
    pub fn may_begin(&self, now: Time) -> bool {
        self.is_open(now) && (self.attempt.is_none() || self.may_retake)
    }

    /// The latest time to begin. A student never has less time than the class.
    pub fn deadline(&self) -> Option<Time> {
        if self.test.closed {
            return self.allowed_until;
        }
        self.allowed_until.max(Some(self.test.due?))
    }
}

impl FromRow<'_, SqliteRow> for Sitting {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let test = Test::from_row(row)?;
        let attempt = match row.try_get("attempt")? {
            Some(id) => Some(Progress {
                id,
                open_until: row.try_get("open_until")?,
                handed_in: row.try_get::<Option<Time>, _>("handed_in_at")?.is_some(),
                answered: row.try_get("answered")?,
            }),
            None => None,
        };
        let own_marking: Option<Marking> = row.try_get("own_marking")?;
        Ok(Self {
            attempt,
            counted: row.try_get("counted")?,
            allowed_until: row.try_get("allowed_until")?,
            may_retake: row.try_get("may_retake")?,
            is_preview: row.try_get("is_preview")?,
            marking: own_marking.unwrap_or(test.marking),
            test,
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
        let query = sqlx::query_as(sittings!("test.channel = ?2 AND test.id = ?3"));
        let query = query.bind(user).bind(channel).bind(test);
        Ok(query.fetch_optional(&self.readers).await?)
    }

    /// In this channel and the student's classes in this server, or in a DM all. Newest first.
    pub async fn sittings(&self, student: &Caller) -> Result<Vec<Sitting>> {
        let query = sqlx::query_as(sittings!(
            "length > 0 AND test.channel IN (
                 SELECT channel FROM student WHERE player = ?1 AND space = coalesce(?3, space)
                 UNION SELECT ?2)
             ORDER BY test.id DESC LIMIT ?4"
        ))
        .bind(student.player.id)
        .bind(student.place.channel)
        .bind(student.place.guild)
        .bind(LISTED);
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// The positions of the cards that have an answer or a skip.
    pub async fn cards_done(&self, attempt: AttemptId) -> Result<Vec<u32>> {
        let query =
            sqlx::query_scalar("SELECT json_group_array(position) FROM answer WHERE attempt = ?");
        let positions: String = query.bind(attempt).fetch_one(&self.readers).await?;
        Ok(json::decode(&positions)?)
    }

    /// Whoever has used `/class` in this channel.
    pub async fn teachers(&self, channel: ChannelId) -> Result<Vec<UserId>> {
        let query = sqlx::query_scalar("SELECT player FROM teacher WHERE channel = ?");
        Ok(query.bind(channel).fetch_all(&self.readers).await?)
    }
}
