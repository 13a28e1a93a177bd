//! Identifiers. Each wraps an `i64`, which holds any Discord id and is what SQLite stores.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);
    )*};
}

ids! {
    UserId,
    GuildId,
    ChannelId,
    RoleId,
    /// Grows with time, so the larger of two messages stands lower on the screen.
    MessageId,
    /// What owns decks and boards: a server, or a person in their own DMs.
    Space,
    /// Random, so that a button from before a restart cannot match a newer game.
    GameId,
    /// Random, and names a deck that is not saved yet.
    DraftId,
    DeckId,
    CardId,
    TestId,
    AttemptId,
    ClassId,
    CourseId,
    MemoryId,
    RulingId,
}

impl UserId {
    pub const EVERYONE: std::ops::RangeInclusive<Self> = Self(i64::MIN)..=Self(i64::MAX);
}

impl Space {
    pub fn of(server: Option<GuildId>, user: UserId) -> Self {
        Self(server.map_or(user.0, |server| server.0))
    }
}
