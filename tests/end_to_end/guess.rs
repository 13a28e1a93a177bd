//! `/guess`, the secret-word game.

use crate::support::Stage;

#[tokio::test]
async fn every_way_of_guessing_counts_and_talk_does_not() {
    let stage = Stage::with_word("lantern").await;
    let (mut ada, mut ben) = (stage.member("Ada"), stage.member("Ben"));

    ada.runs("/guess").await;
    ada.sees("I am thinking of a secret word.").await;
    ada.says("n");
    ada.sees("_ _ n _ _ _ n").await;
    ben.says("good luck with that");
    ada.runs("/guess text:a").await;
    ada.sees("_ a _ _ _ _ _").await;
    ada.fills_in("Guess", "pattern").await;
    ada.sees(r#""pattern" is the wrong guess."#).await;
    ada.says("Lantern");
    ada.sees("You've got it in 4 guesses. That was amazing!")
        .await;

    ada.runs("/stats").await;
    assert!(ada.receives(".png").await.bytes.starts_with(b"\x89PNG"));
}

#[tokio::test]
async fn only_the_starter_may_give_up() {
    let stage = Stage::with_word("lantern").await;
    let (mut ada, mut ben) = (stage.member("Ada"), stage.member("Ben"));

    ada.runs("/guess").await;
    ben.presses("Give up").await;
    ben.gets_a_private_reply().await;
    ada.presses("Give up").await;
    ada.sees(r#"The word is "lantern"."#).await;
}

#[tokio::test]
async fn a_name_full_of_markup_is_shown_as_it_is_and_pings_nobody() {
    let stage = Stage::with_word("lantern").await;
    let mut prankster = stage.member("**@everyone**");

    prankster.runs("/guess").await;
    prankster.runs("/guess text:lantern").await;
    prankster.sees("That was lucky!").await;
    prankster.runs("/leaderboard game:guess").await;
    prankster.sees("**@everyone**").await;
}
