//! The gateway drops, stalls and repeats itself.

use std::time::Duration;

use serenity::constants::close_codes;

use crate::guessing_lantern;
use crate::support::discord::{Fault, Target, World};
use crate::support::{Host, Stage};

#[tokio::test]
async fn a_move_made_while_the_gateway_is_down_arrives_on_resuming() {
    let (stage, mut ada) = guessing_lantern().await;

    stage
        .discord
        .change(|world| world.gateway.drop_connection());
    ada.says("lantern");
    ada.sees("You've got it in 1 guess.").await;
    assert_eq!(stage.discord.read(|world| world.gateway.identifies), 1);
    assert_eq!(
        stage.discord.read(|world| world.gateway.path.clone()),
        "/resume"
    );
}

#[tokio::test]
async fn a_missed_heartbeat_resumes_the_session_and_loses_no_move() {
    let mut stage = Stage::offline();
    stage.host.set_words("normal", &["lantern"]);
    stage
        .discord
        .change(|world| world.gateway.heartbeat_interval = Some(1500));
    stage.start().await;
    let mut ada = stage.member("Ada");
    ada.runs("/guess").await;
    ada.says("a");
    ada.sees("1 guess").await;

    stage.discord.change(|world| world.gateway.go_silent());
    ada.says("lantern");
    ada.sees("You've got it in 2 guesses.").await;
    assert_eq!(stage.discord.read(|world| world.gateway.identifies), 1);
}

#[tokio::test]
async fn a_day_long_rate_limit_on_the_address_keeps_nobody_offline() {
    let mut stage = Stage::offline();
    stage.discord.change(|world| {
        for _ in 0..9 {
            world.fail_next(
                Target::Directions,
                Fault::RateLimit(Duration::from_hours(23)),
            );
        }
    });
    stage.start().await;
    stage.bot().logs("429").await;
    stage
        .discord
        .change(|world| world.gateway.end_session(close_codes::SESSION_TIMEOUT));
    comes_back(&stage).await;
}

#[tokio::test]
async fn a_long_wait_in_a_channel_is_logged() {
    let (mut stage, mut ada) = guessing_lantern().await;

    let wait = Fault::RateLimit(Duration::from_hours(1));
    stage
        .discord
        .change(|world| world.fail_next(Target::MessagesIn(ada.channel), wait));
    ada.says("a");
    stage.bot().logs("wait 3600 s").await;
}

#[tokio::test]
async fn an_application_with_activities_is_told_what_to_switch_off() {
    let mut stage = Stage::offline();

    stage
        .discord
        .change(|world| world.fail_next(Target::Registration, Fault::Code(50_240)));
    stage.launch(&mut stage.host.command(Host::WORDHALL));
    assert!(
        stage
            .bot()
            .exit()
            .await
            .stderr
            .contains("Activities turned on")
    );
}

#[tokio::test]
async fn a_game_outlives_the_gateway_session() {
    let (stage, mut ada) = guessing_lantern().await;

    stage
        .discord
        .change(|world| world.gateway.end_session(close_codes::SESSION_TIMEOUT));
    stage
        .discord
        .until("the bot identifies again", |world| {
            world.gateway.identifies == 2
        })
        .await;
    ada.says("lantern");
    ada.sees("You've got it in 1 guess.").await;
}

#[tokio::test]
async fn events_that_come_twice_count_once() {
    let (stage, mut ada) = guessing_lantern().await;

    stage.discord.change(|world| world.gateway.stutters = true);
    ada.says("a");
    ada.runs("/guess text:n").await;
    ada.says("lantern");
    ada.sees("You've got it in 3 guesses.").await;
}

/// serenity alone would spin until its next heartbeat, which is later than any test waits.
#[tokio::test]
async fn switching_an_intent_off_stops_no_timer_and_the_bot_comes_back_without_it() {
    let mut stage = Stage::with_word("mitten").await;
    let mut ada = stage.member("Ada");

    ada.runs("/type difficulty:normal seconds:2").await;
    ada.presses("Start").await;
    stage.discord.change(|world| {
        world.gateway.denies_message_content = true;
        world.gateway.end_session(close_codes::NOT_AUTHENTICATED);
    });
    ada.sees("Score: 0").await;
    comes_back(&stage).await;
    stage.bot().logs("cannot read chat").await;
}

#[tokio::test]
async fn a_session_that_is_refused_before_it_is_ready_is_tried_again() {
    let mut stage = Stage::offline();

    let refuse = Some(close_codes::SHARDING_REQUIRED);
    stage
        .discord
        .change(|world| world.gateway.closes_with = refuse);
    stage.launch(&mut stage.host.command(Host::WORDHALL));
    stage.bot().logs("connects again").await;
    stage
        .discord
        .change(|world| world.gateway.closes_with = None);
    comes_back(&stage).await;
}

#[tokio::test]
async fn a_stalled_first_handshake_is_logged_and_tried_again() {
    let mut stage = Stage::offline();

    stage.discord.change(|world| world.gateway.stalls = 1);
    stage.start().await;
    stage.bot().logs("did not answer in time").await;
}

#[tokio::test]
async fn a_stalled_resume_is_given_up_for_a_new_session() {
    let (stage, mut ada) = guessing_lantern().await;

    stage.discord.change(|world| {
        world.gateway.stalls = 1;
        world.gateway.drop_connection();
    });
    comes_back(&stage).await;
    ada.says("lantern");
    ada.sees("You've got it in 1 guess.").await;
}

#[tokio::test]
async fn a_gateway_that_closes_on_every_resume_is_not_hammered() {
    let (stage, mut ada) = guessing_lantern().await;

    stage.discord.change(|world| {
        world.gateway.closes_with = Some(close_codes::UNKNOWN_ERROR);
        world.gateway.drop_connection();
    });
    ada.says("lantern");
    tokio::time::sleep(Duration::from_secs(3)).await;
    let connections = stage.discord.change(|world| {
        world.gateway.closes_with = None;
        world.gateway.connections
    });
    assert!(connections < 8, "{connections} connections");
    ada.sees("You've got it in 1 guess.").await;
}

async fn comes_back(stage: &Stage) {
    let is_back = |world: &World| world.gateway.is_connected();
    stage.discord.until("the bot is back", is_back).await;
}
