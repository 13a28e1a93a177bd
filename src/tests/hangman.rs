use std::collections::HashSet;

use super::room::dm_of;
use super::stage::{HERE, Stage, person};
use super::transcript::play;
use crate::model::Place;
use crate::render::Row;

#[tokio::test]
async fn the_channel_finds_the_word_and_shares_the_points() {
    play(
        "banana",
        "
        Ann: /hangman
        > _ _ _ _ _ _
        > 6 lives
        Ann: A
        > _ a _ a _ a
        Bob: /guess text:z
        > 5 lives · Missed: z
        Bob: z
        > z has been tried
        > 5 lives
        Bob: /guess text:4
        >> That one cost nothing
        Bob: orange
        -
        Bob fills Guess: n
        > _ a n a n a
        Ann: b
        > The word is banana
        > 1. Ann · 12 points
        > 2. Bob · 1 point
        Bob presses Play again
        > 6 lives
    ",
    )
    .await;
}

#[tokio::test]
async fn each_miss_draws_one_more_part_until_the_game_is_lost() {
    let mut stage = play("banana", "Ann: /hangman").await;
    let gallows = |stage: &Stage| {
        stage
            .last_shown()
            .screen
            .body
            .split("```")
            .nth(1)
            .unwrap()
            .to_owned()
    };
    let mut pictures = HashSet::from([gallows(&stage)]);
    for miss in ["q", "w", "e", "r", "t", "orange"] {
        stage
            .play(&format!("! banana\nAnn: /guess text:{miss}"))
            .await;
        pictures.insert(gallows(&stage));
    }
    assert_eq!(pictures.len(), 7);
    stage.play("> Game over. The word was banana").await;
}

#[tokio::test]
async fn a_guest_sits_out_after_three_misses() {
    play(
        "banana",
        "
        Ann: /hangman
        Bob: q
        Bob: w
        Bob: e
        > 3 lives
        > Bob sits out
        Bob: /guess text:r
        >> sitting out
        Bob: banana
        -
        Ann: r
        > 2 lives
    ",
    )
    .await;
}

#[tokio::test]
async fn the_hint_shows_once_and_halves_the_points() {
    play(
        "banana:a yellow fruit",
        "
        Ann: /hangman
        ! yellow
        Ann: a
        Ann presses Hint
        > Hint: a yellow fruit
        ! [Hint]
        Ann: banana
        > Ann · 6 points
    ",
    )
    .await;
}

#[tokio::test]
async fn the_menus_offer_only_untried_letters() {
    let stage = play("banana", "Ann: /hangman\nAnn: a\nAnn: z").await;
    let rows = stage.last_shown().screen.rows.clone();
    let [_, Row::Menu(first), Row::Menu(second)] = rows.as_slice() else {
        panic!("{rows:?}");
    };
    assert_eq!(
        first
            .entries
            .iter()
            .chain(&second.entries)
            .map(|entry| &*entry.value)
            .collect::<String>(),
        "BCDEFGHIJKLMNOPQRSTUVWXY"
    );
}

#[tokio::test]
async fn a_rude_guess_costs_a_life_but_is_not_repeated() {
    play(
        "banana",
        "
        Ann: /hangman
        Ann: /guess text:darn
        > 5 lives
        ! darn
    ",
    )
    .await;
}

#[tokio::test]
async fn player_two_sets_the_word_by_dm() {
    play(
        "unused",
        "
        Ann: /hangman player2:Bob
        > Waiting for Bob
        >> Ann asks you to choose
        Bob by DM: r2d2
        >> only letters
        Bob by DM: zebra: a darn horse
        >> not fit for a classroom
        Bob by DM: Crème pie: a dessert
        > _ _ _ _ _   _ _ _
        ! Crème
        Bob: /guess text:c
        >> You set the word
        Ann: e
        > _ _ è _ e   _ _ e
        Ann: creme PIE
        > The word is Crème pie
        Ann: /leaderboard game:hangman
        > No ranked results
    ",
    )
    .await;
}

#[tokio::test]
async fn closed_dms_are_no_obstacle() {
    let mut stage = Stage::new("unused").await;
    stage.room.state().lost.insert(dm_of(person("Bob").id));
    stage
        .play(
            "
        Ann: /hangman player2:Bob
        > Bob has closed their DMs
        Ann presses Set word
        >> Only Bob
        Bob fills Set word: zebra
        > _ _ _ _ _
        Bob presses Give up
        > The word was zebra
    ",
        )
        .await;
}

#[tokio::test]
async fn nobody_is_pestered_with_invitations() {
    play(
        "unused",
        "
        Ann: /hangman player2:Bob
        Bob presses Decline
        > Bob declined
        Ann: /hangman player2:Bob
        > I sent no DM
        ! asks you
        wait 3m 1s
        > set no word in time
        wait 10m 30s
        Ann: /hangman player2:Bob
        >> asks you
    ",
    )
    .await;
}

#[tokio::test]
async fn one_person_has_one_invitation_at_a_time() {
    let mut stage = play("unused", "Ann: /hangman player2:Bob").await;
    stage.place.channel.0 += 1;
    stage
        .play(
            "
        Cat: /hangman player2:Bob
        >> choosing a word for another game
        Cat: /hangman
        > 6 lives
    ",
        )
        .await;
}

#[tokio::test]
async fn an_invitation_takes_no_move_from_a_game_in_the_invitees_dm() {
    let mut stage = Stage::new("unused").await;
    stage.place = Place {
        channel: dm_of(person("Bob").id),
        guild: None,
    };
    stage.play("Bob: /quiz file:week1.txt").await;
    stage.place = HERE;
    stage
        .play("Ann: /hangman player2:Bob\nBob by DM: book\n>> Good\n! lives")
        .await;
}
