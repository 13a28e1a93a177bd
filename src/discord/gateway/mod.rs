//! Keeps the shards connected without using up the day's identifies, which would reset the token.
//!
//! serenity's `Client` spawns its shard runners where nothing can time, pace or end them. So each
//! runner is made here, and awaited like any other future.

mod backoff;
mod repair;
mod session;
mod watchdog;

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::all::{
    BotGateway, Event, Gateway as Address, GatewayError, GatewayIntents, SessionStartLimit,
    ShardId, ShardInfo,
};
use serenity::http::Route;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use super::DiscordError;
use super::channels::Channels;
use super::failure::Failure;
use crate::cache::lock;
use backoff::Backoff;
use session::{Connector, Ending};

/// A bot that is working well never uses this many identifies in a day.
const FREE_IDENTIFIES: u64 = 100;
/// Discord's rule, over all shards.
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);

struct Gateway {
    channels: Arc<Channels>,
    connector: Connector,
    next_identify: Mutex<Instant>,
    /// Used when Discord refuses to give new ones.
    last_directions: std::sync::Mutex<Option<BotGateway>>,
}

/// Hands every event to `take`, in order. Returns only on a fault that waiting will not cure.
pub async fn stay_connected(
    channels: Arc<Channels>,
    take: impl Fn(&Event) + Send + Sync + 'static,
) -> DiscordError {
    let connected = Arc::clone(&channels);
    let take = move |event: &Event| {
        // A host that has slept has always lost its connection.
        if let Event::Ready(_) | Event::Resumed(_) = event {
            let channels = Arc::clone(&connected);
            tokio::spawn(async move { channels.api.set_clock().await });
        }
        take(event);
    };
    let gateway = Arc::new(Gateway {
        connector: Connector::new(channels.api.http(), take).await,
        channels,
        next_identify: Mutex::new(Instant::now()),
        last_directions: Default::default(),
    });
    loop {
        if let Err(fault) = gateway.run_shards().await {
            return fault;
        }
    }
}

impl Gateway {
    /// Returns when the shards have to be started afresh.
    async fn run_shards(self: &Arc<Self>) -> Result<(), DiscordError> {
        let total = self.directions().await?.shards;
        let mut shards: JoinSet<_> = (0..total)
            .map(ShardId)
            .map(|id| Arc::clone(self).run_shard(ShardInfo { id, total }))
            .collect();
        match shards.join_next().await {
            Some(Ok(outcome)) => outcome,
            // The panic is in the log.
            Some(Err(_)) | None => Ok(()),
        }
    }

    /// Starts one session after another, until Discord wants another number of shards.
    async fn run_shard(self: Arc<Self>, shard: ShardInfo) -> Result<(), DiscordError> {
        let mut backoff = Backoff::default();
        loop {
            let directions = self.await_turn_to_identify().await?;
            if directions.shards != shard.total {
                return Ok(());
            }
            let mut intents = GatewayIntents::GUILDS
                | GatewayIntents::GUILD_MESSAGES
                | GatewayIntents::DIRECT_MESSAGES;
            intents.set(GatewayIntents::MESSAGE_CONTENT, self.channels.hears_chat());
            match self.connector.run(directions.url, shard, intents).await {
                Ending::Refused(GatewayError::InvalidAuthentication) => {
                    return Err(DiscordError::TokenRejected);
                }
                Ending::Refused(GatewayError::DisallowedGatewayIntents)
                    if intents.message_content() =>
                {
                    self.channels.set_hears_chat(false);
                }
                ending => tracing::warn!("shard {} connects again: {ending}", shard.id),
            }
            sleep(backoff.pause()).await;
        }
    }

    async fn await_turn_to_identify(&self) -> Result<BotGateway, DiscordError> {
        let mut turn = self.next_identify.lock().await;
        sleep_until(*turn).await;
        let directions = self.directions().await?;
        let pause = pause_before_identifying(&directions.session_start_limit, directions.shards);
        if !pause.is_zero() {
            tracing::warn!(
                "only {} connections are left today, so this one waits {} s",
                directions.session_start_limit.remaining,
                pause.as_secs()
            );
            sleep(pause).await;
        }
        *turn = Instant::now() + BETWEEN_IDENTIFIES;
        Ok(directions)
    }

    /// Where to connect, and with how many shards. Discord has been known to refuse this request
    /// for a day, and its last answer is then used.
    async fn directions(&self) -> Result<BotGateway, DiscordError> {
        let mut backoff = Backoff::default();
        loop {
            let answer = self.channels.api.get_at_once(Route::GatewayBot).await;
            let failure = match answer {
                Ok(directions) => return Ok(self.remember(directions)),
                Err(failure) if failure.status() == Some(401) => return Err(failure.into()),
                Err(failure) => failure,
            };
            tracing::warn!("Discord does not say where its gateway is: {failure}");
            if let Some(directions) = &mut *lock(&self.last_directions) {
                // So that identifies are still spread out once they run low.
                let left = &mut directions.session_start_limit.remaining;
                *left = left.saturating_sub(1);
                return Ok(directions.clone());
            }
            if failure.status() == Some(429)
                && let Ok(Address { url, .. }) = self.channels.api.get_at_once(Route::Gateway).await
            {
                return Ok(self.remember(usual_directions(url)?));
            }
            let asked = failure.retry_after().unwrap_or_default();
            sleep(asked.max(backoff.pause())).await;
        }
    }

    fn remember(&self, mut directions: BotGateway) -> BotGateway {
        directions.shards = directions.shards.max(1);
        lock(&self.last_directions).insert(directions).clone()
    }
}

/// For a bot that has just started and has only the address: one shard, and a whole day's identifies.
fn usual_directions(url: String) -> Result<BotGateway, Failure> {
    let day = Duration::from_hours(24).as_millis() as u64;
    let starts =
        json!({ "total": 1000, "remaining": 1000, "reset_after": day, "max_concurrency": 1 });
    let directions = json!({ "url": url, "shards": 1, "session_start_limit": starts });
    Ok(serde_json::from_value(directions)?)
}

/// Once many are used, spreads the identifies that are left over the rest of the day.
fn pause_before_identifying(limit: &SessionStartLimit, shards: u32) -> Duration {
    if limit.total.saturating_sub(limit.remaining) < FREE_IDENTIFIES {
        return Duration::ZERO;
    }
    let starts_left = limit.remaining.saturating_sub(FREE_IDENTIFIES) / u64::from(shards);
    Duration::from_millis(limit.reset_after / starts_left.max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_that_crashes_all_day_never_runs_out_of_identifies() {
        let pause = |remaining: u64, reset_after: u64| {
            let limit = serde_json::json!({
                "total": 1000, "remaining": remaining,
                "reset_after": reset_after, "max_concurrency": 1,
            });
            pause_before_identifying(&serde_json::from_value(limit).unwrap(), 1)
        };
        let mut remaining = 1000;
        let mut day_left = 86_400_000_u64;
        assert_eq!(pause(remaining, day_left), Duration::ZERO);
        while day_left > 0 {
            day_left = day_left.saturating_sub(1 + pause(remaining, day_left).as_millis() as u64);
            remaining -= 1;
        }
        assert!(remaining >= 90, "{remaining}");
    }
}
