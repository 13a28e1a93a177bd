//! The exams that keep something from students just now.

use super::{Result, Store};
use crate::model::{ChannelId, DeckId, Space, TestId, Time, UserId};

/// An exam, or a live round that is running.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Exam {
    pub id: TestId,
    pub name: String,
    pub channel: ChannelId,
    /// The key of its deck's name.
    pub deck: String,
    pub deck_id: Option<DeckId>,
    pub live: bool,
    pub revision: u32,
    /// How many of its cards are secret.
    pub length: u32,
}

impl Store {
    /// The exams that have opened and are not released.
    pub async fn seals(&self, space: Space, now: Time) -> Result<Vec<Exam>> {
        let query = sqlx::query_as(
            "SELECT id, name, channel, deck, deck_id, live, revision, length FROM test
             WHERE sealed = 1 AND space = ? AND coalesce(opens_at, 0) <= ?",
        );
        Ok(query.bind(space).bind(now).fetch_all(&self.readers).await?)
    }

    /// The same and the running live rounds, with all their cards, wherever `user` is known.
    pub async fn seals_around(&self, user: UserId, now: Time) -> Result<Vec<Exam>> {
        let query = sqlx::query_as(
            "SELECT id, test.name, channel, deck, deck_id, live, revision,
                    (SELECT max(position) + 1 FROM test_card WHERE test = test.id) AS length
             FROM member JOIN test USING (space)
             WHERE player = ? AND (sealed = 1 OR live = 1 AND closed = 0)
               AND coalesce(opens_at, 0) <= ?",
        );
        Ok(query.bind(user).bind(now).fetch_all(&self.readers).await?)
    }

    /// The exams at which `user` has an attempt that is unfinished and still open.
    pub async fn exams_being_sat(&self, user: UserId, now: Time) -> Result<Vec<Exam>> {
        let query = sqlx::query_as(
            "SELECT DISTINCT test.id, name, channel, deck, deck_id, live, revision, length
             FROM unfinished_exam JOIN test ON test.id = unfinished_exam.test
             WHERE player = ?1 AND coalesce(open_until, ?2) >= ?2",
        );
        Ok(query.bind(user).bind(now).fetch_all(&self.readers).await?)
    }
}
