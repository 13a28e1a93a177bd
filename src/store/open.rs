//! Opening, checking, migrating and copying the database file.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::Store;
use super::writer::Writer;
use crate::private_file;

static MIGRATOR: Migrator = sqlx::migrate!();

/// Set by the first migration.
const APPLICATION_ID: i64 = 0x576F_7264;
const READERS: u32 = 4;
/// Short enough that a user hears of a locked database, and is not left waiting.
const BUSY_TIMEOUT: Duration = Duration::from_secs(4);

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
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
    #[error("there is no database here yet")]
    Missing,
    #[error("it exists already, and a backup never overwrites")]
    Exists,
    #[error("cannot upgrade it: {0}")]
    Migration(#[from] MigrateError),
    #[error("{0}")]
    Sqlite(sqlx::Error),
    #[error("{0}")]
    Io(#[from] io::Error),
}

impl From<sqlx::Error> for Cause {
    fn from(error: sqlx::Error) -> Self {
        const CORRUPT: u32 = 11;
        const NOT_A_DATABASE: u32 = 26;
        let failure = error.as_database_error();
        let code: Option<u32> = failure.and_then(|failure| failure.code()?.parse().ok());
        match (failure, code.map(|extended| extended & 0xFF)) {
            (Some(failure), Some(CORRUPT | NOT_A_DATABASE)) => {
                Self::Damaged(failure.message().into())
            }
            _ => Self::Sqlite(error),
        }
    }
}

fn at(path: &Path) -> impl FnOnce(Cause) -> OpenError {
    let path = path.to_owned();
    |cause| OpenError { path, cause }
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
}

impl Store {
    /// Creates or upgrades the database. One that is damaged, foreign or newer is not written to.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        Self::connect(path).await.map_err(at(path))
    }

    async fn connect(path: &Path) -> Result<Self, Cause> {
        if path.exists() {
            let mut db = options(path).read_only(true).connect().await?;
            let verdict = inspect(&mut db).await;
            db.close().await?;
            verdict?;
        } else {
            create_private(path)?;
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
        Ok(Self {
            readers,
            writer: Writer::spawn(db),
        })
    }

    /// Finishes the waiting writes, and leaves the database as a single file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

async fn inspect(db: &mut SqliteConnection) -> Result<(), Cause> {
    let health: String = sqlx::query_scalar("PRAGMA quick_check(1)")
        .fetch_one(&mut *db)
        .await?;
    if health != "ok" {
        return Err(Cause::Damaged(health.replace('\n', " ")));
    }
    let (application, tables): (i64, i64) = sqlx::query_as(
        "SELECT application_id,
                (SELECT count(*) FROM sqlite_schema WHERE tbl_name <> '_sqlx_migrations')
         FROM pragma_application_id",
    )
    .fetch_one(&mut *db)
    .await?;
    match (application, tables) {
        (APPLICATION_ID, _) => {}
        (0, 0) => return Ok(()),
        _ => return Err(Cause::Foreign),
    }
    let applied: Vec<i64> = sqlx::query_scalar("SELECT version FROM _sqlx_migrations")
        .fetch_all(db)
        .await?;
    if applied
        .iter()
        .all(|&version| MIGRATOR.version_exists(version))
    {
        Ok(())
    } else {
        Err(Cause::Newer)
    }
}

fn create_private(path: &Path) -> Result<fs::File, Cause> {
    match private_file::create(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(Cause::Exists),
        opened => Ok(opened?),
    }
}

/// Writes a consistent copy of `database`, which may be in use, to the new file `copy`.
pub async fn backup(database: &Path, copy: &Path) -> Result<(), OpenError> {
    if !database.exists() {
        return Err(at(database)(Cause::Missing));
    }
    let file = create_private(copy).map_err(at(copy))?;
    let written = async {
        let mut db = options(database).read_only(true).connect().await?;
        // An absolute path cannot be mistaken for a URI or for `:memory:`.
        let target = std::path::absolute(copy)?;
        sqlx::query("VACUUM INTO CAST(? AS TEXT)")
            .bind(target.as_os_str().as_encoded_bytes())
            .execute(&mut db)
            .await?;
        db.close().await?;
        Ok(file.sync_all()?)
    };
    written.await.map_err(|cause| {
        // Half a backup is worse than none.
        let _ = fs::remove_file(copy);
        at(database)(cause)
    })
}
