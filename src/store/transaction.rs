//! Makes any calls to the store one transaction.

use std::ops::Deref;
use std::sync::atomic::Ordering;

use super::writer::Lease;
use super::{Result, Store};

/// The store, as it is within a transaction. Dropping it undoes all that was done through it.
///
/// Every other write waits meanwhile, so it must not be held over a request to a front end.
#[must_use]
pub struct Transaction {
    store: Store,
    /// `None` for a transaction that is part of a larger one.
    lease: Option<Lease>,
}

impl Store {
    /// Begins a transaction, or joins the one that the store is within.
    pub async fn begin(&self) -> Result<Transaction> {
        let mut store = self.clone();
        let lease = match self.has_new_jobs {
            Some(_) => None,
            None => Some(self.writer.lease().await?),
        };
        store.has_new_jobs.get_or_insert_default();
        Ok(Transaction { store, lease })
    }

    pub(super) fn is_in_transaction(&self) -> bool {
        self.has_new_jobs.is_some()
    }
}

impl Transaction {
    /// Returns once the writes are on disk.
    pub async fn commit(self) -> Result<()> {
        let Some(lease) = self.lease else {
            return Ok(());
        };
        lease.keep().await?;
        let has_new_jobs = self.store.has_new_jobs.as_ref();
        if has_new_jobs.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            self.store.jobs.notify_one();
        }
        Ok(())
    }

    pub(super) fn note_job(&self) {
        if let Some(has_new_jobs) = &self.store.has_new_jobs {
            has_new_jobs.store(true, Ordering::Relaxed);
        }
    }
}

impl Deref for Transaction {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}
