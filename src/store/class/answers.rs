//! Students' answers, and their marks as the teacher's rulings have left them.

use serde_json::json;
use sqlx::FromRow;

use crate::card::marking::{Marking, normal_form};
use crate::card::{Answer, Card, Marks};
use crate::memory::Needs;
use crate::model::{AttemptId, Keyword, TestId, Time, UserId};
use crate::school::Purpose;
use crate::store::json::JsonParam;
use crate::store::statement::{rows, statement, values};
use crate::store::{Result, Store};

/// A student's answer, after the teacher's rulings.
#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct MarkedAnswer {
    pub attempt: AttemptId,
    pub player: UserId,
    pub purpose: Purpose,
    /// The attempt's answers have reached the student's memory.
    pub remembered: bool,
    /// The card's position in the test.
    pub card: u32,
    /// Empty when the question was skipped.
    pub typed: String,
    pub at: Time,
    /// What the answer was marked under, where that is known.
    pub marking: Option<Marking>,
    /// The automatic mark, before any ruling.
    pub correct: bool,
    pub mark: Marks,
    /// What the card adds to the score. In mastery homework, later tries can raise it above `mark`.
    pub earned: Marks,
    /// The question counts for nobody.
    pub dropped: bool,
}

/// How far one card of mastery homework has come.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct Try {
    pub card: u32,
    pub needs: Needs,
    pub tries: u32,
    pub last_tried: Time,
}

/// A card that a student has missed in tests.
#[derive(Clone, Debug, FromRow)]
pub struct WeakWord {
    #[sqlx(flatten)]
    pub card: Card,
    pub misses: u32,
    /// The latest wrong answer. Empty for a skip.
    pub typed: String,
}

/// The [`MarkedAnswer`]s that `$filter` picks, by attempt and card.
macro_rules! answers {
    ($filter:literal, $($parameters:tt)*) => {
        rows!(
            MarkedAnswer,
            concat!(
                "SELECT attempt, marked.player, purpose, remembered, marking, position AS card, typed,
                        answered_at AS at, correct, halves AS mark, earned, dropped
                 FROM marked_answer marked JOIN attempt ON attempt.id = marked.attempt WHERE ",
                $filter,
                " ORDER BY attempt, position"
            ),
            $($parameters)*
        )
    };
}

impl Store {
    pub async fn answers_of(&self, attempt: AttemptId) -> Result<Vec<MarkedAnswer>> {
        answers!("attempt = {attempt}", attempt).all(self).await
    }

    /// One attempt's answers to the cards at these positions.
    pub async fn answers_in(&self, attempt: AttemptId, cards: &[u32]) -> Result<Vec<MarkedAnswer>> {
        let query = answers!(
            "attempt = {attempt} AND position IN (SELECT value FROM json_each({positions}))",
            attempt,
            positions = JsonParam::list(cards.iter().copied()),
        );
        query.all(self).await
    }

    /// Everyone's answers to the cards at these positions, from `since` on.
    pub async fn answers_to(
        &self,
        test: TestId,
        cards: &[u32],
        since: Time,
    ) -> Result<Vec<MarkedAnswer>> {
        let query = answers!(
            "marked.test = {test} AND answered_at >= {since}
             AND position IN (SELECT value FROM json_each({positions}))",
            test,
            since,
            positions = JsonParam::list(cards.iter().copied()),
        );
        query.all(self).await
    }

    /// The cards missed in these attempts, most missed first.
    pub async fn weakest_words(
        &self,
        attempts: Vec<AttemptId>,
        limit: u32,
    ) -> Result<Vec<WeakWord>> {
        let query = rows!(
            WeakWord,
            "SELECT card, prompt, answer, commas, media, typed, count(*) AS misses, max(answered_at) AS last
             FROM marked_answer JOIN test_card USING (test, position)
             WHERE attempt IN (SELECT value FROM json_each({attempts})) AND halves < 2 AND NOT dropped
             GROUP BY prompt, answer ORDER BY misses DESC, last DESC LIMIT {limit}",
            attempts = JsonParam::list(attempts),
            limit,
        );
        query.all(self).await
    }

    /// The positions of the cards that have an answer or a skip.
    pub async fn cards_done(&self, attempt: AttemptId) -> Result<Vec<u32>> {
        let query = values!(
            u32,
            "SELECT position FROM answer WHERE attempt = {attempt}",
            attempt
        );
        query.all(self).await
    }

    /// The revision of the attempt's test. `None` once the attempt is handed in or removed.
    pub async fn revision_being_answered(&self, attempt: AttemptId) -> Result<Option<u32>> {
        let query = values!(
            u32,
            "SELECT revision FROM attempt JOIN test ON test.id = attempt.test
             WHERE attempt.id = {attempt} AND handed_in_at IS NULL",
            attempt,
        );
        query.optional(self).await
    }

    /// Saves a card's only answer. False if the card has an answer already.
    pub async fn add_answer(
        &self,
        attempt: AttemptId,
        answer: &Answer,
        marking: Marking,
    ) -> Result<bool> {
        let insert = statement!(
            "INSERT INTO answer (attempt, position, typed, typed_key, correct, marking, answered_at)
             VALUES ({attempt}, {position}, {typed}, {key}, {right}, {marking}, {now})
             ON CONFLICT DO NOTHING;
             UPDATE attempt SET written_at = max(coalesce(written_at, 0), {now})
             WHERE id = {attempt} AND changes() > 0",
            attempt, position = answer.card, typed = answer.typed, key = normal_form(&answer.typed),
            right = answer.right, marking, now = answer.at,
        );
        Ok(insert.run(self).await? > 0)
    }

    /// Saves answers that can change. An empty one clears its box. A form that arrives late does
    /// not replace what was typed after it.
    pub async fn save_page(
        &self,
        attempt: AttemptId,
        changes: &[Answer],
        marking: Marking,
        now: Time,
    ) -> Result<()> {
        let row = |answer: &Answer| {
            json!({
                "card": answer.card, "typed": answer.typed, "key": normal_form(&answer.typed),
                "right": answer.right,
            })
        };
        let insert = statement!(
            "INSERT INTO answer (attempt, position, typed, typed_key, correct, marking, answered_at)
             SELECT {attempt}, value ->> 'card', value ->> 'typed', value ->> 'key', value ->> 'right',
                    {marking}, {now}
             FROM json_each({rows}) WHERE true
             ON CONFLICT DO UPDATE SET typed = excluded.typed, typed_key = excluded.typed_key,
                 correct = excluded.correct, marking = {marking}, answered_at = {now}
             WHERE answered_at <= {now};
             UPDATE attempt SET written_at = max(coalesce(written_at, 0), {now})
             WHERE id = {attempt} AND changes() > 0;
             DELETE FROM answer WHERE attempt = {attempt} AND typed = ''",
            attempt, marking, now, rows = JsonParam::records(changes.iter().map(row)),
        );
        insert.run(self).await.map(drop)
    }

    /// A card whose first try has been ruled right needs no more.
    pub async fn tries(&self, attempt: AttemptId) -> Result<Vec<Try>> {
        let query = rows!(
            Try,
            "SELECT position AS card, iif(earned = 2, 0, coalesce(nullif(needs, 0), 1)) AS needs, tries,
                    coalesce(last_tried, answered_at) AS last_tried
             FROM marked_answer WHERE attempt = {attempt}",
            attempt,
        );
        query.all(self).await
    }

    /// Saves later tries. [`Self::add_answer`] must have saved each card's first.
    pub async fn save_tries(&self, attempt: AttemptId, tries: &[Try], now: Time) -> Result<()> {
        let row =
            |next: &Try| json!({ "card": next.card, "needs": next.needs, "tries": next.tries });
        let update = statement!(
            "UPDATE answer SET needs = value ->> 'needs', tries = value ->> 'tries', last_tried = {now}
             FROM json_each({rows}) WHERE attempt = {attempt} AND position = value ->> 'card';
             UPDATE attempt SET written_at = max(coalesce(written_at, 0), {now}) WHERE id = {attempt}",
            attempt, now, rows = JsonParam::records(tries.iter().map(row)),
        );
        update.run(self).await.map(drop)
    }

    /// Sets automatic marks. An answer that has been changed meanwhile is left alone.
    pub async fn set_automatic_marks(&self, answers: &[MarkedAnswer]) -> Result<()> {
        let row = |answer: &MarkedAnswer| {
            json!({
                "attempt": answer.attempt, "card": answer.card, "typed": answer.typed,
                "right": answer.correct, "marking": answer.marking.map(Keyword::name),
            })
        };
        let update = statement!(
            "UPDATE answer SET correct = value ->> 'right', marking = value ->> 'marking'
             FROM json_each({rows})
             WHERE attempt = value ->> 'attempt' AND position = value ->> 'card'
               AND typed = value ->> 'typed'",
            rows = JsonParam::records(answers.iter().map(row)),
        );
        update.run(self).await.map(drop)
    }
}
