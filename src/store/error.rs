//! Why the database failed, and whether to try again.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};

use super::Result;
use crate::model::Refusal;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot read the database: {0}")]
    Read(Arc<sqlx::Error>),
    #[error("cannot write to the database: {0}")]
    Write(Arc<sqlx::Error>),
    #[error("too many writes are waiting for the database")]
    Backlog,
    #[error("the database is closed")]
    Closed,
}

impl StoreError {
    /// Whether the same write may work later: the database is locked or full, or the disk failed.
    fn may_pass(&self) -> bool {
        match self {
            Self::Write(error) => error
                .as_database_error()
                .is_none_or(|error| error.kind() == sqlx::error::ErrorKind::Other),
            Self::Backlog => true,
            Self::Read(_) | Self::Closed => false,
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Read(Arc::new(error))
    }
}

/// The host's log gets the cause, and the player an apology.
impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::error!("{error}");
        match error {
            StoreError::Read(_) => Self::Fault,
            _ => Self::NotSaved,
        }
    }
}

/// Repeats an idempotent write until it is on disk, for what no user could send again.
pub(super) async fn persistently<T, Write>(write: impl FnMut() -> Write) -> Result<T>
where
    Write: Future<Output = Result<T>>,
{
    let pauses = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(200))
        .with_max_delay(Duration::from_secs(5))
        .without_max_times();
    write.retry(pauses).when(StoreError::may_pass).await
}
