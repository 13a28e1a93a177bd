//! Every attempt at one test, with its final marks.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::card::MarkedAnswer;
use crate::model::{TestId, Time, UserId};
use crate::offload;
use crate::store::{Result, Store, json};

#[derive(Clone, Debug, FromRow)]
pub struct Attempt {
    pub student: UserId,
    /// 1, or more for a retake.
    pub number: u32,
    /// False for one that is only started, or that a retake has displaced.
    pub counts: bool,
    pub started: Time,
    pub finished: Option<Time>,
    /// In the order of the test's cards.
    #[sqlx(skip)]
    pub answers: Vec<MarkedAnswer>,
}

impl Store {
    /// In the order that they began. Previews are not among them.
    pub async fn attempts(&self, test: TestId, now: Time) -> Result<Vec<Attempt>> {
        // In a live round, a question that was let pass is simply wrong.
        let query = sqlx::query(
            "SELECT player AS student, number, started_at AS started,
                    sat.id IN (SELECT id FROM counted_attempt WHERE test = ?1) AS counts,
                    iif(live OR handed_in_at IS NOT NULL OR finished_at <= ?2,
                        max(started_at, iif(live, 0, finished_at),
                            (SELECT coalesce(max(answered_at), 0) FROM answer
                             WHERE attempt = sat.id)),
                        NULL) AS finished,
                    (SELECT json_group_array(json_array(position, typed, answered_at, halves,
                                json(iif(dropped, 'true', 'false'))) ORDER BY position)
                     FROM marked_answer WHERE attempt = sat.id) AS answers
             FROM student_attempt sat JOIN test ON test.id = sat.test
             WHERE sat.test = ?1 ORDER BY sat.id",
        );
        let rows = query.bind(test).bind(now).fetch_all(&self.readers).await?;
        let read = |row: SqliteRow| {
            Ok(Attempt {
                answers: json::decode(row.try_get("answers")?)?,
                ..Attempt::from_row(&row)?
            })
        };
        offload::run(move || rows.into_iter().map(read).collect()).await
    }
}
