//! Carries corrected cards into a test, and marks their answers again.

use std::collections::HashMap;
use std::time::Duration;

use sqlx::SqliteConnection;

use super::regrade::MarksBefore;
use crate::card::Card;
use crate::card::marking::Marking;
use crate::model::{AttemptId, Keyword, TestId, Time};
use crate::offload;
use crate::store::{Result, Store, cards, json};

/// How long after it was given an answer may reach the disk.
const LATENESS: Duration = Duration::from_mins(1);

/// Automatic marks that are to change.
struct Remarked {
    /// As JSON, each `[attempt, position, typed, right]`.
    flips: String,
    /// When the newest of the answers that were looked at was given.
    newest: Time,
}

impl Store {
    /// Replaces the cards at these positions. Rulings stand. Returns how many marks changed.
    ///
    /// `is_right` is asked of a position and an answer, off the game thread.
    pub async fn correct_test_cards<F>(
        &self,
        test: TestId,
        changes: Vec<(u32, Card)>,
        is_right: F,
    ) -> Result<u64>
    where
        F: Fn(u32, &str, Marking) -> bool + Send + 'static,
    {
        let (positions, cards): (Vec<u32>, Vec<Card>) = changes.into_iter().unzip();
        let cards = offload::run(move || cards::to_json(&cards)).await;
        let (all, is_right) = self.remark(test, &positions, Time(0), is_right).await?;
        let since = all.newest - LATENESS;
        let changed = self.apply(test, &positions, Some(cards), all).await?;
        // Students may have gone on answering the old cards meanwhile.
        let (late, _) = self.remark(test, &positions, since, is_right).await?;
        Ok(changed + self.apply(test, &positions, None, late).await?)
    }

    async fn remark<F>(
        &self,
        test: TestId,
        positions: &[u32],
        since: Time,
        is_right: F,
    ) -> Result<(Remarked, F)>
    where
        F: Fn(u32, &str, Marking) -> bool + Send + 'static,
    {
        // A chosen answer is stored by its old text, so one that was right stays right.
        let (answers, newest): (String, Time) = sqlx::query_as(
            "SELECT json_group_array(json_array(attempt.id, position, typed, correct,
                                                coalesce(student.marking, test.marking))),
                    coalesce(max(answered_at), 0)
             FROM test
             JOIN attempt ON attempt.test = test.id
             JOIN answer ON answer.attempt = attempt.id
             LEFT JOIN student ON (student.channel, student.player) = (test.channel, attempt.player)
             WHERE test.id = ? AND position IN (SELECT value FROM json_each(?))
               AND answered_at >= ? AND typed <> '' AND NOT (choices AND correct)",
        )
        .bind(test)
        .bind(json::encode(positions))
        .bind(since)
        .fetch_one(&self.readers)
        .await?;
        offload::run(move || {
            let flips = flips(&answers, &is_right)?;
            Ok((Remarked { flips, newest }, is_right))
        })
        .await
    }

    async fn apply(
        &self,
        test: TestId,
        positions: &[u32],
        cards: Option<String>,
        remarked: Remarked,
    ) -> Result<u64> {
        let positions = positions.to_vec();
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let before = MarksBefore::take(db, test, &positions).await?;
                    if let Some(cards) = cards {
                        replace_cards(db, test, &positions, cards).await?;
                    }
                    let query = sqlx::query(
                        "UPDATE answer SET correct = value ->> 3 FROM json_each(?)
                         WHERE attempt = value ->> 0 AND position = value ->> 1
                           AND typed = value ->> 2",
                    );
                    query.bind(remarked.flips).execute(&mut *db).await?;
                    before.settle(db).await
                })
            })
            .await
    }
}

fn flips(answers: &str, is_right: impl Fn(u32, &str, Marking) -> bool) -> sqlx::Result<String> {
    let answers: Vec<(AttemptId, u32, String, u8, String)> = json::decode(answers)?;
    let mut verdicts = HashMap::new();
    let mut flips = Vec::new();
    for (attempt, card, typed, was_right, marking) in &answers {
        let right = *verdicts.entry((card, typed, marking)).or_insert_with(|| {
            is_right(
                *card,
                typed,
                Marking::from_name(marking).unwrap_or_default(),
            )
        });
        if u8::from(right) != *was_right {
            flips.push((attempt, card, typed, right));
        }
    }
    Ok(json::encode(&flips))
}

async fn replace_cards(
    db: &mut SqliteConnection,
    test: TestId,
    positions: &[u32],
    cards: String,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "WITH place AS MATERIALIZED (SELECT key, value FROM json_each(?2))
         UPDATE test_card
         SET prompt = new.value ->> 1, answer = new.value ->> 2, commas = new.value ->> 3,
             media = new.value ->> 4
         FROM json_each(?3) new JOIN place USING (key)
         WHERE test = ?1 AND position = place.value;
         UPDATE test SET revision = revision + 1 WHERE id = ?1",
    );
    let query = query.bind(test).bind(json::encode(positions)).bind(cards);
    query.execute(db).await.map(drop)
}
