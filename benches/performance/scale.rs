//! Whether the cost holds steady with more games, with more moves, and in a rush.

use crate::arcade::{Arcade, WORD, Way};
use crate::table::{Table, mebibytes, micros, millis, times};

const FEW: usize = 1000;
const MANY: usize = 10_000;

/// Two bots take turns for the same number of moves, one with ten times the other's games.
#[tokio::main(flavor = "current_thread")]
pub async fn more_games() {
    let mut many = Arcade::wordhall(MANY).await;
    let mut few = Arcade::wordhall(FEW).await;
    for game in 0..MANY {
        many.play(game, 0, Way::Button).await;
    }
    for game in 0..FEW {
        few.play(game, 0, Way::Button).await;
    }
    let _warm_up = tokio::join!(few.take_cost(), many.take_cost());

    for turn in 0..MANY {
        few.play(turn % FEW, 1 + turn / FEW, Way::Button).await;
        many.play(turn, 1, Way::Button).await;
    }
    let (few, many) = tokio::join!(few.take_cost(), many.take_cost());

    let mut table = Table::new(
        "Moves by button as games are added",
        ["Games", "CPU a move", "Ratio", "Memory"],
    );
    for (games, cost) in [(FEW, &few), (MANY, &many)] {
        let ratio = times(cost.cpu.div_duration_f64(few.cpu));
        table.add([
            &games.to_string(),
            &micros(cost.cpu),
            &ratio,
            &mebibytes(cost.resident_mib),
        ]);
    }
    table.print();
}

/// Whole games, one after another in every channel, so starting and saving them are included.
#[tokio::main(flavor = "current_thread")]
pub async fn more_moves() {
    let mut arcade = Arcade::wordhall(FEW).await;
    let mut table = Table::new(
        &format!("Whole games by button in {FEW} channels"),
        ["Moves so far", "Memory", "Heap and stacks", "CPU a move"],
    );
    let mut moves = 0;
    while moves < 200_000 {
        for round in 0..WORD.len() {
            for game in 0..FEW {
                arcade.play(game, round, Way::Button).await;
                moves += 1;
            }
        }
        arcade.start_games().await;
        let cost = arcade.take_cost().await;
        table.add([
            &moves.to_string(),
            &mebibytes(cost.resident_mib),
            &mebibytes(cost.private_mib),
            &micros(cost.cpu),
        ]);
    }
    table.print();
}

/// Shows which limit comes first: the bot's own speed, or Discord's 50 requests a second.
#[tokio::main(flavor = "current_thread")]
pub async fn rush() {
    const GAMES: usize = 500;
    let mut arcade = Arcade::wordhall(GAMES).await;
    let header = [
        "By",
        "Median wait",
        "Longest wait",
        "Moves a second",
        "429s",
        "Memory",
    ];
    let mut table = Table::new(&format!("{GAMES} games move in the same instant"), header);
    for (round, way) in [Way::Button, Way::Command, Way::Chat]
        .into_iter()
        .enumerate()
    {
        arcade.play_all(round, way).await;
        let cost = arcade.take_cost().await;
        table.add([
            &format!("{way:?}"),
            &millis(cost.median_wait),
            &millis(cost.longest_wait),
            &format!("{:.0}", GAMES as f64 / cost.longest_wait.as_secs_f64()),
            &cost.rate_limited.to_string(),
            &mebibytes(cost.resident_mib),
        ]);
    }
    table.print();
}
