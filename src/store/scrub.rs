//! Gets erased data out of the write-ahead log.

use super::Store;

impl Store {
    /// Follows every erasure.
    pub(super) async fn scrub(&self) {
        // The write-ahead log still holds the old pages.
        let checkpoint = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)");
        if let Err(error) = checkpoint.execute(&self.readers).await {
            tracing::warn!("erased data stays in the write-ahead log for now: {error}");
        }
    }
}
