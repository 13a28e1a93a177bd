//! Runs stored jobs as they fall due, each by itself.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use sha2::{Digest, Sha256};
use tokio::sync::Notify;
use tokio::time::Instant;

use super::Services;
use crate::cache::lock;
use crate::fair::Asker;
use crate::front::{Delivery, Undelivered};
use crate::model::{ControlId, Refusal, Time};
use crate::store::{ScheduledJob, StoreError};

/// Discord's time may be learnt at any moment, so no sleep is trusted for longer.
const LONGEST_SLEEP: Duration = Duration::from_mins(1);
const RETRY_AFTER: Duration = Duration::from_mins(1);
const AT_ONCE: usize = 256;
/// A job that takes longer is waiting for Discord, and no longer counts towards [`AT_ONCE`].
const BUSY_FOR: Duration = Duration::from_millis(500);
/// How long a stopping bot lets a job go on. One that is cut short runs again at the next start.
const LAST_CHANCE: Duration = Duration::from_secs(2);

/// The jobs that are not settled yet.
#[derive(Default)]
struct Running {
    begun: Mutex<HashMap<String, Instant>>,
    one_ended: Notify,
}

/// Goes on until the bot stops. `run` gives `None` for a job that no feature knows.
pub fn start<Run, Work>(services: &Arc<Services>, run: Run)
where
    Run: Fn(&ControlId, Time) -> Option<Work> + Send + Sync + 'static,
    Work: Future<Output = Result<(), Refusal>> + Send + 'static,
{
    let services = Arc::clone(services);
    let running = Arc::<Running>::default();
    tokio::spawn(async move {
        while !services.tasks.is_stopping() {
            let round = services.tasks.track(start_due(&services, &running, &run));
            let pause = round.await.unwrap_or_else(|error| {
                tracing::error!("jobs are held up: {error}");
                RETRY_AFTER
            });
            tokio::select! {
                () = tokio::time::sleep(pause) => {}
                () = services.store.job_scheduled() => {}
                () = running.one_ended.notified() => {}
                () = services.tasks.stopping() => {}
            }
        }
    });
}

/// Says how long it is until the next job is due.
async fn start_due<Work>(
    services: &Arc<Services>,
    running: &Arc<Running>,
    run: &impl Fn(&ControlId, Time) -> Option<Work>,
) -> Result<Duration, StoreError>
where
    Work: Future<Output = Result<(), Refusal>> + Send + 'static,
{
    // Taken before the list, which may still hold a job that ends while it is read.
    let begun = lock(&running.begun).clone();
    let busy = begun.values().filter(|began| began.elapsed() < BUSY_FOR);
    let room = AT_ONCE.saturating_sub(busy.count());
    let limit = u32::try_from(begun.len() + room + 1).unwrap_or(u32::MAX);
    let jobs = services.store.next_jobs(limit).await?;
    let now = services.front.now();
    let waiting = jobs.into_iter().filter(|job| !begun.contains_key(&job.id));
    for (started, job) in waiting.enumerate() {
        if job.due > now || services.tasks.is_stopping() {
            return Ok(job.due.since(now).min(LONGEST_SLEEP));
        }
        if started == room {
            return Ok(BUSY_FOR);
        }
        let work = ControlId::parse(&job.id).and_then(|id| run(&id, now));
        Asker::JOBS.asks(|| spawn(Arc::clone(services), Arc::clone(running), job, work));
    }
    Ok(LONGEST_SLEEP)
}

fn spawn(
    services: Arc<Services>,
    running: Arc<Running>,
    job: ScheduledJob,
    work: Option<impl Future<Output = Result<(), Refusal>> + Send + 'static>,
) {
    lock(&running.begun).insert(job.id.clone(), Instant::now());
    services.tasks.clone().spawn(async move {
        let stopping = services.tasks.stopping();
        tokio::select! {
            () = settle(&services, &job, work) => {}
            () = stopping.then(|()| tokio::time::sleep(LAST_CHANCE)) => {}
        }
        lock(&running.begun).remove(&job.id);
        running.one_ended.notify_one();
    });
}

/// A job is forgotten only after it has run, so that a crash cannot lose it.
async fn settle(
    services: &Services,
    job: &ScheduledJob,
    work: Option<impl Future<Output = Result<(), Refusal>>>,
) {
    let is_done = match work {
        Some(work) => matches!(AssertUnwindSafe(work).catch_unwind().await, Ok(Ok(()))),
        None => true,
    };
    let retry = (!is_done).then(|| {
        tracing::warn!("the job {} failed, and is tried again", job.id);
        services.front.now() + RETRY_AFTER
    });
    if let Err(error) = services.store.settle_job(job, retry).await {
        tracing::warn!("the job {} may run again: {error}", job.id);
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

/// The same for every try at one message: the `part` of a job that was set for `time`.
pub fn nonce(job: impl Into<ControlId>, time: Time, part: usize) -> Option<u64> {
    let hash = Sha256::digest(format!("{} {} {part}", job.into(), time.0));
    hash.first_chunk().copied().map(u64::from_le_bytes)
}

/// Fails a job whose message may yet go out. Trying again cannot bring back a deleted channel.
pub fn retry_after_outage(delivery: Delivery) -> Result<(), Refusal> {
    match delivery {
        Err(Undelivered::Outage) => Err(Refusal::Fault),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use tokio::sync::mpsc;

    use super::*;
    use crate::model::Space;
    use crate::school::SealsChanged;
    use crate::service::Resources;
    use crate::service::servers::Servers;
    use crate::service::speech::Speech;
    use crate::store::Store;
    use crate::tests::room::Room;
    use crate::wordlist::Wordlists;

    /// With jobs numbered from 1, all long due.
    async fn services_with_jobs(count: i64) -> (Arc<Services>, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("jobs.db")).await.unwrap();
        let resources = Resources {
            servers: Servers::load(store.clone(), None).await.unwrap(),
            store: store.clone(),
            words: Wordlists::load(None).unwrap(),
            speech: Speech::from_variables([]).unwrap(),
            rng: rand::rngs::StdRng::seed_from_u64(1),
        };
        let transaction = store.begin().await.unwrap();
        for number in 1..=count {
            let job = SealsChanged(Space(number));
            transaction.schedule(job, Time(number)).await.unwrap();
        }
        transaction.commit().await.unwrap();
        (Services::new(resources, Room::new()), folder)
    }

    fn number(id: &ControlId) -> i64 {
        id.read::<SealsChanged>().unwrap().0.0
    }

    #[tokio::test]
    async fn jobs_that_hang_hide_no_later_one() {
        let count = 2 * AT_ONCE as i64 + 1;
        let (services, _folder) = services_with_jobs(count).await;
        let (begin, mut begun) = mpsc::unbounded_channel();
        start(&services, move |id, _| {
            begin.send(number(id)).unwrap();
            Some(std::future::pending())
        });
        for number in 1..=count {
            let next = tokio::time::timeout(Duration::from_secs(30), begun.recv());
            assert_eq!(next.await, Ok(Some(number)));
        }
    }

    #[tokio::test]
    async fn a_job_that_hangs_panics_or_fails_is_kept_and_delays_no_other() {
        let (services, _folder) = services_with_jobs(4).await;
        let (begin, mut begun) = mpsc::unbounded_channel();
        let others_have_run = Arc::new(Notify::new());
        let gate = Arc::clone(&others_have_run);
        start(&services, move |id, _| {
            let number = number(id);
            let begin = begin.clone();
            let gate = Arc::clone(&gate);
            Some(async move {
                begin.send(number).unwrap();
                match number {
                    1 => gate.notified().await,
                    2 => panic!("a job's bug"),
                    3 => return Err(Refusal::Fault),
                    _ => {}
                }
                Ok(())
            })
        });
        for number in 1..=4 {
            assert_eq!(begun.recv().await, Some(number));
        }
        others_have_run.notify_one();
        services.tasks.settled().await;

        assert!(begun.is_empty());
        let jobs = services.store.next_jobs(9).await.unwrap();
        let mut kept = Vec::from_iter(
            jobs.iter()
                .map(|job| number(&ControlId::parse(&job.id).unwrap())),
        );
        kept.sort_unstable();
        assert_eq!(kept, [2, 3]);
        assert!(jobs.iter().all(|job| job.due > Time(4)));
    }
}
