//! Server channels and DMs.

use serde_json::{Value, json};
use serenity::model::Permissions;
use serenity::model::channel::ChannelType;

use super::{EVERYDAY_PERMISSIONS, Id, Screen, User};

pub enum Place {
    Server(Id),
    DirectWith(User),
}

pub struct Channel {
    pub id: Id,
    pub place: Place,
    pub bot_permissions: Permissions,
    /// In a server.
    pub kind: ChannelType,
    /// As a private thread does until the bot is mentioned there, whatever its permissions.
    pub keeps_the_bot_out: bool,
    pub slow_mode_seconds: u16,
    pub deleted: bool,
    /// Every state that a message of the bot's has been in, oldest first.
    pub history: Vec<Screen>,
}

impl Channel {
    pub(super) fn new(id: Id, place: Place) -> Self {
        Self {
            id,
            place,
            bot_permissions: EVERYDAY_PERMISSIONS,
            kind: ChannelType::Text,
            keeps_the_bot_out: false,
            slow_mode_seconds: 0,
            deleted: false,
            history: Vec::new(),
        }
    }

    pub fn server(&self) -> Option<Id> {
        match self.place {
            Place::Server(server) => Some(server),
            Place::DirectWith(_) => None,
        }
    }

    /// What `reader` has been shown after the moment `since`, oldest first.
    pub fn shown_to(&self, reader: Id, since: Id) -> impl DoubleEndedIterator<Item = &Screen> {
        let start = self.history.partition_point(|old| old.moment <= since);
        self.history[start..]
            .iter()
            .filter(move |screen| screen.only_for.is_none_or(|user| user == reader))
    }

    pub(super) fn to_json(&self) -> Value {
        match &self.place {
            Place::Server(server) => json!({
                "id": self.id,
                "type": self.kind,
                "guild_id": server,
                "name": "word-games",
                "rate_limit_per_user": self.slow_mode_seconds,
            }),
            Place::DirectWith(user) => json!({
                "id": self.id,
                "type": ChannelType::Private,
                "recipients": [user.to_json()],
            }),
        }
    }
}
