//! Runs stored jobs as they fall due.

use std::sync::Arc;
use std::time::Duration;

use super::Services;
use crate::model::{ControlId, Refusal, Time};
use crate::store::{ScheduledJob, StoreError};

/// The host's clock may be set at any moment, so no sleep is trusted for longer.
const LONGEST_SLEEP: Duration = Duration::from_mins(1);
const RETRY_AFTER: Duration = Duration::from_mins(1);
const AT_ONCE: u32 = 16;

/// Goes on until the bot stops. `run` gives `None` for a job that no feature knows.
pub fn start<Run, Work>(services: &Arc<Services>, run: Run)
where
    Run: Fn(&ControlId, Time) -> Option<Work> + Send + Sync + 'static,
    Work: Future<Output = Result<(), Refusal>> + Send,
{
    let services = Arc::clone(services);
    tokio::spawn(async move {
        while !services.tasks.is_stopping() {
            let round = services.tasks.track(run_due(&services, &run)).await;
            let pause = round.unwrap_or_else(|error| {
                tracing::error!("jobs are held up: {error}");
                RETRY_AFTER
            });
            tokio::select! {
                () = tokio::time::sleep(pause) => {}
                () = services.store.job_scheduled() => {}
                () = services.tasks.stopping() => {}
            }
        }
    });
}

/// Says how long it is until the next one.
async fn run_due<Work>(
    services: &Services,
    run: &impl Fn(&ControlId, Time) -> Option<Work>,
) -> Result<Duration, StoreError>
where
    Work: Future<Output = Result<(), Refusal>>,
{
    loop {
        let (jobs, now) = (
            services.store.next_jobs(AT_ONCE).await?,
            services.front.now(),
        );
        let pause = jobs.first().map_or(LONGEST_SLEEP, |job| job.due.since(now));
        if !pause.is_zero() || services.tasks.is_stopping() {
            return Ok(pause.min(LONGEST_SLEEP));
        }
        let due = jobs.into_iter().filter(|job| job.due <= now);
        let runs = due.map(|job| {
            let work = ControlId::parse(&job.id).and_then(|id| run(&id, now));
            settle(services, job, work, now)
        });
        futures_util::future::try_join_all(runs).await?;
    }
}

/// A job is forgotten only after it has run, so that a crash cannot lose it.
async fn settle(
    services: &Services,
    job: ScheduledJob,
    work: Option<impl Future<Output = Result<(), Refusal>>>,
    now: Time,
) -> Result<(), StoreError> {
    if let Some(work) = work
        && work.await.is_err()
    {
        tracing::warn!("the job {} failed, and is tried again", job.id);
        return services.store.postpone_job(job, now + RETRY_AFTER).await;
    }
    services.store.finish_job(job).await
}
