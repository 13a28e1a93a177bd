//! Everything that lasts, in SQLite.

mod backup;
pub mod boards;
mod cards;
pub mod class;
pub mod daily;
pub mod decks;
mod erase;
mod error;
#[cfg(test)]
mod fault_tests;
mod jobs;
mod json;
pub mod media;
pub mod memory;
mod open;
mod parameters;
mod people;
pub mod personal;
#[cfg(test)]
mod personal_tests;
mod results;
mod rollback;
mod scrub;
pub mod servers;
#[cfg(test)]
mod sql_tests;
mod statement;
pub mod suspended;
#[cfg(test)]
mod tests;
mod transaction;
mod types;
mod writer;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sqlx::SqlitePool;
use tokio::sync::Notify;

pub use backup::backup;
pub use error::{StoreError, persistently};
pub use jobs::ScheduledJob;
pub use transaction::Transaction;

use crate::fair::Queue;

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    /// Keeps one person's long reads from taking every reader.
    reading: Arc<Queue>,
    writer: writer::Writer,
    /// Told whenever a job is scheduled.
    jobs: Arc<Notify>,
    /// `None` outside a transaction. Within one, whether the transaction has scheduled a job.
    has_new_jobs: Option<Arc<AtomicBool>>,
    copies: rollback::Copies,
}

type Result<T, E = StoreError> = std::result::Result<T, E>;
