//! Everything that lasts, in SQLite.

pub mod boards;
mod cards;
pub mod class;
pub mod daily;
pub mod decks;
mod error;
#[cfg(test)]
mod fault_tests;
mod jobs;
mod json;
pub mod marks;
pub mod media;
mod open;
pub mod personal;
#[cfg(test)]
mod personal_tests;
pub mod results;
pub mod review;
mod scrub;
pub mod secrets;
pub mod servers;
#[cfg(test)]
mod sql_tests;
pub mod suspended;
#[cfg(test)]
mod tests;
mod types;
mod writer;

use std::sync::Arc;

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, SqliteConnection, SqlitePool};
use tokio::sync::Notify;

pub use error::StoreError;
use error::persistently;
pub use jobs::ScheduledJob;
pub use open::{backup, claim};

use crate::model::{Player, Space};

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    writer: writer::Writer,
    /// Told whenever a job is scheduled.
    jobs: Arc<Notify>,
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

impl Store {
    /// Runs statements as one transaction, and returns how many rows they changed.
    async fn execute(&self, query: Query<'static, Sqlite, SqliteArguments>) -> Result<u64> {
        let done = self.writer.write(|db| Box::pin(query.execute(db))).await?;
        Ok(done.rows_affected())
    }
}

/// Makes sure that the player exists, under their current name in this space.
async fn remember(db: &mut SqliteConnection, space: Space, player: &Player) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO player (id) VALUES (?1) ON CONFLICT DO NOTHING;
         INSERT INTO member (player, space, name) VALUES (?1, ?2, ?3)
         ON CONFLICT DO UPDATE SET name = ?3 WHERE name <> ?3",
    )
    .bind(player.id)
    .bind(space)
    .bind(&player.name)
    .execute(db)
    .await?;
    Ok(())
}
