//! What the log tells a host, and what it must not.

use hyper::StatusCode;
use rustix::process::Signal;

use crate::support::discord::{BOT_ID, Fault, INTERACTION_TOKEN_PREFIX, TOKEN, Target, World};
use crate::support::{Host, Stage};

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
    let (mut ada, ben) = (stage.member("Ada"), stage.member("Ben"));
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
