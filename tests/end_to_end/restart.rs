//! What becomes of games in progress when the process ends.

use std::time::{Duration, Instant};

use rustix::process::Signal;
use sqlx::Connection;

use crate::support::discord::TOKEN;
use crate::support::{Host, Stage};
use crate::{DECK, add_deck, guessing_lantern};

#[tokio::test]
async fn untimed_games_go_on_after_a_clean_stop() {
    let mut stage = Stage::with_word("parrot").await;
    let [mut ada, mut ben, mut cy] = ["Ada", "Ben", "Cy"].map(|name| stage.member_elsewhere(name));

    ada.runs("/hangman").await;
    ada.presses("R").await;
    ben.runs("/guess").await;
    ben.runs("/guess text:a").await;
    cy.uploads("words.txt", DECK);
    cy.runs("/quiz file:words.txt count:2").await;
    cy.fills_in("Answer", "apple").await;
    cy.sees("ikkuna").await;

    stage.restart().await;

    ada.presses("P").await;
    ada.sees("p _ r r _ _").await;
    ben.says("parrot");
    ben.sees("You've got it in 2 guesses.").await;
    cy.fills_in("Answer", "window").await;
    cy.sees("you got 2/2").await;
}

#[tokio::test]
async fn ctrl_c_ends_a_timed_game_with_its_score() {
    let mut stage = Stage::with_word("mitten").await;
    let mut ada = stage.member("Ada");

    ada.runs("/type difficulty:normal seconds:30").await;
    ada.presses("Start").await;
    ada.sees("mitten").await;
    ada.takes(Duration::from_secs(1));
    ada.says("mitten");
    ada.sees("mitten").await;

    assert!(stage.stop(Signal::INT).await.status.success());
    ada.sees("Score: 1").await;
    let mut database = stage.host.open_database().await;
    let scores = sqlx::query_scalar::<_, i64>("SELECT score FROM result");
    assert_eq!(scores.fetch_all(&mut database).await.unwrap(), [1]);
}

#[tokio::test]
async fn after_a_crash_old_buttons_explain_and_the_channel_is_free() {
    let mut stage = Stage::with_word("parrot").await;
    let mut ada = stage.member("Ada");

    ada.runs("/hangman").await;
    stage.stop(Signal::KILL).await;
    stage.start().await;

    ada.presses("P").await;
    ada.gets_a_private_reply().await;
    ada.runs("/guess").await;
    ada.sees("secret word").await;
}

#[tokio::test]
async fn a_closed_terminal_is_a_clean_stop() {
    let (mut stage, mut ada) = guessing_lantern().await;

    assert!(stage.stop(Signal::HUP).await.status.success());
    stage.start().await;
    ada.says("lantern");
    ada.sees("You've got it in 1 guess.").await;
}

#[tokio::test]
async fn a_stop_at_any_moment_of_start_up_loses_no_game() {
    const STEPS: u32 = 12;
    let (mut stage, mut ada) = guessing_lantern().await;

    let began = Instant::now();
    stage.restart().await;
    let start_up = began.elapsed();
    for step in 1..=STEPS {
        stage.stop(Signal::TERM).await;
        stage.launch(&mut stage.host.command(Host::WORDHALL));
        tokio::time::sleep(start_up * step / STEPS).await;
    }
    stage.stop(Signal::TERM).await;
    stage.start().await;
    ada.says("lantern");
    ada.sees("You've got it in 1 guess.").await;
}

#[tokio::test]
async fn a_stop_that_loses_a_game_says_so_and_fails() {
    let (mut stage, _) = guessing_lantern().await;
    let mut database = stage.host.open_database().await;

    let _lock = database.begin_with("BEGIN IMMEDIATE").await.unwrap();
    let exit = stage.stop(Signal::TERM).await;
    assert!(
        !exit.status.success() && exit.stderr.contains("wordhall: "),
        "{exit:?}"
    );
}

#[tokio::test]
async fn a_second_bot_is_refused_while_play_works_beside_the_first() {
    let (stage, mut ada) = guessing_lantern().await;
    stage.host.write(".env", format!("DISCORD_TOKEN={TOKEN}"));

    let second = stage.host.run(&[], "").await;
    let is_explained = second.stderr.contains("wordhall.db: another Wordhall");
    assert!(!second.status.success() && is_explained, "{second:?}");
    let played = stage.host.run(&["play"], "/guess\nlantern\n").await;
    assert!(played.stdout.contains("lucky"), "{played:?}");
    ada.says("lantern");
    ada.sees("You've got it in 1 guess.").await;
}

#[tokio::test]
async fn after_a_restore_an_old_button_opens_no_newer_test() {
    let mut stage = Stage::online().await;
    let mut tara = stage.teacher("Tara");
    let mut ada = stage.member("Ada");

    add_deck(&mut tara).await;
    stage.host.run(&["backup", "copy.db"], "").await;
    tara.runs("/class assign deck:week1 name:Monday").await;
    let mondays = ada.finds("Start").await;
    stage.stop(Signal::TERM).await;
    stage.host.write(Host::DATABASE, stage.host.read("copy.db"));
    stage.start().await;

    tara.runs("/class assign deck:week1 name:Friday").await;
    tara.sees("Friday").await;
    ada.sends(&mondays.press()).await;
    let reply = ada.gets_a_private_reply().await;
    assert!(!reply.text().contains("omena"), "{reply}");
}
