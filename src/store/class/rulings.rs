//! Rulings, and the wrong answers that wait for one.

use std::collections::HashSet;

use serde_json::json;
use sqlx::FromRow;

use crate::card::Marks;
use crate::card::marking::{Marking, normal_form};
use crate::model::{AttemptId, RulingId, TestId, UserId};
use crate::school::{Ruling, Subject, Test};
use crate::store::json::JsonParam;
use crate::store::statement::{rows, statement, values};
use crate::store::{Result, Store};

#[derive(Clone, Debug)]
pub struct NewRuling {
    /// `None` for the whole class.
    pub student: Option<UserId>,
    /// The subjects are ruled on, and undone, together.
    pub subjects: Vec<Subject>,
    /// `None` drops the question.
    pub mark: Option<Marks>,
}

/// An answer that its card does not accept, and how many gave it.
#[derive(Clone, Debug, FromRow)]
pub struct WrongAnswer {
    pub card: u32,
    pub typed: String,
    pub givers: u32,
}

impl Store {
    /// The rulings for the whole class and for `user` alone, oldest first.
    pub async fn rulings(&self, test: TestId, user: Option<UserId>) -> Result<Vec<Ruling>> {
        let rulings = rows!(
            (RulingId, Option<UserId>, u32, Option<String>, Option<Marks>),
            "SELECT batch, player, position, typed, halves FROM ruling
             WHERE test = {test} AND (player IS NULL OR player = {user}) ORDER BY id",
            test,
            user,
        );
        let ruling = |(id, student, card, typed, mark)| Ruling {
            id,
            student,
            subject: Subject { card, typed },
            mark,
        };
        Ok(rulings.all(self).await?.into_iter().map(ruling).collect())
    }

    /// One for each wrong spelling in these attempts.
    pub async fn wrong_answers(&self, attempts: Vec<AttemptId>) -> Result<Vec<WrongAnswer>> {
        let query = rows!(
            WrongAnswer,
            "SELECT position AS card, typed, count(*) AS givers FROM answer
             WHERE attempt IN (SELECT value FROM json_each({attempts})) AND NOT correct AND typed <> ''
             GROUP BY position, typed",
            attempts = JsonParam::list(attempts),
        );
        query.all(self).await
    }

    /// Adds the ruling to `batch`, or else to a new batch, whose id it returns.
    pub async fn add_ruling(
        &self,
        test: &Test,
        ruling: &NewRuling,
        batch: Option<RulingId>,
    ) -> Result<RulingId> {
        let row = |Subject { card, typed }: &Subject| json!({ "card": card, "typed": typed, "key": typed.as_deref().map(normal_form) });
        let query = values!(
            RulingId,
            "INSERT INTO ruling (test, position, typed_key, player, typed, halves, capitals)
             SELECT {test}, value ->> 'card', value ->> 'key', {user}, value ->> 'typed', {marks},
                    {capitals}
             FROM json_each({rows}) ORDER BY key;
             UPDATE ruling SET batch = coalesce({ruling}, last_insert_rowid()) WHERE batch IS NULL
             RETURNING batch",
            test = test.id,
            rows = JsonParam::records(ruling.subjects.iter().map(row)),
            user = ruling.student,
            marks = ruling.mark,
            capitals = test.marking == Marking::Strict,
            ruling = batch,
        );
        query.one(self).await
    }

    /// The positions of the cards that count for nobody.
    pub async fn dropped_cards(&self, test: TestId) -> Result<HashSet<u32>> {
        let cards = values!(
            u32,
            "SELECT position FROM ruling WHERE test = {test} AND typed_key IS NULL",
            test
        );
        Ok(cards.all(self).await?.into_iter().collect())
    }

    pub async fn remove_ruling(&self, test: TestId, ruling: RulingId) -> Result<()> {
        let delete = statement!(
            "DELETE FROM ruling WHERE batch = {ruling} AND test = {test}",
            ruling,
            test
        );
        delete.run(self).await.map(drop)
    }
}
