//! Each server's word of each day, and everyone's one try at it.

use std::collections::HashSet;

use serde::Serialize;
use sqlx::FromRow;

use super::personal::{Snowflake, Utc};
use super::statement::{rows, statement, values};
use super::{Result, Store};
use crate::model::language::Language;
use crate::model::{Day, Player, Space, Time, UserId};

/// Has no `Debug`, so that the word cannot reach a log.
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
pub enum GuessResult {
    Hit = b'h',
    Miss = b'm',
    WrongWord = b'w',
    Solved = b's',
}

/// One player's try at one day's word.
#[derive(Clone, Default, FromRow)]
pub struct DailyTry {
    trail: String,
    /// The guesses, one a line, until the try is finished.
    guessed: Option<String>,
    /// Days solved in a row, up to this one. 0 unless it is solved.
    pub streak: u32,
    pub points: u32,
    pub shared: bool,
    finished_at: Option<Time>,
}

impl DailyTry {
    pub fn has_begun(&self) -> bool {
        self.guesses() > 0 || self.is_finished()
    }

    pub fn guesses(&self) -> usize {
        self.trail.len()
    }

    pub fn guessed(&self) -> impl Iterator<Item = &str> {
        self.guessed.as_deref().unwrap_or_default().lines()
    }

    pub fn results(&self) -> impl Iterator<Item = GuessResult> {
        const ALL: [GuessResult; 4] = [
            GuessResult::Hit,
            GuessResult::Miss,
            GuessResult::WrongWord,
            GuessResult::Solved,
        ];
        let result = |letter| ALL.into_iter().find(|&result| result as u8 == letter);
        self.trail.bytes().filter_map(result)
    }

    pub fn is_solved(&self) -> bool {
        self.streak > 0
    }

    pub fn is_finished(&self) -> bool {
        self.finished_at.is_some()
    }
}

/// What a player does in their try.
pub enum DailyMove {
    Guess(String, GuessResult),
    GiveUp,
}

/// How one player has done at the daily word.
#[derive(Clone, Copy, Debug, Default, FromRow)]
pub struct Streaks {
    pub solved: u32,
    /// A streak is not broken while today's word can still be solved.
    pub current: u32,
    pub longest: u32,
}

/// How a server did at one day's word. Barred members are left out.
#[derive(Clone, Copy, FromRow)]
pub struct Turnout {
    pub tried: u32,
    /// Days in a row, up to this one, on which someone solved the word.
    pub streak: u32,
}

#[derive(FromRow, Serialize)]
pub struct ExportedTry {
    server_id: Snowflake,
    date: String,
    guesses: u32,
    trail: String,
    guessed: Option<String>,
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
        values!(Day, "SELECT coalesce(max(day), {day}) FROM daily_word WHERE space = {space} AND day > {day}", space, day).one(self).await
    }

    pub async fn daily_word(&self, space: Space, day: Day) -> Result<Option<DailyWord>> {
        rows!(
            DailyWord,
            "SELECT * FROM daily_word WHERE space = {space} AND day = {day}",
            space,
            day
        )
        .optional(self)
        .await
    }

    /// The lap that a deck, or else the language's list, is on, and the words that the lap has had.
    pub async fn used_words(
        &self,
        space: Space,
        language: Language,
        deck: Option<&str>,
    ) -> Result<(u32, HashSet<String>)> {
        let rows = rows!(
            (u32, String),
            "WITH drawn AS (
                 SELECT lap, word FROM daily_word
                 WHERE space = {space} AND language = {language} AND deck IS {name})
             SELECT lap, word FROM drawn WHERE lap = (SELECT max(lap) FROM drawn)",
            space,
            language,
            name = deck,
        )
        .all(self)
        .await?;
        let lap = rows.first().map_or(0, |&(lap, _)| lap);
        Ok((lap, rows.into_iter().map(|(_, word)| word).collect()))
    }

    /// Stores `word` unless its day has a word already, and returns the day's word.
    pub async fn set_daily_word(&self, space: Space, word: DailyWord) -> Result<DailyWord> {
        rows!(
            DailyWord,
            "INSERT INTO daily_word (space, day, language, word, deck, lap)
             VALUES ({space}, {day}, {language}, {word}, {name}, {number})
             ON CONFLICT DO UPDATE SET word = word RETURNING day, language, word, deck, lap",
            space,
            day = word.day,
            language = word.language,
            word = word.word,
            name = word.deck,
            number = word.lap,
        )
        .one(self)
        .await
    }

    /// Whether the day's morning post is out.
    pub async fn is_announced(&self, space: Space, day: Day) -> Result<bool> {
        values!(bool, "SELECT EXISTS (SELECT 1 FROM daily_word WHERE (space, day) = ({space}, {day}) AND announced)", space, day).one(self).await
    }

    pub async fn set_announced(&self, space: Space, day: Day) -> Result<()> {
        statement!(
            "UPDATE daily_word SET announced = 1 WHERE space = {space} AND day = {day}",
            space,
            day
        )
        .run(self)
        .await
        .map(drop)
    }

    /// An empty try if the player has not begun, and `None` if their try has been erased.
    pub async fn daily_try(
        &self,
        space: Space,
        day: Day,
        user: UserId,
    ) -> Result<Option<DailyTry>> {
        let stored = rows!(
            DailyTry,
            "SELECT * FROM daily_go WHERE (space, day, player) = ({space}, {day}, {user})",
            space,
            day,
            user
        );
        if let Some(stored) = stored.optional(self).await? {
            return Ok(Some(stored));
        }
        // A try that has begun since the first read must not pass for an erased one.
        let is_erased = values!(
            bool,
            "SELECT EXISTS (SELECT 1 FROM daily_begun LEFT JOIN daily_go USING (space, day, player)
                            WHERE (space, day, player) = ({space}, {day}, {user}) AND trail IS NULL)",
            space, day, user,
        );
        Ok((!is_erased.one(self).await?).then(DailyTry::default))
    }

    /// False if the flag had that value already.
    pub async fn set_shared(
        &self,
        space: Space,
        day: Day,
        user: UserId,
        shared: bool,
    ) -> Result<bool> {
        let update = statement!(
            "UPDATE daily_go SET shared = {shared}
             WHERE (space, day, player) = ({space}, {day}, {user}) AND shared <> {shared}",
            space,
            day,
            user,
            shared,
        );
        Ok(update.run(self).await? > 0)
    }

    /// Deletes all that was left of the day's erased tries.
    pub async fn end_day(&self, space: Space, day: Day) -> Result<()> {
        statement!(
            "DELETE FROM daily_begun WHERE space = {space} AND day <= {day}",
            space,
            day
        )
        .run(self)
        .await
        .map(drop)
    }

    /// A finished try stays as it is. So does one whose latest guess comes again, as by a double tap.
    pub async fn make_daily_move(
        &self,
        space: Space,
        day: Day,
        player: &Player,
        played: DailyMove,
        now: Time,
    ) -> Result<()> {
        let (result, latest) = match played {
            DailyMove::Guess(_, GuessResult::Solved) => (Some(GuessResult::Solved), None),
            DailyMove::Guess(guess, result) => (Some(result), Some(guess)),
            DailyMove::GiveUp => (None, None),
        };
        let insert = statement!(
            "INSERT INTO daily_go (space, day, player, trail, guessed, finished_at, streak)
             VALUES ({space}, {day}, {user}, {trail}, {typed}, {finished}, {won} * (1 + coalesce(
                 (SELECT streak FROM daily_go
                  WHERE (space, day, player) = ({space}, {day} - 1, {user})), 0)))
             ON CONFLICT DO UPDATE SET trail = trail || {trail},
                 guessed = guessed || char(10) || {typed},
                 finished_at = {finished}, streak = excluded.streak
             WHERE finished_at IS NULL
               AND (char(10) || guessed LIKE '%' || char(10) || {typed}) IS NOT TRUE",
            space,
            day,
            user = player.id,
            trail = String::from_iter(result.map(|result| char::from(result as u8))),
            finished = latest.is_none().then_some(now),
            typed = latest,
            won = result == Some(GuessResult::Solved),
        );
        let transaction = self.begin().await?;
        transaction.note_name(space, player).await?;
        insert.run(&transaction).await?;
        transaction.commit().await
    }

    pub async fn streaks(&self, space: Space, user: UserId, today: Day) -> Result<Streaks> {
        rows!(
            Streaks,
            "SELECT count(*) FILTER (WHERE streak > 0) AS solved, coalesce(max(streak), 0) AS longest,
                    coalesce((SELECT streak FROM daily_go
                              WHERE player = {user} AND space = {space} AND day >= {day} - 1
                                AND finished_at IS NOT NULL ORDER BY day DESC), 0) AS current
             FROM daily_go WHERE player = {user} AND space = {space}",
            user, space, day = today,
        ).one(self).await
    }

    pub async fn turnout(&self, space: Space, day: Day) -> Result<Turnout> {
        rows!(
            Turnout,
            "WITH RECURSIVE
                 goes AS NOT MATERIALIZED (
                     SELECT day, streak FROM daily_go WHERE space = {space}
                       AND player NOT IN (SELECT player FROM barred WHERE space = {space})),
                 run (day) AS (
                     SELECT {day} UNION ALL SELECT day - 1 FROM run
                     WHERE EXISTS (SELECT 1 FROM goes WHERE goes.day = run.day AND streak > 0))
             SELECT (SELECT count(*) FROM goes WHERE day = {day}) AS tried,
                    (SELECT count(*) - 1 FROM run) AS streak",
            space,
            day,
        )
        .one(self)
        .await
    }

    pub async fn starts_of(&self, user: UserId) -> Result<Vec<ExportedStart>> {
        rows!(
            ExportedStart,
            "SELECT space AS server_id, date(day * 86400, 'unixepoch') AS date
             FROM daily_begun WHERE player = {user}",
            user,
        )
        .all(self)
        .await
    }

    pub async fn daily_tries_of(&self, user: UserId) -> Result<Vec<ExportedTry>> {
        rows!(
            ExportedTry,
            "SELECT space AS server_id, date(day * 86400, 'unixepoch') AS date, length(trail) AS guesses,
                    trail, guessed, streak, shared, finished_at AS finished_utc
             FROM daily_go WHERE player = {user}",
            user,
        ).all(self).await
    }
}
