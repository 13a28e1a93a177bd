//! Students' answers, and their marks as the teacher's rulings have left them.

use serde_json::json;
use sqlx::FromRow;

use crate::card::marking::{Marking, normal_form};
use crate::card::{Answer, Card, MarkedAnswer};
use crate::memory::Needs;
use crate::model::{AttemptId, Keyword, TestId, Time, UserId};
use crate::school::{Purpose, Test};
use crate::store::json::Json;
use crate::store::statement::{rows, statement, values};
use crate::store::types::from_row;
use crate::store::{Result, Store};

from_row!(MarkedAnswer {
    card,
    typed,
    at,
    mark,
    earned,
    dropped
});

/// An answer, and whose it is.
#[derive(Clone, Debug, FromRow)]
pub struct CardMark {
    pub attempt: AttemptId,
    pub player: UserId,
    pub purpose: Purpose,
    pub remembered: bool,
    /// `None` where a release before 1.2 did not note it.
    pub marking: Option<Marking>,
    #[sqlx(flatten)]
    pub answer: MarkedAnswer,
}

/// An answer with its automatic mark.
#[derive(Clone, Debug, FromRow)]
pub struct GivenAnswer {
    pub attempt: AttemptId,
    pub card: u32,
    pub typed: String,
    pub correct: bool,
    pub marking: Option<Marking>,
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
    /// The last time. Empty for a skip.
    pub typed: String,
}

/// The [`CardMark`]s that `$filter` picks.
macro_rules! marks {
    ($filter:literal, $($parameters:tt)*) => {
        rows!(
            CardMark,
            concat!(
                "SELECT attempt, marked.player, purpose, remembered, marking, position AS card, typed,
                        answered_at AS at, halves AS mark, earned, dropped
                 FROM marked_answer marked JOIN attempt ON attempt.id = marked.attempt WHERE ",
                $filter,
                " ORDER BY attempt, position"
            ),
            $($parameters)*
        )
    };
}

impl Store {
    /// By card.
    pub async fn marks_of(&self, attempt: AttemptId) -> Result<Vec<CardMark>> {
        marks!("attempt = {attempt}", attempt).all(self).await
    }

    /// By card.
    pub async fn answers_of(&self, attempt: AttemptId) -> Result<Vec<MarkedAnswer>> {
        rows!(
            MarkedAnswer,
            "SELECT position AS card, typed, answered_at AS at, halves AS mark, earned, dropped
             FROM marked_answer WHERE attempt = {attempt} ORDER BY position",
            attempt,
        )
        .all(self)
        .await
    }

    /// Everyone's, or one attempt's, on the cards at these positions. By attempt and card.
    pub async fn marks_on(
        &self,
        test: TestId,
        attempt: Option<AttemptId>,
        cards: &[u32],
    ) -> Result<Vec<CardMark>> {
        let positions = Json::list(cards.iter().copied());
        let marks = match attempt {
            Some(attempt) => marks!(
                "attempt = {attempt} AND position IN (SELECT value FROM json_each({positions}))",
                attempt,
                positions
            ),
            None => marks!(
                "marked.test = {test} AND position IN (SELECT value FROM json_each({positions}))",
                test,
                positions
            ),
        };
        marks.all(self).await
    }

    /// In these attempts, most missed first.
    pub async fn weakest_words(
        &self,
        attempts: Vec<AttemptId>,
        limit: u32,
    ) -> Result<Vec<WeakWord>> {
        rows!(
            WeakWord,
            "SELECT card, prompt, answer, commas, media, typed, count(*) AS misses, max(answered_at) AS last
             FROM marked_answer JOIN test_card USING (test, position)
             WHERE attempt IN (SELECT value FROM json_each({attempts})) AND halves < 2 AND NOT dropped
             GROUP BY prompt, answer ORDER BY misses DESC, last DESC LIMIT {limit}",
            attempts = Json::list(attempts),
            limit,
        ).all(self).await
    }

    /// The positions of the cards that have an answer or a skip.
    pub async fn cards_done(&self, attempt: AttemptId) -> Result<Vec<u32>> {
        values!(
            u32,
            "SELECT position FROM answer WHERE attempt = {attempt}",
            attempt
        )
        .all(self)
        .await
    }

    /// The revision of the attempt's test. `None` once the attempt is handed in or removed.
    pub async fn revision_being_answered(&self, attempt: AttemptId) -> Result<Option<u32>> {
        values!(
            u32,
            "SELECT revision FROM attempt JOIN test ON test.id = attempt.test
             WHERE attempt.id = {attempt} AND handed_in_at IS NULL",
            attempt,
        )
        .optional(self)
        .await
    }

    /// Saves a card's only answer. False if it has one already.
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
        let row = |Answer {
                       card, typed, right, ..
                   }: &Answer| {
            json!({ "card": card, "typed": typed, "key": normal_form(typed), "right": right })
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
            attempt, marking, now, rows = Json::records(changes.iter().map(row)),
        );
        insert.run(self).await.map(drop)
    }

    /// A card whose first try has been ruled right needs no more.
    pub async fn tries(&self, attempt: AttemptId) -> Result<Vec<Try>> {
        rows!(
            Try,
            "SELECT position AS card, iif(earned = 2, 0, coalesce(nullif(needs, 0), 1)) AS needs, tries,
                    coalesce(last_tried, answered_at) AS last_tried
             FROM marked_answer WHERE attempt = {attempt}",
            attempt,
        ).all(self).await
    }

    /// Each follows its card's first try, which [`Self::add_answer`] saves.
    pub async fn save_tries(&self, attempt: AttemptId, tries: &[Try], now: Time) -> Result<()> {
        let row =
            |next: &Try| json!({ "card": next.card, "needs": next.needs, "tries": next.tries });
        let update = statement!(
            "UPDATE answer SET needs = value ->> 'needs', tries = value ->> 'tries', last_tried = {now}
             FROM json_each({rows}) WHERE attempt = {attempt} AND position = value ->> 'card';
             UPDATE attempt SET written_at = max(coalesce(written_at, 0), {now}) WHERE id = {attempt}",
            attempt, now, rows = Json::records(tries.iter().map(row)),
        );
        update.run(self).await.map(drop)
    }

    /// Those to these cards that were given at `since` or later, without the skips.
    pub async fn given_answers(
        &self,
        test: &Test,
        cards: &[u32],
        since: Time,
    ) -> Result<Vec<GivenAnswer>> {
        rows!(
            GivenAnswer,
            "SELECT attempt, position AS card, typed, correct, marking
             FROM attempt JOIN answer ON answer.attempt = attempt.id
             WHERE test = {test} AND position IN (SELECT value FROM json_each({positions}))
               AND answered_at >= {since} AND typed <> ''",
            test = test.id,
            positions = Json::list(cards.iter().copied()),
            since,
        )
        .all(self)
        .await
    }

    /// Sets automatic marks. An answer that has been changed meanwhile is left alone.
    pub async fn remark(&self, answers: &[GivenAnswer]) -> Result<()> {
        let row = |GivenAnswer {
                       attempt,
                       card,
                       typed,
                       correct,
                       marking,
                       ..
                   }: &GivenAnswer| {
            let marking = marking.map(Keyword::name);
            json!({ "attempt": attempt, "card": card, "typed": typed, "right": correct, "marking": marking })
        };
        let update = statement!(
            "UPDATE answer SET correct = value ->> 'right', marking = value ->> 'marking'
             FROM json_each({rows})
             WHERE attempt = value ->> 'attempt' AND position = value ->> 'card'
               AND typed = value ->> 'typed'",
            rows = Json::records(answers.iter().map(row)),
        );
        update.run(self).await.map(drop)
    }
}
