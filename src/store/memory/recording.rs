//! Writes answers into a person's memory.

use std::collections::{BTreeMap, HashSet};

use jiff::tz::TimeZone;
use serde::Serialize;

use crate::card::marking::Marking;
use crate::card::{Card, Deck, DeckRef, Identity};
use crate::memory::{self, Memory, Recall, Trace};
use crate::model::{CardId, CourseId, Day, Keyword, MemoryId, Time, UserId};
use crate::store::cards::{self, StoredCard};
use crate::store::json::JsonParam;
use crate::store::statement::{statement, values};
use crate::store::{Result, Store};

/// The most cards that one person keeps.
pub const MAX_REMEMBERED: u32 = 50_000;

/// One thing for a memory to learn.
#[derive(Clone, Debug)]
pub struct Recalled {
    pub card: Card,
    pub recall: Recall,
    pub at: Time,
    pub marking: Option<Marking>,
    /// The answer brings a card that is not remembered yet into the memory.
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
            course, rows = JsonParam::records(rows), memories = JsonParam::list(forgotten),
        );
        write.run(self).await.map(drop)
    }
}
