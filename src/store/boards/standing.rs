//! Leaderboards and personal statistics.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::Leaderboard;
use crate::model::{Difficulty, Player, Time, keywords};

/// A guessing round that was not won counts as at least this many guesses.
pub const GIVE_UP_GUESSES: u32 = 20;
/// With fewer rounds, a guessing average is provisional.
pub const SETTLED_ROUNDS: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Period {
    #[default]
    All,
    Month,
    Week,
}
keywords!(Period { All = "all", Month = "month", Week = "week" });

impl Period {
    pub fn start(self, now: Time) -> Time {
        match self {
            Self::All => Time(0),
            Self::Month => now - Duration::from_hours(30 * 24),
            Self::Week => now - Duration::from_hours(7 * 24),
        }
    }
}

/// Which results a leaderboard counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub period: Period,
    pub difficulty: Option<Difficulty>,
    pub deck: Option<String>,
}

impl Filter {
    /// Keeps what applies to `board`: quizzes have decks, the other games difficulties.
    pub fn narrowed_to(&self, board: Leaderboard) -> Self {
        let (difficulty, deck) = match board {
            Leaderboard::Quiz => (None, self.deck.clone()),
            Leaderboard::Hangman | Leaderboard::Guess => (self.difficulty, None),
            Leaderboard::Survival | Leaderboard::Wpm => {
                (Some(self.difficulty.unwrap_or_default()), None)
            }
        };
        Self {
            period: self.period,
            difficulty,
            deck,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Shared by equal figures: 1, 1, 3.
    pub rank: u32,
    pub player: Player,
    /// On the guess board, in tenths of a guess.
    pub figure: u32,
    pub rounds: u32,
    /// The fewest guesses in a round that was won.
    pub best: Option<u32>,
}

/// A stretch of one leaderboard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    pub rows: Vec<Standing>,
    /// The asker's own row, wherever it stands.
    pub own: Option<Standing>,
    pub players: u32,
}

/// One player's results of one kind, ranked or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    pub board: Leaderboard,
    pub rounds: u32,
    pub wins: u32,
    pub sum: i64,
    pub out_of: i64,
    pub highest: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Stats {
    pub totals: Vec<Totals>,
    /// How many rounds were won in each number of guesses, fewest guesses first.
    pub guess_counts: Vec<(u32, u32)>,
    /// The latest scores of each kind, oldest first. A quiz's is a percentage.
    pub trends: Vec<(Leaderboard, Vec<f64>)>,
}
