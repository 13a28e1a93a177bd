//! What becomes of games in progress when the process ends.

use std::time::Duration;

use rustix::process::Signal;

use crate::DECK;
use crate::support::Stage;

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

    ada.runs("/type difficulty:normal").await;
    ada.presses("Start").await;
    ada.sees("mitten").await;
    ada.takes(Duration::from_secs(1));
    ada.says("mitten");
    ada.sees("mitten").await;

    assert!(stage.stop(Signal::INT).await.status.success());
    ada.sees("Score: 1").await;
    stage.start().await;
    ada.runs("/leaderboard game:type").await;
    ada.sees("Ada").await;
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
