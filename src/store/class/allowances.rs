//! What a teacher has allowed one student in a test.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::card::Score;
use crate::model::{Space, TestId, Time, UserId};
use crate::school::Allowance;
use crate::store::statement::{rows, statement};
use crate::store::{Result, Store};

impl FromRow<'_, SqliteRow> for Allowance {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let entered = Option::zip(row.try_get("entered")?, row.try_get("entered_out_of")?);
        Ok(Self {
            until: row.try_get("until")?,
            retake: row.try_get("retake")?,
            best: row.try_get("best")?,
            entered: entered.map(|(marks, out_of)| Score { marks, out_of }),
            excused: row.try_get("excused")?,
            decided_after: row.try_get("decided_after")?,
            held_back: row.try_get("held_back")?,
        })
    }
}

/// A student's own deadline.
#[derive(Clone, Copy, FromRow)]
pub struct ExtraTime {
    pub test: TestId,
    player: UserId,
    pub until: Time,
    pub held_back: bool,
}

impl Store {
    pub async fn save_allowance(
        &self,
        test: TestId,
        user: UserId,
        allowance: Allowance,
    ) -> Result<()> {
        let insert = statement!(
            "INSERT OR REPLACE INTO allowance (player, test, until, retake, best, entered,
                 entered_out_of, excused, decided_after, held_back)
             VALUES ({user}, {test}, {until}, {retake}, {best}, {marks}, {out_of}, {excused},
                 {attempt}, {held_back});
             DELETE FROM allowance WHERE player = {user} AND test = {test}
                 AND coalesce(until, entered) IS NULL AND NOT (retake OR best OR excused OR held_back)",
            user, test, until = allowance.until, retake = allowance.retake, best = allowance.best,
            marks = allowance.entered.map(|score| score.marks),
            out_of = allowance.entered.map(|score| score.out_of), excused = allowance.excused,
            attempt = allowance.decided_after, held_back = allowance.held_back,
        );
        insert.run(self).await.map(drop)
    }

    /// The students' own deadlines that fall at `since` or later.
    pub async fn extra_homework_time(&self, space: Space, since: Time) -> Result<Vec<ExtraTime>> {
        let query = rows!(
            ExtraTime,
            "SELECT test, player, until, allowance.held_back
             FROM allowance CROSS JOIN test ON test.id = allowance.test
             WHERE until >= {since} AND space = {space} AND kind IN ('homework', 'mastery')",
            space,
            since,
        );
        query.all(self).await
    }

    pub async fn hold_extra_time(&self, extra: ExtraTime, held_back: bool) -> Result<()> {
        let update = statement!(
            "UPDATE allowance SET held_back = {held_back} WHERE test = {test} AND player = {user}",
            held_back,
            test = extra.test,
            user = extra.player,
        );
        update.run(self).await.map(drop)
    }
}
