//! The typing games, and what they share.

pub mod race;
pub mod sprint;
pub mod survival;
mod typed;

use std::time::Duration;

pub use typed::Typed;

use super::{Act, Input, Move, Played, WordSource};
use crate::model::{Player, Refusal, Time};
use crate::wordlist::Word;

/// An invisible character that prompts carry, so that a copy can be told from typing.
pub const PASTE_MARK: char = '\u{2060}';
/// Faster than this is not typing, and is unranked.
pub const MAX_WPM: u32 = 250;
/// The standard word, by which speed is measured.
const CHARS_A_WORD: u32 = 5;
/// Longer than usual, since only the typist is kept waiting and a lost word ends their game.
const GRACE: Duration = Duration::from_secs(2);

/// Where a game for one typist stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Ready,
    /// With the time that the prompt appeared, once that is known.
    Asking(Option<Time>),
    Over,
    CalledOff,
}

/// What a move means in a game for one typist.
enum Turn<'a> {
    Start,
    /// With the time since the prompt appeared.
    Answer(&'a str, Duration),
}

impl Phase {
    fn read<'a>(self, typist: &Player, played: Move<'a>) -> Played<Turn<'a>> {
        let Move { at, input, .. } = played;
        if played.player.id != typist.id {
            return input.turn_down(Refusal::SomeoneElsesGame(typist.clone()));
        }
        match (self, input) {
            (Self::Ready, Input::Chat(_) | Input::Text(_) | Input::Press(Act::Start)) => {
                Ok(Some(Turn::Start))
            }
            (Self::Asking(Some(shown)), Input::Chat(text) | Input::Text(text)) if at >= shown => {
                Ok(Some(Turn::Answer(text, at.since(shown))))
            }
            // Whatever was sent before the prompt appeared is no answer to it.
            _ => input.turn_down(Refusal::Stale),
        }
    }

    fn has_started(self) -> bool {
        matches!(self, Self::Asking(_) | Self::Over)
    }

    fn is_over(self) -> bool {
        matches!(self, Self::Over | Self::CalledOff)
    }

    fn stop(&mut self) {
        *self = if self.has_started() {
            Self::Over
        } else {
            Self::CalledOff
        };
    }

    fn shown(&mut self, at: Time) {
        if let Self::Asking(shown) = self {
            shown.get_or_insert(at);
        }
    }

    fn shown_at(self) -> Option<Time> {
        match self {
            Self::Asking(shown) => shown,
            _ => None,
        }
    }
}

/// Deals words in a fixed order, and starts over when they run out.
#[derive(Clone, Debug)]
pub struct Dealer {
    words: WordSource,
    order: Vec<u32>,
    dealt: usize,
}

impl Dealer {
    /// `order` holds places in `words`, and is not empty.
    pub fn new(words: WordSource, order: Vec<u32>) -> Self {
        Self {
            words,
            order,
            dealt: 0,
        }
    }

    fn deal(&mut self) -> Word {
        let place = self.order[self.dealt % self.order.len()];
        self.dealt += 1;
        self.words.word(place)
    }

    fn deal_line(&mut self, words: usize) -> String {
        let line: Vec<String> = (0..words).map(|_| self.deal().text).collect();
        line.join(" ")
    }
}
