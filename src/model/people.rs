//! Who is playing, and where.

use serde::{Deserialize, Serialize};

use super::{ChannelId, GuildId, Lang, RoleId, Space, Time, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: UserId,
    /// The name that others see in this server. It is the player's own text.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub channel: ChannelId,
    /// `None` in a DM.
    pub guild: Option<GuildId>,
}

impl Place {
    pub fn space(self, user: UserId) -> Space {
        Space::of(self.guild, user)
    }
}

/// What the bot needs in a channel to run a game there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendInThreads,
    EmbedLinks,
    AttachFiles,
}

/// Someone who has just used a command, button or form.
#[derive(Clone, Debug)]
pub struct Caller {
    pub player: Player,
    pub place: Place,
    pub lang: Lang,
    pub at: Time,
    /// Has Manage Messages here.
    pub moderator: bool,
    /// Has Manage Server.
    pub manager: bool,
    /// On Discord, `@everyone` included.
    pub roles: Vec<RoleId>,
    pub bot_lacks: Vec<Permission>,
}

impl Caller {
    pub fn space(&self) -> Space {
        self.place.space(self.player.id)
    }
}

/// Who may put themselves on a class list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Open,
    Role(RoleId),
    Locked,
}

impl Door {
    pub fn admits(self, caller: &Caller) -> bool {
        match self {
            Self::Open => true,
            Self::Role(role) => caller.manager || caller.roles.contains(&role),
            Self::Locked => caller.manager,
        }
    }
}
