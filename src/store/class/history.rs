//! Who changed what in a class. Lines are only ever added.

use serde_json::json;
use sqlx::FromRow;

use crate::card::marking::normal_form;
use crate::model::{ClassId, Keyword, Player, TestId, Time, UserId};
use crate::school::{Change, Kind, Topic, Value};
use crate::store::json::JsonParam;
use crate::store::statement::{rows, statement};
use crate::store::{Result, Store};

#[derive(FromRow)]
pub struct HistoryLine {
    pub at: Time,
    /// `None` for what a student did themselves.
    pub author_name: Option<String>,
    pub topic: Topic,
    #[sqlx(json)]
    pub before: Value,
    #[sqlx(json)]
    pub after: Value,
    /// The line is about one student. If `student` is `None`, that student's data is erased.
    pub personal: bool,
    pub student: Option<UserId>,
    /// `None` also once the test is removed.
    pub test: Option<TestId>,
    pub test_name: Option<String>,
    pub test_kind: Option<Kind>,
    pub prompt: Option<String>,
    pub typed: Option<String>,
}

/// Which of a class's lines are wanted.
#[derive(Clone, Copy, Debug)]
pub enum Lines {
    /// Without each student's mark that a change for all of them has moved.
    Overview,
    /// The student's own lines, and those that move everyone's grade or deadline.
    Student(UserId),
    /// All, or all about one test.
    All(Option<TestId>),
}

/// The lines that `$filter` picks.
macro_rules! lines {
    ($filter:literal, $($parameters:tt)*) => {
        rows!(
            HistoryLine,
            concat!(
                "SELECT history.*, prompt FROM history
                 LEFT JOIN test_card USING (test, position) WHERE ",
                $filter
            ),
            $($parameters)*
        )
    };
}

impl Store {
    /// `author` is `None` for what a student did themselves.
    pub async fn record(
        &self,
        class: ClassId,
        author: Option<&Player>,
        now: Time,
        changes: &[Change],
    ) -> Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        let row = |change: &Change| {
            json!({
                "topic": change.topic.name(), "before": change.before, "after": change.after,
                "student": change.student, "test": change.test, "card": change.card,
                "typed": change.typed, "key": change.typed.as_deref().map(normal_form),
                "consequence": change.is_consequence,
            })
        };
        let insert =
            statement!(
            "INSERT INTO history (class, at, author, author_name, topic, before, after, student,
                 personal, test, test_name, test_kind, position, typed, typed_key, consequence)
             SELECT {class}, {now}, {author}, {name}, value ->> 'topic', value -> 'before',
                 value -> 'after', value ->> 'student', value ->> 'student' IS NOT NULL,
                 value ->> 'test', (SELECT name FROM test WHERE test.id = value ->> 'test'),
                 (SELECT kind FROM test WHERE test.id = value ->> 'test'),
                 value ->> 'card', value ->> 'typed', value ->> 'key', value ->> 'consequence'
             FROM json_each({rows}) ORDER BY key",
            class, now, author = author.map(|author| author.id),
            name = author.map(|author| author.name.as_str()),
            rows = JsonParam::records(changes.iter().map(row)),
        );
        insert.run(self).await.map(drop)
    }

    /// Newest first.
    pub async fn history(
        &self,
        class: ClassId,
        wanted: Lines,
        limit: u32,
    ) -> Result<Vec<HistoryLine>> {
        let lines = match wanted {
            Lines::Overview => lines!(
                "history.class = {class} AND NOT consequence ORDER BY history.id DESC LIMIT {limit}",
                class,
                limit
            ),
            Lines::Student(user) => lines!(
                "history.class = {class}
                 AND (student = {user} OR topic IN ('total', 'weight', 'deadline'))
                 ORDER BY history.id DESC LIMIT {limit}",
                class,
                user,
                limit,
            ),
            Lines::All(test) => lines!(
                "history.class = {class} AND ({test} IS NULL OR history.test = {test})
                 ORDER BY history.id DESC LIMIT {limit}",
                class,
                test,
                limit,
            ),
        };
        lines.all(self).await
    }

    /// The lines about one student in every class, oldest first.
    pub async fn history_about(&self, user: UserId) -> Result<Vec<HistoryLine>> {
        let query = lines!("student = {user} ORDER BY history.id", user);
        query.all(self).await
    }
}
