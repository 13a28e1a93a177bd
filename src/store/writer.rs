//! The one connection that writes. Jobs that arrive together share a commit, and so one fsync.

use std::time::Duration;

use futures_util::future::BoxFuture;
use sqlx::{Connection, SqliteConnection};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout_at};

use super::{Result, StoreError, scrub};

const MAX_WAITING: usize = 4096;
const MAX_BATCH: usize = 128;
const BETWEEN_SCRUBS: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Order>);

enum Order {
    Write(Box<dyn Job>),
    Scrub(oneshot::Sender<()>),
    Close(oneshot::Sender<()>),
}

trait Job: Send {
    /// Does the work, which is to be kept unless it fails.
    fn run<'a>(&'a mut self, db: &'a mut SqliteConnection) -> BoxFuture<'a, Result<()>>;

    /// Tells the caller, now that the commit has succeeded or failed.
    fn report(self: Box<Self>, commit: Result<()>);
}

struct Pending<T, Work> {
    work: Option<Work>,
    result: Result<T>,
    caller: oneshot::Sender<Result<T>>,
}

impl<T, Work> Job for Pending<T, Work>
where
    T: Send,
    Work: for<'a> FnOnce(&'a mut SqliteConnection) -> BoxFuture<'a, sqlx::Result<T>> + Send,
{
    fn run<'a>(&'a mut self, db: &'a mut SqliteConnection) -> BoxFuture<'a, Result<()>> {
        Box::pin(async {
            if let Some(work) = self.work.take() {
                self.result = work(db).await.map_err(StoreError::writing);
            }
            self.result.as_ref().map(drop).map_err(StoreError::clone)
        })
    }

    fn report(self: Box<Self>, commit: Result<()>) {
        let result = match self.work {
            Some(_) => commit.and(self.result),
            // Its own failure says more than that of the commit.
            None => self.result.and_then(|value| commit.map(|()| value)),
        };
        let _ = self.caller.send(result);
    }
}

impl Writer {
    pub fn spawn(db: SqliteConnection) -> Self {
        let (orders, queue) = mpsc::channel(MAX_WAITING);
        tokio::spawn(serve(db, queue));
        Self(orders)
    }

    /// Runs `work` as one transaction, and returns once that is on disk.
    pub async fn write<T, Work>(&self, work: Work) -> Result<T>
    where
        T: Send + 'static,
        Work: for<'a> FnOnce(&'a mut SqliteConnection) -> BoxFuture<'a, sqlx::Result<T>>,
        Work: Send + 'static,
    {
        let (caller, result) = oneshot::channel();
        let job = Pending {
            work: Some(work),
            result: Err(StoreError::Closed),
            caller,
        };
        match self.0.try_send(Order::Write(Box::new(job))) {
            Ok(()) => result.await.unwrap_or(Err(StoreError::Closed)),
            Err(TrySendError::Full(_)) => Err(StoreError::Backlog),
            Err(TrySendError::Closed(_)) => Err(StoreError::Closed),
        }
    }

    /// Returns after one try. If a reader is in the way, the writer tries again until none is.
    pub async fn scrub(&self) {
        self.order(Order::Scrub).await;
    }

    /// Finishes the waiting jobs first.
    pub async fn close(&self) {
        self.order(Order::Close).await;
    }

    /// The writer drops the sender to say that it is done.
    async fn order(&self, order: fn(oneshot::Sender<()>) -> Order) {
        let (sender, done) = oneshot::channel();
        if self.0.send(order(sender)).await.is_ok() {
            let _ = done.await;
        }
    }
}

async fn serve(mut db: SqliteConnection, mut queue: mpsc::Receiver<Order>) {
    let mut orders = Vec::new();
    let mut closers = Vec::new();
    let mut next_scrub = None;
    while receive(&mut queue, &mut orders, next_scrub).await {
        let (mut jobs, mut scrubbers) = (Vec::new(), Vec::new());
        for order in orders.drain(..) {
            match order {
                Order::Write(job) => jobs.push(job),
                Order::Scrub(done) => scrubbers.push(done),
                Order::Close(done) => {
                    queue.close();
                    closers.push(done);
                }
            }
        }
        if !jobs.is_empty() {
            commit(&mut db, jobs).await;
        }
        if !scrubbers.is_empty() || next_scrub.is_some_and(|due| due <= Instant::now()) {
            let is_done = scrub::empty_log(&mut db).await;
            next_scrub = (!is_done).then(|| Instant::now() + BETWEEN_SCRUBS);
        }
    }
    if let Err(error) = db.close().await {
        tracing::warn!("cannot close the database: {error}");
    }
    drop(closers);
}

/// Waits for orders, but not past `until`. False once no more can come.
async fn receive(
    queue: &mut mpsc::Receiver<Order>,
    orders: &mut Vec<Order>,
    until: Option<Instant>,
) -> bool {
    let receiving = queue.recv_many(orders, MAX_BATCH);
    match until {
        Some(until) => timeout_at(until, receiving).await != Ok(0),
        None => receiving.await > 0,
    }
}

async fn commit(db: &mut SqliteConnection, mut jobs: Vec<Box<dyn Job>>) {
    let commit = transact(db, &mut jobs).await;
    if let Err(error) = &commit {
        tracing::warn!("{error}; {} writes are affected", jobs.len());
        // SQLite has often rolled back already, which makes this fail harmlessly.
        let _ = execute(db, "ROLLBACK").await;
    }
    for job in jobs {
        job.report(commit.clone());
    }
}

/// Each job has a savepoint, so that one that fails takes no other with it.
async fn transact(db: &mut SqliteConnection, jobs: &mut [Box<dyn Job>]) -> Result<()> {
    execute(db, "BEGIN IMMEDIATE").await?;
    for job in jobs {
        execute(db, "SAVEPOINT job").await?;
        if let Err(error) = job.run(db).await {
            // Its caller may go on trying in silence.
            if error.may_pass() {
                tracing::warn!("{error}");
            }
            // After a full disk, for one, SQLite may have undone the whole transaction.
            let undoing = execute(db, "ROLLBACK TO job").await;
            undoing.map_err(|_| StoreError::Undone)?;
        }
        execute(db, "RELEASE job").await?;
    }
    execute(db, "COMMIT").await
}

async fn execute(db: &mut SqliteConnection, statement: &'static str) -> Result<()> {
    let done = sqlx::query(statement).execute(db).await;
    done.map(drop).map_err(StoreError::writing)
}
