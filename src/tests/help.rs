//! `/help`, and the line for those who talk to the bot.

use super::stage::{HERE, Stage, person};
use super::transcript::play;
use crate::session::Chat;

#[tokio::test]
async fn every_command_in_the_help_exists() {
    let stage = play("lantern", "Ann: /help").await;
    let body = stage.last_shown().screen.body.clone();
    let named = Vec::from_iter(body.split('`').filter_map(|code| code.strip_prefix('/')));
    assert!(named.contains(&"hangman"));
    for name in named {
        let mut commands = stage.app.commands();
        assert!(
            commands.any(|spec| spec.path.words().eq(name.split(' '))),
            "{name}"
        );
    }
}

#[tokio::test]
async fn every_game_starts_from_the_help() {
    let mut stage = Stage::new("lantern").await;
    for (button, shown) in [
        ("Hangman", "> Hangman"),
        ("Secret word", "> Secret word"),
        ("Typing", "> Typing survival"),
        ("Typing sprint", "> Typing sprint"),
        ("Typing race", "> Typing race"),
        ("Quiz", "> Quiz"),
    ] {
        stage
            .play(&format!(
                "Ann: /help\nAnn presses {button}\n{shown}\nAnn: /stop"
            ))
            .await;
    }
}

#[tokio::test]
async fn a_dm_outside_a_game_says_how_to_start_once_a_minute() {
    play(
        "lantern",
        "
        Ann: hello
        -
        Ann by DM: hello
        >> Start a game with /hangman
        Ann by DM: hello?
        -
        wait 61s
        Ann by DM: hello!
        >> Start a game
        Ann: /hangman player2:Bob
        Bob by DM: zebra
        ! Start a game
    ",
    )
    .await;
}

#[tokio::test]
async fn a_mention_is_answered_only_outside_a_game() {
    let mut stage = Stage::new("lantern").await;
    for (before, after) in [
        ("Ann: /hangman", "! Start a game"),
        ("Ann: /stop", "> Start a game"),
    ] {
        stage.play(before).await;
        stage.app.hear_mention(Chat {
            player: person("Bob"),
            place: HERE,
            at: stage.room.now(),
            text: "<@1> hello".into(),
        });
        stage.settle().await;
        stage.play(after).await;
    }
}
