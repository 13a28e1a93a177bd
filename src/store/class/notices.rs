//! Who is to be reminded, and which notices have gone out.
//!
//! A notice is claimed before it is sent, so that neither a double tap nor a restart repeats it.

use crate::model::{TestId, Time, UserId};
use crate::store::{Result, Store};

#[derive(Clone, Copy, Debug)]
pub enum Notice {
    Opening,
    Reminder,
}

impl Store {
    /// The students who have neither handed in nor run out of time.
    pub async fn unfinished_students(&self, test: TestId, now: Time) -> Result<Vec<UserId>> {
        let query = sqlx::query_scalar(
            "SELECT player FROM test JOIN student USING (channel)
             WHERE test.id = ?1 AND NOT EXISTS (
                 SELECT 1 FROM student_attempt sat
                 WHERE (sat.test, sat.player) = (?1, student.player) AND finished_at <= ?2
                   AND sat.id >= coalesce((SELECT id FROM counted_attempt
                                           WHERE (test, player) = (?1, student.player)), 0))",
        );
        Ok(query.bind(test).bind(now).fetch_all(&self.readers).await?)
    }

    /// False if such a notice has gone out at `since` or later.
    pub async fn claim(
        &self,
        test: TestId,
        notice: Notice,
        now: Time,
        since: Time,
    ) -> Result<bool> {
        let query = sqlx::query(match notice {
            Notice::Opening => {
                "UPDATE test SET announced_at = ? WHERE id = ? AND coalesce(announced_at < ?, true)"
            }
            Notice::Reminder => {
                "UPDATE test SET reminded_at = ? WHERE id = ? AND coalesce(reminded_at < ?, true)"
            }
        });
        Ok(self.execute(query.bind(now).bind(test).bind(since)).await? > 0)
    }

    /// For a notice that could not be sent.
    pub async fn give_up_claim(&self, test: TestId, notice: Notice) -> Result<()> {
        let query = sqlx::query(match notice {
            Notice::Opening => "UPDATE test SET announced_at = NULL WHERE id = ?",
            Notice::Reminder => "UPDATE test SET reminded_at = NULL WHERE id = ?",
        });
        self.execute(query.bind(test)).await.map(drop)
    }
}
