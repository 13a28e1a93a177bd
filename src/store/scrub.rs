//! Gets erased data out of the write-ahead log, and of the copies that upgrades have kept.

use std::time::Duration;

use sqlx::{AssertSqlSafe, SqliteConnection};

use super::open::BUSY_TIMEOUT;
use super::{Store, StoreError};

const MOMENT: Duration = Duration::from_millis(50);

impl Store {
    /// Follows every erasure. Beside a long read, the log is emptied once that is over.
    pub async fn scrub(&self) {
        self.copies.remove_all();
        self.writer.scrub().await;
    }
}

/// False if the log is not empty yet, and a later try may succeed.
pub(super) async fn empty_log(db: &mut SqliteConnection) -> bool {
    checkpoint(db).await.unwrap_or_else(|error| {
        let error = StoreError::writing(error);
        tracing::warn!("erased data may stay in the write-ahead log: {error}");
        !error.may_pass()
    })
}

/// Every write waits while this waits for readers, so it gives them only a moment.
async fn checkpoint(db: &mut SqliteConnection) -> sqlx::Result<bool> {
    wait_at_most(db, MOMENT).await?;
    let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
    let was_blocked: sqlx::Result<bool> = checkpoint.fetch_one(&mut *db).await;
    wait_at_most(db, BUSY_TIMEOUT).await?;
    Ok(!was_blocked?)
}

/// A pragma takes no parameters, and this one acts when it is prepared.
async fn wait_at_most(db: &mut SqliteConnection, time: Duration) -> sqlx::Result<()> {
    let pragma = AssertSqlSafe(format!("PRAGMA busy_timeout = {}", time.as_millis()));
    sqlx::query(pragma).persistent(false).execute(db).await?;
    Ok(())
}
