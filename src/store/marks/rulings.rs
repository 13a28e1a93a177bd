//! What a teacher decides about wrong answers and bad questions.

use serde::Deserialize;
use sqlx::SqliteConnection;

use super::regrade::MarksBefore;
use crate::card::Marks;
use crate::card::marking::{Marking, normal_form};
use crate::model::{RulingId, TestId, UserId};
use crate::offload;
use crate::store::class::Test;
use crate::store::{Result, Store, json};

/// What a ruling is on.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Subject {
    /// The card's position in the test.
    pub card: u32,
    /// `None` for the question itself, which the ruling drops.
    pub typed: Option<String>,
}

#[derive(Clone, Debug)]
pub struct NewRuling {
    /// `None` for the whole class.
    pub student: Option<UserId>,
    /// They are ruled on, and undone, together.
    pub subjects: Vec<Subject>,
    /// `None` drops the question.
    pub mark: Option<Marks>,
}

/// A ruling on several subjects is one of these for each, all with one id.
#[derive(Clone, Debug, Deserialize)]
pub struct Ruling {
    pub id: RulingId,
    pub student: Option<UserId>,
    pub subject: Subject,
    pub mark: Option<Marks>,
}

/// An answer that its card does not accept, and how many gave it.
#[derive(Clone, Debug, Deserialize)]
pub struct WrongAnswer {
    pub card: u32,
    pub typed: String,
    pub givers: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Ruled {
    /// How many marks have changed.
    pub changed: u64,
}

impl Store {
    /// The class's and `student`'s own, oldest first.
    pub async fn rulings(&self, test: TestId, student: Option<UserId>) -> Result<Vec<Ruling>> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(
                 json_array(coalesce(part_of, id), player, json_array(position, typed), halves)
                 ORDER BY id)
             FROM ruling WHERE test = ? AND (player IS NULL OR player = ?)",
        );
        let json = query.bind(test).bind(student).fetch_one(&self.readers);
        json::decode_rows::<Ruling, _>(json.await?).await
    }

    /// Each spelling that the class, or one student, gave in the attempts that count.
    pub async fn wrong_answers(
        &self,
        test: &Test,
        student: Option<UserId>,
    ) -> Result<Vec<WrongAnswer>> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(json_array(position, typed, givers)) FROM (
                 SELECT position, typed, count(*) AS givers
                 FROM counted_attempt counted JOIN answer ON answer.attempt = counted.id
                 WHERE test = ?1 AND player = coalesce(?2, player) AND NOT correct AND typed <> ''
                   AND player IN (SELECT player FROM student WHERE channel = ?3)
                 GROUP BY position, typed)",
        );
        let query = query.bind(test.id).bind(student).bind(test.channel);
        let json: String = query.fetch_one(&self.readers).await?;
        Ok(offload::run(move || json::decode(&json)).await?)
    }

    /// It also holds for answers that come later. One that stands already is not made twice.
    pub async fn rule(&self, test: &Test, ruling: NewRuling) -> Result<Ruled> {
        let (test, capitals) = (test.id, test.marking == Marking::Strict);
        self.writer
            .write(move |db| Box::pin(rule(db, test, capitals, ruling)))
            .await
    }

    /// `None` if it is undone already.
    pub async fn undo_ruling(&self, test: TestId, ruling: RulingId) -> Result<Option<Ruled>> {
        self.writer
            .write(move |db| Box::pin(undo(db, test, ruling)))
            .await
    }
}

async fn rule(
    db: &mut SqliteConnection,
    test: TestId,
    capitals: bool,
    ruling: NewRuling,
) -> sqlx::Result<Ruled> {
    let cards: Vec<u32> = ruling.subjects.iter().map(|subject| subject.card).collect();
    let before = MarksBefore::take(db, test, &cards).await?;
    let mut first: Option<RulingId> = None;
    for Subject { card, typed } in &ruling.subjects {
        let made = sqlx::query_scalar(
            "INSERT INTO ruling (test, position, typed_key, player, typed, halves, capitals, part_of)
             SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8
             WHERE NOT EXISTS (
                 SELECT 1 FROM ruling WHERE halves IS ?6 AND id = (
                     SELECT max(id) FROM ruling
                     WHERE (test, position, typed_key, player) IS (?1, ?2, ?3, ?4)
                       AND (NOT ?7 OR typed IS ?5)))
             RETURNING id",
        )
        .bind(test)
        .bind(card)
        .bind(typed.as_deref().map(normal_form))
        .bind(ruling.student)
        .bind(typed)
        .bind(ruling.mark)
        .bind(capitals)
        .bind(first)
        .fetch_optional(&mut *db)
        .await?;
        first = first.or(made);
    }
    let changed = before.settle(db).await?;
    Ok(Ruled { changed })
}

async fn undo(
    db: &mut SqliteConnection,
    test: TestId,
    ruling: RulingId,
) -> sqlx::Result<Option<Ruled>> {
    let query = sqlx::query_scalar(
        "SELECT position FROM ruling WHERE test = ?1 AND (id = ?2 OR part_of = ?2)",
    );
    let cards: Vec<u32> = query.bind(test).bind(ruling).fetch_all(&mut *db).await?;
    if cards.is_empty() {
        return Ok(None);
    }
    let before = MarksBefore::take(db, test, &cards).await?;
    let query = sqlx::query("DELETE FROM ruling WHERE id = ?");
    query.bind(ruling).execute(&mut *db).await?;
    let changed = before.settle(db).await?;
    Ok(Some(Ruled { changed }))
}
