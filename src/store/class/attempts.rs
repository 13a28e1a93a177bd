//! Beginning and ending attempts, and noting how far they have come.

use crate::model::{AttemptId, Space, TestId, Time, UserId};
use crate::school::Attempt;
use crate::store::statement::{rows, statement, values};
use crate::store::{Result, Store};

/// Someone whose answers in a released test have yet to reach their memory.
#[derive(Clone, Copy, sqlx::FromRow)]
pub struct Unremembered {
    pub test: TestId,
    pub player: UserId,
}

impl Store {
    /// The id in `attempt` is ignored, and the stored one returned.
    pub async fn create_attempt(
        &self,
        test: TestId,
        user: UserId,
        attempt: &Attempt,
    ) -> Result<AttemptId> {
        let query = values!(
            AttemptId,
            "INSERT INTO attempt (test, player, number, purpose, started_at, ends_at, extra, remembered)
             SELECT {test}, {user}, coalesce(max(number), 0) + 1, {purpose}, {now}, {ends},
                    {milliseconds}, {remembered}
             FROM attempt WHERE test = {test} AND player = {user} RETURNING id",
            test, user, purpose = attempt.purpose, now = attempt.started, ends = attempt.ends,
            milliseconds = attempt.extra, remembered = attempt.remembered,
        );
        query.one(self).await
    }

    /// Previews do not count.
    pub async fn has_attempts(&self, test: TestId) -> Result<bool> {
        let query = values!(
            bool,
            "SELECT EXISTS (SELECT 1 FROM attempt WHERE test = {test} AND purpose <> 1)",
            test
        );
        query.one(self).await
    }

    /// An attempt that is handed in already keeps its time.
    pub async fn hand_in(&self, attempt: AttemptId, finished: Time) -> Result<()> {
        let update = statement!(
            "UPDATE attempt SET handed_in_at = {finished} WHERE id = {attempt} AND handed_in_at IS NULL",
            finished,
            attempt
        );
        update.run(self).await.map(drop)
    }

    /// Each attempt counts as handed in at its last answer.
    pub async fn hand_in_all(&self, test: TestId) -> Result<()> {
        let update = statement!(
            "UPDATE attempt SET handed_in_at = written_at WHERE test = {test} AND handed_in_at IS NULL",
            test
        );
        update.run(self).await.map(drop)
    }

    /// Gives a timed attempt until `ends`, unless it has longer already.
    pub async fn extend_attempt(&self, attempt: AttemptId, ends: Time) -> Result<()> {
        let update = statement!(
            "UPDATE attempt SET ends_at = {ends} WHERE id = {attempt} AND ends_at < {ends}",
            ends,
            attempt
        );
        update.run(self).await.map(drop)
    }

    pub async fn note_introduced(&self, attempt: AttemptId, count: u32) -> Result<()> {
        let update = statement!(
            "UPDATE attempt SET introduced = max(introduced, {count}) WHERE id = {attempt}",
            count,
            attempt
        );
        update.run(self).await.map(drop)
    }

    /// False if the attempt was remembered already.
    pub async fn note_remembered(&self, attempt: AttemptId) -> Result<bool> {
        let update = statement!(
            "UPDATE attempt SET remembered = 1 WHERE id = {attempt} AND NOT remembered",
            attempt
        );
        Ok(update.run(self).await? > 0)
    }

    /// Who has answers waiting: anyone in `space`, and `user` anywhere.
    pub async fn unremembered(
        &self,
        space: Option<Space>,
        user: Option<UserId>,
    ) -> Result<Vec<Unremembered>> {
        let query = rows!(
            Unremembered,
            "SELECT DISTINCT attempt.test, player
             FROM attempt INDEXED BY unremembered_attempt JOIN test ON test.id = attempt.test
             WHERE NOT remembered AND (player = {user} OR space = {space}) AND purpose <> 1
               AND coalesce(written_at, handed_in_at) IS NOT NULL AND released_at IS NOT NULL",
            space,
            user,
        );
        query.all(self).await
    }

    /// Lets a teacher try the test afresh. An attempt of unknown purpose may be real, and stays.
    pub async fn forget_previews(&self, test: TestId, user: UserId) -> Result<()> {
        let delete = statement!(
            "DELETE FROM attempt WHERE test = {test} AND player = {user} AND purpose = 1",
            test,
            user
        );
        delete.run(self).await.map(drop)
    }
}
