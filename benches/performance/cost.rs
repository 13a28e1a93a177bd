//! Wordhall beside a bare serenity bot, with 1,000 games in progress.

use std::env;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{MissedTickBehavior, interval};

use crate::arcade::{Arcade, Cost, Way};
use crate::table::{Table, mebibytes, micros, times};

const GAMES: usize = 1000;

#[tokio::main(flavor = "current_thread")]
pub async fn against_a_bare_bot() {
    let bare_bot = build_bare_bot();
    for (way, rounds) in [(Way::Button, 10), (Way::Command, 10), (Way::Chat, 3)] {
        let wordhall = Arcade::wordhall(GAMES).await;
        let board = wordhall.board().await;
        let bare = Arcade::bare_bot(&bare_bot, &[&board], GAMES).await;
        let shrinking = Arcade::bare_bot(&bare_bot, &[&board, &shrunk_board()], GAMES).await;
        let mut arcades = [wordhall, bare, shrinking];

        let _warm_up = measure(&mut arcades, way, 0..1).await;
        print(way, &measure(&mut arcades, way, 1..rounds + 1).await);
    }
}

/// Cargo builds no example for a benchmark, so this asks it to.
fn build_bare_bot() -> PathBuf {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .parent()
        .expect("it lies in the target folder");
    let mut cargo = Command::new(env!("CARGO"));
    // ring's build script watches these, so passing them on would rebuild all that depends on it.
    for (name, _) in env::vars() {
        if name.starts_with("CARGO_PKG_")
            || name.starts_with("CARGO_MANIFEST_")
            || name == "OUT_DIR"
        {
            cargo.env_remove(name);
        }
    }
    let built = cargo
        .args([
            "build",
            "--profile=yardstick",
            "--example",
            "bare_bot",
            "--target-dir",
        ])
        .arg(target)
        .status();
    assert!(
        built.is_ok_and(|status| status.success()),
        "cannot build the bare bot"
    );
    target.join("yardstick/examples/bare_bot")
}

fn shrunk_board() -> Value {
    json!({"content": "-# Hangman", "embeds": [], "components": []})
}

/// The bots take turns move by move, so that other load on the machine falls on all alike.
async fn measure(arcades: &mut [Arcade; 3], way: Way, rounds: Range<usize>) -> [Cost; 3] {
    // A bot's share of these turns keeps chat under the global limit of 50 requests a second.
    let mut turns = interval(match way {
        Way::Chat => Duration::from_millis(9),
        Way::Button | Way::Command => Duration::from_millis(2),
    });
    turns.set_missed_tick_behavior(MissedTickBehavior::Delay);
    for round in rounds {
        for game in 0..GAMES {
            for arcade in &mut *arcades {
                turns.tick().await;
                arcade.play(game, round, way).await;
            }
        }
    }
    let [first, second, third] = arcades;
    tokio::join!(first.take_cost(), second.take_cost(), third.take_cost()).into()
}

fn print(way: Way, costs: &[Cost; 3]) {
    let header = [
        "",
        "Wordhall",
        "Bare",
        "Ratio",
        "Bare, and shrinks",
        "Ratio",
    ];
    let mut table = Table::new(&format!("{GAMES} games, moves by {way:?}"), header);
    let mut compare = |name, figure: fn(&Cost) -> f64, show: fn(f64) -> String| {
        let [ours, bare, shrinking] = costs.each_ref().map(figure);
        let ratio = |theirs: f64| {
            if theirs > 0.0 {
                times(ours / theirs)
            } else {
                String::new()
            }
        };
        table.add([
            name,
            &show(ours),
            &show(bare),
            &ratio(bare),
            &show(shrinking),
            &ratio(shrinking),
        ]);
    };
    let time = |seconds| micros(Duration::from_secs_f64(seconds));
    let count = |count| format!("{count:.2}");
    compare("CPU a move", |cost| cost.cpu.as_secs_f64(), time);
    compare(
        "Median reply time",
        |cost| cost.median_wait.as_secs_f64(),
        time,
    );
    compare("Memory", |cost| cost.resident_mib, mebibytes);
    compare(
        "Of that, heap and stacks",
        |cost| cost.private_mib,
        mebibytes,
    );
    compare("Requests a move", |cost| cost.requests, count);
    compare("Of those, global", |cost| cost.global_requests, count);
    table.print();
}
