//! Games that wait out a restart.

use super::statement::{rows, statement};
use super::{Result, Store, persistently};
use crate::model::{GameId, UserId};

/// Games and decks as JSON.
#[derive(Default)]
pub struct Suspension {
    pub games: Vec<(GameId, String)>,
    /// A deck's key is the first game that uses the deck.
    pub decks: Vec<(GameId, String)>,
}

impl Store {
    /// Saves all or nothing.
    pub async fn suspend(&self, suspension: Suspension) -> Result<()> {
        persistently(|| self.write_suspension(&suspension)).await
    }

    async fn write_suspension(&self, suspension: &Suspension) -> Result<()> {
        let transaction = self.begin().await?;
        for (game, deck) in &suspension.decks {
            let insert = statement!(
                "INSERT OR REPLACE INTO suspended_deck (id, deck) VALUES ({game}, {text})",
                game = *game,
                text = *deck,
            );
            insert.run(&transaction).await?;
        }
        for (game, state) in &suspension.games {
            let insert = statement!(
                "INSERT OR REPLACE INTO suspended_game (id, state) VALUES ({game}, {text})",
                game = *game,
                text = *state,
            );
            insert.run(&transaction).await?;
        }
        transaction.commit().await
    }

    pub async fn suspension(&self) -> Result<Suspension> {
        let games = rows!((GameId, String), "SELECT id, state FROM suspended_game");
        let decks = rows!((GameId, String), "SELECT id, deck FROM suspended_deck");
        Ok(Suspension {
            games: games.all(self).await?,
            decks: decks.all(self).await?,
        })
    }

    /// For an erasure while the bot is stopped: these games hold the person's name, and would
    /// store it again when they end. Returns how many rows it deleted.
    pub async fn forget_suspended_games(&self, user: UserId) -> Result<u64> {
        let delete = statement!(
            "DELETE FROM suspended_game WHERE json_valid(state) AND EXISTS (
                 SELECT 1 FROM json_tree(state) WHERE key = 'id' AND atom = {user})",
            user
        );
        Ok(delete.run(self).await? + self.drop_unused_copies().await?)
    }

    /// Deletes the copies of decks that no suspended game plays, and returns how many.
    pub(super) async fn drop_unused_copies(&self) -> Result<u64> {
        let delete = statement!(
            "DELETE FROM suspended_deck WHERE NOT EXISTS (
                 SELECT 1 FROM suspended_game
                 WHERE json_valid(state) AND state ->> '$.copy' = suspended_deck.id)"
        );
        delete.run(self).await
    }

    /// Call before the games go on, so that a later crash cannot bring back a game that has ended.
    pub async fn clear_suspension(&self) -> Result<()> {
        let delete = statement!("DELETE FROM suspended_game; DELETE FROM suspended_deck");
        delete.run(self).await.map(drop)
    }
}
