//! A course is what one person is learning of one deck, one way round.

use sqlx::FromRow;

use crate::card::LoadedDeck;
use crate::model::{CourseId, DeckId, Space, Time, UserId, keywords};
use crate::store::statement::{rows, statement, values};
use crate::store::{Result, Store};

/// Due cards are counted no further, so that a long absence does not slow every press.
pub const MOST_COUNTED: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Saved,
    BuiltIn,
    /// Its cards are copies: of a file that was only played, or of cards that have been removed.
    Loose,
}

keywords!(Source { Saved = "saved", BuiltIn = "built-in", Loose = "loose" });

/// The deck of a course.
#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct CourseDeck {
    pub source: Source,
    #[sqlx(rename = "deck")]
    pub id: Option<DeckId>,
    pub name: String,
    /// To answer in. Empty if it is not known.
    pub language: String,
    pub reversed: bool,
}

impl From<&LoadedDeck> for CourseDeck {
    fn from(deck: &LoadedDeck) -> Self {
        Self {
            source: match deck.id() {
                Some(_) => Source::Saved,
                None if deck.built_in => Source::BuiltIn,
                None => Source::Loose,
            },
            id: deck.id(),
            name: deck.name.clone(),
            language: deck.language().unwrap_or_default().to_owned(),
            reversed: deck.reversed,
        }
    }
}

impl CourseDeck {
    /// The name and language as its row has them. A saved deck's may change, and are looked up.
    fn stored(&self) -> (&str, &str) {
        match self.source {
            Source::Saved => ("", ""),
            Source::BuiltIn => (&self.name, ""),
            Source::Loose => (&self.name, &self.language),
        }
    }
}

#[derive(Clone, Debug, FromRow)]
pub struct Course {
    pub id: CourseId,
    #[sqlx(flatten)]
    pub deck: CourseDeck,
    /// Of a saved deck.
    pub space: Option<Space>,
    pub hidden: bool,
    /// How many of its cards have entered the memory.
    pub cards: u32,
    pub known: u32,
}

#[derive(Clone, Debug, FromRow)]
pub struct Workload {
    #[sqlx(flatten)]
    pub course: Course,
    /// At most [`MOST_COUNTED`].
    pub due: u32,
    /// When the first of the others is due.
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
    /// `None` if it is forgotten, or someone else's.
    pub async fn course(&self, user: UserId, course: CourseId) -> Result<Option<Course>> {
        rows!(
            Course,
            "SELECT * FROM named_course WHERE id = {course} AND player = {user}",
            course,
            user
        )
        .optional(self)
        .await
    }

    pub async fn workload(&self, course: CourseId, now: Time) -> Result<Option<Workload>> {
        workloads!("id = {course}", now, course)
            .optional(self)
            .await
    }

    /// Of the courses that have cards, newest first.
    pub async fn workloads(&self, user: UserId, now: Time) -> Result<Vec<Workload>> {
        workloads!("player = {user} AND cards > 0 ORDER BY id DESC", now, user)
            .all(self)
            .await
    }

    pub async fn find_course(&self, user: UserId, deck: &CourseDeck) -> Result<Option<CourseId>> {
        let (name, answer_language) = deck.stored();
        values!(
            CourseId,
            "SELECT id FROM course
             WHERE (player, source, coalesce(deck, 0), name, language, reversed)
                   = ({user}, {source}, coalesce({deck}, 0), {name}, {answer_language}, {reversed})",
            user, source = deck.source, deck = deck.id, name, answer_language, reversed = deck.reversed,
        ).optional(self).await
    }

    /// Finds it if it is begun already. Follows [`Self::note_name`].
    pub async fn begin_course(&self, user: UserId, deck: &CourseDeck) -> Result<CourseId> {
        let (name, answer_language) = deck.stored();
        values!(
            CourseId,
            "INSERT INTO course (player, source, deck, name, language, reversed)
             VALUES ({user}, {source}, {deck}, {name}, {answer_language}, {reversed})
             ON CONFLICT DO UPDATE SET name = name RETURNING id",
            user,
            source = deck.source,
            deck = deck.id,
            name,
            answer_language,
            reversed = deck.reversed,
        )
        .one(self)
        .await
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

    /// In all their courses.
    pub async fn cards_remembered(&self, user: UserId) -> Result<u32> {
        values!(
            u32,
            "SELECT coalesce(sum(cards), 0) FROM course WHERE player = {user}",
            user
        )
        .one(self)
        .await
    }
}
