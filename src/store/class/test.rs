//! Setting, finding and changing tests.

use std::collections::HashSet;
use std::time::Duration;

use sqlx::SqliteConnection;

use crate::card::marking::Marking;
use crate::card::{Card, Paper};
use crate::model::{Caller, ChannelId, DeckId, Lang, MessageId, Space, TestId, Time, name_key};
use crate::offload;
use crate::store::cards::{self, CardRow};
use crate::store::{Result, Store, json, media};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Test {
    pub id: TestId,
    pub space: Space,
    pub channel: ChannelId,
    pub name: String,
    /// The key of its deck's name.
    pub deck: String,
    /// `None` if that deck is built in or removed.
    pub deck_id: Option<DeckId>,
    /// Every change to its cards must raise it, or students go on getting the old ones.
    pub revision: u32,
    pub live: bool,
    /// It was set sealed.
    pub exam: bool,
    /// An exam that is not released.
    pub sealed: bool,
    /// An exam paper, which is answered a page at a time and handed in.
    pub paged: bool,
    /// From each student's own start.
    pub minutes: Option<u16>,
    pub reversed: bool,
    pub listen: bool,
    pub shuffle: bool,
    pub choices: bool,
    pub marking: Marking,
    /// The first so many of its cards are asked. The rest supply wrong choices.
    pub length: u32,
    /// Fixes the choices, and each student's order. Never shown.
    pub seed: i64,
    pub language: Option<String>,
    #[sqlx(rename = "created_at")]
    pub created: Time,
    /// `None` if it opened at once.
    #[sqlx(rename = "opens_at")]
    pub opens: Option<Time>,
    #[sqlx(rename = "due_at")]
    pub due: Option<Time>,
    pub closed: bool,
    /// How many students have erased their results.
    pub erased: u32,
    /// Multiplies its marks and its length in the gradebook.
    pub weight: f64,
    /// Its post, where that is known.
    pub message: Option<MessageId>,
    lang: Option<String>,
    remind_before: Option<u64>,
}

impl Test {
    pub fn is_open(&self, now: Time) -> bool {
        self.has_opened(now) && !self.has_ended(now)
    }

    pub fn has_opened(&self, now: Time) -> bool {
        self.opens.is_none_or(|opens| opens <= now)
    }

    pub fn has_ended(&self, now: Time) -> bool {
        self.closed || self.due.is_some_and(|due| due < now)
    }

    /// When those who have not finished are to be reminded.
    pub fn reminder(&self) -> Option<Time> {
        Some(self.due? - Duration::from_millis(self.remind_before?))
    }

    /// The language that it was posted in.
    pub fn lang(&self) -> Option<Lang> {
        Lang::find(self.lang.as_deref()?)
    }
}

/// A test that is about to be stored.
#[derive(Clone, Debug)]
pub struct NewTest {
    pub space: Space,
    pub channel: ChannelId,
    pub name: String,
    pub paper: Paper,
    pub reversed: bool,
    /// A live round asks its questions in the paper's order, and grows as they are answered.
    pub live: bool,
    pub sealed: bool,
    pub paged: bool,
    pub minutes: Option<u16>,
    pub shuffle: bool,
    pub lang: Lang,
    pub created: Time,
    pub opens: Option<Time>,
    pub due: Option<Time>,
    pub remind_before: Option<Duration>,
}

impl NewTest {
    /// A homework on all of `paper`, with no deadline.
    pub fn on(paper: Paper, teacher: &Caller, reversed: bool) -> Self {
        Self {
            space: teacher.space(),
            channel: teacher.place.channel,
            name: paper.deck.name.clone(),
            paper,
            reversed,
            live: false,
            sealed: false,
            paged: false,
            minutes: None,
            shuffle: false,
            lang: teacher.lang,
            created: teacher.at,
            opens: None,
            due: None,
            remind_before: None,
        }
    }

    /// The asked cards, and then the rest.
    fn cards(&self) -> Vec<Card> {
        let mut asked: Vec<usize> = self.paper.positions().collect();
        if !self.live {
            // Each student gets an order of their own, and the report keeps the deck's.
            asked.sort_unstable();
        }
        let is_asked: HashSet<usize> = asked.iter().copied().collect();
        let rest = (0..self.paper.deck.cards().len()).filter(|card| !is_asked.contains(card));
        let order = asked.into_iter().chain(rest);
        order
            .map(|position| self.paper.deck.standalone(position))
            .collect()
    }
}

/// What to change in a test. `None` leaves a thing as it is.
pub struct TestChange {
    pub name: Option<String>,
    /// Also reopens it.
    pub due: Option<Time>,
    pub weight: Option<u16>,
}

impl Store {
    pub async fn create_test(&self, new: NewTest) -> Result<Test> {
        let (cards, new) = offload::run(move || (cards::to_json(&new.cards()), new)).await;
        self.writer
            .write(|db| Box::pin(create(db, new, cards)))
            .await
    }

    /// Newest first. A live round is among them from its first answer on.
    pub async fn tests(&self, channel: ChannelId) -> Result<Vec<Test>> {
        let query =
            sqlx::query_as("SELECT * FROM test WHERE channel = ? AND length > 0 ORDER BY id DESC");
        Ok(query.bind(channel).fetch_all(&self.readers).await?)
    }

    pub async fn test(&self, id: TestId) -> Result<Option<Test>> {
        let query = sqlx::query_as("SELECT * FROM test WHERE id = ?");
        Ok(query.bind(id).fetch_optional(&self.readers).await?)
    }

    pub async fn test_cards(&self, test: TestId) -> Result<Vec<Card>> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(
                 json_array(card, prompt, answer, commas, json(media)) ORDER BY position)
             FROM test_card WHERE test = ?",
        );
        json::decode_rows::<CardRow, _>(query.bind(test).fetch_one(&self.readers).await?).await
    }

    pub async fn record_post(&self, test: TestId, message: MessageId) -> Result<()> {
        let query = sqlx::query("UPDATE test SET message = ? WHERE id = ?");
        self.execute(query.bind(message).bind(test)).await.map(drop)
    }

    /// `None` if it has been removed.
    pub async fn change_test(&self, test: TestId, change: TestChange) -> Result<Option<Test>> {
        let query = sqlx::query_as(
            "UPDATE test SET name = coalesce(?2, name), weight = coalesce(?4, weight),
                             due_at = coalesce(?3, due_at), closed = closed AND ?3 IS NULL
             WHERE id = ?1 RETURNING *",
        )
        .bind(test)
        .bind(change.name)
        .bind(change.due)
        .bind(change.weight);
        self.writer
            .write(|db| Box::pin(query.fetch_optional(db)))
            .await
    }

    /// How many students have a mark in it.
    pub async fn count_results(&self, test: TestId) -> Result<u32> {
        let query = sqlx::query_scalar("SELECT count(*) FROM counted_attempt WHERE test = ?");
        Ok(query.bind(test).fetch_one(&self.readers).await?)
    }

    /// With every attempt at it.
    pub async fn remove_test(&self, test: TestId) -> Result<()> {
        let query = sqlx::query("DELETE FROM test WHERE id = ?").bind(test);
        self.writer
            .write(|db| {
                Box::pin(async move {
                    query.execute(&mut *db).await?;
                    media::sweep(db).await
                })
            })
            .await
    }
}

async fn create(db: &mut SqliteConnection, new: NewTest, cards: String) -> sqlx::Result<Test> {
    let Paper { deck, questions } = &new.paper;
    let test: Test = sqlx::query_as(
        "INSERT INTO test (space, channel, name, deck, deck_id, reversed, live, sealed, exam,
                           shuffle, choices, marking, length, seed, language, created_at, due_at,
                           opens_at, remind_before, paged, minutes, listen, lang)
         VALUES (?1, ?2, ?3, ?4, (SELECT id FROM deck WHERE id = ?5), ?6, ?7, ?8, ?8,
                 ?9, ?10, ?11, iif(?7, 0, ?12), ?13, ?14, ?15, ?16,
                 ?17, ?18, ?19, ?20, ?21, ?22)
         RETURNING *",
    )
    .bind(new.space)
    .bind(new.channel)
    .bind(new.name)
    .bind(name_key(&deck.name))
    .bind(deck.id())
    .bind(new.reversed)
    .bind(new.live)
    .bind(new.sealed)
    .bind(new.shuffle)
    .bind(questions.choices)
    .bind(questions.marking)
    .bind(questions.length as i64)
    .bind(questions.seed.cast_signed())
    .bind(deck.language())
    .bind(new.created)
    .bind(new.due)
    .bind(new.opens)
    .bind(new.remind_before.map(|before| before.as_millis() as i64))
    .bind(new.paged)
    .bind(new.minutes)
    .bind(questions.listen)
    .bind(new.lang.code())
    .fetch_one(&mut *db)
    .await?;
    sqlx::query(
        "INSERT INTO test_card (test, position, card, prompt, answer, commas, media)
         SELECT ?, key, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4
         FROM json_each(?)",
    )
    .bind(test.id)
    .bind(cards)
    .execute(db)
    .await?;
    Ok(test)
}
