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

    /// By name.
    pub async fn barred(&self, space: Space) -> Result<Vec<Player>> {
        let query = sqlx::query_as(
            "SELECT player, name FROM barred JOIN member USING (space, player)
             WHERE space = ? ORDER BY name",
        );
        let rows = query.bind(space).fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(id, name)| Player { id, name })
            .collect())
    }

    pub async fn bars_of(&self, user: UserId) -> Result<Vec<ExportedBar>> {
        let query = "SELECT space AS server_id FROM barred WHERE player = ?1";
        self.rows_of(user, query).await
    }
}
