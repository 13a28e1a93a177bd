//! Games that wait out a restart.

use super::{Result, Store, persistently};
use crate::model::GameId;

impl Store {
    pub async fn suspend_game(&self, game: GameId, state: &str) -> Result<()> {
        let insert = "INSERT OR REPLACE INTO suspended_game (id, state) VALUES (?, ?)";
        let write = || self.execute(sqlx::query(insert).bind(game.0).bind(state.to_owned()));
        persistently(write).await.map(drop)
    }

    /// Removes them as it goes, so that a crash later cannot bring back a game that has ended.
    pub async fn take_suspended_games(&self) -> Result<Vec<String>> {
        let take = sqlx::query_scalar("DELETE FROM suspended_game RETURNING state");
        self.writer.write(|db| Box::pin(take.fetch_all(db))).await
    }
}
