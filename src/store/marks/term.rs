//! A class's marks over all its tests.

use std::collections::{HashMap, HashSet};

use crate::card::{Card, Marks};
use crate::model::{Caller, ChannelId, TestId, Time, UserId};
use crate::offload;
use crate::store::cards::CardRow;
use crate::store::{Result, Store, json};

#[derive(Clone, Debug)]
pub struct Term {
    /// Whoever was absent from a test has none.
    pub marks: HashMap<(UserId, TestId), Marks>,
    /// Of those marks, the ones whose attempt is not finished.
    pub unfinished: HashSet<(UserId, TestId)>,
    /// How many questions count in each test.
    pub out_of: HashMap<TestId, u32>,
    /// Those who have been allowed time that has not run out.
    pub extended: HashSet<(UserId, TestId)>,
}

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Turnout {
    pub test: TestId,
    pub finished: u32,
}

/// A card that a student has missed in tests.
#[derive(Clone, Debug)]
pub struct WeakWord {
    pub card: Card,
    pub misses: u32,
    /// The last time. Empty for a skip.
    pub typed: String,
}

impl From<(CardRow, u32, String)> for WeakWord {
    fn from((card, misses, typed): (CardRow, u32, String)) -> Self {
        Self {
            card: card.into(),
            misses,
            typed,
        }
    }
}

/// What a student has done with the decks of their class's tests.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Practice {
    /// In the class's server.
    pub games: u32,
    pub reviews: u32,
    pub last: Option<Time>,
}

impl Store {
    pub async fn term(&self, channel: ChannelId, since: Time, now: Time) -> Result<Term> {
        let (marks, unfinished, out_of, extended): (String, String, String, String) =
            sqlx::query_as(
                "WITH own AS (SELECT id FROM test WHERE channel = ?1 AND created_at >= ?2)
             SELECT (SELECT json_group_array(json_array(json_array(player, test), halves))
                     FROM counted_attempt counted JOIN attempt_score ON attempt = counted.id
                     WHERE test IN own),
                    (SELECT json_group_array(json_array(sat.player, sat.test))
                     FROM counted_attempt counted
                     JOIN student_attempt sat USING (id) JOIN test ON test.id = sat.test
                     WHERE counted.test IN own AND NOT live AND handed_in_at IS NULL
                       AND coalesce(finished_at > ?3, true)),
                    (SELECT json_group_array(json_array(test, out_of))
                     FROM test_total WHERE test IN own),
                    (SELECT json_group_array(json_array(player, test))
                     FROM allowance WHERE until >= ?3 AND test IN own)",
            )
            .bind(channel)
            .bind(since)
            .bind(now)
            .fetch_one(&self.readers)
            .await?;
        offload::run(move || {
            Ok(Term {
                marks: json::decode::<Vec<_>>(&marks)?.into_iter().collect(),
                unfinished: json::decode(&unfinished)?,
                out_of: json::decode::<Vec<_>>(&out_of)?.into_iter().collect(),
                extended: json::decode(&extended)?,
            })
        })
        .await
    }

    /// Of those on the class list. A test that none of them has finished is left out.
    pub async fn turnouts(&self, channel: ChannelId, now: Time) -> Result<Vec<Turnout>> {
        let query = sqlx::query_as(
            "SELECT test.id AS test, count(*) AS finished
             FROM test
             JOIN counted_attempt counted ON counted.test = test.id
             JOIN student_attempt sat ON sat.id = counted.id
             JOIN student ON (student.channel, student.player) = (test.channel, counted.player)
             WHERE test.channel = ? AND (live OR handed_in_at IS NOT NULL OR finished_at <= ?)
             GROUP BY test.id",
        );
        let query = query.bind(channel).bind(now);
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// Most missed first. Exams that are not released are left out, since the student may look on.
    pub async fn weakest_words(
        &self,
        channel: ChannelId,
        student: UserId,
        most: u32,
    ) -> Result<Vec<WeakWord>> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(json_array(json(card), misses, typed)
                                     ORDER BY misses DESC, last DESC)
             FROM (
                 SELECT json_array(card, prompt, answer, commas, json(media)) AS card, typed,
                        count(*) AS misses, max(answered_at) AS last
                 FROM test
                 JOIN counted_attempt counted ON counted.test = test.id
                 JOIN marked_answer marked ON marked.attempt = counted.id
                 JOIN test_card copy ON (copy.test, copy.position) = (test.id, marked.position)
                 WHERE channel = ? AND counted.player = ? AND NOT sealed
                   AND halves < 2 AND NOT dropped
                 GROUP BY prompt, answer ORDER BY misses DESC, last DESC LIMIT ?)",
        );
        let query = query.bind(channel).bind(student).bind(most);
        json::decode_rows::<(CardRow, u32, String), _>(query.fetch_one(&self.readers).await?).await
    }

    pub async fn practice(&self, channel: ChannelId, student: UserId) -> Result<Practice> {
        let query = sqlx::query_as(
            "SELECT games, reviews, nullif(max(played, reviewed), 0) AS last
             FROM (SELECT count(*) AS games, coalesce(max(finished_at), 0) AS played FROM result
                   WHERE player = ?2
                     AND (space, deck) IN (SELECT space, deck FROM test WHERE channel = ?1)),
                  (SELECT coalesce(sum(reviews), 0) AS reviews,
                          coalesce(max(reviewed_at), 0) AS reviewed FROM review_card
                   WHERE player = ?2 AND (min(prompt, answer), max(prompt, answer)) IN (
                       SELECT min(prompt, answer), max(prompt, answer)
                       FROM test JOIN test_card ON test_card.test = test.id WHERE channel = ?1))",
        );
        let query = query.bind(channel).bind(student);
        Ok(query.fetch_one(&self.readers).await?)
    }

    pub async fn scale(&self, channel: ChannelId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT scale FROM grade_scale WHERE channel = ?");
        Ok(query.bind(channel).fetch_optional(&self.readers).await?)
    }

    pub async fn set_scale(&self, teacher: &Caller, scale: Option<String>) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM grade_scale WHERE channel = ?1;
             INSERT INTO grade_scale (channel, space, scale) SELECT ?1, ?2, ?3 WHERE ?3 IS NOT NULL",
        );
        let query = query.bind(teacher.place.channel).bind(teacher.space());
        self.execute(query.bind(scale)).await.map(drop)
    }
}
