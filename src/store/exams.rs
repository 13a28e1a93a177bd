//! Class tests, from the teacher's side.

use std::sync::Arc;

use sqlx::SqliteConnection;

use super::{CardRow, Result, Store, cards_as_json, remember};
use crate::card::Card;
use crate::card::marking::{Marking, normal_form};
use crate::model::class::{Obstacle, Test};
use crate::model::{ChannelId, Keyword, Player, Space, TestId, Time, deck_key};

/// A test that is about to be stored.
#[derive(Clone, Debug)]
pub struct TestPlan {
    pub space: Space,
    pub channel: ChannelId,
    pub name: String,
    pub deck: String,
    pub live: bool,
    pub sealed: bool,
    pub shuffle: bool,
    pub choices: bool,
    pub marking: Marking,
    pub cards: Arc<[Card]>,
    pub length: u32,
    pub seed: i64,
    pub language: Option<String>,
    pub created: Time,
    pub due: Option<Time>,
}

#[derive(sqlx::FromRow)]
pub(super) struct TestRow {
    id: i64,
    name: String,
    live: bool,
    sealed: bool,
    shuffle: bool,
    choices: bool,
    marking: String,
    length: u32,
    seed: i64,
    language: Option<String>,
    created_at: i64,
    due_at: Option<i64>,
    closed: bool,
    erased: u32,
}

impl From<TestRow> for Test {
    fn from(row: TestRow) -> Self {
        Self {
            id: TestId(row.id),
            name: row.name,
            live: row.live,
            sealed: row.sealed,
            shuffle: row.shuffle,
            choices: row.choices,
            marking: Marking::from_name(&row.marking).unwrap_or_default(),
            length: row.length,
            seed: row.seed,
            language: row.language,
            created: Time(row.created_at),
            due: row.due_at.map(Time),
            closed: row.closed,
            erased: row.erased,
        }
    }
}

impl Store {
    pub async fn create_test(&self, plan: TestPlan) -> Result<Test> {
        self.writer.write(|db| Box::pin(create(db, plan))).await
    }

    /// Newest first. A live round is among them from its first answer on.
    pub async fn tests(&self, channel: ChannelId) -> Result<Vec<Test>> {
        let query =
            sqlx::query_as("SELECT * FROM test WHERE channel = ? AND length > 0 ORDER BY id DESC");
        let rows: Vec<TestRow> = query.bind(channel.0).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(Test::from).collect())
    }

    pub async fn test_cards(&self, test: TestId) -> Result<Arc<[Card]>> {
        let query = "SELECT prompt, answer, commas FROM test_card WHERE test = ? ORDER BY position";
        let rows: Vec<CardRow> = sqlx::query_as(query)
            .bind(test.0)
            .fetch_all(&self.readers)
            .await?;
        Ok(rows.into_iter().map(Card::from).collect())
    }

    /// The unreleased exams, each with the key of the deck that it keeps out of play.
    pub async fn sealed_decks(&self, space: Space) -> Result<Vec<(String, Obstacle)>> {
        let query =
            sqlx::query_as("SELECT deck, name, channel FROM test WHERE sealed = 1 AND space = ?");
        let rows = query.bind(space.0).fetch_all(&self.readers).await?;
        let exam = |(deck, name, channel)| {
            (
                deck,
                Obstacle {
                    name,
                    channel: ChannelId(channel),
                },
            )
        };
        Ok(rows.into_iter().map(exam).collect())
    }

    /// Closes and unseals the tests of a channel that has been deleted.
    pub async fn abandon_tests(&self, channel: ChannelId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE test SET closed = 1, sealed = 0 WHERE channel = ?1;
             DELETE FROM allowance WHERE test IN (SELECT id FROM test WHERE channel = ?1)",
        );
        self.execute(query.bind(channel.0)).await.map(drop)
    }

    /// Accepts `answer` for a card, now and from now on. Returns how many marks that changed.
    pub async fn accept(&self, test: TestId, card: u32, answer: &str) -> Result<u64> {
        let key = normal_form(answer);
        self.writer
            .write(move |db| Box::pin(accept(db, test, card, key)))
            .await
    }

    /// Also ends the extra time and retakes granted so far.
    pub async fn close_test(&self, test: TestId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE test SET closed = 1 WHERE id = ?1;
             DELETE FROM allowance WHERE test = ?1",
        );
        self.execute(query.bind(test.0)).await.map(drop)
    }

    /// Closes and unseals an exam, and puts what each student missed up for review.
    pub async fn release_test(&self, test: TestId) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO review_card (player, prompt, answer, commas, due_at)
             SELECT attempt.player, card.prompt, card.answer, card.commas, given.answered_at
             FROM test
             JOIN attempt ON attempt.test = test.id
             JOIN answer given ON given.attempt = attempt.id
             JOIN test_card card ON (card.test, card.position) = (test.id, given.position)
             WHERE test.id = ?1 AND test.sealed AND NOT given.correct
             ON CONFLICT DO UPDATE SET due_at = min(due_at, excluded.due_at);
             UPDATE test SET closed = 1, sealed = 0 WHERE id = ?1;
             DELETE FROM allowance WHERE test = ?1",
        );
        self.execute(query.bind(test.0)).await.map(drop)
    }

    pub async fn allow(
        &self,
        (space, test): (Space, TestId),
        student: Player,
        until: Option<Time>,
        retake: bool,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO allowance (player, test, until, retake) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET until = coalesce(?3, until), retake = retake OR ?4",
        )
        .bind(student.id.0)
        .bind(test.0)
        .bind(until.map(|until| until.0))
        .bind(retake);
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    remember(db, space, &student).await?;
                    query.execute(db).await.map(drop)
                })
            })
            .await
    }

    /// Closes the live rounds that a crash cut short.
    pub async fn close_live_rounds(&self) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM test
             WHERE live AND NOT closed AND id NOT IN (SELECT test FROM attempt);
             UPDATE test SET closed = 1 WHERE live AND NOT closed",
        );
        self.execute(query).await.map(drop)
    }
}

async fn create(db: &mut SqliteConnection, plan: TestPlan) -> sqlx::Result<Test> {
    let test: TestRow = sqlx::query_as(
        "INSERT INTO test (space, channel, name, deck, live, sealed, shuffle, choices, marking,
                           length, seed, language, created_at, due_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
    )
    .bind(plan.space.0)
    .bind(plan.channel.0)
    .bind(plan.name)
    .bind(deck_key(&plan.deck))
    .bind(plan.live)
    .bind(plan.sealed)
    .bind(plan.shuffle)
    .bind(plan.choices)
    .bind(plan.marking.name())
    .bind(plan.length)
    .bind(plan.seed)
    .bind(plan.language)
    .bind(plan.created.0)
    .bind(plan.due.map(|due| due.0))
    .fetch_one(&mut *db)
    .await?;
    sqlx::query(
        "INSERT INTO test_card (test, position, prompt, answer, commas)
         SELECT ?, key, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)",
    )
    .bind(test.id)
    .bind(cards_as_json(plan.cards.iter()))
    .execute(db)
    .await?;
    Ok(test.into())
}

async fn accept(
    db: &mut SqliteConnection,
    test: TestId,
    card: u32,
    key: String,
) -> sqlx::Result<u64> {
    let bound = |statements| {
        sqlx::query(statements)
            .bind(test.0)
            .bind(card)
            .bind(key.clone())
    };
    // A card that came up for review only through this mark goes again.
    let tidy = "
        INSERT INTO accepted (test, position, typed_key) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING;
        DELETE FROM review_card WHERE reviews = 0 AND (player, prompt, answer, due_at) IN (
            SELECT attempt.player, card.prompt, card.answer, given.answered_at
            FROM attempt
            JOIN answer given ON (given.attempt, given.position) = (attempt.id, ?2)
            JOIN test_card card ON (card.test, card.position) = (?1, ?2)
            WHERE attempt.test = ?1 AND given.typed_key = ?3)";
    let regrade = "
        UPDATE answer SET correct = 1
        WHERE attempt IN (SELECT id FROM attempt WHERE test = ?1)
          AND position = ?2 AND typed_key = ?3 AND NOT correct";
    bound(tidy).execute(&mut *db).await?;
    Ok(bound(regrade).execute(db).await?.rows_affected())
}

/// A round of no length leaves no test behind.
pub(super) async fn end_live_round(
    db: &mut SqliteConnection,
    test: TestId,
    asked: u32,
) -> sqlx::Result<()> {
    sqlx::query(
        "DELETE FROM test WHERE id = ?1 AND ?2 = 0;
         UPDATE test SET closed = 1, length = ?2 WHERE id = ?1",
    )
    .bind(test.0)
    .bind(asked)
    .execute(db)
    .await?;
    Ok(())
}
