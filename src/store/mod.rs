//! Everything that lasts, in SQLite. No other module imports sqlx.

mod attempts;
mod boards;
mod decks;
mod exams;
mod open;
mod personal;
mod results;
mod review;
mod suspended;
#[cfg(test)]
mod tests;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, SqliteConnection, SqlitePool};

pub use decks::{DeckSaved, NamedDeck};
pub use exams::TestPlan;
pub use open::backup;

use crate::deck::{Card, Side};
use crate::model::{Player, Refusal, Space};

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    writer: writer::Writer,
}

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

type Result<T, E = StoreError> = std::result::Result<T, E>;

impl Store {
    /// Runs statements as one transaction, and returns how many rows they changed.
    async fn execute(&self, query: Query<'static, Sqlite, SqliteArguments>) -> Result<u64> {
        let done = self.writer.write(|db| Box::pin(query.execute(db))).await?;
        Ok(done.rows_affected())
    }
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
async fn persistently<T, Write>(write: impl FnMut() -> Write) -> Result<T>
where
    Write: Future<Output = Result<T>>,
{
    let pauses = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(200))
        .with_max_delay(Duration::from_secs(5))
        .without_max_times();
    write.retry(pauses).when(StoreError::may_pass).await
}

/// Makes sure that the player exists, under their current name in this space.
async fn remember(db: &mut SqliteConnection, space: Space, player: &Player) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO player (id) VALUES (?1) ON CONFLICT DO NOTHING;
         INSERT INTO member (player, space, name) VALUES (?1, ?2, ?3)
         ON CONFLICT DO UPDATE SET name = ?3 WHERE name <> ?3",
    )
    .bind(player.id.0)
    .bind(space.0)
    .bind(&player.name)
    .execute(db)
    .await?;
    Ok(())
}

#[derive(sqlx::FromRow)]
struct CardRow {
    prompt: String,
    answer: String,
    commas: bool,
}

impl From<CardRow> for Card {
    fn from(row: CardRow) -> Self {
        Self {
            prompt: Side::from_stored(row.prompt),
            answer: Side::from_stored(row.answer),
            commas: row.commas,
        }
    }
}

/// Cards as `[[prompt, answer, commas], …]`, so that one statement can insert a whole deck.
fn cards_as_json<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    let row =
        |card: &Card| serde_json::json!([card.prompt.stored(), card.answer.stored(), card.commas]);
    serde_json::Value::from_iter(cards.into_iter().map(row)).to_string()
}
