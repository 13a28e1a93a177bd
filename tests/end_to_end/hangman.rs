//! `/hangman`, with a word from the list or from a second player.

use crate::support::Stage;

#[tokio::test]
async fn chat_commands_menus_and_forms_all_play_the_same_game() {
    let stage = Stage::with_word("parrot").await;
    let (mut ada, mut ben) = (stage.member("Ada"), stage.member("Ben"));

    ada.runs("/hangman").await;
    ada.sees("6 lives").await;
    ada.says("R");
    ada.sees("_ _ r r _ _").await;
    ben.runs("/guess text:z").await;
    ben.sees("5 lives").await;
    ben.presses("P").await;
    ben.sees("p _ r r _ _").await;
    ada.fills_in("Guess", "parrot").await;
    ada.finds("Play again").await;

    ben.runs("/leaderboard game:hangman").await;
    let board = ben.sees("Ada").await;
    assert!(
        board.has_line(&["Ada", "11"]) && board.has_line(&["Ben", "1"]),
        "{board}"
    );
}

#[tokio::test]
async fn six_misses_reveal_the_word() {
    let stage = Stage::with_word("parrot").await;
    let mut ada = stage.member("Ada");

    ada.runs("/hangman").await;
    for miss in ["b", "c", "d", "e", "f", "g"] {
        ada.runs(&format!("/guess text:{miss}")).await;
    }
    ada.sees("parrot").await;
    ada.presses("Play again").await;
    ada.sees("6 lives").await;
}

#[tokio::test]
async fn a_button_of_an_earlier_game_leaves_the_current_one_alone() {
    let stage = Stage::with_word("parrot").await;
    let mut ada = stage.member("Ada");

    ada.runs("/hangman").await;
    let give_up = ada.finds("Give up").await;
    ada.runs("/stop").await;
    ada.sees("parrot").await;
    ada.runs("/hangman").await;
    ada.sends(&give_up.press()).await;
    ada.gets_a_private_reply().await;
    ada.says("t");
    ada.sees("_ _ _ _ _ t").await;
}

#[tokio::test]
async fn player_two_sets_the_word_by_dm() {
    let stage = Stage::online().await;
    let (mut ada, mut ben) = (stage.member("Ada"), stage.member("Ben"));
    let mut ben_in_dm = ben.in_dm();

    ada.runs("/hangman player2:Ben").await;
    ben_in_dm.sees("Ada").await;
    ben_in_dm.says("4x4");
    ben_in_dm.sees("letters").await;
    ben_in_dm.says("walrus");
    ada.sees("_ _ _ _ _ _").await;
    assert!(!ada.view().contains("walrus"));

    ben.runs("/guess text:w").await;
    ben.gets_a_private_reply().await;
    ada.says("s");
    ada.sees("_ _ _ _ _ s").await;
}

#[tokio::test]
async fn player_two_with_closed_dms_sets_the_word_by_form() {
    let stage = Stage::online().await;
    let (mut ada, mut ben) = (stage.member("Ada"), stage.member("Ben"));
    stage
        .discord
        .change(|world| world.closed_dms.insert(ben.id));

    ada.runs("/hangman player2:Ben").await;
    ada.sees("closed").await;
    ben.fills_in("Set word", "walrus").await;
    ada.sees("_ _ _ _ _ _").await;
}
