//! Everything that lasts, in SQLite. No other module imports sqlx.

mod attempts;
mod boards;
mod decks;
mod error;
mod exams;
#[cfg(test)]
mod fault_tests;
mod open;
mod personal;
mod results;
mod review;
mod scrub;
mod suspended;
#[cfg(test)]
mod tests;
mod writer;

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, SqliteConnection, SqlitePool};

pub use decks::{DeckSaved, NamedDeck};
pub use error::StoreError;
use error::persistently;
pub use exams::TestPlan;
pub use open::{backup, claim};

use crate::card::{Card, Side};
use crate::model::{Player, Space};

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    writer: writer::Writer,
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
            id: None,
            commas: if row.commas {
                crate::card::Commas::Synonyms
            } else {
                crate::card::Commas::Inferred
            },
        }
    }
}

/// Cards as `[[prompt, answer, commas], …]`, so that one statement can insert a whole deck.
fn cards_as_json<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    let row = |card: &Card| {
        serde_json::json!([
            card.prompt.stored(),
            card.answer.stored(),
            card.commas as u8
        ])
    };
    serde_json::Value::from_iter(cards.into_iter().map(row)).to_string()
}
