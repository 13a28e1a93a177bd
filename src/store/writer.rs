//! The one connection that writes. Transactions that arrive together take turns on it and share a
//! commit, and so one fsync.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{Connection, SqliteConnection};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard, mpsc, oneshot};
use tokio::time::{Instant, timeout_at};

use super::{Result, StoreError, scrub};
use crate::fair::{Queue, Turn};
use crate::offload::Exemption;

const MAX_WAITING: usize = 4096;
const NO_LIMIT: u32 = 1 << 24;
const MAX_BATCH: usize = 128;
const BETWEEN_SCRUBS: Duration = Duration::from_secs(2);

/// `None` once the connection is closed.
type Shared = Arc<Mutex<Option<SqliteConnection>>>;
/// Hears whether a commit has succeeded.
type CommitReport = oneshot::Sender<Result<()>>;
/// Is given the means to keep a lease, once that begins.
type Applicant = oneshot::Sender<Result<oneshot::Sender<CommitReport>>>;

#[derive(Clone)]
pub struct Writer {
    requests: mpsc::Sender<WriterRequest>,
    db: Shared,
    /// Keeps each person to one place among the requests, since a class must share its commits.
    people: Arc<Queue>,
}

enum WriterRequest {
    Write(Applicant),
    Scrub(oneshot::Sender<()>),
    Close(oneshot::Sender<()>),
}

/// The sole right to use the connection. What is done in it is undone unless it is kept.
pub struct Lease {
    end: oneshot::Sender<CommitReport>,
    turn: Turn,
    _exemption: Exemption,
}

impl Lease {
    /// Returns once the writes are on disk.
    pub async fn keep(self) -> Result<()> {
        let (report, committed) = oneshot::channel();
        self.end.send(report).map_err(|_| StoreError::Closed)?;
        drop(self.turn);
        committed.await.unwrap_or(Err(StoreError::Closed))
    }
}

impl Writer {
    pub fn spawn(db: SqliteConnection) -> Self {
        let (requests, queue) = mpsc::channel(MAX_WAITING);
        let db = Arc::new(Mutex::new(Some(db)));
        tokio::spawn(serve(Arc::clone(&db), queue));
        let people = Arc::new(Queue::new(NO_LIMIT, NO_LIMIT));
        Self {
            requests,
            db,
            people,
        }
    }

    pub async fn lease(&self) -> Result<Lease> {
        let turn = self.people.turn().await;
        let (applicant, granted) = oneshot::channel();
        match self.requests.try_send(WriterRequest::Write(applicant)) {
            Ok(()) => Ok(Lease {
                end: granted.await.unwrap_or(Err(StoreError::Closed))?,
                turn,
                _exemption: Exemption::new(),
            }),
            Err(TrySendError::Full(_)) => Err(StoreError::Backlog),
            Err(TrySendError::Closed(_)) => Err(StoreError::Closed),
        }
    }

    /// For whoever has the [`Lease`].
    pub async fn connection(&self) -> Result<MappedMutexGuard<'_, SqliteConnection>> {
        borrow(&self.db).await
    }

    /// Returns after one try. If a reader is in the way, the writer tries again until none is.
    pub async fn scrub(&self) {
        self.request(WriterRequest::Scrub).await;
    }

    /// Finishes the waiting transactions first.
    pub async fn close(&self) {
        self.request(WriterRequest::Close).await;
    }

    /// The writer drops the sender to say that it is done.
    async fn request(&self, request: fn(oneshot::Sender<()>) -> WriterRequest) {
        let (sender, done) = oneshot::channel();
        if self.requests.send(request(sender)).await.is_ok() {
            let _ = done.await;
        }
    }
}

async fn borrow(db: &Shared) -> Result<MappedMutexGuard<'_, SqliteConnection>> {
    MutexGuard::try_map(db.lock().await, Option::as_mut).map_err(|_| StoreError::Closed)
}

async fn serve(db: Shared, mut queue: mpsc::Receiver<WriterRequest>) {
    let mut requests = Vec::new();
    let mut closers = Vec::new();
    let mut next_scrub = None;
    while receive(&mut queue, &mut requests, next_scrub).await {
        let mut applicants = Vec::new();
        let mut scrubbers = Vec::new();
        for request in requests.drain(..) {
            match request {
                WriterRequest::Write(applicant) => applicants.push(applicant),
                WriterRequest::Scrub(done) => scrubbers.push(done),
                WriterRequest::Close(done) => {
                    queue.close();
                    closers.push(done);
                }
            }
        }
        if !applicants.is_empty() {
            commit(&db, applicants).await;
        }
        if (!scrubbers.is_empty() || next_scrub.is_some_and(|due| due <= Instant::now()))
            && let Ok(mut db) = borrow(&db).await
        {
            let is_done = scrub::empty_log(&mut db).await;
            next_scrub = (!is_done).then(|| Instant::now() + BETWEEN_SCRUBS);
        }
    }
    if let Some(db) = db.lock().await.take()
        && let Err(error) = db.close().await
    {
        tracing::warn!("cannot close the database: {error}");
    }
    drop(closers);
}

/// Waits for requests, but not past `until`. False once no more can come.
async fn receive(
    queue: &mut mpsc::Receiver<WriterRequest>,
    requests: &mut Vec<WriterRequest>,
    until: Option<Instant>,
) -> bool {
    let receiving = queue.recv_many(requests, MAX_BATCH);
    match until {
        Some(until) => timeout_at(until, receiving).await != Ok(0),
        None => receiving.await > 0,
    }
}

async fn commit(db: &Shared, applicants: Vec<Applicant>) {
    let count = applicants.len();
    let mut waiting = applicants.into_iter();
    let mut kept = Vec::new();
    let commit = give_turns(db, &mut waiting, &mut kept).await;
    if let Err(error) = &commit {
        tracing::warn!("{error}; {count} writes are affected");
        // SQLite has often rolled back already, which makes this fail harmlessly.
        let _ = execute(db, "ROLLBACK").await;
        waiting.for_each(|applicant| drop(applicant.send(Err(error.clone()))));
    }
    for report in kept {
        let _ = report.send(commit.clone());
    }
}

/// Each lease has a savepoint, so that one that fails takes no other with it.
async fn give_turns(
    db: &Shared,
    waiting: &mut std::vec::IntoIter<Applicant>,
    kept: &mut Vec<CommitReport>,
) -> Result<()> {
    execute(db, "BEGIN IMMEDIATE; SAVEPOINT lease").await?;
    for applicant in waiting {
        let (end, ended) = oneshot::channel();
        drop(applicant.send(Ok(end)));
        match ended.await {
            Ok(report) => {
                kept.push(report);
                execute(db, "RELEASE lease; SAVEPOINT lease").await?;
            }
            // After a full disk, for one, SQLite may have undone the whole transaction.
            Err(_) => execute(db, "ROLLBACK TO lease")
                .await
                .map_err(|_| StoreError::Undone)?,
        }
    }
    execute(db, "COMMIT").await
}

async fn execute(db: &Shared, statements: &'static str) -> Result<()> {
    let done = sqlx::query(statements)
        .execute(&mut *borrow(db).await?)
        .await;
    done.map(drop).map_err(StoreError::writing)
}
