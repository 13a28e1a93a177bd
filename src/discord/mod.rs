//! The Discord front end. No other module imports serenity.

mod api;
mod application;
mod attachments;
mod barriers;
mod channels;
mod clock;
mod commands;
mod controls;
mod downloads;
mod failure;
mod gateway;
mod intake;
mod members;
mod message;
mod presence;
mod respond;
mod rest;
mod ticket;

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use crate::app::App;
use crate::service::media::Pictures;
use crate::service::{Resources, Unsaved};
use crate::session::Shutdown;
use crate::store::StoreError;
use api::Api;
use application::Application;
use channels::Channels;
use failure::Failure;
use intake::Intake;
use respond::Responder;

/// serenity sets no time-out of its own.
const REQUEST_TIME: Duration = Duration::from_secs(10);
/// How long a stopping bot waits for its last answers to go out.
const LAST_ANSWERS: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord rejected the token. Get a new one with \"Reset Token\" on the Bot page at \
         https://discord.com/developers/applications and set it as DISCORD_TOKEN, \
         in .env or the environment"
    )]
    TokenRejected,
    #[error(
        "Discord refused the commands, since the application has Activities turned on. \
         Turn them off under Activities, Settings at https://discord.com/developers/applications, \
         or give Wordhall an application of its own"
    )]
    ActivitiesOn,
    #[error("Discord refused a request: {0}")]
    Refused(String),
    #[error("cannot talk to Discord: {0}. Check the network, HTTPS_PROXY and SSL_CERT_FILE")]
    Unreachable(String),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Unsaved(#[from] Unsaved),
}

/// Succeeds once Discord has accepted the token.
pub async fn check_token(token: &str) -> Result<(), DiscordError> {
    Application::read(&Api::new(token, client_for(token)?)).await?;
    Ok(())
}

/// Refuses a token that could not be sent in a header.
fn client_for(token: &str) -> Result<reqwest::Client, DiscordError> {
    let is_sendable = |byte: u8| byte.is_ascii_graphic() || byte == b' ';
    if !token.bytes().all(is_sendable) {
        return Err(DiscordError::TokenRejected);
    }
    let client = reqwest::Client::builder()
        .user_agent(serenity::constants::USER_AGENT)
        .timeout(REQUEST_TIME);
    Ok(client.build().map_err(Failure::from)?)
}

/// Runs the bot until `stop` completes, and then saves its games.
pub async fn run(
    token: String,
    resources: Resources,
    stop: impl Future<Output = ()>,
) -> Result<(), DiscordError> {
    let client = client_for(&token)?;
    let pictures = Arc::new(Pictures::new(resources.store.clone()));
    let channels = Arc::new(Channels::new(&token, &client, Arc::clone(&pictures)));
    let app = App::new(resources, channels.clone());
    let responder = Responder::new(pictures);
    let intake = Intake::new(Arc::clone(&app), Arc::clone(&channels), responder.clone());

    // The gateway outlives the stop, so that whoever acts while games are being saved gets an answer.
    let mut gateway = JoinSet::new();
    let serve = async {
        start(&app, &channels).await?;
        let take = move |event: &_| intake.take(event);
        gateway.spawn(gateway::stay_connected(Arc::clone(&channels), take));
        match gateway.join_next().await {
            Some(Ok(fault)) => Err(fault),
            _ => Err(DiscordError::Unreachable("the gateway crashed".into())),
        }
    };
    let outcome = tokio::select! {
        biased;
        () = stop => Ok(()),
        fault = serve => fault,
        never = channels.api.prune_rate_limits() => match never {},
    };
    tracing::info!("stopping");
    let closed = app.close(Shutdown::Suspend).await;
    let _ = tokio::time::timeout(LAST_ANSWERS, responder.finish()).await;
    // A loss matters more than the fault that stopped the bot, but the host needs both.
    if let (Err(fault), Err(_)) = (&outcome, &closed) {
        tracing::error!("{fault}");
    }
    closed?;
    outcome
}

async fn start(app: &App, channels: &Channels) -> Result<(), DiscordError> {
    let application = Application::read(&channels.api).await?;
    let commands = commands::all(app);
    let registered = application.register(&channels.api, &commands).await?;
    channels.commands.get_or_init(|| registered);
    application.advise();
    channels.set_hears_chat(application.may_read_chat());

    let resumed = app.resume().await?;
    if resumed > 0 {
        tracing::info!("resumed {resumed} games");
    }
    Ok(())
}
