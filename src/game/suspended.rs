//! An untimed game between two runs of the bot. This is stored, so new fields need defaults.

use serde::{Deserialize, Serialize};

use super::guess::Guessing;
use super::hangman::Hangman;
use super::quiz::solo::SuspendedQuiz;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Suspended {
    Hangman(Hangman),
    Guess(Guessing),
    Quiz(SuspendedQuiz),
}
