//! The Discord front end. No other module imports serenity.

mod channels;
mod commands;
mod gateway;
mod intake;
mod payload;
mod respond;
mod rest;

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ApplicationFlags, Http, HttpBuilder, Permissions};

use crate::app::{App, Resources};
use crate::model::Time;
use crate::session::Parting;
use crate::store::StoreError;
use channels::Channels;
use intake::Intake;
use respond::Responder;

/// serenity sets no time-out of its own.
const REQUEST_TIME: Duration = Duration::from_secs(10);
/// How long a stopping bot waits for its last answers to go out.
const LAST_ANSWERS: Duration = Duration::from_secs(2);

const INVITE_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY);

#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord rejected the token. Get a new one with \"Reset Token\" on the Bot page at \
         https://discord.com/developers/applications and set it as DISCORD_TOKEN, \
         in .env or the environment"
    )]
    TokenRejected,
    #[error("cannot talk to Discord: {0}. Check the network, HTTPS_PROXY and SSL_CERT_FILE")]
    Unreachable(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// How to reach Discord as this bot.
struct Access {
    token: String,
    client: reqwest::Client,
}

impl Access {
    fn http(&self) -> Http {
        HttpBuilder::new(&self.token)
            .client(self.client.clone())
            .build()
    }
}

/// Runs the bot until `stop` completes, and then saves its games.
pub async fn run(
    token: String,
    resources: Resources,
    stop: impl Future<Output = ()>,
) -> Result<(), DiscordError> {
    if !token
        .bytes()
        .all(|byte| byte.is_ascii_graphic() || byte == b' ')
    {
        return Err(DiscordError::TokenRejected);
    }
    let client = reqwest::Client::builder()
        .user_agent(serenity::constants::USER_AGENT)
        .timeout(REQUEST_TIME)
        .build()
        .map_err(rest::Failure::from)?;
    let access = Access { token, client };
    let channels = Arc::new(Channels::new(access.http(), access.client.clone()));
    let app = App::new(resources, channels.clone());
    let responder = Responder::new(access.client.clone());
    let intake = Intake::new(Arc::clone(&app), responder.clone());

    let outcome = tokio::select! {
        failure = serve(&access, &app, &channels, intake) => failure,
        never = channels.prune_rate_limits() => match never {},
        () = stop => Ok(()),
    };
    tracing::info!("stopping");
    app.hall.close(Parting::Suspend).await;
    let _ = tokio::time::timeout(LAST_ANSWERS, responder.finish()).await;
    outcome
}

async fn serve(
    access: &Access,
    app: &App,
    channels: &Channels,
    intake: Intake,
) -> Result<(), DiscordError> {
    let http = access.http();
    let application = rest::retried(|| http.get_current_application_info()).await?;
    http.set_application_id(application.id);
    let commands = commands::all();
    rest::retried(|| http.create_global_commands(&commands)).await?;
    tracing::info!(
        "invite link: https://discord.com/oauth2/authorize?client_id={}\
         &scope=bot+applications.commands&permissions={}",
        application.id,
        INVITE_PERMISSIONS.bits(),
    );

    let content = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
        | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
    channels.set_hears_chat(
        application
            .flags
            .is_some_and(|flags| flags.intersects(content)),
    );

    let resumed = app.hall.reopen(Time::now()).await?;
    if resumed > 0 {
        tracing::info!("resumed {resumed} games");
    }
    gateway::stay_connected(access, channels, intake).await
}
