//! Setting, closing and releasing tests.

use std::collections::HashSet;

use sqlx::SqliteConnection;

use crate::card::marking::Marking;
use crate::card::{Card, Paper};
use crate::model::{AttemptId, ChannelId, DeckId, Player, Space, TestId, Time, name_key};
use crate::offload;
use crate::store::cards::{self, CardRow};
use crate::store::{Result, Store, persistently, remember, review};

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
    /// An exam that is not released.
    pub sealed: bool,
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
    #[sqlx(rename = "due_at")]
    pub due: Option<Time>,
    pub closed: bool,
    /// How many students have erased their results.
    pub erased: u32,
}

impl Test {
    pub fn is_open(&self, now: Time) -> bool {
        !self.closed && self.due.is_none_or(|due| now <= due)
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
    pub shuffle: bool,
    pub created: Time,
    pub due: Option<Time>,
}

impl NewTest {
    /// A homework on all of `paper`, with no deadline.
    pub fn on(paper: Paper, teacher: &crate::model::Caller, reversed: bool) -> Self {
        Self {
            space: teacher.space(),
            channel: teacher.place.channel,
            name: paper.deck.name.clone(),
            paper,
            reversed,
            live: false,
            sealed: false,
            shuffle: false,
            created: teacher.at,
            due: None,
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
        cards::from_json::<CardRow, _>(query.bind(test).fetch_one(&self.readers).await?).await
    }

    /// Closes and unseals the tests of a channel that has been deleted.
    pub async fn abandon_tests(&self, channel: ChannelId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE test SET closed = 1, sealed = 0 WHERE channel = ?1;
             DELETE FROM allowance WHERE test IN (SELECT id FROM test WHERE channel = ?1)",
        );
        self.execute(query.bind(channel)).await.map(drop)
    }

    /// Also ends the extra time and retakes granted so far.
    pub async fn close_test(&self, test: TestId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE test SET closed = 1 WHERE id = ?1;
             DELETE FROM allowance WHERE test = ?1",
        );
        self.execute(query.bind(test)).await.map(drop)
    }

    /// Closes and unseals an exam, and puts what each student missed up for review.
    pub async fn release_test(&self, test: TestId) -> Result<()> {
        self.writer
            .write(move |db| Box::pin(publish(db, test)))
            .await
    }

    pub async fn allow(
        &self,
        test: &Test,
        student: Player,
        until: Option<Time>,
        retake: bool,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO allowance (player, test, until, retake) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET until = coalesce(?3, until), retake = retake OR ?4",
        )
        .bind(student.id)
        .bind(test.id)
        .bind(until)
        .bind(retake);
        let space = test.space;
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    remember(db, space, &student).await?;
                    query.execute(db).await.map(drop)
                })
            })
            .await
    }

    /// A round of no length leaves no test behind.
    pub async fn end_live_round(&self, test: TestId, asked: u32) -> Result<()> {
        persistently(|| {
            self.writer
                .write(move |db| Box::pin(end_live_round(db, test, asked)))
        })
        .await
    }

    /// Closes the live rounds that a crash cut short.
    pub async fn close_live_rounds(&self) -> Result<()> {
        let query = sqlx::query_as("SELECT id, length FROM test WHERE live AND NOT closed");
        for (test, asked) in query.fetch_all(&self.readers).await? {
            self.writer
                .write(move |db| Box::pin(end_live_round(db, test, asked)))
                .await?;
        }
        Ok(())
    }
}

async fn create(db: &mut SqliteConnection, new: NewTest, cards: String) -> sqlx::Result<Test> {
    let Paper { deck, questions } = &new.paper;
    let test: Test = sqlx::query_as(
        "INSERT INTO test (space, channel, name, deck, deck_id, reversed, live, sealed, exam,
                           shuffle, choices, marking, length, seed, language, created_at, due_at)
         VALUES (?1, ?2, ?3, ?4, (SELECT id FROM deck WHERE id = ?5), ?6, ?7, ?8, ?8,
                 ?9, ?10, ?11, iif(?7, 0, ?12), ?13, ?14, ?15, ?16)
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

async fn end_live_round(db: &mut SqliteConnection, test: TestId, asked: u32) -> sqlx::Result<()> {
    sqlx::query(
        "DELETE FROM test WHERE id = ?1 AND ?2 = 0;
         UPDATE test SET length = ?2 WHERE id = ?1",
    )
    .bind(test)
    .bind(asked)
    .execute(&mut *db)
    .await?;
    publish(db, test).await
}

/// Closes an exam or a live round, and only now puts its mistakes up for review.
async fn publish(db: &mut SqliteConnection, test: TestId) -> sqlx::Result<()> {
    let mistakes: Vec<(AttemptId, String, Time)> = sqlx::query_as(
        "SELECT attempt.id, json_group_array(position), max(answered_at)
         FROM test JOIN attempt ON attempt.test = test.id JOIN answer ON answer.attempt = attempt.id
         WHERE test.id = ? AND (sealed OR NOT closed) AND NOT correct
         GROUP BY attempt.id",
    )
    .bind(test)
    .fetch_all(&mut *db)
    .await?;
    for (attempt, positions, at) in mistakes {
        let positions: Vec<u32> =
            serde_json::from_str(&positions).map_err(|error| sqlx::Error::Decode(error.into()))?;
        review::enrol_from_test(db, attempt, &positions, at).await?;
    }
    sqlx::query(
        "UPDATE test SET closed = 1, sealed = 0 WHERE id = ?1;
         DELETE FROM allowance WHERE test = ?1",
    )
    .bind(test)
    .execute(db)
    .await?;
    Ok(())
}
