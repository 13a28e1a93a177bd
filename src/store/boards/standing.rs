//! What a leaderboard counts, and its rows.

use std::ops::{Range, RangeInclusive};

use crate::game::Leaderboard;
use crate::model::{Day, Difficulty, Player, Space, Time};

pub const EVER: Range<Time> = Time(0)..Time(i64::MAX);

pub const MEDALS: u32 = 3;
/// More rows than a message has room for.
pub const ALL_TIES: u32 = 250;

/// A guessing round that was not won counts as at least this many guesses.
pub const GIVE_UP_GUESSES: u32 = 20;
/// With fewer rounds, a guessing average is provisional.
pub const SETTLED_ROUNDS: u32 = 3;
/// Puts every provisional average after every settled one.
pub const PROVISIONAL: i64 = 1 << 40;

/// Which results a leaderboard counts.
#[derive(Clone, Debug)]
pub struct Scope {
    pub space: Space,
    pub board: Leaderboard,
    /// When the results were finished.
    pub span: Range<Time>,
    pub difficulty: Option<Difficulty>,
    pub deck: Option<String>,
    /// For the daily board alone.
    pub daily: Daily,
}

/// What the daily board ranks by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Daily {
    /// The guesses that one day's word took, whatever the span.
    Guesses(Day),
    /// The points from these days' words.
    Points(RangeInclusive<Day>),
}

impl Scope {
    /// All that was ever played on a board.
    pub fn new(space: Space, board: Leaderboard) -> Self {
        Self {
            space,
            board,
            span: EVER,
            difficulty: None,
            deck: None,
            daily: Daily::Points(Day::ALL),
        }
    }

    /// Whether the board ranks one day's word by guesses.
    pub fn is_one_day(&self) -> bool {
        self.board == Leaderboard::Daily && matches!(self.daily, Daily::Guesses(_))
    }

    pub fn daily(space: Space, daily: Daily) -> Self {
        Self {
            daily,
            ..Self::new(space, Leaderboard::Daily)
        }
    }

    /// Takes what applies to its board: quizzes have decks, and the other games difficulties.
    /// Typing scores compare within one difficulty only.
    pub fn narrowed(self, difficulty: Option<Difficulty>, deck: Option<&str>) -> Self {
        let (difficulty, deck) = match self.board {
            Leaderboard::Quiz => (None, deck.map(str::to_owned)),
            Leaderboard::Hangman | Leaderboard::Guess => (difficulty, None),
            Leaderboard::Survival | Leaderboard::Wpm => {
                (Some(difficulty.unwrap_or_default()), None)
            }
            Leaderboard::Daily => (None, None),
        };
        Self {
            difficulty,
            deck,
            ..self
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
    /// On one day's board, the days solved in a row.
    pub rounds: u32,
    /// The fewest guesses in a round that was won.
    pub best: Option<u32>,
}

/// A stretch of one leaderboard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    pub rows: Vec<Standing>,
    /// The asker's own row, wherever it stands.
    pub own: Option<Standing>,
    pub players: u32,
}
