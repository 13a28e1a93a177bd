//! What a session finds in its inbox.

use std::sync::Arc;

use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::front::Reply;
use crate::game::{Act, GameSettings};
use crate::model::{Caller, GameId, Place, Player, Refusal, Time};

#[derive(Clone, Debug)]
pub struct Chat {
    pub player: Player,
    pub place: Place,
    pub at: Time,
    pub text: String,
}

#[derive(Debug)]
pub enum Action {
    Text(String),
    Press {
        game: GameId,
        step: u32,
        act: Act,
        /// What was typed or chosen, or else the button's label.
        text: String,
    },
    Stop,
    /// The caller wants this channel for another game.
    Start,
}

pub enum Letter {
    Chat(Chat),
    /// A message by a bot, which only takes up room.
    Noise(Time),
    /// A DM from someone whom this game has asked for a word.
    Whisper(Chat),
    Request(Caller, Action, Reply),
    Interrupt(Time, Concerns),
}

/// Picks the games that must end.
pub type Concerns = Arc<dyn Fn(&GameSettings) -> bool + Send + Sync>;

pub struct Mail {
    pub letter: Letter,
    pub(super) _busy: TaskTrackerToken,
}

impl Letter {
    pub fn at(&self) -> Time {
        match self {
            Self::Chat(chat) | Self::Whisper(chat) => chat.at,
            Self::Request(caller, ..) => caller.at,
            Self::Noise(at) | Self::Interrupt(at, _) => *at,
        }
    }

    pub(super) fn refuse(self, refusal: &Refusal) {
        if let Self::Request(caller, _, reply) = self {
            reply.refuse(caller.lang, refusal);
        }
    }

    /// Answers a letter whose game is not there.
    pub fn turn_away(self) {
        let refusal = match self {
            Self::Request(_, Action::Press { .. }, _) => Refusal::Stale,
            Self::Request(_, Action::Start, _) => Refusal::Overloaded,
            _ => Refusal::NoGame,
        };
        self.refuse(&refusal);
    }
}
