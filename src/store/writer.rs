//! The one connection that writes. Jobs that arrive together share a commit, and so one fsync.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use sqlx::{Connection, SqliteConnection};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use super::{Result, StoreError};

const MAX_WAITING: usize = 4096;
const MAX_BATCH: usize = 128;

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Order>);

enum Order {
    Write(Box<dyn Job>),
    Close(oneshot::Sender<()>),
}

trait Job: Send {
    /// Does the work, and says whether to keep it.
    fn run<'a>(&'a mut self, db: &'a mut SqliteConnection) -> BoxFuture<'a, bool>;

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
    fn run<'a>(&'a mut self, db: &'a mut SqliteConnection) -> BoxFuture<'a, bool> {
        Box::pin(async {
            if let Some(work) = self.work.take() {
                self.result = work(db).await.map_err(failed);
            }
            self.result.is_ok()
        })
    }

    fn report(self: Box<Self>, commit: Result<()>) {
        let _ = self.caller.send(commit.and(self.result));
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

    /// Finishes the waiting jobs first.
    pub async fn close(&self) {
        let (done, closed) = oneshot::channel();
        if self.0.send(Order::Close(done)).await.is_ok() {
            let _ = closed.await;
        }
    }
}

async fn serve(mut db: SqliteConnection, mut queue: mpsc::Receiver<Order>) {
    let mut orders = Vec::new();
    let mut closers = Vec::new();
    while queue.recv_many(&mut orders, MAX_BATCH).await > 0 {
        let mut jobs = Vec::new();
        for order in orders.drain(..) {
            match order {
                Order::Write(job) => jobs.push(job),
                Order::Close(done) => {
                    queue.close();
                    closers.push(done);
                }
            }
        }
        if !jobs.is_empty() {
            commit(&mut db, jobs).await;
        }
    }
    if let Err(error) = db.close().await {
        tracing::warn!("cannot close the database: {error}");
    }
    // Dropping these is what tells those who asked.
    drop(closers);
}

async fn commit(db: &mut SqliteConnection, mut jobs: Vec<Box<dyn Job>>) {
    let commit = transact(db, &mut jobs).await.map_err(failed);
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
async fn transact(db: &mut SqliteConnection, jobs: &mut [Box<dyn Job>]) -> sqlx::Result<()> {
    execute(db, "BEGIN IMMEDIATE").await?;
    for job in jobs {
        execute(db, "SAVEPOINT job").await?;
        if !job.run(db).await {
            execute(db, "ROLLBACK TO job").await?;
        }
        execute(db, "RELEASE job").await?;
    }
    execute(db, "COMMIT").await
}

async fn execute(db: &mut SqliteConnection, statement: &'static str) -> sqlx::Result<()> {
    sqlx::query(statement).execute(db).await.map(drop)
}

fn failed(error: sqlx::Error) -> StoreError {
    StoreError::Write(Arc::new(error))
}
