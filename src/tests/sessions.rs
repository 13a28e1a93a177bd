//! What holds for every game.

use super::stage::{HERE, Stage, person, yield_to_others};
use super::transcript::play;
use crate::feature::play::GameMove;
use crate::game::{GameSettings, Setup};
use crate::model::{GameId, Lang};
use crate::render::Input;
use crate::session::Session;

#[tokio::test]
async fn a_channel_has_one_game_and_old_buttons_do_nothing() {
    let mut stage = play(
        "banana",
        "
        Ann: /guess text:a
        >> No game is running
        Ann: /guess
        Bob: /hangman
        >> Ann has a game running here: Secret word
        Bob: /type
        >> Ann has a game running
    ",
    )
    .await;
    let ann = person("Ann");
    let (old_board, give_up) = stage.button(&ann, "Give up");
    stage.play("Ann: /stop\nBob: /hangman").await;
    let press = stage.press(&ann, &give_up, Input::Nothing, Some(&old_board));
    press.await.unwrap();
    stage.play(">> came too late\nAnn: a\n> _ a _ a _ a").await;
}

#[tokio::test]
async fn a_stranger_may_stop_only_a_neglected_game() {
    play(
        "banana",
        "
        Ann: /hangman
        wait 1m 50s
        Bob: /stop
        >> Only the game's starter
        Ann: a
        wait 1m 50s
        Bob presses Give up
        >> Only the game's starter
        wait 10s
        Bob: /stop
        > banana
        Ann: /hangman
        Teacher: /stop
        > banana
    ",
    )
    .await;
}

#[tokio::test]
async fn an_idle_game_ends_by_itself_whatever_is_said_beside_it() {
    play(
        "banana",
        "
        Ann: /hangman
        Ann: a
        wait 4m 59s
        Bob: lunch anyone?
        -
        wait 2s
        > Nobody moved for a while
        > Ann · 1 point
    ",
    )
    .await;
}

#[tokio::test]
async fn a_board_is_edited_until_chat_pushes_it_away_or_it_is_deleted() {
    let mut stage = play("banana", "Ann: /hangman").await;
    let first = stage.last_shown().id;
    stage.play("Ann: a").await;
    assert_eq!(stage.last_shown().id, first);
    stage.play("Bob: hmm\nBob: /leaderboard\nAnn: n").await;
    assert!(stage.last_shown().id > first);
    stage.room.state().channels.clear();
    stage.play("Ann: z\n> 5 lives").await;
}

#[tokio::test]
async fn reveals_merge_while_the_channel_is_slow() {
    let mut stage = play("keyboard", "Ann: /guess").await;
    stage.room.state().shown.clear();
    let stall = stage.room.gate.clone().write_owned().await;
    for letter in ["k", "e", "y", "b"] {
        stage.chat(&person("Ann"), HERE, letter);
        yield_to_others().await;
    }
    drop(stall);
    stage.settle().await;
    assert_eq!(stage.room.state().shown.len(), 2);
    stage
        .play("> _ e _ _ _ _ _ _\n> _ _ y\n> _ _ _ b\n> 4 guesses")
        .await;
}

#[tokio::test]
async fn a_slow_edit_never_leaves_an_old_board_showing() {
    let stage = play("banana", "Ann: /hangman").await;
    let stall = stage.room.gate.clone().write_owned().await;
    stage.chat(&person("Ann"), HERE, "a");
    yield_to_others().await;
    stage.fill(&person("Bob"), "Guess", "n").await;
    drop(stall);
    stage.settle().await;
    let messages = stage.seen_by(&person("Ann"));
    assert_eq!(messages.len(), 1);
    assert!(messages[0].text().contains("_ a n a n a"));
}

#[tokio::test]
async fn a_lost_channel_ends_the_game_with_its_points_kept() {
    let mut stage = play("banana", "Ann: /hangman").await;
    stage.room.state().lost.insert(HERE.channel);
    stage.play("Ann: a").await;
    stage.room.state().lost.clear();
    stage
        .play(
            "
        Ann: /leaderboard game:hangman
        > Ann · 1 point
        Ann: /guess
        > secret word
    ",
        )
        .await;
}

#[tokio::test]
async fn untimed_games_go_on_after_a_restart() {
    play(
        "banana",
        "
        Ann: /hangman
        Ann: a
        Bob: /quiz file:week1.txt mode:private
        Bob fills Answer: book
        restart
        -
        Ann fills Guess: n
        > _ a n a n a
        Bob fills Answer: bookshelf
        >> kissa
    ",
    )
    .await;
}

#[tokio::test]
async fn a_restart_ends_a_timed_game_with_its_score_kept() {
    play(
        "unused",
        "
        Ann: /type difficulty:easy
        Ann presses Start
        wait 1s
        Ann: plum
        restart
        > cut short
        Ann: /leaderboard game:type difficulty:easy
        > Ann · 1 word
    ",
    )
    .await;
}

#[tokio::test]
async fn a_panic_frees_the_channel() {
    let mut stage = Stage::new("banana").await;
    let setup = Setup::Guess(Default::default());
    let settings = GameSettings::new(GameId(1), HERE, person("Ann"), Lang::ENGLISH, setup);
    let seat = Session::new(&stage.app.services().sessions, settings, stage.room.now()).unwrap();
    let session = tokio::spawn(async move {
        let _seat = seat;
        panic!("a game has a bug");
    });
    assert!(session.await.is_err());
    stage.play("Ann: /hangman\n> 6 lives").await;
}

#[tokio::test]
async fn the_help_starts_a_public_game() {
    let mut stage = play(
        "pear",
        "Ann: /help\n>> /hangman\nAnn presses Hangman\n> _ _ _ _",
    )
    .await;
    assert!(stage.button(&person("Bob"), "Guess").1.is::<GameMove>());
    stage.play("Bob: pear\n> Bob got it").await;
}

#[tokio::test]
async fn an_ending_waits_out_an_outage() {
    let mut stage = play("banana", "Ann: /guess").await;
    stage.room.state().outages = 5;
    stage.play("Ann: banana\n> lucky").await;
}

#[tokio::test]
async fn a_resumed_game_shows_its_ending_once() {
    let mut stage = play("banana", "Ann: /hangman\nrestart").await;
    let ann = person("Ann");
    let (old_board, give_up) = stage.button(&ann, "Give up");
    stage.command(&ann, "/guess text:a");
    stage.press(&ann, &give_up, Input::Nothing, Some(&old_board));
    stage.settle().await;
    stage.play("> The game was stopped").await;
    assert_eq!(stage.room.state().shown.len(), 2);
}

#[tokio::test]
async fn a_game_has_one_board_and_leaves_only_lines_behind() {
    for start in ["/hangman", "/guess", "/quiz deck:finnish"] {
        let moves = "Ann: a\nBob: hm\nBob: hmm\nAnn: n\nAnn: /guess text:z\nrestart\nAnn: q";
        let stage = play("banana", &format!("Ann: {start}\n{moves}")).await;
        let mut messages = stage.seen_by(&person("Ann"));
        assert!(!messages.pop().unwrap().screen.rows.is_empty());
        assert!(messages.len() >= 3);
        for message in &messages {
            assert!(message.screen.rows.is_empty() && message.screen.title.is_empty());
            assert!(message.screen.body.lines().count() <= 2);
        }
        tokio::time::resume();
    }
}

#[tokio::test]
async fn a_press_changes_the_board_in_place_in_every_untimed_game() {
    let mut stage = Stage::new("banana").await;
    for (start, press) in [
        ("/hangman", "picks A"),
        ("/guess", "fills Guess: a"),
        ("/quiz file:week1.txt", "presses Skip"),
    ] {
        stage.play(&format!("Ann: {start}")).await;
        let board = stage.last_shown().id;
        stage
            .play(&format!("Ann {press}\nAnn presses Give up"))
            .await;
        assert_eq!(stage.last_shown().id, board);
    }
}

#[tokio::test]
async fn a_game_on_an_exams_deck_ends_without_its_word() {
    let mut stage = Stage::new("unused").await;
    stage.attach("exam.txt", "kirja:book");
    stage
        .play(
            "
        Teacher: /deck add file:exam.txt
        Ann: /hangman deck:exam
        Teacher: /class assign deck:exam feedback:later
        > now in a test
        ! book
        ! Play again
    ",
        )
        .await;
}

#[tokio::test]
async fn play_again_fits_in_an_id_with_the_longest_setters_name() {
    let bob = "Ö".repeat(32);
    let start = format!("Ann: /hangman player2:{bob} language:spanish solo:true");
    let end = "Ann: zebra\n> [Play again]";
    play(
        "unused",
        &format!("{start}\n{bob} fills Set word: zebra\n{end}"),
    )
    .await;
}
