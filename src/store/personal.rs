//! Handing over, and erasing, all that is stored about one person.
//!
//! The fields' names are the keys of the export. Released ones stay, with their types.

use serde::{Serialize, Serializer};
use serde_json::json;
use sqlx::FromRow;

use super::boards::ExportedBar;
use super::daily::{ExportedGo, ExportedStart};
use super::json::Json;
use super::statement::{rows, statement, values};
use super::types::stored_as;
use super::{Result, Store};
use crate::model::{AttemptId, Space, TestId, Time, UserId};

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
    daily_words: Vec<ExportedGo>,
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

/// A teacher's line in a class's history. Whom it is about is that student's data.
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

#[derive(FromRow, Serialize)]
pub struct ExportedAllowance {
    #[serde(skip)]
    pub test_id: TestId,
    test: String,
    until_utc: Option<Utc>,
    retake: u8,
    best_counts: u8,
    excused: u8,
    /// A mark, and so withheld as marks are.
    pub entered_points: Option<f64>,
    entered_out_of: Option<u32>,
}

/// A ruling for one student alone.
#[derive(FromRow, Serialize)]
struct OwnRuling {
    prompt: String,
    typed: String,
    points: f64,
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
    marking: Option<String>,
    tries: u32,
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
            daily_words: self.goes_of(user).await?,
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

    /// With every mark.
    pub async fn allowances_of(&self, user: UserId) -> Result<Vec<ExportedAllowance>> {
        rows!(
            ExportedAllowance,
            "SELECT test.id AS test_id, name AS test, until AS until_utc, retake, best AS best_counts,
                    excused, entered / 2.0 AS entered_points, entered_out_of
             FROM allowance JOIN test ON test.id = allowance.test WHERE player = {user}",
            user,
        ).all(self).await
    }

    /// With every mark.
    pub async fn attempts_of(&self, user: UserId) -> Result<Vec<ExportedAttempt>> {
        let mut attempts = rows!(
            ExportedAttempt,
            "SELECT attempt.id, test.id AS test_id, space AS server_id, name AS test, number AS attempt,
                    started_at AS started_utc, ends_at AS ends_utc, handed_in_at AS handed_in_utc,
                    extra / 1000 AS extra_seconds, purpose > 0 AS preview
             FROM attempt JOIN test ON test.id = attempt.test WHERE player = {user} ORDER BY attempt.id",
            user,
        ).all(self).await?;
        for attempt in &mut attempts {
            let answers = rows!(
                ExportedAnswer,
                "SELECT prompt, typed, earned / 2 AS mark, earned / 2.0 AS points, marking, tries,
                        dropped AS question_dropped, answered_at AS answered_utc
                 FROM marked_answer JOIN test_card USING (test, position)
                 WHERE attempt = {attempt} AND test = {test}",
                attempt = attempt.id,
                test = attempt.test_id,
            );
            let rulings = rows!(
                OwnRuling,
                "SELECT prompt, typed, halves / 2.0 AS points
                 FROM ruling JOIN test_card USING (test, position)
                 WHERE test = {test} AND player = {user} ORDER BY ruling.id",
                test = attempt.test_id,
                user,
            );
            (attempt.answers, attempt.own_rulings) =
                (answers.all(self).await?, rulings.all(self).await?);
        }
        Ok(attempts)
    }

    /// `marked` are the tests in which they have a result. [`Self::scrub`] must follow the commit.
    pub async fn erase_person(&self, user: UserId, marked: Vec<TestId>) -> Result<()> {
        let transaction = self.begin().await?;
        // Rulings and their history quote answers. What nobody else has typed goes with its writer.
        let own_text = rows!(
            (TestId, u32, String),
            "SELECT test.id, position, typed_key FROM test JOIN (
                 SELECT family, position, typed_key FROM test
                 JOIN attempt ON attempt.test = test.id JOIN answer ON answer.attempt = attempt.id
                 WHERE family IN (
                     SELECT family FROM attempt JOIN test ON test.id = attempt.test
                     WHERE player = {user} AND test IN (SELECT test FROM history WHERE typed IS NOT NULL
                                                        UNION SELECT test FROM ruling))
                 GROUP BY family, position, typed_key HAVING min(player = {user})) USING (family)",
            user,
        );
        let row = |(test, card, key)| json!({ "test": test, "card": card, "key": key });
        let rows = Json::records(own_text.all(&transaction).await?.into_iter().map(row));
        let erase = statement!(
            "DELETE FROM ruling WHERE (test, position, typed_key) IN (
                 SELECT value ->> 'test', value ->> 'card', value ->> 'key' FROM json_each({rows}));
             UPDATE history SET typed = NULL, typed_key = NULL
             WHERE student = {user} OR (test, position, typed_key) IN (
                 SELECT value ->> 'test', value ->> 'card', value ->> 'key' FROM json_each({rows}));
             UPDATE history SET before = json_quote('Nothing'), after = json_quote('Nothing')
             WHERE student = {user} AND topic IN ('name', 'number', 'time', 'marking');
             UPDATE test SET erased = erased + 1 WHERE id IN (SELECT value FROM json_each({tests}));
             DELETE FROM player WHERE id = {user}",
            user,
            rows,
            tests = Json::list(marked),
        );
        erase.run(&transaction).await?;
        transaction.disown_media(Space(user.0)).await?;
        transaction.commit().await
    }
}
