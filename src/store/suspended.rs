//! Games that wait out a restart.

use std::sync::Arc;

use super::{Result, Store, persistently};
use crate::model::GameId;

/// Games and decks as JSON.
#[derive(Default)]
pub struct Suspension {
    pub games: Vec<(GameId, String)>,
    /// Each is known by the first game on it, and has its name.
    pub decks: Vec<(GameId, String, String)>,
}

impl Store {
    /// Saves all or nothing.
    pub async fn suspend(&self, suspension: Suspension) -> Result<()> {
        let suspension = Arc::new(suspension);
        let write = || {
            let suspension = Arc::clone(&suspension);
            self.writer.write(move |db| {
                Box::pin(async move {
                    for (id, name, deck) in &suspension.decks {
                        let query = sqlx::query("INSERT OR REPLACE INTO suspended_deck (id, name, deck) VALUES (?, ?, ?)");
                        query.bind(id).bind(name).bind(deck).execute(&mut *db).await?;
                    }
                    for (id, state) in &suspension.games {
                        let query = sqlx::query("INSERT OR REPLACE INTO suspended_game (id, state) VALUES (?, ?)");
                        query.bind(id).bind(state).execute(&mut *db).await?;
                    }
                    Ok(())
                })
            })
        };
        persistently(write).await
    }

    pub async fn suspension(&self) -> Result<Suspension> {
        let games = sqlx::query_as("SELECT id, state FROM suspended_game");
        let decks = sqlx::query_as("SELECT id, name, deck FROM suspended_deck");
        Ok(Suspension {
            games: games.fetch_all(&self.readers).await?,
            decks: decks.fetch_all(&self.readers).await?,
        })
    }

    /// Before the games go on, so that a crash later cannot bring back one that has ended.
    pub async fn clear_suspension(&self) -> Result<()> {
        let query = sqlx::query("DELETE FROM suspended_game; DELETE FROM suspended_deck");
        self.execute(query).await.map(drop)
    }
}
