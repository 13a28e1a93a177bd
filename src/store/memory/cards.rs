//! Finds the cards in a person's memory.

use std::collections::HashMap;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::card::Card;
use crate::card::marking::Marking;
use crate::memory::{Memory, Trace};
use crate::model::{CardId, CourseId, MemoryId, Time, UserId};
use crate::store::json::JsonParam;
use crate::store::statement::{rows, values};
use crate::store::types::from_row;
use crate::store::{Result, Store, cards};

from_row!(Memory {
    needs,
    answers,
    answered,
    due,
    reviewed,
    days,
    stability,
    difficulty,
    reviews,
    lapses
});

#[derive(Clone, Debug)]
pub struct Remembered {
    pub id: MemoryId,
    pub course: CourseId,
    /// Turned the way round that it is learnt.
    pub card: Card,
    /// The marking of the card's last miss.
    pub marking: Option<Marking>,
    pub trace: Trace,
}

impl FromRow<'_, SqliteRow> for Remembered {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let card = Card::from_row(row)?;
        let before: Option<sqlx::types::Json<Memory>> = row.try_get("before")?;
        Ok(Self {
            id: row.try_get("id")?,
            course: row.try_get("course")?,
            card: if row.try_get("turned")? {
                card.reversed()
            } else {
                card
            },
            marking: row.try_get("marking")?,
            trace: Trace {
                memory: Memory::from_row(row)?,
                before: before.map(|json| json.0),
            },
        })
    }
}

/// The [`Remembered`] cards that `$filter` picks.
macro_rules! remembered {
    ($filter:literal, $($parameters:tt)*) => {
        rows!(
            Remembered,
            concat!(
                "SELECT memory.id, course, card, marking, needs, answers, answered, due, reviewed, days,
                        stability, difficulty, reviews, lapses, before,
                        coalesce(saved.prompt, memory.prompt) AS prompt,
                        coalesce(saved.answer, memory.answer) AS answer,
                        coalesce(saved.commas, memory.commas) AS commas,
                        coalesce(saved.media, memory.media) AS media,
                        card IS NOT NULL AND reversed AS turned
                 FROM memory JOIN course ON course.id = course LEFT JOIN card saved ON saved.id = card
                 WHERE ",
                $filter
            ),
            $($parameters)*
        )
    };
}

/// What tells a course's cards apart.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Saved(CardId),
    Text(String, String),
}

fn key(card: &Card) -> Key {
    match card.id {
        Some(id) => Key::Saved(id),
        None => Key::Text(card.prompt.stored().into(), card.answer.stored().into()),
    }
}

impl Store {
    /// Latest first, so that a card that has just been missed is not left behind a backlog.
    pub async fn due_cards(
        &self,
        course: CourseId,
        now: Time,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<Remembered>> {
        let query = remembered!(
            "course = {course} AND due <= {now}
             ORDER BY due DESC, memory.id DESC LIMIT {limit} OFFSET {offset}",
            course,
            now,
            limit,
            offset,
        );
        query.all(self).await
    }

    pub async fn remembered(
        &self,
        course: CourseId,
        ids: Vec<MemoryId>,
    ) -> Result<Vec<Remembered>> {
        let memories = JsonParam::list(ids);
        let query = remembered!(
            "memory.id IN (SELECT value FROM json_each({memories})) AND +course = {course}",
            memories,
            course
        );
        query.all(self).await
    }

    /// Soonest due first. Show only what the secrecy rule lets through.
    pub async fn all_remembered(&self, user: UserId) -> Result<Vec<Remembered>> {
        let query = remembered!("player = {user} ORDER BY due, memory.id", user);
        query.all(self).await
    }

    /// For each of `cards`, the course's memory of that card.
    pub async fn memories_of(
        &self,
        course: CourseId,
        cards: &[Card],
    ) -> Result<Vec<Option<Remembered>>> {
        let found = remembered!(
            "memory.id IN (
                 SELECT own.id FROM json_each({cards}) CROSS JOIN memory own
                 WHERE own.card = value ->> 'card' AND own.course = {course}
                 UNION ALL
                 SELECT own.id FROM json_each({cards}) CROSS JOIN memory own INDEXED BY memory_by_text
                 WHERE own.card IS NULL AND own.course = {course}
                   AND (own.prompt, own.answer) = (value ->> 'prompt', value ->> 'answer'))",
            course,
            cards = cards::to_json(cards),
        );
        let found = found.all(self).await?.into_iter();
        let by_key: HashMap<Key, Remembered> =
            found.map(|found| (key(&found.card), found)).collect();
        let memory_of = |card| by_key.get(&key(card)).cloned();
        Ok(cards.iter().map(memory_of).collect())
    }

    /// In a saved deck, the position of the first card that the course lacks.
    pub async fn first_unseen(&self, course: CourseId) -> Result<Option<u32>> {
        let query = values!(
            u32,
            "SELECT position FROM card
             WHERE deck = (SELECT deck FROM course WHERE id = {course})
               AND NOT EXISTS (SELECT 1 FROM memory WHERE card = card.id AND course = {course})
             ORDER BY position LIMIT 1",
            course,
        );
        query.optional(self).await
    }
}
