//! Discord's API misbehaves, or a moderator pulls something from under a game.

use std::time::Duration;

use hyper::StatusCode;
use serenity::model::Permissions;

use crate::support::Stage;
use crate::support::discord::{EVERYDAY_PERMISSIONS, Fault, Target, World};
use crate::{DECK, guessing_lantern};

#[tokio::test]
async fn server_errors_are_retried() {
    let (stage, mut ada) = guessing_lantern().await;

    stage.discord.change(|world| {
        world.fail_next(
            Target::MessagesIn(ada.channel),
            Fault::Status(StatusCode::INTERNAL_SERVER_ERROR),
        );
        world.fail_next(
            Target::MessagesIn(ada.channel),
            Fault::Status(StatusCode::SERVICE_UNAVAILABLE),
        );
        world.fail_next(
            Target::FirstResponses,
            Fault::Status(StatusCode::BAD_GATEWAY),
        );
    });
    ada.says("a");
    ada.sees("_ a _ _ _ _ _").await;
    ada.runs("/guess text:n").await;
    ada.sees("_ _ n _ _ _ n").await;
}

#[tokio::test]
async fn a_post_whose_response_was_lost_appears_once() {
    let (stage, mut ada) = guessing_lantern().await;

    stage
        .discord
        .change(|world| world.fail_next(Target::MessagesIn(ada.channel), Fault::LostResponse));
    ada.says("a");
    let reveal = ada.sees("_ a _ _ _ _ _").await;
    ada.says("lantern");
    ada.sees("You've got it").await;
    let has_a_twin = stage.discord.read(|world| {
        let mut screens = world.channels[&ada.channel].history.iter();
        screens.any(|other| other.markdown == reveal.markdown && other.message != reveal.message)
    });
    assert!(!has_a_twin);
}

#[tokio::test]
async fn a_board_whose_response_was_lost_is_still_edited_in_place() {
    let stage = Stage::with_word("parrot").await;
    let mut ada = stage.member("Ada");

    stage
        .discord
        .change(|world| world.fail_next(Target::FirstResponses, Fault::LostResponse));
    ada.runs("/hangman").await;
    let board = ada.sees("6 lives").await;
    ada.says("r");
    assert_eq!(ada.sees("_ _ r r _ _").await.message, board.message);
}

#[tokio::test]
async fn a_rate_limit_is_waited_out() {
    const RETRY_AFTER: Duration = Duration::from_secs(1);
    let (stage, mut ada) = guessing_lantern().await;

    stage.discord.change(|world| {
        world.fail_next(
            Target::MessagesIn(ada.channel),
            Fault::RateLimit(RETRY_AFTER),
        )
    });
    ada.says("a");
    let reveal = ada.sees("_ a _ _ _ _ _").await;
    assert!(
        ada.waited_for(&reveal) >= RETRY_AFTER,
        "the bot came back too soon"
    );
}

#[tokio::test]
async fn a_wait_that_only_the_header_gives_is_obeyed() {
    let (mut stage, mut ada) = guessing_lantern().await;
    let limit = |seconds| {
        let fault = Fault::BareRateLimit { seconds };
        stage
            .discord
            .change(|world| world.fail_next(Target::FirstResponses, fault));
    };

    limit(1);
    ada.runs("/guess text:a").await;
    let reveal = ada.sees("_ a _ _ _ _ _").await;
    assert!(ada.waited_for(&reveal) >= Duration::from_secs(1));

    limit(3000);
    ada.tries("/help");
    stage.bot().logs("retry after 3000s").await;
    let unanswered = stage.discord.read(|world| {
        let interactions = world.interactions.values();
        interactions.filter(|one| one.response.is_none()).count()
    });
    assert_eq!(unanswered, 1);
}

#[tokio::test]
async fn a_hung_request_holds_up_no_other_channel_and_is_tried_again() {
    let (stage, mut ada) = guessing_lantern().await;
    let mut ben = stage.member_elsewhere("Ben");

    stage
        .discord
        .change(|world| world.fail_next(Target::MessagesIn(ada.channel), Fault::Hang));
    ada.says("a");
    stage
        .discord
        .until("a request hangs", World::all_faults_struck)
        .await;

    ben.runs("/guess").await;
    ben.says("lantern");
    let bens_win = ben.sees("That was lucky!").await;
    let adas_reveal = ada.sees("_ a _ _ _ _ _").await;
    assert!(bens_win.moment < adas_reveal.moment);
}

#[tokio::test]
async fn an_attachment_that_is_gone_is_named_and_leaves_the_channel_free() {
    let stage = Stage::online().await;
    let mut ada = stage.member("Ada");

    stage
        .discord
        .change(|world| world.fail_next(Target::Downloads, Fault::Status(StatusCode::NOT_FOUND)));
    ada.uploads("words.txt", DECK);
    ada.runs("/quiz file:words.txt").await;
    ada.sees_privately("words.txt").await;
    ada.runs("/quiz file:words.txt").await;
    ada.sees("omena").await;
}

#[tokio::test]
async fn a_deleted_board_is_posted_again() {
    let stage = Stage::with_word("parrot").await;
    let mut ada = stage.member("Ada");

    ada.runs("/hangman").await;
    let board = ada.sees("6 lives").await;
    stage
        .discord
        .change(|world| world.delete_message(board.message));
    ada.says("r");
    ada.sees("_ _ r r _ _").await;
}

#[tokio::test]
async fn a_deleted_channel_ends_its_game_with_the_points_kept() {
    let mut stage = Stage::with_word("parrot").await;
    let mut ada = stage.member("Ada");
    let mut ben = stage.member_elsewhere("Ben");

    ada.runs("/hangman").await;
    ada.presses("R").await;
    stage.discord.change(|world| {
        world.say(ada.id, ada.channel, "p");
        world.delete_channel(ada.channel);
    });
    let board = ben.repeats_until("/leaderboard game:hangman", "Ada").await;
    assert!(board.has_line(&["Ada", "2"]), "{board}");
    stage.bot().logs("Unknown Channel").await;
}

#[tokio::test]
async fn a_lost_permission_ends_the_game_and_is_named() {
    let stage = Stage::with_word("parrot").await;
    let mut ada = stage.member("Ada");
    let mut ben = stage.member_elsewhere("Ben");
    let grant = |permissions| {
        stage
            .discord
            .change(|world| world.channel(stage.channel).bot_permissions = permissions)
    };

    ada.runs("/hangman").await;
    grant(Permissions::empty());
    ada.says("r");
    ben.repeats_until("/leaderboard game:hangman", "Ada").await;

    grant(EVERYDAY_PERMISSIONS - Permissions::SEND_MESSAGES);
    ada.runs("/hangman").await;
    ada.sees_privately("Send Messages").await;
    grant(EVERYDAY_PERMISSIONS);
    ada.runs("/hangman").await;
    ada.sees("_ _ _ _ _ _").await;
}

#[tokio::test]
async fn a_flood_of_guesses_is_counted_in_full_and_stays_inside_the_rate_limit() {
    let (stage, mut ada) = guessing_lantern().await;

    for letter in ('a'..='z').cycle().take(99) {
        ada.says(&letter.to_string());
    }
    ada.says("lantern");
    ada.sees("You've got it in 100 guesses.").await;
    assert_eq!(stage.discord.read(|world| world.traffic.rate_limited), 0);
}
