//! The commands that a host types in a shell.

use rustix::process::Signal;

use crate::support::{Host, Stage};
use crate::{DECK, add_deck};

#[tokio::test]
async fn check_prints_the_cards_and_keeps_its_remarks_apart() {
    let stage = Stage::offline();
    stage
        .host
        .write("words.txt", format!("{DECK}kuu:moon:month\n"));

    let exit = stage.host.run(&["check", "words.txt"], "").await;
    assert!(exit.status.success(), "{exit:?}");
    assert_eq!(exit.stdout, DECK.replace(':', "\t"));
    assert!(
        exit.stderr.contains("Invalid line 4: kuu:moon:month"),
        "{exit:?}"
    );
}

#[tokio::test]
async fn check_fails_without_a_card() {
    let stage = Stage::offline();
    stage.host.write("empty.txt", "");

    for name in ["empty.txt", "missing.txt"] {
        let exit = stage.host.run(&["check", name], "").await;
        assert_eq!(
            (exit.status.code(), exit.stdout.as_str()),
            (Some(1), ""),
            "{name}"
        );
    }
}

#[tokio::test]
async fn play_takes_its_moves_from_a_pipe_and_remembers_the_result() {
    let stage = Stage::offline();
    stage.host.set_words("normal", &["lantern"]);

    let game = stage.host.run(&["play"], "/guess\nn\nlantern\nno\n").await;
    assert!(game.status.success(), "{game:?}");
    for line in ["_ _ n _ _ _ n", "You've got it in 2 guesses.", "Goodbye!"] {
        assert!(
            game.stdout.contains(line),
            "no {line:?} in:\n{}",
            game.stdout
        );
    }

    let board = stage.host.run(&["play"], "/leaderboard game:guess\n").await;
    assert!(
        board.status.success() && board.stdout.contains("2.0"),
        "{board:?}"
    );
}

#[tokio::test]
async fn play_still_offers_another_game_after_a_look_at_the_leaderboard() {
    let stage = Stage::offline();
    stage.host.set_words("normal", &["lantern"]);

    let typed = "/guess\nlantern\n/leaderboard\ny\nlantern\n";
    let played = stage.host.run(&["play"], typed).await;
    assert_eq!(played.stdout.matches("lucky").count(), 2, "{played:?}");
}

#[tokio::test]
async fn a_backup_taken_while_the_bot_runs_can_be_restored() {
    let stage = Stage::with_word("lantern").await;
    let mut ada = stage.member("Ada");
    ada.runs("/guess").await;
    ada.runs("/guess text:lantern").await;
    ada.sees("That was lucky!").await;

    let exit = stage.host.run(&["backup", "copy.db"], "").await;
    assert!(exit.status.success(), "{exit:?}");

    let mut restored = Stage::offline();
    restored.server = stage.server;
    restored
        .host
        .write(Host::DATABASE, stage.host.read("copy.db"));
    restored.start().await;
    let mut ben = restored.member_elsewhere("Ben");
    ben.runs("/leaderboard game:guess").await;
    ben.sees("Ada").await;
}

#[tokio::test]
async fn backup_never_overwrites() {
    let stage = Stage::online().await;
    stage.host.write("copy.db", "last week's");

    let exit = stage.host.run(&["backup", "copy.db"], "").await;
    assert!(
        !exit.status.success() && exit.stderr.contains("copy.db"),
        "{exit:?}"
    );
    assert_eq!(stage.host.read("copy.db"), b"last week's");
}

#[tokio::test]
async fn without_a_token_it_names_the_next_steps() {
    let stage = Stage::offline();

    let exit = stage.host.run(&[], "").await;
    assert!(!exit.status.success());
    assert!(
        exit.stderr.contains("DISCORD_TOKEN") && exit.stderr.contains("wordhall play"),
        "{exit:?}"
    );
}

#[tokio::test]
async fn a_rejected_token_is_explained_and_tried_only_once() {
    const REVOKED: &str = "MTAwMDAwMDAwMDAwMDAwMDAwMQ.revoked.long-ago";
    let stage = Stage::offline();
    stage.host.write(".env", format!("DISCORD_TOKEN={REVOKED}"));

    let exit = stage.host.run(&[], "").await;
    assert!(!exit.status.success());
    assert!(
        exit.stderr.contains("token") && !exit.stderr.contains(REVOKED),
        "{exit:?}"
    );
    assert_eq!(stage.discord.read(|world| world.traffic.refused), 1);
}

#[tokio::test]
async fn a_servers_data_is_deleted_only_while_the_bot_is_stopped() {
    let mut stage = Stage::online().await;
    add_deck(&mut stage.teacher("Tara")).await;
    let server = stage.server.to_string();
    let delete = ["delete-server", &server];
    let holds_the_deck = |host: &Host| {
        let bytes = host.read(Host::DATABASE);
        bytes.windows(5).any(|text| text == b"omena")
    };

    let refused = stage.host.run(&delete, "").await;
    assert!(
        !refused.status.success() && refused.stderr.contains("Stop"),
        "{refused:?}"
    );
    stage.stop(Signal::TERM).await;
    let mistyped = stage.host.run(&["delete-server", "1"], "").await;
    assert!(!mistyped.status.success() && holds_the_deck(&stage.host));
    let deleted = stage.host.run(&delete, "").await;
    assert!(
        deleted.status.success() && !holds_the_deck(&stage.host),
        "{deleted:?}"
    );
}

#[tokio::test]
async fn a_person_is_erased_with_what_they_typed_and_their_suspended_game() {
    let mut stage = Stage::with_word("lantern").await;
    let mut tess = stage.teacher("Tess");
    let mut ada = stage.member("Adalmiina");
    let mut ben = stage.member_elsewhere("Ben");
    add_deck(&mut tess).await;
    tess.runs("/class assign deck:week1").await;
    ada.presses("Start").await;
    ada.fills_in("Answer", "adalmiina was here").await;
    ada.gets_a_private_reply().await;
    for player in [&mut ada, &mut ben] {
        player.runs("/guess").await;
        player.sees("secret word").await;
    }
    let id = ada.id.to_string();
    let delete = ["delete-person", &id];
    let holds_the_name = |host: &Host| {
        let bytes = host.read(Host::DATABASE);
        bytes.windows(8).any(|text| text == b"dalmiina")
    };

    let refused = stage.host.run(&delete, "").await;
    assert!(refused.stderr.contains("Stop"), "{refused:?}");
    stage.stop(Signal::TERM).await;
    let mistyped = stage.host.run(&["delete-person", "1"], "").await;
    assert!(!mistyped.status.success() && holds_the_name(&stage.host));
    let deleted = stage.host.run(&delete, "").await;
    assert!(deleted.status.success(), "{deleted:?}");
    assert!(!holds_the_name(&stage.host));

    stage.start().await;
    ben.says("lantern");
    ben.sees("That was lucky!").await;
}

#[tokio::test]
async fn a_windows_path_without_quotes_is_explained() {
    let stage = Stage::offline();
    stage.host.write(".env", r"WORDLISTS_DIR=C:\Users\tess");

    let exit = stage.host.run(&["play"], "").await;
    assert!(exit.stderr.contains("single quotes"), "{exit:?}");
}

#[tokio::test]
async fn play_fills_in_forms_and_picks_from_menus_by_name() {
    let typed = "/deck add name:one\nkoira:dgo\n\n/deck add\nkissa:cat\n\ntwo\n\
        /deck edit deck:one card:koira\n\ndog\n/deck merge name:both\none, two\n\
        /quiz deck:both\ndog\ncat\n";
    let played = Stage::offline().host.run(&["play"], typed).await;
    assert!(played.stdout.contains("you got 2/2"), "{played:?}");
}

#[tokio::test]
async fn play_takes_commands_without_a_slash_only_between_games() {
    let stage = Stage::offline();
    stage.host.set_words("hard", &["quit"]);
    let typed = "help\nhangman hard\nquit\nleaderboard hangman\nquit\nguess\n";
    let played = stage.host.run(&["play"], typed).await;
    for line in [
        "/hangman",
        "Hangman · Hard",
        "got it!",
        "11 points 👈",
        "Goodbye!",
    ] {
        assert!(played.stdout.contains(line), "no {line:?} in {played:?}");
    }
    assert!(!played.stdout.contains("I am thinking"), "{played:?}");
}
