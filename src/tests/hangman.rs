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
        > 5 lives
        > Missed: z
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
        > Ann got it!
        > 🥇 Ann · 12 points
        > 🥈 Bob · 1 point
        > Ann is #1 of 2
        > Bob is #2 of 2
        ! Right,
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
    stage
        .play("> banana\n> Game over.\n> Missed: e q r t w · orange\n! point")
        .await;
}

#[tokio::test]
async fn a_guest_sits_out_after_three_misses() {
    play(
        "banana",
        "
        Ann: /hangman
        Bob: /guess text:q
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
        Bob presses Hint
        >> for those who are playing
        Ann presses Hint
        > Hint: a yellow fruit
        > Ann took the hint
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
        >> could offend
        Bob by DM: Crème pie: a dessert
        > _ _ _ _ _   _ _ _
        >> Your word is Crème pie
        Bob: /guess text:c
        >> You set the word
        Ann: e
        > _ _ è _ e   _ _ e
        Ann: creme PIE
        > Crème pie
        > unranked: a player set the word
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
        > Ann asks you to choose a hangman word
    ",
        )
        .await;
    let messages = stage.seen_by(&person("Bob"));
    assert_eq!(messages.last().unwrap().screen.pings, [person("Bob").id]);
    stage
        .play(
            "
        Ann presses Set word
        >> Only Bob
        Bob fills Set word: zebra
        > _ _ _ _ _
        Bob presses Give up
        > zebra
        ! wins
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
        > Waiting for Bob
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

#[tokio::test]
async fn a_newcomers_first_wrong_letter_in_chat_is_free() {
    play(
        "banana",
        "
        Ann: /hangman
        Ann: a
        Bob: я
        -
        Bob: a
        > a has been tried
        Bob: F
        > Bob is in
        > 6 lives
        > Missed: f
        Bob: x
        > 5 lives
        Cat: n
        Cat: w
        > 4 lives
    ",
    )
    .await;
}

#[tokio::test]
async fn a_word_in_chat_is_a_guess_once_it_fits_the_board() {
    play(
        "shop",
        "
        Ann: /hangman
        Ann: snow
        -
        Ann: s
        Ann: o
        Ann: nice
        -
        Ann: Snow
        > 5 lives
        > Missed: snow
        Bob: stop
        > 4 lives
        > Missed: snow · stop
        Ann: snow
        > 4 lives
        Ann: shop
        > Ann got it",
    )
    .await;
}

#[tokio::test]
async fn a_setter_who_beats_everyone_wins_and_anyone_sets_the_next_word() {
    play(
        "unused",
        "
        Ann: /hangman player2:Bob
        Bob fills Set word: zebra
        Ann: q
        Ann presses Give up
        > Bob wins
        Cat fills My turn: darn
        >> could offend
        Cat fills My turn: otter: it swims
        > Cat has set the word
        > [Hint]
        ! otter
        Cat: o
        -
        Bob presses My turn
        >> Cat has a game running
        Bob: /guess text:q
        Bob: w
        Bob: y
        Bob: u
        Bob: i
        Bob: p
        > Cat wins",
    )
    .await;
}

#[tokio::test]
async fn a_set_word_can_be_changed_until_the_first_guess() {
    let invited = "Ann: /hangman player2:Bob\nBob by DM: ok hang on\n>> Your word is ok hang on";
    let mut stage = play("unused", invited).await;
    let dm = Place {
        channel: dm_of(person("Bob").id),
        guild: None,
    };
    for (place, transcript) in [
        (dm, "restart\nBob fills Change word: darn\n>> could offend"),
        (
            dm,
            "Bob fills Change word: otter: an otter\n>> Your word is otter\n! Hint",
        ),
        (HERE, "> _ _ _ _ _\nAnn: o\n> o _ _ _ _"),
        (dm, "Bob submits: zebra\n>> your word stays"),
        (dm, "Bob presses Change word\n>> your word stays"),
        (HERE, "Ann: otter\n> Ann got it"),
    ] {
        stage.place = place;
        stage.play(transcript).await;
    }
}

#[tokio::test]
async fn an_old_board_shrinks_to_the_answer_that_it_was_posted_as() {
    let moves = "Ann: /hangman\nAnn: q\nAnn: w\nAnn: a\nAnn: e\nAnn: r\nAnn: n";
    let messages = play("banana", moves).await.seen_by(&person("Ann"));
    assert_eq!(messages[0].screen.body, "-# Hangman · Normal");
    assert_eq!(messages[1].screen.body, "-# ✅ Right, Ann: there is **a**.");
}

#[tokio::test]
async fn only_the_starter_plays_a_solo_game() {
    play(
        "banana:a fruit",
        "
        Ann: /hangman solo:true player2:Ann
        >> Nobody could guess
        Ann: /hangman solo:true
        > Only Ann guesses
        Bob: banana
        -
        Bob presses Guess
        >> solo game
        Bob presses Hint
        >> solo game
        restart
        Bob: /guess text:a
        >> solo game
        Ann: banana
        Bob presses Play again
        > Only Bob guesses
    ",
    )
    .await;
}

#[tokio::test]
async fn the_board_leads_with_the_word_and_the_form_repeats_the_misses() {
    let mut stage = play("ice cream", "Ann: /hangman\nAnn: z\nAnn: q").await;
    let body = stage.last_shown().screen.body.clone();
    assert!(body.starts_with("# `_ _ _`\u{2003}`_ _ _ _ _`\n-# 3 + 5 letters"));
    stage
        .play("> ❤️❤️❤️❤️🖤🖤 4 lives\nAnn presses Guess")
        .await;
    let (.., form) = stage.room.state().form.clone().unwrap();
    let text = form.text.unwrap();
    assert!(text.starts_with("# `_ _ _`") && text.contains("Missed: q z"));
}

#[tokio::test]
async fn a_guess_in_another_script_costs_nothing() {
    play(
        "banana",
        "
        Ann: /hangman
        Ann: а
        > Ann: That is not in this word's alphabet
        Ann: /guess text:банан
        >> cost nothing
        Ann: b
        > 6 lives
    ",
    )
    .await;
}

#[tokio::test]
async fn a_reversed_deck_hides_its_prompts_in_their_own_letters() {
    let mut stage = Stage::new("unused").await;
    stage.attach("es.txt", "Spanish:English\n(el) niño:boy");
    stage
        .play(
            "
        Teacher: /deck add file:es.txt
        Ann: /hangman reverse:true
        >> needs deck:
        Ann: /hangman deck:es reverse:true
        Ann: n
        > n _ _ _
        Ann picks Ñ
        > n _ ñ _
        Ann: niño
        > unranked: the words came from a deck
        Ann presses Play again
        > 4 letters
    ",
        )
        .await;
}

#[tokio::test]
async fn a_rude_word_is_judged_in_the_games_language() {
    let mut stage = Stage::new("unused").await;
    let blocklist = stage.folder.path().join("blocklist.txt");
    std::fs::write(blocklist, "darn (except swedish)").unwrap();
    stage
        .play(
            "
        restart
        Ann: /hangman player2:Bob
        Bob fills Set word: darn
        >> could offend
        Ann: /stop
        Ann: /hangman player2:Bob language:swedish
        Bob fills Set word: darn
        > Hangman · Swedish
        Ann: /guess text:darn
        > Ann got it
    ",
        )
        .await;
}
