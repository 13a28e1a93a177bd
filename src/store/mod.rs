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
pub mod media;
pub mod memory;
mod open;
mod parameters;
pub mod personal;
#[cfg(test)]
mod personal_tests;
pub mod results;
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

use sqlx::SqlitePool;
use tokio::sync::Notify;

pub use error::{StoreError, persistently};
pub use jobs::ScheduledJob;
pub use open::backup;
pub use transaction::Transaction;

use crate::fair::Queue;
use crate::model::{Player, Space, UserId};
use statement::{statement, values};

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    /// Keeps one person's long reads from taking every reader.
    reading: Arc<Queue>,
    writer: writer::Writer,
    /// Told whenever a job is scheduled.
    jobs: Arc<Notify>,
    within: Option<transaction::Within>,
    copies: rollback::Copies,
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

impl Store {
    pub async fn knows(&self, user: UserId) -> Result<bool> {
        let player = values!(UserId, "SELECT id FROM player WHERE id = {user}", user);
        Ok(player.optional(self).await?.is_some())
    }

    /// Makes sure that the player exists, under their current name in this space.
    pub async fn note_name(&self, space: Space, player: &Player) -> Result<()> {
        let insert = statement!(
            "INSERT INTO player (id) VALUES ({user}) ON CONFLICT DO NOTHING;
             INSERT INTO member (player, space, name) VALUES ({user}, {space}, {name})
             ON CONFLICT DO UPDATE SET name = {name} WHERE name <> {name}",
            user = player.id,
            space,
            name = player.name,
        );
        insert.run(self).await.map(drop)
    }
}
