//! "Remind me". The stage's days begin at 08:00.

use super::{BEGINS, week1};
use crate::front::Undelivered;
use crate::render::Input;
use crate::tests::room::dm_of;
use crate::tests::stage::{Stage, person};

/// Ann has three cards due, and has asked to be reminded.
async fn reminded() -> Stage {
    let mut stage = week1().await;
    stage.spend(BEGINS).await;
    stage
        .spend("Ann: /study\nAnn presses Remind me\n>> write here at\n>> reminder is on")
        .await;
    stage
}

fn reminders(stage: &Stage) -> usize {
    let state = stage.room.state();
    let messages = state.channels[&dm_of(person("Ann").id)].iter();
    messages
        .filter(|message| message.text().contains("You have cards due."))
        .count()
}

#[tokio::test]
async fn one_comes_a_day_at_the_hour_of_the_press_until_stop() {
    let mut stage = reminded().await;
    stage
        .spend(
            "
        wait 23h59m
        -
        wait 2m
        >> You have cards due
        ! kirja
        restart
        wait 24h",
        )
        .await;
    assert_eq!(reminders(&stage), 2);
    stage.go_to_dm("Ann");
    stage
        .spend(
            "
        Ann presses Learn
        >> 3 left
        Ann presses Stop
        >> are stopped
        wait 48h
        -",
        )
        .await;
}

#[tokio::test]
async fn none_comes_while_nothing_is_due_or_the_cards_are_sealed() {
    let mut stage = reminded().await;
    stage
        .spend(
            "
        Ann fills Answer: book|bookshelf|cat
        wait 25h
        -
        Teacher: /class exam deck:week1
        wait 96h
        -
        Teacher: /class release
        wait 24h",
        )
        .await;
    assert_eq!(reminders(&stage), 1);
}

#[tokio::test]
async fn they_stop_after_a_week_without_practice() {
    let mut stage = reminded().await;
    stage
        .spend(
            "
        down 73h
        Ann fills Answer: no|no|no",
        )
        .await;
    for _ in 0..12 {
        stage.spend("down 24h\nwait 1s").await;
    }
    // One that was late on the day of the practice, and one on each of the next seven.
    assert_eq!(reminders(&stage), 8);
    stage
        .spend(
            "
        Ann: /study
        >> [Remind me]",
        )
        .await;
}

#[tokio::test]
async fn closed_dms_are_said_at_once_and_end_a_reminder() {
    let mut stage = reminded().await;
    stage
        .room
        .state()
        .closed_dms
        .extend(["Ann", "Bob"].map(|name| dm_of(person(name).id)));
    stage
        .spend(
            "
        Bob: /study
        Bob presses Remind me
        >> can't send you a DM
        Bob: /study
        >> [Remind me]
        wait 25h
        Ann: /study
        >> [Remind me]",
        )
        .await;
}

#[tokio::test]
async fn one_outlives_an_outage_and_a_restart_and_goes_out_once() {
    let mut stage = reminded().await;
    stage.room.state().outages = u32::MAX;
    stage
        .spend(
            "
        wait 24h10m
        restart
        wait 5m",
        )
        .await;
    assert_eq!(reminders(&stage), 0);
    stage.room.state().outages = 0;
    stage
        .spend(
            "
        down 1h
        wait 5m
        restart
        wait 1h",
        )
        .await;
    assert_eq!(reminders(&stage), 1);
}

#[tokio::test]
async fn one_that_is_late_into_the_next_day_is_that_days_only_one() {
    let mut stage = reminded().await;
    stage
        .spend(
            "
        down 46h
        wait 12h",
        )
        .await;
    assert_eq!(reminders(&stage), 1);
    stage.spend("wait 15h").await;
    assert_eq!(reminders(&stage), 2);
}

#[tokio::test]
async fn a_double_press_sends_one_dm() {
    let mut stage = week1().await;
    stage.spend("Ann: /study").await;
    let ann = person("Ann");
    let (_, remind) = stage.button(&ann, "Remind me");
    let press = || stage.press(&ann, &remind, Input::Nothing, None);
    let (first, second) = tokio::join!(press(), press());
    assert!(first.is_ok() && second.is_ok());
    assert_eq!(stage.room.state().channels[&dm_of(ann.id)].len(), 1);
}

#[tokio::test]
async fn a_passing_refusal_ends_none_and_an_opened_channel_is_kept() {
    let mut stage = week1().await;
    stage.room.state().dm_refusal = Some(Undelivered::Outage);
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann: /study
        Ann presses Remind me
        >> reminder is on
        wait 24h5m
        -"
        ))
        .await;
    stage.room.state().dm_refusal = None;
    stage.spend("wait 5m").await;
    assert_eq!(reminders(&stage), 1);
    stage.room.state().dm_refusal = Some(Undelivered::Outage);
    stage.spend("restart\nwait 24h").await;
    assert_eq!(reminders(&stage), 2);

    stage.room.state().lost.insert(dm_of(person("Ann").id));
    stage
        .spend("wait 24h\nAnn: /study\n>> [Stop reminders]")
        .await;
}
