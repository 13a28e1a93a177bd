//! What a session finds in its inbox.

use std::sync::Arc;

use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::front::Reply;
use crate::model::{Act, Caller, GameId, Place, Player, Refusal, Space, Terms, Time, deck_key};
use crate::view;

#[derive(Clone, Debug)]
pub struct Chat {
    pub player: Player,
    pub place: Place,
    pub at: Time,
    pub text: String,
}

#[derive(Debug)]
pub enum Intent {
    Text(String),
    Press {
        game: GameId,
        step: u32,
        act: Act,
        text: String,
    },
    Stop,
    /// The caller wants this channel for another game.
    Start,
}

#[derive(Debug)]
pub enum Letter {
    Chat(Chat),
    /// A message by a bot, which only takes up room.
    Noise(Time),
    /// A DM from someone whom this game has asked for a word.
    Whisper(Chat),
    Request(Caller, Intent, Reply),
    Recall(Arc<Recall>),
}

/// Says that a deck has gone into an exam, so that no game may go on showing its answers.
#[derive(Debug)]
pub struct Recall {
    space: Space,
    deck_key: String,
    at: Time,
}

impl Recall {
    pub(super) fn by(teacher: &Caller, deck: &str) -> Self {
        Self {
            space: teacher.space(),
            deck_key: deck_key(deck),
            at: teacher.at,
        }
    }

    pub(super) fn concerns(&self, terms: &Terms) -> bool {
        let deck = terms.deck.as_deref().map(deck_key);
        terms.space() == self.space && deck.as_ref() == Some(&self.deck_key)
    }
}

pub struct Mail {
    pub letter: Letter,
    pub(super) _busy: TaskTrackerToken,
}

impl Letter {
    pub fn at(&self) -> Time {
        match self {
            Self::Chat(chat) | Self::Whisper(chat) => chat.at,
            Self::Request(caller, ..) => caller.at,
            Self::Recall(recall) => recall.at,
            Self::Noise(at) => *at,
        }
    }

    pub(super) fn refuse(self, refusal: &Refusal) {
        if let Self::Request(caller, _, reply) = self {
            reply.aside(view::refusal(caller.lang, refusal));
        }
    }

    /// Answers a letter whose game is not there.
    pub fn turn_away(self) {
        let refusal = match self {
            Self::Request(_, Intent::Press { .. }, _) => Refusal::Stale,
            Self::Request(_, Intent::Start, _) => Refusal::Overloaded,
            _ => Refusal::NoGame,
        };
        self.refuse(&refusal);
    }
}
