//! Accounts, as the wire describes them.

use serde_json::{Value, json};
use serenity::model::Permissions;

use super::Id;

/// The bot's account and its application share one id, as they do on Discord.
pub const BOT_ID: Id = Id(1_000_000_000_000_000_001);

/// What the bot and every member may do unless a test says otherwise.
pub const EVERYDAY_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::SEND_VOICE_MESSAGES)
    .union(Permissions::USE_APPLICATION_COMMANDS);

#[derive(Clone, Debug)]
pub struct User {
    pub id: Id,
    pub name: String,
    pub permissions: Permissions,
    pub roles: Vec<Id>,
    pub locale: &'static str,
}

impl User {
    pub fn new(id: Id, name: &str) -> Self {
        Self {
            id,
            name: name.to_owned(),
            permissions: EVERYDAY_PERMISSIONS,
            roles: Vec::new(),
            locale: "en-GB",
        }
    }

    pub(super) fn bot() -> Self {
        Self::new(BOT_ID, "Wordhall")
    }

    pub(super) fn to_json(&self) -> Value {
        json!({
            "id": self.id,
            "username": format!("account{}", self.id),
            "global_name": self.name,
            "bot": self.id == BOT_ID,
        })
    }

    pub(super) fn to_member_json(&self) -> Value {
        json!({
            "user": self.to_json(),
            "permissions": self.permissions,
            "joined_at": self.id.timestamp(),
            "roles": self.roles,
            "flags": 0,
            "deaf": false,
            "mute": false,
        })
    }
}
