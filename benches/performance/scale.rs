//! Whether the cost holds steady with more games, and with more moves.

use crate::arcade::{Arcade, WORD, Way};
use crate::table::{Table, mebibytes, micros, times};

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
        ["Moves so far", "Memory", "CPU a move"],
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
            &micros(cost.cpu),
        ]);
    }
    table.print();
}
