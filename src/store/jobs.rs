//! Work for a set time.

use super::statement::{rows, statement};
use super::{Result, Store};
use crate::model::{ControlId, Time};

#[derive(Clone, sqlx::FromRow)]
pub struct ScheduledJob {
    /// A [`ControlId`].
    pub id: String,
    pub due: Time,
    version: u32,
}

impl Store {
    /// Moves the job if it is scheduled already. A job may so schedule its own next run.
    pub async fn schedule(&self, job: impl Into<ControlId>, due: Time) -> Result<()> {
        let insert = statement!(
            "INSERT INTO job (id, due_at) VALUES ({job}, {due})
             ON CONFLICT DO UPDATE SET due_at = {due}, version = version + 1",
            job = job.into().to_string(),
            due,
        );
        let transaction = self.begin().await?;
        insert.run(&transaction).await?;
        transaction.note_job();
        transaction.commit().await
    }

    pub async fn unschedule(&self, job: impl Into<ControlId>) -> Result<()> {
        let delete = statement!(
            "DELETE FROM job WHERE id = {job}",
            job = job.into().to_string()
        );
        delete.run(self).await.map(drop)
    }

    /// Waits until a job is scheduled, unless one has been since the last wait.
    pub async fn job_scheduled(&self) {
        self.jobs.notified().await;
    }

    /// Soonest first.
    pub async fn next_jobs(&self, limit: u32) -> Result<Vec<ScheduledJob>> {
        let query = rows!(
            ScheduledJob,
            "SELECT id, due_at AS due, version FROM job ORDER BY due_at LIMIT {limit}",
            limit,
        );
        query.all(self).await
    }

    /// Deletes the job, or with `due` moves it. A job that was scheduled again meanwhile stays.
    pub async fn settle_job(&self, job: &ScheduledJob, due: Option<Time>) -> Result<()> {
        let settle = statement!(
            "DELETE FROM job WHERE id = {job} AND version = {revision} AND {due} IS NULL;
             UPDATE job SET due_at = {due} WHERE id = {job} AND version = {revision}",
            job = job.id,
            revision = job.version,
            due,
        );
        settle.run(self).await.map(drop)
    }
}
