use std::time::Duration;

use super::stage::{HERE, Stage, person};
use super::transcript::play;
use crate::render::Tone;
use crate::session::Chat;

const LINE: &str = "plum plum plum plum plum";

#[tokio::test]
async fn survival_ends_in_red_on_the_first_mistake() {
    let stage = play(
        "unused",
        "
        Ann: /type
        > [Easy][Normal][Hard]
        Ann presses Easy
        > within 3 seconds
        Bob presses Start
        >> for Ann alone
        Ann: go
        > plum
        wait 1s
        Bob: plum
        -
        Ann: PLUM
        wait 1s
        Ann: plum
        Ann: plun
        > The word was plum
        > Score: 2
        > A personal best for Ann
    ",
    )
    .await;
    assert_eq!(stage.last_shown().screen.tone, Tone::Bad);
}

#[tokio::test]
async fn survival_allows_three_and_a_half_seconds() {
    play(
        "unused",
        "
        Ann: /type difficulty:easy
        Ann presses Start
        wait 3.5s
        Ann: plum
        > 1 so far
        wait 3.6s
        Ann: plum
        > Too slow
        > Score: 1
        Ann presses Play again
        Ann presses Start
        wait 6s
        > Score: 0
        ! personal best
    ",
    )
    .await;
}

#[tokio::test]
async fn the_clock_starts_when_the_word_appears() {
    let mut stage = Stage::new("unused").await;
    stage.room.state().lag = Duration::from_secs(2);
    stage
        .play(
            "
        Ann: /type difficulty:easy
        Ann presses Start
        wait 1s
        Ann: sent before it appeared
        -
        wait 3s
        Ann: plum
        > 1 so far
    ",
        )
        .await;
}

#[tokio::test]
async fn a_copied_word_is_a_mistake() {
    let mut stage = play("unused", "Ann: /type difficulty:easy\nAnn presses Start").await;
    let prompt = stage.last_shown().screen.body.clone();
    let copied = prompt.lines().next().unwrap().trim_start_matches("# ");
    stage
        .play(&format!("Ann: {copied}\n> pasted\n> Score: 0"))
        .await;
}

#[tokio::test]
async fn more_time_is_allowed_but_unranked() {
    play(
        "unused",
        "
        Ann: /type difficulty:easy seconds:10
        Ann presses Start
        wait 9s
        Ann: plum
        Ann: /stop
        > Score: 1
        Ann: /leaderboard game:type difficulty:easy
        > No ranked results
    ",
    )
    .await;
}

#[tokio::test]
async fn a_sprint_goes_on_past_mistakes_and_gives_standard_wpm() {
    play(
        "unused",
        &format!(
            "
        Ann: /type difficulty:easy mode:sprint
        Ann presses Start
        > Ends in 60 s
        wait 20s
        Ann: {LINE}
        wait 20s
        Ann: plum plum plum plum plun
        wait 19s
        -
        wait 4s
        > 9 WPM · 97% accurate
        > Mistyped: plum
        Ann: /leaderboard game:wpm difficulty:easy
        > 🥇 Ann · 9 WPM
    "
        ),
    )
    .await;
}

#[tokio::test]
async fn a_race_places_the_accurate_by_speed() {
    play(
        "unused",
        &format!(
            "
        Ann: /type difficulty:easy mode:race
        Bob presses Join
        Cat presses Join
        Dan presses Join
        Eve presses Join
        Bob presses Start
        >> Only Ann
        Ann presses Start
        wait 4.1s
        > {LINE}
        wait 1s
        Eve: {LINE} {LINE} {LINE}
        wait 9s
        Cat: {LINE} {LINE}
        Bob: oh no
        wait 5s
        Bob: {LINE} {LINE} {LINE}
        wait 12s
        Ann: {LINE} {LINE} {LINE}
        > 🏁 Bob · 60 WPM
        > 🏁 Ann · 33 WPM
        wait 30s
        > 🥇 Bob · 60 WPM
        > 🥈 Ann · 33 WPM
        > Cat · 60 WPM
        > 66% accurate · not placed
        > Eve · 900 WPM
        > 100% accurate · not placed
        > Dan · did not finish
        Ann: /leaderboard game:wpm difficulty:easy
        > 🥈 Ann
        ! Cat
        ! Eve
    "
        ),
    )
    .await;
}

#[tokio::test]
async fn a_slow_gateway_costs_the_player_nothing() {
    let mut stage = play("unused", "Ann: /type difficulty:easy").await;
    for (text, then) in [("go", "> 0 so far\nwait 7s"), ("plum", "> 1 so far")] {
        stage.app.hear(Chat {
            player: person("Ann"),
            place: HERE,
            at: stage.room.now() - Duration::from_secs(4),
            text: text.into(),
        });
        stage.settle().await;
        stage.play(then).await;
    }
}

#[tokio::test]
async fn a_bare_command_also_offers_the_sprint_and_the_race() {
    play(
        "unused",
        "
        Ann: /type
        > [Easy][Normal][Hard][Sprint][Race]
        Ann presses Race
        > [Easy][Normal][Hard][Survival][Sprint]
        Ann presses Easy
        > [Join][Start]
    ",
    )
    .await;
}

#[tokio::test]
async fn a_race_ends_when_it_said_and_leaves_time_for_a_phone() {
    play(
        "unused",
        &format!(
            "
        Ann: /type difficulty:easy mode:race
        Bob presses Join
        Cat presses Join
        Ann presses Start
        wait 4.1s
        > Ends in 59 s
        wait 10s
        Ann: {LINE} {LINE} {LINE}
        > Ends in 59 s
        wait 35s
        Bob: {LINE} {LINE} {LINE}
        wait 9s
        -
        wait 3s
        > 🥈 Bob · 20 WPM
        > Cat · did not finish
    "
        ),
    )
    .await;
}

#[tokio::test]
async fn medals_follow_the_speed_that_is_shown() {
    play(
        "unused",
        &format!(
            "
        Ann: /type difficulty:easy mode:race
        Bob presses Join
        Cat presses Join
        Ann presses Start
        wait 4.1s
        wait 29s
        Ann: {LINE} {LINE} plun plun plum plum plum
        wait 1s
        Bob: {LINE} {LINE} {LINE}
        wait 0.1s
        Cat: {LINE} {LINE} {LINE}
        > 🥇 Bob · 30 WPM
        > 🥇 Cat · 30 WPM
        > 🥉 Ann · 27 WPM
    "
        ),
    )
    .await;
}
