//! What falls due happens once, by Discord's clock, whatever else is held up.

use std::time::Duration;

use hyper::StatusCode;
use jiff::SignedDuration;
use rustix::process::Signal;

use crate::support::discord::{Clock, Fault, Place, Target, World};
use crate::support::{Person, Stage};

const OPENED: &str = "opened on";

async fn sets_an_opening(teacher: &mut Person, after: &str) {
    let command = format!("/class assign deck:finnish count:3 opens:{after} due:1h");
    teacher.runs(&command).await;
    teacher.sees("Opens").await;
}

fn openings(teacher: &Person) -> usize {
    teacher.view().matches(OPENED).count()
}

#[tokio::test]
async fn a_post_that_is_under_way_at_a_stop_or_a_crash_appears_once() {
    for (signal, first_try) in [
        (Signal::TERM, Fault::Status(StatusCode::BAD_GATEWAY)),
        (Signal::KILL, Fault::LostResponse),
    ] {
        let mut stage = Stage::online().await;
        let mut tess = stage.teacher("Tess");
        stage.discord.change(|world| {
            world.fail_next(Target::PostsIn(tess.channel), first_try);
            world.fail_next(Target::PostsIn(tess.channel), Fault::Hang);
        });
        sets_an_opening(&mut tess, "2s").await;
        stage
            .discord
            .until("it is tried", |world| world.all_faults_struck())
            .await;

        stage.stop(signal).await;
        stage.start().await;
        // The post is rewritten last.
        let is_rewritten = |world: &World| {
            world
                .messages
                .values()
                .any(|message| message.edited.is_some())
        };
        stage.discord.until("the job is done", is_rewritten).await;
        assert_eq!(openings(&tess), 1);
    }
}

#[tokio::test]
async fn a_rate_limited_channel_holds_up_no_other() {
    let stage = Stage::online().await;
    let mut tess = stage.teacher("Tess");
    let mut tom = stage.teacher("Tom");
    tom.channel = stage
        .discord
        .change(|world| world.add_channel(Place::Server(stage.server)));

    let wait = Fault::RateLimit(Duration::from_hours(1));
    stage
        .discord
        .change(|world| world.fail_next(Target::PostsIn(tess.channel), wait));
    sets_an_opening(&mut tess, "2s").await;
    sets_an_opening(&mut tom, "3s").await;
    tom.sees(OPENED).await;
    assert_eq!(openings(&tess), 0);
}

#[tokio::test]
async fn a_host_whose_clock_is_fast_runs_no_job_early() {
    let mut stage = Stage::offline();
    let fast = SignedDuration::from_hours(3);
    stage
        .discord
        .change(|world| world.clock = Clock::behind_the_host(fast));
    stage.start().await;
    let mut tess = stage.teacher("Tess");

    sets_an_opening(&mut tess, "3s").await;
    stage.restart().await;
    tess.sees(OPENED).await;
    assert!(!tess.view().contains("closed"), "{}", tess.view());
}

#[tokio::test]
async fn a_host_that_has_slept_takes_the_time_from_its_reconnect() {
    let stage = Stage::online().await;
    let mut tess = stage.teacher("Tess");
    // The first opening only wakes the job runner, which would otherwise look after a minute.
    sets_an_opening(&mut tess, "5s").await;
    let mut tom = stage.teacher("Tom");
    tom.channel = stage.member_elsewhere("Ada").channel;
    tom.runs("/class assign deck:finnish count:3 opens:2h")
        .await;
    tom.sees("Opens").await;

    tom.takes(Duration::from_hours(3));
    stage
        .discord
        .change(|world| world.gateway.drop_connection());
    tom.sees(OPENED).await;
}

#[tokio::test]
async fn a_burst_of_jobs_meets_no_rate_limit_and_lets_a_move_by() {
    const TESTS: usize = 12;
    let mut stage = Stage::with_word("parrot").await;
    let mut tess = stage.teacher("Tess");
    let mut ada = stage.member("Ada");
    let mut posts = Vec::new();
    for _ in 0..TESTS {
        tess.runs("/class assign deck:finnish count:3 due:1h").await;
        posts.push(tess.sees("Homework").await.message);
    }
    let closed = |world: &World| {
        let posts = posts.iter().map(|post| &world.messages[post]);
        posts.filter(|post| post.edited.is_some()).count()
    };

    // The jobs of the deadlines run as soon as a restarted bot learns the time.
    tess.takes(Duration::from_hours(2));
    stage.restart().await;
    stage
        .discord
        .until("one is closed", |world| closed(world) > 0)
        .await;
    ada.runs("/hangman").await;
    ada.sees("6 lives").await;
    ada.says("r");
    ada.sees("_ _ r r _ _").await;
    assert!(stage.discord.read(closed) < TESTS / 2 + 1);

    stage
        .discord
        .until("all are closed", |world| closed(world) == TESTS)
        .await;
    assert_eq!(stage.discord.read(|world| world.traffic.rate_limited), 0);
}

#[tokio::test]
async fn a_kick_frees_a_student_and_an_outage_does_not() {
    let stage = Stage::online().await;
    let mut tess = stage.teacher("Tess");
    let mut ada = stage.member("Ada");
    tess.runs("/class exam deck:finnish count:3").await;
    ada.presses("Start").await;
    ada.sees_privately("page 1").await;

    let mut ada = ada.in_dm();
    for (unavailable, reply) in [(true, "still open"), (false, "is erased")] {
        stage
            .discord
            .change(|world| world.lose_server(stage.server, unavailable));
        ada.runs("/mydata delete").await;
        ada.presses("Delete").await;
        ada.sees_privately(reply).await;
    }
}
