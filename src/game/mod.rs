//! The rules of the games.
//!
//! A game is a synchronous value: a move and its time go in, an event comes out, and it names its
//! next deadline. It has no clock, socket, database or wording.

pub mod guess;
pub mod hangman;
mod lineup;
pub mod live;
pub mod quiz;
mod score;
pub mod secret;
mod setup;
mod suspended;
pub mod tried;
pub mod typing;
mod word_source;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use lineup::{Lineup, Placing};
pub use score::{GameScore, Leaderboard};
pub use setup::{
    GameOptions, GameSettings, Pace, QuizMode, Setup, StartGame, TypingMode, Unranked, Words,
};
pub use suspended::Suspended;
pub use word_source::WordSource;

use crate::model::{Caller, Player, Refusal, Time, UserId};

/// `Ok(None)` means that the text was only chat. Anything else gets an event or a refusal.
pub type Played<Event> = Result<Option<Event>, Refusal>;

/// A game's first [`Rules::step`], and the only one of a game without questions.
pub const FIRST_STEP: u32 = 1;

pub trait Rules {
    type Event;

    /// How long past a deadline to wait for a move that was sent in time but is still on its way.
    const GRACE: Duration = Duration::from_secs(1);

    fn play(&mut self, played: Move<'_>) -> Played<Self::Event>;

    /// Ends the game before its time.
    fn stop(&mut self, why: Stop) -> Self::Event;

    fn is_over(&self) -> bool;

    /// The best score comes first.
    fn outcome(&self) -> Vec<GameScore>;

    /// Changes whenever the buttons on screen stop applying. Never 0, which invitations use.
    fn step(&self) -> u32 {
        FIRST_STEP
    }

    /// Starts the clock: the prompt that was asked to be timed has appeared.
    fn shown(&mut self, _at: Time) {}

    fn deadline(&self) -> Option<Time> {
        None
    }

    /// The deadline has passed. Afterwards [`Self::deadline`] must be later, or `None`.
    fn expire(&mut self) -> Option<Self::Event> {
        None
    }

    /// Whether the chat that caused `event` shows that someone is still playing.
    fn is_more_than_talk(_event: &Self::Event) -> bool {
        true
    }

    /// Whoever set the word, who may stop the game as its starter may.
    fn setter_id(&self) -> Option<UserId> {
        None
    }

    /// Sees who has used a command or a button, before their move.
    fn meet(&mut self, _caller: &Caller) {}

    /// For a game that only its teachers may stop, whether the user is a teacher.
    fn is_run_by(&self, _user: UserId) -> Option<bool> {
        None
    }
}

/// What a game's button, menu or form does. An act travels in their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    OpenForm,
    /// A form or a menu. The number tells a screen's menus apart.
    Text(u8),
    GiveUp,
    Start,
    Join,
    Next,
    Hint,
    Skip,
    Choose(u8),
    Decline,
    Listen,
    ChangeWord,
    Race,
    Pause,
}

#[derive(Clone, Copy, Debug)]
pub struct Move<'a> {
    pub player: &'a Player,
    pub moderator: bool,
    pub at: Time,
    pub input: Input<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// A message in the channel, which may be a move or may be just talk.
    Chat(&'a str),
    /// Text from a command, form or menu, which is certainly a move.
    Text(&'a str),
    /// An answer button's place in its row, and its label.
    Choice(u8, &'a str),
    Press(Act),
    /// What a word's setter wants in its place.
    NewWord(&'a str),
}

impl Input<'_> {
    pub fn is_chat(self) -> bool {
        matches!(self, Self::Chat(_))
    }

    /// Passes over chat in silence, and refuses anything else.
    fn turn_down<Event>(self, refusal: Refusal) -> Played<Event> {
        if self.is_chat() {
            Ok(None)
        } else {
            Err(refusal)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    By(UserId),
    /// Nobody has moved for minutes.
    Abandoned,
    /// The bot is stopping or has lost the channel, which is no player's fault.
    Interrupted,
}

/// A length as a score. No game comes near the limit.
pub fn count(length: usize) -> u32 {
    length.try_into().unwrap_or(u32::MAX)
}
