//! `/leaderboard` and `/stats`.

mod filter;
mod leaderboard;
pub mod screens;
mod stats;

pub use leaderboard::winners;

use crate::command::{Feature, Routes};

pub fn routes() -> Routes {
    Feature::new(())
        .command::<leaderboard::ShowLeaderboard>()
        .command::<stats::ShowStats>()
        .control::<leaderboard::TurnPage>()
        .control::<leaderboard::PickGame>()
        .control::<leaderboard::PickPeriod>()
        .routes()
}
