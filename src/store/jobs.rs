//! Work for a set time.

use super::{Result, Store};
use crate::model::{ControlId, Time};

#[derive(sqlx::FromRow)]
pub struct ScheduledJob {
    /// A [`ControlId`].
    pub id: String,
    #[sqlx(rename = "due_at")]
    pub due: Time,
}

impl Store {
    /// Moves the job if it is scheduled already. A job may so schedule its own next run.
    pub async fn schedule(&self, job: impl Into<ControlId>, due: Time) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO job (id, due_at) VALUES (?, ?)");
        self.execute(query.bind(job.into().to_string()).bind(due))
            .await?;
        self.jobs.notify_one();
        Ok(())
    }

    /// Completes once a job has been scheduled since the last time that it did.
    pub async fn job_scheduled(&self) {
        self.jobs.notified().await;
    }

    /// Soonest first.
    pub async fn next_jobs(&self, most: u32) -> Result<Vec<ScheduledJob>> {
        let query = sqlx::query_as("SELECT id, due_at FROM job ORDER BY due_at LIMIT ?");
        Ok(query.bind(most).fetch_all(&self.readers).await?)
    }

    /// Leaves a job alone that has been moved meanwhile.
    pub async fn finish_job(&self, job: ScheduledJob) -> Result<()> {
        let query = sqlx::query("DELETE FROM job WHERE id = ? AND due_at = ?");
        self.execute(query.bind(job.id).bind(job.due))
            .await
            .map(drop)
    }

    pub async fn postpone_job(&self, job: ScheduledJob, until: Time) -> Result<()> {
        let query = sqlx::query("UPDATE job SET due_at = ? WHERE id = ? AND due_at = ?");
        self.execute(query.bind(until).bind(job.id).bind(job.due))
            .await
            .map(drop)
    }
}
