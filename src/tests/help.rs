//! `/help`, and the line for those who talk to the bot.

use std::collections::BTreeSet;

use super::room::dm_of;
use super::stage::{HERE, Stage, person};
use super::transcript::play;
use crate::command::Access;
use crate::model::{GuildId, Lang, Place};
use crate::session::Chat;

/// Who may use the commands that any of `name`'s topics mentions.
async fn access_offered_to(stage: &mut Stage, name: &str) -> BTreeSet<String> {
    stage.play(&format!("{name}: /help")).await;
    let menu = stage.last_shown().screen.menus().next().unwrap().clone();
    let mut offered = BTreeSet::new();
    for topic in menu.entries {
        stage.play(&format!("{name} picks {}", topic.label)).await;
        let screen = stage.last_shown().screen;
        assert_eq!(screen.title, "", "commands in an embed cannot be tapped");
        for named in screen
            .body
            .replace("`/deck add` in a DM", "")
            .split('`')
            .filter_map(|code| code.strip_prefix('/'))
        {
            let mut paths = stage.app.commands().map(|spec| spec.path);
            let path = paths
                .find(|path| path.words().eq(named.split(' ')))
                .expect(named);
            assert!(path.in_dms || stage.place.guild.is_some(), "{named}");
            offered.insert(format!("{:?}", path.access));
        }
    }
    offered
}

#[tokio::test]
async fn the_help_names_only_commands_that_its_reader_can_use() {
    let mut stage = Stage::new("lantern").await;
    for (name, own) in [
        ("Ann", Access::Everyone),
        ("Teacher", Access::Teachers),
        ("Head", Access::Admins),
    ] {
        let wanted = BTreeSet::from([Access::Everyone, own].map(|access| format!("{access:?}")));
        assert_eq!(access_offered_to(&mut stage, name).await, wanted);
    }
    stage
        .play(
            "
        Ann: /help
        >> Learn a built-in deck
        >> /deck add in a DM
        Teacher: /help
        >> /deck add → /class assign → /class live → /class exam → /class list
        Head: /help
        Head picks Running the server
        >> To keep games to one channel",
        )
        .await;
    stage.place.guild = None;
    assert_eq!(access_offered_to(&mut stage, "Bob").await.len(), 1);
}

#[tokio::test]
async fn every_game_starts_from_the_help() {
    let mut stage = Stage::new("lantern").await;
    for (topic, button, shown) in [
        ("Overview", "Hangman", "> Hangman"),
        ("Overview", "Secret word", "> Secret word"),
        ("Overview", "Typing", "> Typing survival · Normal"),
        ("Games", "Typing sprint", "> Typing sprint · Normal"),
        ("Games", "Typing race", "> Typing race · Normal"),
        ("Overview", "Quiz", "> Quiz"),
        ("Overview", "Quiz race", "> Quiz"),
        ("Daily", "Daily word", ">> 7 letters"),
    ] {
        let start = format!("Ann: /help\nAnn picks {topic}\nAnn presses {button}");
        stage.play(&format!("{start}\n{shown}\nAnn: /stop")).await;
    }
}

#[tokio::test]
async fn a_welcome_is_in_the_servers_language_and_leads_to_a_game() {
    let mut stage = Stage::new("lantern").await;
    stage
        .app
        .welcome(GuildId(10), HERE.channel, Lang::from_locale("de"));
    stage.settle().await;
    stage
        .play(
            "
        > Hallo, ich bin Wordhall
        > /admin settings
        > /deck add
        Ann presses Spielen
        >> 7 letters",
        )
        .await;
}

#[tokio::test]
async fn a_dm_is_answered_in_the_language_of_its_authors_last_command() {
    let mut stage = Stage::new("lantern").await;
    stage.lang = Lang::from_locale("sv-SE");
    stage
        .play(
            "
        Ann: /help
        Ann by DM: hej
        >> Starta ett spel
        >> tryck på Svara
        Bob by DM: hej
        >> press Answer",
        )
        .await;
}

#[tokio::test]
async fn text_answers_a_private_quiz_in_a_dm_but_not_in_a_server() {
    let mut stage = play(
        "lantern",
        "Ann: /quiz file:week1.txt mode:private\nAnn: book\n-",
    )
    .await;
    stage.place = Place {
        channel: dm_of(person("Ann").id),
        guild: None,
    };
    stage
        .play(
            "
        Ann: /quiz file:week1.txt mode:private
        Ann: book
        > that's right
        ! Start a game
        Ann: /quiz file:week1.txt mode:private count:2
        > 2 cards
        ! cut short
        Ann fills Answer: book
        Ann: shelf
        > you got 1/2",
        )
        .await;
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
