//! Players whom a server keeps off its leaderboards.

use serde::Serialize;

use crate::model::{Player, Space, UserId};
use crate::store::personal::Snowflake;
use crate::store::{Result, Store, remember};

#[derive(sqlx::FromRow, Serialize)]
pub struct ExportedBar {
    server_id: Snowflake,
}

impl Store {
    pub async fn bar(&self, space: Space, player: Player) -> Result<()> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    remember(db, space, &player).await?;
                    let query =
                        sqlx::query("INSERT OR IGNORE INTO barred (space, player) VALUES (?, ?)");
                    query
                        .bind(space)
                        .bind(player.id)
                        .execute(db)
                        .await
                        .map(drop)
                })
            })
            .await
    }

    /// False if they were not barred.
    pub async fn unbar(&self, space: Space, user: UserId) -> Result<bool> {
        let query = sqlx::query("DELETE FROM barred WHERE space = ? AND player = ?");
        Ok(self.execute(query.bind(space).bind(user)).await? > 0)
    }

    pub async fn is_barred(&self, space: Space, user: UserId) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM barred WHERE space = ? AND player = ?)",
        );
        Ok(query
            .bind(space)
            .bind(user)
            .fetch_one(&self.readers)
            .await?)
    }

    /// Everyone who is barred, in the order of their names. One who has erased their data has none.
    pub async fn barred(&self, space: Space) -> Result<Vec<(UserId, Option<String>)>> {
        let query = sqlx::query_as(
            "SELECT player, name FROM barred LEFT JOIN member USING (space, player)
             WHERE space = ? ORDER BY name NULLS LAST",
        );
        Ok(query.bind(space).fetch_all(&self.readers).await?)
    }

    pub async fn bars_of(&self, user: UserId) -> Result<Vec<ExportedBar>> {
        let query = "SELECT space AS server_id FROM barred WHERE player = ?1";
        self.rows_of(user, query).await
    }
}
