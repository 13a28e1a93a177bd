//! Leaderboards and `/stats` over a long history, and whether other servers' rows slow them.

use std::time::Duration;

use rustix::process::Signal;
use sqlx::Connection;

use crate::meter::median;
use crate::support::{Person, Stage};
use crate::table::{Table, millis, times};

const RUNS: usize = 31;
const COMMANDS: [&str; 8] = [
    "/leaderboard",
    "/leaderboard game:hangman",
    "/leaderboard game:hangman period:week",
    "/leaderboard game:guess",
    "/leaderboard game:type",
    "/leaderboard game:wpm",
    "/leaderboard game:quiz",
    "/stats",
];

#[tokio::main(flavor = "current_thread")]
pub async fn with_a_million_results() {
    let (_alone, mut asker_alone) = stage_with_history(false).await;
    let (_shared, mut asker_among_others) = stage_with_history(true).await;

    let header = ["Command", "100,000 stored", "1,000,000 stored", "Ratio"];
    let mut table = Table::new(
        "Median reply time with 100,000 results in the asking server",
        header,
    );
    for command in COMMANDS {
        let mut alone = Vec::new();
        let mut shared = Vec::new();
        for _ in 0..RUNS {
            alone.push(time(&mut asker_alone, command).await);
            shared.push(time(&mut asker_among_others, command).await);
        }
        let alone = median(&alone);
        let shared = median(&shared);
        table.add([
            command,
            &millis(alone),
            &millis(shared),
            &times(shared.div_duration_f64(alone)),
        ]);
    }
    table.print();
}

async fn stage_with_history(other_servers: bool) -> (Stage, Person) {
    // The first run creates the tables.
    let mut stage = Stage::online().await;
    stage.stop(Signal::TERM).await;

    let asker = stage.member("Asker");
    let mut database = stage.host.open_database().await;
    let fill = sqlx::query(include_str!("history.sql"))
        .bind(stage.server.0)
        .bind(asker.id.0)
        .bind(other_servers);
    fill.execute(&mut database)
        .await
        .expect("the history should fit the schema");
    database.close().await.expect("the database should close");

    stage.start().await;
    (stage, asker)
}

async fn time(asker: &mut Person, command: &str) -> Duration {
    asker.runs(command).await;
    let reply = asker.gets_a_reply().await;
    let has_figures = reply.text().contains("Player") || !reply.files.is_empty();
    assert!(has_figures, "{command} found nothing:\n{reply}");
    asker.waited_for(&reply)
}
