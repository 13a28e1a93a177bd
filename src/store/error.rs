//! Why the database failed, and whether to try again.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};

use super::Result;
use crate::model::Refusal;

// SQLite's primary result codes.
const BUSY: u8 = 5;
const LOCKED: u8 = 6;
const NO_MEMORY: u8 = 7;
const READ_ONLY: u8 = 8;
const IO_ERROR: u8 = 10;
const CORRUPT: u8 = 11;
const FULL: u8 = 13;
const CANNOT_OPEN: u8 = 14;
const LOCK_RACE: u8 = 15;
const NOT_A_DATABASE: u8 = 26;

/// The codes of the faults that may pass.
const PASSING: [u8; 8] = [
    BUSY,
    LOCKED,
    NO_MEMORY,
    READ_ONLY,
    IO_ERROR,
    FULL,
    CANNOT_OPEN,
    LOCK_RACE,
];

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot read the database: {0}")]
    Read(Arc<sqlx::Error>),
    #[error("cannot write to the database: {0}")]
    Write(Arc<sqlx::Error>),
    #[error("the database is damaged ({0}). Stop the bot and restore a backup")]
    Damaged(String),
    #[error("a write was undone, since another in its transaction failed")]
    Undone,
    #[error("too many writes are waiting for the database")]
    Backlog,
    #[error("the database is closed")]
    Closed,
}

impl StoreError {
    pub(super) fn writing(error: sqlx::Error) -> Self {
        damage(&error).map_or_else(|| Self::Write(Arc::new(error)), Self::Damaged)
    }

    /// Whether the same write may work later: the database is locked or full, or the disk failed.
    pub(super) fn may_pass(&self) -> bool {
        match self {
            Self::Write(error) => primary_code(error).is_some_and(|code| PASSING.contains(&code)),
            Self::Undone | Self::Backlog => true,
            Self::Read(_) | Self::Damaged(_) | Self::Closed => false,
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        damage(&error).map_or_else(|| Self::Read(Arc::new(error)), Self::Damaged)
    }
}

fn primary_code(error: &sqlx::Error) -> Option<u8> {
    let extended: u32 = error.as_database_error()?.code()?.parse().ok()?;
    Some(extended.to_le_bytes()[0])
}

/// What SQLite says, if it has found the file damaged.
pub(super) fn damage(error: &sqlx::Error) -> Option<String> {
    let message = error.as_database_error()?.message();
    matches!(primary_code(error)?, CORRUPT | NOT_A_DATABASE).then(|| message.to_owned())
}

/// The host's log gets the cause, and the player an apology.
impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::error!("{error}");
        match error {
            StoreError::Read(_) | StoreError::Damaged(_) => Self::Fault,
            _ => Self::NotSaved,
        }
    }
}

/// Repeats an idempotent write until it is on disk, for what no user could send again.
/// It gives up at once on damage or a mistake in the SQL, which waiting will not cure.
pub async fn persistently<T, Write>(write: impl FnMut() -> Write) -> Result<T>
where
    Write: Future<Output = Result<T>>,
{
    let pauses = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(200))
        .with_max_delay(Duration::from_secs(5))
        .without_max_times();
    write.retry(pauses).when(StoreError::may_pass).await
}
