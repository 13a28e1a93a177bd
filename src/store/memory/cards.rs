//! The cards in a person's memory.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::tz::TimeZone;
use serde::Serialize;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::card::marking::Marking;
use crate::card::{Card, Deck, DeckRef, Identity};
use crate::memory::{self, Memory, Recall, Trace};
use crate::model::{CardId, CourseId, Day, Keyword, MemoryId, Time, UserId};
use crate::store::cards::{self, StoredCard};
use crate::store::json::{FromJson, Json};
use crate::store::statement::{rows, statement, values};
use crate::store::types::from_row;
use crate::store::{Result, Store};

/// The most cards that one person keeps.
pub const MAX_REMEMBERED: u32 = 50_000;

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
    /// The way round that it is learnt.
    pub card: Card,
    /// Of its last miss.
    pub marking: Option<Marking>,
    pub trace: Trace,
}

impl FromRow<'_, SqliteRow> for Remembered {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let card = Card::from_row(row)?;
        let before: Option<FromJson<Memory>> = row.try_get("before")?;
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

/// One thing for a memory to learn.
#[derive(Clone, Debug)]
pub struct Recalled {
    pub card: Card,
    pub recall: Recall,
    pub at: Time,
    pub marking: Option<Marking>,
    /// It brings the card into the memory, if that does not have it yet.
    pub enters: bool,
}

impl Recalled {
    /// Outside Learn only a miss brings a card in, and only one that can be asked without a voice.
    pub fn in_passing(card: Card, recall: Recall, at: Time, marking: Option<Marking>) -> Self {
        let has_question = !card.prompt.is_blank() || card.answer.media().recording.is_some();
        let enters = recall == Recall::Wrong && has_question && !card.answer.stored().is_empty();
        Self {
            card,
            recall,
            at,
            marking,
            enters,
        }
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
    let text = || {
        Key::Text(
            card.prompt.stored().to_owned(),
            card.answer.stored().to_owned(),
        )
    };
    card.id.map_or_else(text, Key::Saved)
}

#[derive(Serialize)]
struct MemoryRow {
    id: Option<MemoryId>,
    #[serde(flatten)]
    card: StoredCard,
    marking: Option<&'static str>,
    #[serde(flatten)]
    memory: Memory,
    before: Option<Memory>,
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
        remembered!(
            "course = {course} AND due <= {now}
             ORDER BY due DESC, memory.id DESC LIMIT {limit} OFFSET {offset}",
            course,
            now,
            limit,
            offset,
        )
        .all(self)
        .await
    }

    pub async fn remembered(
        &self,
        course: CourseId,
        ids: Vec<MemoryId>,
    ) -> Result<Vec<Remembered>> {
        let memories = Json::list(ids);
        remembered!(
            "memory.id IN (SELECT value FROM json_each({memories})) AND +course = {course}",
            memories,
            course
        )
        .all(self)
        .await
    }

    /// Those due first. Show only what the secrecy rule lets through.
    pub async fn all_remembered(&self, user: UserId) -> Result<Vec<Remembered>> {
        remembered!("player = {user} ORDER BY due, memory.id", user)
            .all(self)
            .await
    }

    /// For each of `cards`, what the course has of it.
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
        Ok(cards
            .iter()
            .map(|card| by_key.get(&key(card)).cloned())
            .collect())
    }

    /// In a saved deck, the position of the first card that the course lacks.
    pub async fn first_unseen(&self, course: CourseId) -> Result<Option<u32>> {
        values!(
            u32,
            "SELECT position FROM card
             WHERE deck = (SELECT deck FROM course WHERE id = {course})
               AND NOT EXISTS (SELECT 1 FROM memory WHERE card = card.id AND course = {course})
             ORDER BY position LIMIT 1",
            course,
        )
        .optional(self)
        .await
    }

    /// Counts answers to cards of `deck`, from anywhere. A full memory takes no new card.
    pub async fn remember(
        &self,
        user: UserId,
        deck: &Identity,
        mut answers: Vec<Recalled>,
        zone: &TimeZone,
    ) -> Result<()> {
        if answers.is_empty() {
            return Ok(());
        }
        let transaction = self.begin().await?;
        let saved = values!(
            CardId,
            "SELECT card.id FROM json_each({cards}) CROSS JOIN card
             WHERE card.id = value ->> 'card' AND deck = {deck}",
            cards = cards::to_json(answers.iter().map(|answer| &answer.card)),
            deck = deck.id(),
        );
        let saved: HashSet<CardId> = saved.all(&transaction).await?.into_iter().collect();
        for answer in &mut answers {
            answer.card.id.take_if(|id| !saved.contains(id));
        }
        let belongs = |answer: &Recalled| deck.id().is_none() || answer.card.id.is_some();
        let (own, removed) = answers.into_iter().partition(belongs);
        let loose = Identity {
            source: DeckRef::Loose,
            ..deck.clone()
        };
        for (deck, answers) in [(deck, own), (&loose, removed)] {
            transaction.remember_in(user, deck, answers, zone).await?;
        }
        transaction.commit().await
    }

    async fn remember_in(
        &self,
        user: UserId,
        deck: &Identity,
        answers: Vec<Recalled>,
        zone: &TimeZone,
    ) -> Result<()> {
        if answers.is_empty() {
            return Ok(());
        }
        let begun = self.find_course(user, deck).await?;
        let course = match begun {
            Some(course) => course,
            None => self.begin_course(user, deck).await?,
        };
        let cards = Vec::from_iter(answers.iter().map(|answer| answer.card.clone()));
        let mut old = self.memories_of(course, &cards).await?;
        let mut room = 0;
        if old.iter().any(Option::is_none) {
            if deck.is_lasting() && self.adopt(user, course, &cards).await? > 0 {
                old = self.memories_of(course, &cards).await?;
            }
            room = MAX_REMEMBERED.saturating_sub(self.cards_remembered(user).await?);
        }
        let mut rows = Vec::new();
        let mut forgotten = Vec::new();
        let mut practised = None;
        for (answer, old) in answers.iter().zip(old) {
            let (id, trace) = old.as_ref().map(|old| (old.id, old.trace)).unzip();
            let enters = answer.enters && (id.is_some() || room > 0);
            match memory::record(trace, answer.recall, answer.at, enters, zone) {
                new if new == trace => {}
                None => forgotten.extend(id),
                Some(Trace { memory, before }) => {
                    room -= u32::from(id.is_none());
                    practised = practised.max(memory.answered.filter(|&at| at == answer.at));
                    let of_miss = answer.marking.filter(|_| answer.recall == Recall::Wrong);
                    let marking = of_miss
                        .or(old.and_then(|old| old.marking))
                        .map(Keyword::name);
                    rows.push(MemoryRow {
                        id,
                        card: (&answer.card).into(),
                        marking,
                        memory,
                        before,
                    });
                }
            }
        }
        // A course that was empty already may be showing its first new cards.
        let may_end = begun.is_none() || !forgotten.is_empty();
        self.write_memories(course, rows, forgotten).await?;
        if may_end {
            self.end_if_empty(course).await?;
        }
        match practised {
            Some(at) => self.note_practice(user, Day::at(at, zone)).await,
            None => Ok(()),
        }
    }

    /// Moves a person's loose copies of `cards` into the course, with their schedules.
    async fn adopt(&self, user: UserId, course: CourseId, cards: &[Card]) -> Result<u64> {
        let update = statement!(
            "UPDATE OR IGNORE memory SET course = {course}, card = copy.card,
                 prompt = iif(copy.card IS NULL, prompt, NULL), answer = iif(copy.card IS NULL, answer, NULL),
                 commas = iif(copy.card IS NULL, commas, NULL), media = iif(copy.card IS NULL, media, NULL)
             FROM (
                 SELECT own.id, value ->> 'card' AS card
                 FROM course CROSS JOIN json_each({cards}) CROSS JOIN memory own INDEXED BY memory_by_text
                 WHERE player = {user} AND source = 'loose' AND own.course = course.id AND own.card IS NULL
                   AND (own.prompt, own.answer) = (value ->> 'prompt', value ->> 'answer')) copy
             WHERE memory.id = copy.id",
            course, user, cards = cards::to_json(cards),
        );
        update.run(self).await
    }

    /// A memory of a built-in card is a copy, so this gives each copy its deck's present answer.
    pub async fn follow_built_in(&self, decks: &BTreeMap<String, Deck>) -> Result<()> {
        let studied = values!(
            String,
            "SELECT DISTINCT name FROM course WHERE source = 'built-in'"
        );
        let studied = studied.all(self).await?;
        for (name, deck) in decks.iter().filter(|(name, _)| studied.contains(name)) {
            let update = statement!(
                "UPDATE OR IGNORE memory SET prompt = iif(reversed, new.answer, new.prompt),
                     answer = iif(reversed, new.prompt, new.answer)
                 FROM course, (
                     SELECT value ->> 'prompt' AS prompt, value ->> 'answer' AS answer
                     FROM json_each({cards}) GROUP BY 1 HAVING count(*) = 1) new
                 WHERE source = 'built-in' AND name = {name} AND memory.course = course.id
                   AND new.prompt = iif(reversed, memory.answer, memory.prompt)
                   AND new.answer <> iif(reversed, memory.prompt, memory.answer)",
                name = name.clone(),
                cards = cards::to_json(&deck.cards),
            );
            update.run(self).await?;
        }
        Ok(())
    }

    async fn end_if_empty(&self, course: CourseId) -> Result<()> {
        let delete = statement!(
            "DELETE FROM course WHERE id = {course} AND cards = 0",
            course
        );
        delete.run(self).await.map(drop)
    }

    async fn write_memories(
        &self,
        course: CourseId,
        rows: Vec<MemoryRow>,
        forgotten: Vec<MemoryId>,
    ) -> Result<()> {
        let write = statement!(
            "INSERT INTO memory (id, course, card, prompt, answer, commas, media, marking, needs, answers,
                 answered, due, reviewed, days, stability, difficulty, reviews, lapses, before)
             SELECT value ->> 'id', {course}, value ->> 'card', copy ->> 'prompt', copy ->> 'answer',
                 copy ->> 'commas', copy ->> 'media', value ->> 'marking', value ->> 'needs',
                 value ->> 'answers', value ->> 'answered', value ->> 'due', value ->> 'reviewed',
                 value ->> 'days', value ->> 'stability', value ->> 'difficulty', value ->> 'reviews',
                 value ->> 'lapses', value ->> 'before'
             FROM (SELECT value, iif(value ->> 'card' IS NULL, value, NULL) AS copy FROM json_each({rows}))
             WHERE true
             ON CONFLICT (id) DO UPDATE SET
                 (marking, needs, answers, answered, due, reviewed, days, stability, difficulty, reviews,
                  lapses, before)
                 = (excluded.marking, excluded.needs, excluded.answers, excluded.answered, excluded.due,
                    excluded.reviewed, excluded.days, excluded.stability, excluded.difficulty,
                    excluded.reviews, excluded.lapses, excluded.before)
             ON CONFLICT DO NOTHING;
             DELETE FROM memory WHERE id IN (SELECT value FROM json_each({memories}))",
            course, rows = Json::records(rows), memories = Json::list(forgotten),
        );
        write.run(self).await.map(drop)
    }
}
