//! Each server's word of each day, and everyone's one go at it.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use super::personal::{Snowflake, Utc};
use super::types::stored_as;
use super::{Result, Store, remember};
use crate::model::language::Language;
use crate::model::{Player, Space, Time, UserId};

/// A date by a server's calendar, in days since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(i32);

stored_as!(Day, i32, |day: &Day| day.0, |raw| Some(Self(raw)));

impl Day {
    pub const ALL: RangeInclusive<Self> = Self(i32::MIN)..=Self(i32::MAX);
    const FIRST: Date = date(1970, 1, 1);

    pub fn at(time: Time, zone: &TimeZone) -> Self {
        Self((time.in_zone(zone).date() - Self::FIRST).get_days())
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn previous(self) -> Self {
        self.minus(1)
    }

    pub fn minus(self, days: i32) -> Self {
        Self(self.0.saturating_sub(days))
    }

    pub fn number(self) -> i32 {
        self.0
    }

    pub fn date(self) -> Date {
        Self::FIRST.saturating_add(SignedDuration::from_hours(24 * i64::from(self.0)))
    }

    /// When the clocks show this hour of it.
    pub fn hour(self, hour: i8, zone: &TimeZone) -> Time {
        let moment = zone.to_timestamp(self.date().at(hour, 0, 0, 0));
        moment.unwrap_or(Timestamp::MAX).into()
    }
}

/// It has no `Debug`, so that it cannot reach a log.
#[derive(Clone, FromRow)]
pub struct DailyWord {
    pub day: Day,
    pub language: Language,
    pub word: String,
    /// The name of the deck that it came from, if not from the usual words.
    pub deck: Option<String>,
    /// How often its list or deck had been used up.
    pub lap: u32,
}

/// What one guess came to. It is stored as this ASCII letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Step {
    Hit = b'h',
    Miss = b'm',
    WrongWord = b'w',
    Solved = b's',
}

/// One player's go at one day's word.
#[derive(Clone, Default, FromRow)]
pub struct Go {
    trail: String,
    /// The latest guess, until the go is finished.
    pub latest: Option<String>,
    /// Days solved in a row, up to this one. 0 unless it is solved.
    pub streak: u32,
    pub points: u32,
    pub shared: bool,
    finished_at: Option<Time>,
}

impl Go {
    pub fn has_begun(&self) -> bool {
        self.guesses() > 0 || self.is_finished()
    }

    pub fn guesses(&self) -> usize {
        self.trail.len()
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        const ALL: [Step; 4] = [Step::Hit, Step::Miss, Step::WrongWord, Step::Solved];
        let step = |letter| ALL.into_iter().find(|&step| step as u8 == letter);
        self.trail.bytes().filter_map(step)
    }

    pub fn is_solved(&self) -> bool {
        self.streak > 0
    }

    pub fn is_finished(&self) -> bool {
        self.finished_at.is_some()
    }
}

/// What a player does in their go.
pub enum Turn {
    Guess(String, Step),
    GiveUp,
}

/// How one player has done at the daily word.
#[derive(Clone, Copy, Debug, Default, FromRow)]
pub struct Streaks {
    pub solved: u32,
    /// It is not broken while today's word can still be solved.
    pub current: u32,
    pub longest: u32,
}

#[derive(FromRow, Serialize)]
pub struct ExportedGo {
    server_id: Snowflake,
    date: String,
    guesses: u32,
    trail: String,
    latest_guess: Option<String>,
    streak: u32,
    shared: u8,
    finished_utc: Option<Utc>,
}

#[derive(FromRow, Serialize)]
pub struct ExportedStart {
    server_id: Snowflake,
    date: String,
}

impl Store {
    /// The day that is being played when the calendar shows `day`. A change of time zone never
    /// takes a server back to a word that it has left behind.
    pub async fn day_in_play(&self, space: Space, day: Day) -> Result<Day> {
        let query = sqlx::query_scalar(
            "SELECT coalesce(max(day), ?2) FROM daily_word WHERE space = ?1 AND day > ?2",
        );
        Ok(query.bind(space).bind(day).fetch_one(&self.readers).await?)
    }

    pub async fn daily_word(&self, space: Space, day: Day) -> Result<Option<DailyWord>> {
        let query = sqlx::query_as(
            "SELECT day, language, word, deck, lap FROM daily_word WHERE space = ? AND day = ?",
        );
        Ok(query
            .bind(space)
            .bind(day)
            .fetch_optional(&self.readers)
            .await?)
    }

    /// The lap that a deck, or else the language's list, is on, and the words that the lap has had.
    pub async fn used_words(
        &self,
        space: Space,
        language: Language,
        deck: Option<&str>,
    ) -> Result<(u32, HashSet<String>)> {
        let query = sqlx::query_as(
            "WITH drawn AS (
                 SELECT lap, word FROM daily_word WHERE space = ? AND language = ? AND deck IS ?)
             SELECT lap, word FROM drawn WHERE lap = (SELECT max(lap) FROM drawn)",
        );
        let rows: Vec<(u32, String)> = query
            .bind(space)
            .bind(language)
            .bind(deck)
            .fetch_all(&self.readers)
            .await?;
        let lap = rows.first().map_or(0, |&(lap, _)| lap);
        Ok((lap, rows.into_iter().map(|(_, word)| word).collect()))
    }

    /// Makes it the word of its day unless that has one, and returns whichever holds.
    pub async fn set_daily_word(&self, space: Space, word: DailyWord) -> Result<DailyWord> {
        let query = sqlx::query_as(
            "INSERT INTO daily_word (space, day, language, word, deck, lap) VALUES (?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET word = word RETURNING day, language, word, deck, lap",
        )
        .bind(space)
        .bind(word.day)
        .bind(word.language)
        .bind(word.word)
        .bind(word.deck).bind(word.lap);
        self.writer.write(|db| Box::pin(query.fetch_one(db))).await
    }

    /// Whether the day's morning post is out.
    pub async fn is_announced(&self, space: Space, day: Day) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM daily_word WHERE space = ? AND day = ? AND announced)",
        );
        Ok(query.bind(space).bind(day).fetch_one(&self.readers).await?)
    }

    pub async fn set_announced(&self, space: Space, day: Day) -> Result<()> {
        let query = sqlx::query("UPDATE daily_word SET announced = 1 WHERE space = ? AND day = ?");
        self.execute(query.bind(space).bind(day)).await.map(drop)
    }

    /// An empty one if they have not begun, and `None` if they have but it has been erased.
    pub async fn go(&self, space: Space, day: Day, user: UserId) -> Result<Option<Go>> {
        let query = sqlx::query_as(
            "SELECT trail, latest, streak, points, shared, finished_at FROM daily_go
             WHERE space = ? AND day = ? AND player = ?",
        );
        let go = query.bind(space).bind(day).bind(user);
        if let Some(go) = go.fetch_optional(&self.readers).await? {
            return Ok(Some(go));
        }
        // A go that has begun since the first read must not pass for an erased one.
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM daily_begun LEFT JOIN daily_go USING (space, day, player)
                            WHERE space = ? AND day = ? AND player = ? AND trail IS NULL)",
        );
        let query = query.bind(space).bind(day).bind(user);
        let is_erased: bool = query.fetch_one(&self.readers).await?;
        Ok((!is_erased).then(Go::default))
    }

    /// False if it was so already.
    pub async fn set_shared(
        &self,
        space: Space,
        day: Day,
        user: UserId,
        shared: bool,
    ) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE daily_go SET shared = ?4
             WHERE (space, day, player) = (?1, ?2, ?3) AND shared <> ?4",
        );
        Ok(self
            .execute(query.bind(space).bind(day).bind(user).bind(shared))
            .await?
            > 0)
    }

    /// Deletes all that was left of the day's erased goes.
    pub async fn end_day(&self, space: Space, day: Day) -> Result<()> {
        let query = sqlx::query("DELETE FROM daily_begun WHERE space = ? AND day <= ?");
        self.execute(query.bind(space).bind(day)).await.map(drop)
    }

    /// A finished go stays as it is. So does one whose latest guess comes again, as by a double tap.
    pub async fn take_turn(
        &self,
        space: Space,
        day: Day,
        player: &Player,
        turn: Turn,
        now: Time,
    ) -> Result<()> {
        let (step, latest) = match turn {
            Turn::Guess(_, Step::Solved) => (Some(Step::Solved), None),
            Turn::Guess(guess, step) => (Some(step), Some(guess)),
            Turn::GiveUp => (None, None),
        };
        let finished_at = latest.is_none().then_some(now);
        let query = sqlx::query(
            "INSERT INTO daily_go (space, day, player, trail, latest, finished_at, streak)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7 * (1 + coalesce(
                 (SELECT streak FROM daily_go WHERE (space, day, player) = (?1, ?2 - 1, ?3)), 0)))
             ON CONFLICT DO UPDATE
             SET trail = trail || ?4, latest = ?5, finished_at = ?6, streak = excluded.streak
             WHERE finished_at IS NULL AND latest IS NOT ?5",
        )
        .bind(space)
        .bind(day)
        .bind(player.id)
        .bind(String::from_iter(step.map(|step| char::from(step as u8))))
        .bind(latest)
        .bind(finished_at)
        .bind(step == Some(Step::Solved));
        let named = player.clone();
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    remember(db, space, &named).await?;
                    query.execute(db).await
                })
            })
            .await
            .map(drop)
    }

    pub async fn streaks(&self, space: Space, user: UserId, today: Day) -> Result<Streaks> {
        let query = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE streak > 0) AS solved, coalesce(max(streak), 0) AS longest,
                    coalesce((SELECT streak FROM daily_go
                              WHERE player = ?1 AND space = ?2 AND day >= ?3 - 1
                                AND finished_at IS NOT NULL
                              ORDER BY day DESC), 0) AS current
             FROM daily_go WHERE player = ?1 AND space = ?2",
        );
        Ok(query
            .bind(user)
            .bind(space)
            .bind(today)
            .fetch_one(&self.readers)
            .await?)
    }

    pub async fn starts_of(&self, user: UserId) -> Result<Vec<ExportedStart>> {
        let query = "SELECT space AS server_id, date(day * 86400, 'unixepoch') AS date
                     FROM daily_begun WHERE player = ?1";
        self.rows_of(user, query).await
    }

    pub async fn goes_of(&self, user: UserId) -> Result<Vec<ExportedGo>> {
        let query = "SELECT space AS server_id, date(day * 86400, 'unixepoch') AS date,
                            length(trail) AS guesses, trail, latest AS latest_guess, streak, shared,
                            finished_at AS finished_utc
                     FROM daily_go WHERE player = ?1";
        self.rows_of(user, query).await
    }
}
