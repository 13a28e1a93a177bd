//! Saved decks. Every query names the space, so that no server reaches another's.

use sqlx::SqliteConnection;

use super::{CardRow, Result, Store, cards_as_json, remember};
use crate::card::{Card, Deck, Languages};
use crate::model::personal::{MAX_DECKS, SavedDeck};
use crate::model::{Caller, DeckId, Space, deck_key};

#[derive(Clone, Debug)]
pub struct NamedDeck {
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
        let query = "SELECT id, name, hidden, size FROM deck WHERE space = ? ORDER BY name_key";
        let rows = sqlx::query_as(query)
            .bind(space.0)
            .fetch_all(&self.readers)
            .await?;
        let saved = |(id, name, hidden, cards)| SavedDeck {
            id: DeckId(id),
            name,
            hidden,
            cards,
        };
        Ok(rows.into_iter().map(saved).collect())
    }

    pub async fn deck_named(&self, space: Space, name: &str) -> Result<Option<DeckId>> {
        let mut db = self.readers.acquire().await?;
        Ok(find(&mut db, space, name).await?)
    }

    pub async fn deck(&self, space: Space, id: DeckId) -> Result<Option<NamedDeck>> {
        // One snapshot, in case the deck is being replaced.
        let mut snapshot = self.readers.begin().await?;
        let head: Option<(String, bool, Option<String>, Option<String>)> = sqlx::query_as(
            "SELECT name, hidden, prompt_language, answer_language FROM deck
             WHERE space = ? AND id = ?",
        )
        .bind(space.0)
        .bind(id.0)
        .fetch_optional(&mut *snapshot)
        .await?;
        let Some((name, hidden, prompt, answer)) = head else {
            return Ok(None);
        };
        let query = "SELECT prompt, answer, commas FROM card WHERE deck = ? ORDER BY position";
        let cards: Vec<CardRow> = sqlx::query_as(query)
            .bind(id.0)
            .fetch_all(&mut *snapshot)
            .await?;
        let deck = Deck {
            cards: cards.into_iter().map(Card::from).collect(),
            languages: prompt
                .zip(answer)
                .map(|(prompt, answer)| Languages { prompt, answer }),
        };
        Ok(Some(NamedDeck { name, hidden, deck }))
    }

    /// Saves the whole deck or nothing. A deck that is replaced keeps its id.
    pub async fn save_deck(
        &self,
        caller: &Caller,
        new: NamedDeck,
        replace: bool,
    ) -> Result<DeckSaved> {
        let caller = caller.clone();
        self.writer
            .write(move |db| Box::pin(async move { save(db, &caller, &new, replace).await }))
            .await
    }

    pub async fn swap_sides(&self, space: Space, id: DeckId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE deck SET prompt_language = answer_language, answer_language = prompt_language
             WHERE space = ?1 AND id = ?2;
             UPDATE card SET prompt = answer, answer = prompt
             WHERE deck = (SELECT id FROM deck WHERE space = ?1 AND id = ?2)",
        );
        self.execute(query.bind(space.0).bind(id.0)).await.map(drop)
    }

    /// Says whether there was such a deck.
    pub async fn remove_deck(&self, space: Space, id: DeckId) -> Result<bool> {
        let query = sqlx::query("DELETE FROM deck WHERE space = ? AND id = ?");
        Ok(self.execute(query.bind(space.0).bind(id.0)).await? > 0)
    }
}

async fn find(db: &mut SqliteConnection, space: Space, name: &str) -> sqlx::Result<Option<DeckId>> {
    let query = sqlx::query_scalar("SELECT id FROM deck WHERE space = ? AND name_key = ?");
    let id = query
        .bind(space.0)
        .bind(deck_key(name))
        .fetch_optional(db)
        .await?;
    Ok(id.map(DeckId))
}

async fn save(
    db: &mut SqliteConnection,
    caller: &Caller,
    new: &NamedDeck,
    replace: bool,
) -> sqlx::Result<DeckSaved> {
    let space = caller.space();
    let decks: u32 = sqlx::query_scalar("SELECT count(*) FROM deck WHERE space = ?")
        .bind(space.0)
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
    let cards = cards_as_json(&new.deck.cards);
    let languages = new.deck.languages.as_ref();
    let id: i64 = sqlx::query_scalar(
        "INSERT INTO deck (space, owner, name_key, name, hidden, size,
                           prompt_language, answer_language)
         VALUES (?1, ?2, ?3, ?4, ?5, json_array_length(?6), ?7, ?8)
         ON CONFLICT DO UPDATE
         SET name = ?4, hidden = ?5, size = excluded.size,
             prompt_language = ?7, answer_language = ?8
         RETURNING id",
    )
    .bind(space.0)
    .bind(owner.map(|owner| owner.id.0))
    .bind(deck_key(&new.name))
    .bind(&new.name)
    .bind(new.hidden)
    .bind(&cards)
    .bind(languages.map(|languages| &languages.prompt))
    .bind(languages.map(|languages| &languages.answer))
    .fetch_one(&mut *db)
    .await?;
    sqlx::query(
        "DELETE FROM card WHERE deck = ?1;
         INSERT INTO card (deck, position, prompt, answer, commas)
         SELECT ?1, key, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?2)",
    )
    .bind(id)
    .bind(cards)
    .execute(db)
    .await?;
    Ok(DeckSaved::As(DeckId(id)))
}
