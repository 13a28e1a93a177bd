//! A course is what one person is learning of one deck, one way round.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::card::{DeckRef, Identity};
use crate::model::{CourseId, Time, UserId};
use crate::store::statement::{rows, statement, values};
use crate::store::{Result, Store};

/// Due cards are counted no further, so that a long absence does not slow every press.
pub const MOST_COUNTED: u32 = 500;

#[derive(Clone, Debug)]
pub struct Course {
    pub id: CourseId,
    pub deck: Identity,
    /// How many of its cards have entered the memory.
    pub cards: u32,
    pub known: u32,
}

impl FromRow<'_, SqliteRow> for Course {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let name: String = row.try_get("name")?;
        let language: String = row.try_get("language")?;
        let deck = Identity {
            source: match (row.try_get("deck")?, row.try_get("source")?) {
                (Some(id), _) => DeckRef::Saved(id),
                (None, "built-in") => DeckRef::BuiltIn(name.clone()),
                (None, _) => DeckRef::Loose,
            },
            name,
            language: Some(language).filter(|language| !language.is_empty()),
            reversed: row.try_get("reversed")?,
            server: row.try_get("server")?,
            author: row.try_get("author")?,
            hidden: row.try_get("hidden")?,
            ..Identity::default()
        };
        Ok(Self {
            id: row.try_get("id")?,
            deck,
            cards: row.try_get("cards")?,
            known: row.try_get("known")?,
        })
    }
}

/// A course's source, name and language as its row has them. A saved deck's own are looked up.
fn stored(deck: &Identity) -> [&str; 3] {
    let language = deck.language.as_deref().unwrap_or_default();
    match deck.source {
        DeckRef::Saved(_) => ["saved", "", ""],
        DeckRef::BuiltIn(_) => ["built-in", &deck.name, ""],
        _ => ["loose", &deck.name, language],
    }
}

#[derive(Clone, Debug, FromRow)]
pub struct Workload {
    #[sqlx(flatten)]
    pub course: Course,
    /// At most [`MOST_COUNTED`].
    pub due: u32,
    /// When the next card falls due, of those that are not due yet.
    pub next: Option<Time>,
}

/// The [`Workload`]s that `$filter` picks.
macro_rules! workloads {
    ($filter:literal, $now:expr, $($parameters:tt)*) => {
        rows!(
            Workload,
            concat!(
                "SELECT *,
                     (SELECT count(*) FROM (
                          SELECT 1 FROM memory WHERE course = own.id AND due <= {now} LIMIT {limit})) AS due,
                     (SELECT min(due) FROM memory WHERE course = own.id AND due > {now}) AS next
                 FROM named_course own WHERE ",
                $filter
            ),
            now = $now,
            limit = MOST_COUNTED,
            $($parameters)*
        )
    };
}

impl Store {
    /// `None` if the course is forgotten, or someone else's.
    pub async fn course(&self, user: UserId, course: CourseId) -> Result<Option<Course>> {
        let query = rows!(
            Course,
            "SELECT * FROM named_course WHERE id = {course} AND player = {user}",
            course,
            user
        );
        query.optional(self).await
    }

    pub async fn workload(&self, course: CourseId, now: Time) -> Result<Option<Workload>> {
        let query = workloads!("id = {course}", now, course);
        query.optional(self).await
    }

    /// One for each course that has cards, newest first.
    pub async fn workloads(&self, user: UserId, now: Time) -> Result<Vec<Workload>> {
        let query = workloads!("player = {user} AND cards > 0 ORDER BY id DESC", now, user);
        query.all(self).await
    }

    pub async fn find_course(&self, user: UserId, deck: &Identity) -> Result<Option<CourseId>> {
        let [source, name, answer_language] = stored(deck);
        let query = values!(
            CourseId,
            "SELECT id FROM course
             WHERE (player, source, coalesce(deck, 0), name, language, reversed)
                   = ({user}, {source}, coalesce({deck}, 0), {name}, {answer_language}, {reversed})",
            user, source, deck = deck.id(), name, answer_language, reversed = deck.reversed,
        );
        query.optional(self).await
    }

    /// Finds a course that is begun already. Call [`Self::note_name`] first.
    pub async fn begin_course(&self, user: UserId, deck: &Identity) -> Result<CourseId> {
        let [source, name, answer_language] = stored(deck);
        let query = values!(
            CourseId,
            "INSERT INTO course (player, source, deck, name, language, reversed)
             VALUES ({user}, {source}, {deck}, {name}, {answer_language}, {reversed})
             ON CONFLICT DO UPDATE SET name = name RETURNING id",
            user,
            source,
            deck = deck.id(),
            name,
            answer_language,
            reversed = deck.reversed,
        );
        query.one(self).await
    }

    pub async fn forget_course(&self, user: UserId, course: CourseId) -> Result<()> {
        let transaction = self.begin().await?;
        let delete = statement!(
            "DELETE FROM course WHERE id = {course} AND player = {user}",
            course,
            user
        );
        delete.run(&transaction).await?;
        transaction.sweep_media().await?;
        transaction.commit().await
    }

    /// The total over all of a person's courses.
    pub async fn cards_remembered(&self, user: UserId) -> Result<u32> {
        let query = values!(
            u32,
            "SELECT coalesce(sum(cards), 0) FROM course WHERE player = {user}",
            user
        );
        query.one(self).await
    }
}
