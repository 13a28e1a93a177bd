//! The people whom the bot knows, and their names in each space.

use super::statement::{statement, values};
use super::{Result, Store};
use crate::model::{Player, Space, UserId};

impl Store {
    pub async fn knows(&self, user: UserId) -> Result<bool> {
        let player = values!(UserId, "SELECT id FROM player WHERE id = {user}", user);
        Ok(player.optional(self).await?.is_some())
    }

    /// Makes sure that the player exists, under their current name in this space.
    pub async fn note_name(&self, space: Space, player: &Player) -> Result<()> {
        let insert = statement!(
            "INSERT INTO player (id) VALUES ({user}) ON CONFLICT DO NOTHING;
             INSERT INTO member (player, space, name) VALUES ({user}, {space}, {name})
             ON CONFLICT DO UPDATE SET name = {name} WHERE name <> {name}",
            user = player.id,
            space,
            name = player.name,
        );
        insert.run(self).await.map(drop)
    }

    /// The person, under the name that they last had in this server.
    pub async fn known_player(&self, space: Space, user: UserId) -> Result<Option<Player>> {
        let name = values!(
            String,
            "SELECT name FROM member WHERE player = {user} AND space = {space}",
            user,
            space
        );
        let name = name.optional(self).await?;
        Ok(name.map(|name| Player { id: user, name }))
    }

    /// The name that the person last gave to "Join" in this server.
    pub async fn given_name(&self, space: Space, user: UserId) -> Result<Option<String>> {
        let name = values!(
            Option<String>,
            "SELECT given_name FROM member WHERE player = {user} AND space = {space}",
            user,
            space
        );
        Ok(name.optional(self).await?.flatten())
    }

    pub async fn save_given_name(&self, space: Space, user: UserId, name: &str) -> Result<()> {
        let update = statement!(
            "UPDATE member SET given_name = {name} WHERE player = {user} AND space = {space}",
            name,
            user,
            space
        );
        update.run(self).await.map(drop)
    }
}
