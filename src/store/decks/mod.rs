//! Saved decks. Each is found through its space, so that no server reaches another's.

mod contents;
mod hide;
mod outdated;
mod revise;
mod save;

use sqlx::SqliteConnection;

pub use self::contents::{Limit, MAX_DECKS};
pub use self::outdated::OutdatedTest;
pub use self::revise::{Change, Renamed, Revised, Revision, SynonymAdded};
pub use self::save::{NewDeck, Replacing, Saved};
use super::cards::CardRow;
use super::{Result, Store, media};
use crate::card::{Deck, Languages};
use crate::model::{DeckId, Space, name_key};
use crate::store::json;

/// A deck without its cards.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct SavedDeck {
    pub id: DeckId,
    pub name: String,
    /// For `/class` alone.
    pub hidden: bool,
    pub size: u32,
    /// Every change to a deck must raise it, or games go on getting the old version.
    pub revision: u32,
}

impl Store {
    pub async fn decks(&self, space: Space) -> Result<Vec<SavedDeck>> {
        let query = sqlx::query_as("SELECT * FROM deck WHERE space = ? ORDER BY name_key");
        Ok(query.bind(space).fetch_all(&self.readers).await?)
    }

    pub async fn deck_named(&self, space: Space, name: &str) -> Result<Option<SavedDeck>> {
        let mut db = self.readers.acquire().await?;
        Ok(find(&mut db, space, name).await?)
    }

    pub async fn deck(&self, space: Space, id: DeckId) -> Result<Option<SavedDeck>> {
        let query = sqlx::query_as("SELECT * FROM deck WHERE space = ? AND id = ?");
        Ok(query
            .bind(space)
            .bind(id)
            .fetch_optional(&self.readers)
            .await?)
    }

    /// Empty if the deck has just been removed.
    pub async fn deck_cards(&self, id: DeckId) -> Result<Deck> {
        let row: Option<(Option<String>, Option<String>, String)> = sqlx::query_as(
            "SELECT prompt_language, answer_language, (
                 SELECT json_group_array(
                     json_array(id, prompt, answer, commas, json(media)) ORDER BY position)
                 FROM card WHERE card.deck = deck.id)
             FROM deck WHERE id = ?",
        )
        .bind(id)
        .fetch_optional(&self.readers)
        .await?;
        let Some((prompt, answer, json)) = row else {
            return Ok(Deck::default());
        };
        Ok(Deck {
            cards: json::decode_rows::<CardRow, _>(json).await?,
            languages: prompt
                .zip(answer)
                .map(|(prompt, answer)| Languages { prompt, answer }),
        })
    }

    /// Says whether there was such a deck.
    pub async fn remove_deck(&self, space: Space, id: DeckId) -> Result<bool> {
        let query = sqlx::query("DELETE FROM deck WHERE space = ? AND id = ?");
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let removed = query.bind(space).bind(id).execute(&mut *db).await?;
                    media::sweep(db).await?;
                    Ok(removed.rows_affected() > 0)
                })
            })
            .await
    }
}

async fn find(
    db: &mut SqliteConnection,
    space: Space,
    name: &str,
) -> sqlx::Result<Option<SavedDeck>> {
    let query = sqlx::query_as("SELECT * FROM deck WHERE space = ? AND name_key = ?");
    query
        .bind(space)
        .bind(name_key(name))
        .fetch_optional(db)
        .await
}
