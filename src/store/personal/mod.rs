//! Handing over all that is stored about one person.
//!
//! The fields' names are the keys of the export. A released key keeps its name and its type.

mod marks;

use serde::{Serialize, Serializer};
use sqlx::FromRow;

pub use self::marks::{ExportedAllowance, ExportedAttempt};
use super::boards::ExportedBar;
use super::daily::{ExportedStart, ExportedTry};
use super::statement::{rows, values};
use super::types::stored_as;
use super::{Result, Store};
use crate::model::{Time, UserId};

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
    classes: Vec<ClassEntry>,
    classes_taught: Vec<TaughtClass>,
    bars: Vec<ExportedBar>,
    daily_words: Vec<ExportedTry>,
    daily_words_begun_today: Vec<ExportedStart>,
    decks_added: Vec<AddedDeck>,
    tests_set: Vec<SetTest>,
    changes_made: Vec<MadeChange>,
    practice_days: Vec<PracticeDay>,
    reminder: Option<Reminder>,
    flips_cards: bool,
    accents_forgiven_in: Vec<String>,
}

#[derive(FromRow, Serialize)]
struct Name {
    server_id: Option<Snowflake>,
    name: String,
    given_name: Option<String>,
}

#[derive(FromRow, Serialize)]
struct GameResult {
    server_id: Option<Snowflake>,
    game: String,
    difficulty: Option<String>,
    deck: Option<String>,
    seconds: Option<u32>,
    score: u32,
    behind: u32,
    out_of: Option<u32>,
    won: u8,
    fair: u8,
    ranked: u8,
    private: Option<u8>,
    finished_utc: Utc,
}

#[derive(FromRow, Serialize)]
struct ClassEntry {
    server_id: Snowflake,
    channel_id: Snowflake,
    name: Option<String>,
    name_set_by_teacher: u8,
    student_number: Option<String>,
    time_percent: u16,
    marking: Option<String>,
    on_the_list: u8,
    self_enrolled_utc: Option<Utc>,
    archived_utc: Option<Utc>,
}

#[derive(FromRow, Serialize)]
struct TaughtClass {
    server_id: Snowflake,
    channel_id: Snowflake,
    had_manage_messages: u8,
    only_invited: u8,
    archived_utc: Option<Utc>,
}

#[derive(FromRow, Serialize)]
struct AddedDeck {
    server_id: Snowflake,
    name: String,
}

#[derive(FromRow, Serialize)]
struct SetTest {
    server_id: Snowflake,
    name: String,
}

/// A teacher's line in a class's history, without the student whom the change was for.
#[derive(FromRow, Serialize)]
struct MadeChange {
    changed_utc: Utc,
    change: String,
    test: Option<String>,
}

#[derive(FromRow, Serialize)]
struct PracticeDay {
    day: String,
    known: u32,
}

#[derive(FromRow, Serialize)]
struct Reminder {
    dm_channel_id: Option<Snowflake>,
    asked_utc: Utc,
    language: String,
}

impl Store {
    pub async fn personal_records(&self, user: UserId) -> Result<Records> {
        let names = rows!(
            Name,
            "SELECT nullif(space, {user}) AS server_id, name, given_name FROM member WHERE player = {user}",
            user
        );
        let results = rows!(
            GameResult,
            "SELECT nullif(space, {user}) AS server_id, board AS game, difficulty, deck, seconds, score, behind,
                    out_of, won, fair, ranked, private, finished_at AS finished_utc
             FROM result WHERE player = {user}",
            user,
        );
        let classes = rows!(
            ClassEntry,
            "SELECT space AS server_id, channel AS channel_id, real_name AS name,
                    name_fixed AS name_set_by_teacher, number AS student_number, time_percent, marking,
                    role = 'student' AS on_the_list, self_enrolled AS self_enrolled_utc,
                    archived AS archived_utc
             FROM class_member JOIN class ON id = class
             WHERE player = {user}
               AND (role <> 'teacher' OR coalesce(real_name, number, marking) IS NOT NULL)",
            user,
        );
        let taught = rows!(
            TaughtClass,
            "SELECT space AS server_id, channel AS channel_id, moderator AS had_manage_messages,
                    invited AS only_invited, archived AS archived_utc
             FROM class_member JOIN class ON id = class WHERE player = {user} AND role = 'teacher'",
            user,
        );
        let decks = rows!(
            AddedDeck,
            "SELECT space AS server_id, name FROM deck WHERE author = {user} AND owner IS NULL",
            user
        );
        let tests = rows!(
            SetTest,
            "SELECT space AS server_id, name FROM test WHERE author = {user}",
            user
        );
        let changes = rows!(
            MadeChange,
            "SELECT at AS changed_utc, topic AS change, test_name AS test FROM history
             WHERE author = {user} AND author_name IS NOT NULL ORDER BY id",
            user
        );
        let days = rows!(
            PracticeDay,
            "SELECT date(day * 86400, 'unixepoch') AS day, known FROM practice_day WHERE player = {user}",
            user
        );
        let forgiving = values!(
            String,
            "SELECT own.name FROM named_course own JOIN course USING (id)
             WHERE own.player = {user} AND forgives_accents",
            user
        );
        let reminder = rows!(
            Reminder,
            "SELECT asked_at AS asked_utc, lang AS language, channel AS dm_channel_id
             FROM reminder WHERE player = {user}",
            user
        );
        Ok(Records {
            user_id: Snowflake(user.0),
            names: names.all(self).await?,
            results: results.all(self).await?,
            classes: classes.all(self).await?,
            classes_taught: taught.all(self).await?,
            bars: self.bars_of(user).await?,
            daily_words: self.daily_tries_of(user).await?,
            daily_words_begun_today: self.starts_of(user).await?,
            decks_added: decks.all(self).await?,
            tests_set: tests.all(self).await?,
            changes_made: changes.all(self).await?,
            practice_days: days.all(self).await?,
            reminder: reminder.optional(self).await?,
            flips_cards: self.flips(user).await?,
            accents_forgiven_in: forgiving.all(self).await?,
        })
    }
}
