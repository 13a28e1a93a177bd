//! What a finished game leaves behind.

use serde::{Deserialize, Serialize};

use crate::model::{Player, keywords};

/// A kind of score, and the ranking by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Leaderboard {
    Hangman,
    Guess,
    Survival,
    Wpm,
    Quiz,
    Daily,
}
keywords!(Leaderboard {
    Hangman = "hangman",
    Guess = "guess",
    Survival = "type",
    Wpm = "wpm",
    Quiz = "quiz",
    Daily = "daily",
});

impl Leaderboard {
    /// Typing scores compare only within one difficulty, and the best single run counts.
    pub fn is_typing(self) -> bool {
        matches!(self, Self::Survival | Self::Wpm)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameScore {
    pub player: Player,
    pub board: Leaderboard,
    /// Points, guesses, words, words a minute or right answers, by `board`.
    pub value: u32,
    /// In a quiz race, the right answers that were not first and so are no part of `value`.
    pub behind: u32,
    /// How many questions a quiz got through.
    pub out_of: Option<u32>,
    pub won: bool,
    /// False if the way of playing keeps the score off the board, whatever the game's settings.
    pub fair: bool,
    /// Each answer's position in the game's deck, and whether it was right.
    pub answers: Vec<(usize, bool)>,
}

impl GameScore {
    pub fn new(player: &Player, board: Leaderboard, value: u32) -> Self {
        Self {
            player: player.clone(),
            board,
            value,
            behind: 0,
            out_of: None,
            won: false,
            fair: true,
            answers: Vec::new(),
        }
    }

    /// Whether the score is more than a loss or a zero.
    pub fn has_earned(&self) -> bool {
        match self.board {
            Leaderboard::Guess => self.won,
            _ => self.value > 0,
        }
    }
}
