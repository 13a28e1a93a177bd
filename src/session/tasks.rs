//! The work in progress, which a stopping bot waits for.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::FutureExt;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::fair;

/// Games, unsaved results and requests in progress. Beyond this, new work is refused.
const MAX_TASKS: usize = 50_000;

#[derive(Clone)]
pub struct Tasks {
    /// Every task that must end before the process does.
    all: TaskTracker,
    /// Holds a token for each piece of work that will go on without a player or a deadline.
    busy: TaskTracker,
    /// Games and results that are on their way to the disk, or never got there.
    unsaved: Arc<AtomicUsize>,
    stop: CancellationToken,
}

impl Tasks {
    pub fn new() -> Self {
        // Closed trackers still take tasks. Closing only lets `wait` return when they are empty.
        let all = TaskTracker::new();
        let busy = TaskTracker::new();
        all.close();
        busy.close();
        Self {
            all,
            busy,
            unsaved: Arc::default(),
            stop: CancellationToken::new(),
        }
    }

    /// Runs work that finishes by itself, for whoever is asking.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        // Boxed, or each of the many handlers would bring its own copy of tokio's task code.
        let work = fair::inherit(work.boxed());
        self.all.spawn(self.busy.track_future(work));
    }

    /// Counts `work` as if it had been spawned.
    pub fn track<Work: Future>(
        &self,
        work: Work,
    ) -> impl Future<Output = Work::Output> + use<Work> {
        self.all.track_future(self.busy.track_future(work))
    }

    /// Runs a game, which mostly waits for its players.
    pub fn spawn_game(&self, game: impl Future<Output = ()> + Send + 'static) {
        self.all.spawn(game);
    }

    /// Runs a write of `count` games or results, which count as lost unless it succeeds.
    pub fn save<T, E>(
        &self,
        count: usize,
        write: impl Future<Output = Result<T, E>> + Send + 'static,
    ) -> JoinHandle<Option<T>>
    where
        T: Send + 'static,
        E: std::fmt::Display,
    {
        self.count_unsaved(count);
        let unsaved = Arc::clone(&self.unsaved);
        self.all.spawn(async move {
            let saved = write.await;
            match &saved {
                Ok(_) => drop(unsaved.fetch_sub(count, Ordering::Relaxed)),
                Err(error) => tracing::error!("a game or a result is lost: {error}"),
            }
            saved.ok()
        })
    }

    pub(super) fn count_unsaved(&self, count: usize) {
        self.unsaved.fetch_add(count, Ordering::Relaxed);
    }

    pub fn unsaved(&self) -> usize {
        self.unsaved.load(Ordering::Relaxed)
    }

    /// Until it is dropped, [`Self::settled`] waits.
    pub fn busy(&self) -> TaskTrackerToken {
        self.busy.token()
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn is_overloaded(&self) -> bool {
        self.len() >= MAX_TASKS
    }

    /// Waits until nothing more will happen without a move or a deadline.
    pub async fn settled(&self) {
        while !self.busy.is_empty() {
            self.busy.wait().await;
        }
    }

    pub fn is_stopping(&self) -> bool {
        self.stop.is_cancelled()
    }

    pub async fn stopping(&self) {
        self.stop.cancelled().await;
    }

    /// Tells endless work, such as the job runner, to stop, and waits for every task.
    pub async fn finish(&self) {
        self.stop.cancel();
        self.all.wait().await;
    }
}
