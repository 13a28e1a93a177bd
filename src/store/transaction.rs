//! Makes any calls to the store one transaction.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::writer::Lease;
use super::{Result, Store};

/// The store, as it is within a transaction. Dropping it undoes all that was done through it.
///
/// Every other write waits meanwhile, so it must not be held over a request to a front end.
#[must_use]
pub struct Transaction {
    store: Store,
    /// `None` where it is part of a larger one.
    lease: Option<Lease>,
}

/// What a [`Store`] knows of the transaction that it is within.
#[derive(Clone, Default)]
pub(super) struct Within {
    has_jobs: Arc<AtomicBool>,
}

impl Store {
    /// Within a transaction, this joins it.
    pub async fn begin(&self) -> Result<Transaction> {
        let mut store = self.clone();
        let lease = match self.within {
            Some(_) => None,
            None => Some(self.writer.lease().await?),
        };
        store.within.get_or_insert_default();
        Ok(Transaction { store, lease })
    }

    pub(super) fn is_in_transaction(&self) -> bool {
        self.within.is_some()
    }
}

impl Transaction {
    /// Returns once it is on disk.
    pub async fn commit(self) -> Result<()> {
        let Some(lease) = self.lease else {
            return Ok(());
        };
        lease.keep().await?;
        let within = self.store.within.as_ref();
        if within.is_some_and(|within| within.has_jobs.load(Ordering::Relaxed)) {
            self.store.jobs.notify_one();
        }
        Ok(())
    }

    pub(super) fn note_job(&self) {
        if let Some(within) = &self.store.within {
            within.has_jobs.store(true, Ordering::Relaxed);
        }
    }
}

impl Deref for Transaction {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}
