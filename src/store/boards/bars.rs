//! Players whom a server keeps off its leaderboards.

use serde::Serialize;

use crate::model::{Player, Space, UserId};
use crate::store::personal::Snowflake;
use crate::store::statement::{rows, statement, values};
use crate::store::{Result, Store};

#[derive(sqlx::FromRow, Serialize)]
pub struct ExportedBar {
    server_id: Snowflake,
}

impl Store {
    pub async fn bar(&self, space: Space, player: Player) -> Result<()> {
        let transaction = self.begin().await?;
        transaction.note_name(space, &player).await?;
        let insert = statement!(
            "INSERT OR IGNORE INTO barred (space, player) VALUES ({space}, {user})",
            space,
            user = player.id
        );
        insert.run(&transaction).await?;
        transaction.commit().await
    }

    /// False if the player was not barred.
    pub async fn unbar(&self, space: Space, user: UserId) -> Result<bool> {
        let delete = statement!(
            "DELETE FROM barred WHERE space = {space} AND player = {user}",
            space,
            user
        );
        Ok(delete.run(self).await? > 0)
    }

    pub async fn is_barred(&self, space: Space, user: UserId) -> Result<bool> {
        let query = values!(
            bool,
            "SELECT EXISTS (SELECT 1 FROM barred WHERE space = {space} AND player = {user})",
            space,
            user
        );
        query.one(self).await
    }

    /// Everyone who is barred, in the order of their names. An erased person has no name.
    pub async fn barred(&self, space: Space) -> Result<Vec<(UserId, Option<String>)>> {
        let query = rows!(
            (UserId, Option<String>),
            "SELECT player, name FROM barred LEFT JOIN member USING (space, player)
             WHERE space = {space} ORDER BY name NULLS LAST",
            space,
        );
        query.all(self).await
    }

    pub async fn bars_of(&self, user: UserId) -> Result<Vec<ExportedBar>> {
        let query = rows!(
            ExportedBar,
            "SELECT space AS server_id FROM barred WHERE player = {user}",
            user
        );
        query.all(self).await
    }
}
