//! Opening, checking and migrating the database file.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::rollback::Copies;
use super::statement::statement;
use super::writer::Writer;
use super::{Store, StoreError, error};
use crate::fair::Queue;
use crate::model::Time;
use crate::private_file;

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

/// Set by the first migration.
const APPLICATION_ID: i64 = 0x576F_7264;
/// The start of 2026. Ids that count from here are short enough for a button.
const ID_EPOCH: Time = Time(1_767_225_600_000);
const READERS: u32 = 4;
/// Short enough that a user hears of a locked database, and is not left waiting.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(4);

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct OpenError {
    path: PathBuf,
    pub(super) cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(
        "it is damaged ({0}) and was left untouched. \
         Restore a backup, or move it away to start afresh"
    )]
    Damaged(String),
    #[error("it belongs to another program and was left untouched. Point DATABASE_URL elsewhere")]
    Foreign,
    #[error(
        "it was written by a newer Wordhall and was left untouched. Upgrade, or restore a backup"
    )]
    Newer,
    #[error("another Wordhall is running on it. Stop that one first")]
    InUse,
    #[error("an older Wordhall is running on it, so it was not upgraded. Stop that one first")]
    InOlderUse,
    #[error(
        "it was not upgraded, since no copy could be kept first ({0}). \
         Make room beside it for a file of its size"
    )]
    NoCopy(Box<Cause>),
    #[error("there is no database here yet")]
    Missing,
    #[error("it exists already, and a backup never overwrites")]
    Exists,
    #[error("the copy came out damaged ({0}) and was removed. Check the disk")]
    BadCopy(String),
    #[error("cannot upgrade it: {0}")]
    Migration(#[from] MigrateError),
    #[error("{0}")]
    Sqlite(sqlx::Error),
    #[error("{0}")]
    Io(#[from] io::Error),
}

impl From<sqlx::Error> for Cause {
    fn from(error: sqlx::Error) -> Self {
        error::damage(&error).map_or(Self::Sqlite(error), Self::Damaged)
    }
}

pub(super) fn at(path: &Path) -> impl FnOnce(Cause) -> OpenError {
    let path = path.to_owned();
    |cause| OpenError { path, cause }
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
}

impl Store {
    /// Creates or upgrades the database. One that is damaged, foreign or newer is not written to.
    ///
    /// This works beside a running bot, unless that would take an upgrade.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let open = async {
            let mut applied = applied_migrations(path).await?;
            let mut _claim = None;
            if is_outdated(&applied) {
                _claim = Some(claim(path, Cause::InOlderUse)?);
                // Another process may have upgraded the database before the claim.
                applied = applied_migrations(path).await?;
            }
            Self::connect(path, &applied).await
        };
        open.await.map_err(at(path))
    }

    /// As [`Self::open`], and keeps any other bot off the database while the claim lasts.
    pub async fn open_alone(path: &Path) -> Result<(Self, Claim), OpenError> {
        let open = async {
            let claim = claim(path, Cause::InUse)?;
            let store = Self::connect(path, &applied_migrations(path).await?).await?;
            Ok((store, claim))
        };
        open.await.map_err(at(path))
    }

    async fn connect(path: &Path, applied: &[i64]) -> Result<Self, Cause> {
        if !path.exists() {
            create_private(path)?;
        }
        let copies = Copies::of(path.canonicalize()?);
        copies.remove_expired();
        if let Some(&version) = applied.iter().max().filter(|_| is_outdated(applied)) {
            let kept = copies.keep(version).await;
            kept.map_err(|cause| Cause::NoCopy(Box::new(cause)))?;
        }
        let mut db = options(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // What a user has erased must not linger in free pages.
            .pragma("secure_delete", "ON")
            .connect()
            .await?;
        MIGRATOR.run(&mut db).await?;
        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .test_before_acquire(false)
            .connect_with(options(path).pragma("query_only", "ON"))
            .await?;
        let store = Self {
            readers,
            reading: Arc::new(Queue::new(READERS, READERS - 1)),
            writer: Writer::spawn(db),
            jobs: Default::default(),
            has_new_jobs: None,
            copies,
        };
        // The last run may have ended between an erasure and its scrub.
        store.writer.scrub().await;
        Ok(store)
    }

    /// Makes new ids count from the milliseconds that have passed by `now`.
    ///
    /// A restored backup has forgotten the ids that were used since it was taken, but buttons in
    /// old messages have not, and must not come to mean other rows.
    pub async fn skip_used_ids(&self, now: Time) -> Result<(), StoreError> {
        let raise = statement!(
            "INSERT INTO sqlite_sequence (name, seq)
             SELECT name, 0 FROM sqlite_schema
             WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'
               AND name NOT IN (SELECT name FROM sqlite_sequence);
             UPDATE sqlite_sequence SET seq = max(seq, {milliseconds})",
            milliseconds = now.0 - ID_EPOCH.0,
        );
        raise.run(self).await.map(drop)
    }

    /// Finishes the waiting writes, and leaves the database as a single file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// The sole right to run a bot on a database. The system takes it back however the process ends.
#[must_use]
pub struct Claim {
    _lock: fs::File,
}

fn claim(database: &Path, in_use: Cause) -> Result<Claim, Cause> {
    // Closing a second handle to the database itself would drop SQLite's own locks.
    let real = database.canonicalize();
    let mut path = real.unwrap_or_else(|_| database.into()).into_os_string();
    path.push("-lock");
    let file = fs::File::create(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Claim { _lock: file }),
        Err(fs::TryLockError::WouldBlock) => Err(in_use),
        Err(fs::TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Unlike the quick check, this compares every index with its table.
pub(super) async fn check_integrity(db: &mut SqliteConnection) -> Result<(), Cause> {
    let health: String = sqlx::query_scalar("PRAGMA integrity_check(1)")
        .fetch_one(db)
        .await?;
    match health.as_str() {
        "ok" => Ok(()),
        _ => Err(Cause::Damaged(health.replace('\n', " "))),
    }
}

fn is_outdated(applied: &[i64]) -> bool {
    let mut migrations = MIGRATOR.iter();
    migrations.any(|migration| !applied.contains(&migration.version))
}

/// Refuses a database that is damaged, foreign or newer.
async fn applied_migrations(path: &Path) -> Result<Vec<i64>, Cause> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    let mut db = options(path).read_only(true).connect().await?;
    let verdict = inspect(&mut db).await;
    db.close().await?;
    verdict
}

async fn inspect(db: &mut SqliteConnection) -> Result<Vec<i64>, Cause> {
    check_integrity(db).await?;
    let (application, tables): (i64, i64) = sqlx::query_as(
        "SELECT application_id,
                (SELECT count(*) FROM sqlite_schema WHERE tbl_name <> '_sqlx_migrations')
         FROM pragma_application_id",
    )
    .fetch_one(&mut *db)
    .await?;
    match (application, tables) {
        (APPLICATION_ID, _) => {}
        (0, 0) => return Ok(Vec::new()),
        _ => return Err(Cause::Foreign),
    }
    let applied: Vec<i64> = sqlx::query_scalar("SELECT version FROM _sqlx_migrations")
        .fetch_all(db)
        .await?;
    let is_known = |&version: &i64| MIGRATOR.version_exists(version);
    if !applied.iter().all(is_known) {
        return Err(Cause::Newer);
    }
    Ok(applied)
}

pub(super) fn create_private(path: &Path) -> Result<fs::File, Cause> {
    match private_file::create(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(Cause::Exists),
        opened => Ok(opened?),
    }
}
