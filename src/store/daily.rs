//! Each server's word of each day, and everyone's one go at it.

use std::collections::HashSet;

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use super::personal::{Snowflake, Utc};
use super::types::stored_as;
use super::{Result, Store, remember};
pub use crate::model::Day;
use crate::model::language::Language;
use crate::model::{Player, Space, Time, UserId};

/// It has no `Debug`, so that it cannot reach a log.
#[derive(Clone, FromRow)]
pub struct DailyWord {
    pub day: Day,
    pub language: Language,
    pub word: String,
    /// How often the language's list had been used up.
    pub lap: u32,
}

/// What one guess came to. Its letter is stored.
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
    finished_at: Option<Time>,
}

impl Go {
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
    finished_utc: Option<Utc>,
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
            "SELECT day, language, word, lap FROM daily_word WHERE space = ? AND day = ?",
        );
        Ok(query
            .bind(space)
            .bind(day)
            .fetch_optional(&self.readers)
            .await?)
    }

    /// The lap that the language's list is on, and the words that it has had.
    pub async fn used_words(
        &self,
        space: Space,
        language: Language,
    ) -> Result<(u32, HashSet<String>)> {
        let query = sqlx::query_as(
            "SELECT lap, word FROM daily_word
             WHERE space = ?1 AND language = ?2
               AND lap = (SELECT max(lap) FROM daily_word WHERE space = ?1 AND language = ?2)",
        );
        let rows: Vec<(u32, String)> = query
            .bind(space)
            .bind(language)
            .fetch_all(&self.readers)
            .await?;
        let lap = rows.first().map_or(0, |&(lap, _)| lap);
        Ok((lap, rows.into_iter().map(|(_, word)| word).collect()))
    }

    /// Makes it the word of its day unless that has one, and returns whichever holds.
    pub async fn set_daily_word(&self, space: Space, word: DailyWord) -> Result<DailyWord> {
        let query = sqlx::query_as(
            "INSERT INTO daily_word (space, day, language, word, lap) VALUES (?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET word = word RETURNING day, language, word, lap",
        )
        .bind(space)
        .bind(word.day)
        .bind(word.language)
        .bind(word.word)
        .bind(word.lap);
        self.writer.write(|db| Box::pin(query.fetch_one(db))).await
    }

    /// Records whether a day's morning post is out. False if it was so already.
    pub async fn set_announced(&self, space: Space, day: Day, announced: bool) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE daily_word SET announced = ?3 WHERE space = ?1 AND day = ?2 AND announced <> ?3",
        );
        Ok(self
            .execute(query.bind(space).bind(day).bind(announced))
            .await?
            > 0)
    }

    /// An empty one if they have not begun.
    pub async fn go(&self, space: Space, day: Day, user: UserId) -> Result<Go> {
        let query = sqlx::query_as(
            "SELECT trail, latest, streak, finished_at FROM daily_go
             WHERE space = ? AND day = ? AND player = ?",
        );
        let go = query
            .bind(space)
            .bind(day)
            .bind(user)
            .fetch_optional(&self.readers);
        Ok(go.await?.unwrap_or_default())
    }

    /// A finished go stays as it is. So does one whose latest guess comes again, as by a double tap.
    pub async fn take_turn(
        &self,
        space: Space,
        day: Day,
        player: &Player,
        turn: Turn,
        now: Time,
    ) -> Result<Go> {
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
            .await?;
        self.go(space, day, player.id).await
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

    pub async fn goes_of(&self, user: UserId) -> Result<Vec<ExportedGo>> {
        let query = "SELECT space AS server_id, date(day * 86400, 'unixepoch') AS date,
                            length(trail) AS guesses, trail, latest AS latest_guess, streak,
                            finished_at AS finished_utc
                     FROM daily_go WHERE player = ?1";
        self.rows_of(user, query).await
    }
}
