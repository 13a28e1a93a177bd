//! Channels that may be closed to the bot although it has every usual permission there.

use serenity::all::{ChannelType, Interaction};

use crate::cache::Cache;
use crate::model::ChannelId;

/// A barrier is needed only while the interaction that showed it is being answered.
const KEPT: usize = 4096;

#[derive(Clone, Copy)]
pub enum Barrier {
    /// A command does not add the bot to the thread. Only Discord knows whether something else has.
    PrivateThread,
    /// A voice channel's chat needs Connect.
    CannotConnect,
}

pub struct Barriers(Cache<ChannelId, Barrier>);

impl Barriers {
    pub fn new() -> Self {
        Self(Cache::new(KEPT))
    }

    pub fn of(&self, channel: ChannelId) -> Option<Barrier> {
        self.0.get(&channel)
    }

    pub fn notice(&self, interaction: &Interaction) {
        let channel = match interaction {
            Interaction::Command(it) => &it.channel,
            Interaction::Component(it) => &it.channel,
            Interaction::Modal(it) => &it.channel,
            _ => &None,
        };
        let Some(channel) = channel else { return };
        let id = ChannelId(channel.id.into());
        match channel.kind {
            ChannelType::PrivateThread => self.0.put(id, Barrier::PrivateThread, 1),
            ChannelType::Voice | ChannelType::Stage => match interaction.app_permissions() {
                Some(granted) if !granted.connect() && !granted.administrator() => {
                    self.0.put(id, Barrier::CannotConnect, 1);
                }
                _ => drop(self.0.take(&id)),
            },
            _ => {}
        }
    }
}
