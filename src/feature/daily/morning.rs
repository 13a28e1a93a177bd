//! The post that gives yesterday's word and invites everyone to today's.

use std::sync::Arc;

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::{screens, word};
use crate::command::Job;
use crate::front::Undelivered;
use crate::model::{ChannelId, Control, Lang, Refusal, Space, Time};
use crate::render::text;
use crate::render::wording::refusal;
use crate::service::Services;
use crate::store::boards::Scope;
use crate::store::daily::Day;

/// By the server's clock.
const HOUR: i8 = 7;
const SOLVERS: u32 = 10;

/// When the first post after `now` is due.
pub fn next_after(now: Time, zone: &TimeZone) -> Time {
    let today = Day::at(now, zone);
    match today.hour(HOUR, zone) {
        due if due > now => due,
        _ => today.next().hour(HOUR, zone),
    }
}

/// Tells a channel that the posts will come there, which also proves that they can.
pub async fn introduce(
    services: &Services,
    channel: ChannelId,
    channels_lang: Lang,
    admins_lang: Lang,
) -> Result<(), Refusal> {
    let screen = screens::introduction(channels_lang);
    let posted = services.front.post(channel, &screen).await;
    let channel = text::channel(channel);
    posted
        .map(drop)
        .map_err(|_| refusal!(admins_lang, "daily-cannot-post", channel = channel))
}

/// Schedules its own next run for as long as the server has a channel for it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct MorningPost(pub Space);

impl Control for MorningPost {
    const NAME: &str = "morning";
}

impl Job for MorningPost {
    async fn run(self, services: &Arc<Services>, now: Time) -> Result<(), Refusal> {
        let Self(space) = self;
        let Some(channel) = services.servers.settings(space).daily_channel else {
            return Ok(());
        };
        let zone = services.servers.zone(space);
        // One that is days late may run in the night.
        if now >= Day::at(now, &zone).hour(HOUR, &zone) {
            post(services, space, channel, now).await?;
        }
        Ok(services
            .store
            .schedule(self, next_after(now, &zone))
            .await?)
    }
}

async fn post(
    services: &Services,
    space: Space,
    channel: ChannelId,
    now: Time,
) -> Result<(), Refusal> {
    let (store, servers) = (&services.store, &services.servers);
    let lang = servers.lang(space).unwrap_or(Lang::ENGLISH);
    let today = servers.today(space, now).await?;
    let secret = word::of_day(services, space, today, lang).await?;
    let yesterdays = store.daily_word(space, today.previous()).await?;
    let solvers = store
        .page(&Scope::daily(space, today.previous()), 0..SOLVERS, None)
        .await?;
    let screen = screens::morning(lang, today, &secret, yesterdays.as_ref(), &solvers);

    // Marked before it is sent, so that a crash cannot post it twice.
    if !store.set_announced(space, today, true).await? {
        return Ok(());
    }
    match services.front.post(channel, &screen).await {
        Ok(_) => Ok(()),
        Err(Undelivered::Outage) => {
            store.set_announced(space, today, false).await?;
            Err(Refusal::Fault)
        }
        Err(why) => {
            tracing::warn!(
                "the daily word cannot be posted in channel {}: {why:?}",
                channel.0
            );
            Ok(())
        }
    }
}
