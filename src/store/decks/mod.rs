//! Saved decks. Each is found through its space, so that no server reaches another's.

use sqlx::SqliteConnection;

use super::cards::{self, CardRow};
use super::{Result, Store, remember};
use crate::card::{Deck, Languages};
use crate::model::{Caller, DeckId, Space, name_key};
use crate::offload;

pub const MAX_DECKS: u32 = 200;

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

#[derive(Clone, Debug)]
pub struct NewDeck {
    pub name: String,
    pub hidden: bool,
    pub deck: Deck,
}

#[derive(Debug, PartialEq, Eq)]
pub enum DeckSaved {
    As(DeckId),
    NameTaken,
    NoRoom,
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
            cards: cards::from_json::<CardRow, _>(json).await?,
            languages: prompt
                .zip(answer)
                .map(|(prompt, answer)| Languages { prompt, answer }),
        })
    }

    /// Saves the whole deck or nothing. A replaced deck keeps its id, as do its cards that have theirs.
    pub async fn save_deck(
        &self,
        caller: &Caller,
        new: NewDeck,
        replace: bool,
    ) -> Result<DeckSaved> {
        let caller = caller.clone();
        let (json, new) = offload::run(move || (cards::to_json(&new.deck.cards), new)).await;
        self.writer
            .write(move |db| Box::pin(async move { save(db, &caller, &new, json, replace).await }))
            .await
    }

    /// Says whether there was such a deck.
    pub async fn remove_deck(&self, space: Space, id: DeckId) -> Result<bool> {
        let query = sqlx::query("DELETE FROM deck WHERE space = ? AND id = ?");
        Ok(self.execute(query.bind(space).bind(id)).await? > 0)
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

async fn save(
    db: &mut SqliteConnection,
    caller: &Caller,
    new: &NewDeck,
    cards: String,
    replace: bool,
) -> sqlx::Result<DeckSaved> {
    let space = caller.space();
    let decks: u32 = sqlx::query_scalar("SELECT count(*) FROM deck WHERE space = ?")
        .bind(space)
        .fetch_one(&mut *db)
        .await?;
    match find(db, space, &new.name).await? {
        Some(_) if !replace => return Ok(DeckSaved::NameTaken),
        None if decks >= MAX_DECKS => return Ok(DeckSaved::NoRoom),
        _ => {}
    }
    let owner = caller.place.guild.is_none().then_some(&caller.player);
    if let Some(owner) = owner {
        remember(db, space, owner).await?;
    }
    let languages = new.deck.languages.as_ref();
    let id: DeckId = sqlx::query_scalar(
        "INSERT INTO deck (space, owner, name_key, name, hidden, size,
                           prompt_language, answer_language)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
         ON CONFLICT DO UPDATE
         SET name = ?4, hidden = ?5, size = ?6, prompt_language = ?7, answer_language = ?8,
             revision = revision + 1
         RETURNING id",
    )
    .bind(space)
    .bind(owner.map(|owner| owner.id))
    .bind(name_key(&new.name))
    .bind(&new.name)
    .bind(new.hidden)
    .bind(new.deck.cards.len() as i64)
    .bind(languages.map(|languages| &languages.prompt))
    .bind(languages.map(|languages| &languages.answer))
    .fetch_one(&mut *db)
    .await?;
    // Cards that keep their ids get their places back, and the rest go.
    sqlx::query(
        "UPDATE card SET position = -1 WHERE deck = ?1;
         INSERT OR REPLACE INTO card (id, deck, position, prompt, answer, commas, media)
         SELECT (SELECT id FROM card WHERE id = value ->> 0 AND deck = ?1),
                ?1, key, value ->> 1, value ->> 2, value ->> 3, value ->> 4
         FROM json_each(?2);
         DELETE FROM card WHERE deck = ?1 AND position = -1",
    )
    .bind(id)
    .bind(cards)
    .execute(db)
    .await?;
    Ok(DeckSaved::As(id))
}
