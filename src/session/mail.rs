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
pub enum Gesture {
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

pub enum Mail {
    Chat(Chat),
    /// A message by a bot, which only takes up room.
    Noise(Time),
    /// A DM from someone whom this game has asked for a word.
    Dm(Chat),
    Request(Caller, Gesture, Reply),
    Interrupt(Time, MustEnd),
}

/// Picks the games that must end.
pub type MustEnd = Arc<dyn Fn(&GameSettings) -> bool + Send + Sync>;

/// Keeps the bot from counting as idle until its mail has been read.
pub struct Envelope {
    pub mail: Mail,
    pub(super) _busy: TaskTrackerToken,
}

impl Mail {
    pub fn at(&self) -> Time {
        match self {
            Self::Chat(chat) | Self::Dm(chat) => chat.at,
            Self::Request(caller, ..) => caller.at,
            Self::Noise(at) | Self::Interrupt(at, _) => *at,
        }
    }

    pub(super) fn refuse(self, refusal: &Refusal) {
        if let Self::Request(caller, _, reply) = self {
            reply.refuse(caller.lang, refusal);
        }
    }

    /// Tells the sender that the game is not there.
    pub fn turn_away(self) {
        let refusal = match self {
            Self::Request(_, Gesture::Press { .. }, _) => Refusal::Stale,
            Self::Request(_, Gesture::Start, _) => Refusal::Overloaded,
            _ => Refusal::NoGame,
        };
        self.refuse(&refusal);
    }
}
