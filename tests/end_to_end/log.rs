//! What the log tells a host, and what it must not.

use hyper::StatusCode;
use rustix::process::Signal;
use serde_json::json;
use serenity::model::gateway::GatewayIntents;

use crate::support::discord::{BOT_ID, Fault, INTERACTION_TOKEN_PREFIX, TOKEN, Target, World};
use crate::support::{Exit, Host, Stage};

#[tokio::test]
async fn the_invite_link_is_logged() {
    let mut stage = Stage::online().await;

    stage
        .bot()
        .logs(&format!(
            "https://discord.com/oauth2/authorize?client_id={BOT_ID}"
        ))
        .await;
}

#[tokio::test]
async fn even_the_fullest_log_holds_no_token_and_no_hidden_word() {
    let mut stage = Stage::offline();
    stage
        .start_with(stage.host.command(Host::WORDHALL).env("RUST_LOG", "trace"))
        .await;
    let mut ada = stage.member("Ada");
    let ben = stage.member("Ben");
    let mut ben_in_dm = ben.in_dm();

    // A failed request is where a URL, and the token in it, would be logged.
    stage.discord.change(|world| {
        world.fail_next(
            Target::FirstResponses,
            Fault::Status(StatusCode::BAD_REQUEST),
        )
    });
    ada.tries("/help");
    stage
        .discord
        .until("a response fails", World::all_faults_struck)
        .await;

    // serenity quotes a frame that it cannot parse.
    let cut_short = format!(r#"{{"op": 0, "d": {{"token": "{INTERACTION_TOKEN_PREFIX}1"#);
    stage
        .discord
        .change(|world| world.gateway.garble(&cut_short));

    ada.runs("/hangman player2:Ben").await;
    ben_in_dm.sees("Ada").await;
    ben_in_dm.says("walrus");
    ada.sees("6 lives").await;
    stage.stop(Signal::TERM).await;

    let log = stage.log();
    for secret in [TOKEN, INTERACTION_TOKEN_PREFIX, "walrus"] {
        assert!(!log.contains(secret), "{secret} is in the log");
    }
}

#[tokio::test]
async fn a_refused_request_is_logged_with_its_route_and_discords_reasons() {
    let mut stage = Stage::online().await;

    let fault = Fault::Invalid("It is too long.");
    stage
        .discord
        .change(|world| world.fail_next(Target::FirstResponses, fault));
    stage.member("Ada").tries("/help");
    let line = "/…/callback got status 400, code 50035: Invalid Form Body (field: It is too long.)";
    stage.bot().logs(line).await;
}

#[tokio::test]
async fn refused_commands_are_not_blamed_on_the_network() {
    let mut stage = Stage::offline();

    let fault = Fault::Invalid("It is too long.");
    stage
        .discord
        .change(|world| world.fail_next(Target::Registration, fault));
    stage.launch(&mut stage.host.command(Host::WORDHALL));
    let Exit { status, stderr, .. } = stage.bot().exit().await;
    assert!(!status.success() && !stderr.contains("network"), "{stderr}");
    assert!(
        stderr.contains("/commands") && stderr.contains("It is too long."),
        "{stderr}"
    );
}

#[tokio::test]
async fn an_unreadable_event_is_logged_with_the_reason_but_not_its_text() {
    let mut stage = Stage::online().await;

    let event = json!({"type": INTERACTION_TOKEN_PREFIX});
    stage.discord.change(|world| {
        let always = GatewayIntents::empty();
        world.gateway.dispatch("INTERACTION_CREATE", &event, always);
    });
    let line = "INTERACTION_CREATE cannot be read: invalid type: string …, expected";
    stage.bot().logs(line).await;
}

#[tokio::test]
async fn a_public_bot_is_warned_of() {
    Stage::online().await.bot().logs("Public Bot is on").await;
}

#[tokio::test]
async fn a_wait_for_discord_at_the_start_is_logged_at_the_first_failure() {
    let mut stage = Stage::offline();

    let outage = Fault::Status(StatusCode::BAD_GATEWAY);
    stage
        .discord
        .change(|world| world.fail_next(Target::Application, outage));
    stage.start().await;
    stage.bot().logs("waiting for the network").await;
}

#[tokio::test]
async fn an_endpoint_url_that_would_take_the_commands_is_warned_of() {
    let mut stage = Stage::offline();

    let url = Some("https://example.invalid/interactions");
    stage
        .discord
        .change(|world| world.interactions_endpoint_url = url);
    stage.start().await;
    stage.bot().logs("Interactions Endpoint URL").await;
}
