//! The post that gives yesterday's word and invites everyone to today's.

use std::sync::Arc;

use jiff::civil::Weekday;
use jiff::tz::TimeZone;

use super::{screens, word};
use crate::command::Job;
use crate::front::Undelivered;
use crate::model::{ChannelId, Day, Lang, Refusal, Space, Time, control};
use crate::render::wording::refusal;
use crate::render::{Screen, text};
use crate::service::Services;
use crate::service::jobs::nonce;
use crate::store::boards::{ALL_TIES, Daily, Scope};

/// When the post is due, by the server's clock.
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

control! {
    name: "morning";
    /// Schedules its own next run for as long as the server has a channel for it.
    #[derive(Clone, Copy)]
    pub struct MorningPost(pub Space);
}

impl Job for MorningPost {
    async fn run(self, services: &Arc<Services>, now: Time) -> Result<(), Refusal> {
        let Self(space) = self;
        let Some(channel) = services.servers.settings(space).daily_channel else {
            return Ok(());
        };
        let zone = services.servers.zone(space);
        // After a long downtime this can run at night, when the day's post is not due yet.
        if now >= Day::at(now, &zone).hour(HOUR, &zone) {
            post(services, space, channel, now).await?;
        }
        let next = next_after(now, &zone);
        Ok(services.store.schedule(self, next).await?)
    }
}

async fn post(
    services: &Services,
    space: Space,
    channel: ChannelId,
    now: Time,
) -> Result<(), Refusal> {
    let store = &services.store;
    let lang = services.servers.lang(space).unwrap_or(Lang::ENGLISH);
    let puzzle = word::today(services, space, now, lang).await?;
    let today = puzzle.day;
    let yesterday = today.previous();
    if store.is_announced(space, today).await? {
        return Ok(());
    }
    let mut parts = Vec::new();
    if let Some(word) = store.daily_word(space, yesterday).await? {
        let scope = Scope::daily(space, Daily::Guesses(yesterday));
        let solvers = store.standings(&scope, 0..SOLVERS, None).await?;
        let turnout = store.turnout(space, yesterday).await?;
        parts.push(screens::yesterday(lang, &word, turnout, &scope, &solvers));
    }
    if today.date().weekday() == Weekday::Monday {
        let scope = Scope::daily(space, Daily::Points(today.plus(-7)..=yesterday));
        let winners = store.medallists(&scope, ALL_TIES, None).await?;
        parts.push(screens::last_week(lang, &scope, &winners));
    }
    // After a crash between the post and its record, the nonce has Discord drop the repeat.
    let screen = Screen {
        nonce: nonce(MorningPost(space), today.hour(0, &TimeZone::UTC), 0),
        ..screens::morning(lang, &puzzle, parts)
    };
    match services.front.post(channel, &screen).await {
        Ok(_) => Ok(store.set_announced(space, today).await?),
        Err(Undelivered::Outage) => Err(Refusal::Fault),
        Err(why) => {
            let ChannelId(id) = channel;
            tracing::warn!("the daily word cannot be posted in channel {id}: {why:?}");
            Ok(())
        }
    }
}
