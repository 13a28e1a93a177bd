//! Keeps the shards connected without using up the day's identifies, which would reset the token.

use std::time::Duration;

use serenity::all::{
    BotGateway, ClientBuilder, GatewayError, GatewayIntents, Http, SessionStartLimit,
};

use super::channels::Channels;
use super::intake::Intake;
use super::rest::{self, Failure};
use super::{Access, DiscordError};

/// A bot that is working well never uses this many identifies in a day.
const FREE_IDENTIFIES: u64 = 100;
const CHECK_EVERY: Duration = Duration::from_mins(5);
/// A shard that identifies more often than this between two checks is caught in a loop.
const LOOPING: u64 = 5;

/// Returns only on a fault that waiting will not cure.
pub async fn stay_connected(
    access: &Access,
    channels: &Channels,
    intake: Intake,
) -> Result<(), DiscordError> {
    let http = access.http();
    loop {
        let gateway = rest::retried(|| http.get_bot_gateway()).await?;
        let pause = pause_before_identifying(&gateway.session_start_limit, gateway.shards);
        if !pause.is_zero() {
            let left = gateway.session_start_limit.remaining;
            tracing::warn!(
                "only {left} connections are left today, so this one waits {} s",
                pause.as_secs()
            );
            tokio::time::sleep(pause).await;
        }

        let mut intents = GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, channels.hears_chat());
        let builder =
            ClientBuilder::new_with_http(access.http(), intents).raw_event_handler(intake.clone());
        let mut client = builder.await.map_err(Failure::from)?;
        // If its own lookup fails, serenity falls back to an address that the API did not give.
        client.ws_url.lock().await.clone_from(&gateway.url);

        let shards = client.shard_manager.clone();
        let ending = tokio::select! {
            ending = client.start_shards(gateway.shards.max(1)) => ending,
            () = watch_for_a_loop(&http, &gateway) => Ok(()),
        };
        shards.shutdown_all().await;
        match ending {
            Ok(()) => tracing::warn!("the gateway keeps dropping the connection"),
            Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents))
                if channels.hears_chat() =>
            {
                channels.set_hears_chat(false);
            }
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                return Err(DiscordError::TokenRejected);
            }
            Err(error) => return Err(Failure::from(error).into()),
        }
    }
}

/// Once many are used, spreads the identifies that are left over the rest of the day.
fn pause_before_identifying(limit: &SessionStartLimit, shards: u32) -> Duration {
    if limit.total.saturating_sub(limit.remaining) < FREE_IDENTIFIES {
        return Duration::ZERO;
    }
    let starts_left = limit.remaining.saturating_sub(FREE_IDENTIFIES) / u64::from(shards.max(1));
    Duration::from_millis(limit.reset_after / starts_left.max(1))
}

/// serenity identifies again every few seconds for as long as Discord drops it.
async fn watch_for_a_loop(http: &Http, gateway: &BotGateway) {
    let mut left = gateway.session_start_limit.remaining;
    loop {
        tokio::time::sleep(CHECK_EVERY).await;
        if let Ok(BotGateway {
            session_start_limit: limit,
            ..
        }) = http.get_bot_gateway().await
        {
            if left.saturating_sub(limit.remaining) > LOOPING * u64::from(gateway.shards) {
                return;
            }
            left = limit.remaining;
        }
    }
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
        let (mut remaining, mut day_left) = (1000, 86_400_000_u64);
        assert_eq!(pause(remaining, day_left), Duration::ZERO);
        while day_left > 0 {
            day_left = day_left.saturating_sub(1 + pause(remaining, day_left).as_millis() as u64);
            remaining -= 1;
        }
        assert!(remaining >= 90, "{remaining}");
    }
}
