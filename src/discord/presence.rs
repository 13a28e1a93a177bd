//! Which servers the bot is in.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

use serenity::all::Ready;

use crate::cache::lock;
use crate::model::GuildId;

#[derive(Default)]
pub struct Presence(Mutex<Servers>);

#[derive(Default)]
struct Servers {
    shards: u32,
    /// The servers of each shard that is ready.
    by_shard: HashMap<u32, HashSet<GuildId>>,
}

impl Servers {
    fn shard_of(&mut self, guild: GuildId) -> Option<&mut HashSet<GuildId>> {
        let shard = (guild.0 >> 22).checked_rem(self.shards.into())?;
        self.by_shard.get_mut(&u32::try_from(shard).ok()?)
    }
}

impl Presence {
    /// A server that the bot was removed from while it was down is simply not listed.
    pub fn hear_ready(&self, ready: &Ready) {
        let (shard, shards) = ready.shard.map_or((0, 1), |info| (info.id.0, info.total));
        let mut servers = lock(&self.0);
        if servers.shards != shards {
            servers.shards = shards;
            servers.by_shard.clear();
        }
        let listed = ready.guilds.iter().map(|guild| GuildId(guild.id.into()));
        servers.by_shard.insert(shard, listed.collect());
    }

    /// True if the bot was not in the server before.
    pub fn join(&self, guild: GuildId) -> bool {
        let mut servers = lock(&self.0);
        servers.shard_of(guild).is_some_and(|own| own.insert(guild))
    }

    pub fn leave(&self, guild: GuildId) {
        if let Some(own) = lock(&self.0).shard_of(guild) {
            own.remove(&guild);
        }
    }

    /// False until the server's shard is ready.
    pub fn has_left(&self, guild: GuildId) -> bool {
        let mut servers = lock(&self.0);
        servers
            .shard_of(guild)
            .is_some_and(|own| !own.contains(&guild))
    }
}
