//! Sprint: line after line against a countdown.

use std::time::Duration;

use super::{Dealer, MAX_WPM, Phase, Typed};
use crate::game::{Input, Move, Played, Rules, Stop};
use crate::model::{Act, Board, Outcome, Player, Refusal, Score, Time};

/// Short, because a line that is half typed when time runs out earns nothing.
const WORDS_A_LINE: usize = 5;

#[derive(Debug)]
pub struct Sprint {
    pub player: Player,
    pub length: Duration,
    pub line: String,
    pub typed: Typed,
    dealer: Dealer,
    phase: Phase,
    /// The clock runs only while a line is on screen, so the bot's lag costs the player nothing.
    left: Duration,
}

#[derive(Debug)]
pub enum Event {
    /// A new line, with how the last one went and when the sprint should end.
    Asked {
        last: Option<Typed>,
        ends: Time,
    },
    TimeUp,
    Stopped(Stop),
}

impl Sprint {
    pub fn new(player: Player, dealer: Dealer, length: Duration) -> Self {
        Self {
            player,
            length,
            line: String::new(),
            typed: Typed::default(),
            dealer,
            phase: Phase::Ready,
            left: length,
        }
    }

    pub fn has_started(&self) -> bool {
        self.phase.has_started()
    }

    pub fn wpm(&self) -> u32 {
        self.typed.wpm(self.length)
    }

    fn ask(&mut self, last: Option<Typed>, now: Time) -> Event {
        self.line = self.dealer.deal_line(WORDS_A_LINE);
        self.phase = Phase::Asking(None);
        Event::Asked {
            last,
            ends: now + self.left,
        }
    }
}

impl Rules for Sprint {
    type Event = Event;

    const GRACE: Duration = super::GRACE;

    fn play(
        &mut self,
        Move {
            player, at, input, ..
        }: Move<'_>,
    ) -> Played<Event> {
        if player.id != self.player.id {
            return input.turn_down(Refusal::SomeoneElsesGame(self.player.clone()));
        }
        match (self.phase, input) {
            (Phase::Ready, Input::Chat(_) | Input::Text(_) | Input::Press(Act::Start)) => {
                Ok(Some(self.ask(None, at)))
            }
            (Phase::Asking(Some(shown)), Input::Chat(text) | Input::Text(text)) if at >= shown => {
                let typed = Typed::grade(&self.line, text);
                self.typed.add(typed.clone());
                self.left = self.left.saturating_sub(at.since(shown));
                Ok(Some(self.ask(Some(typed), at)))
            }
            _ => input.turn_down(Refusal::Stale),
        }
    }

    fn stop(&mut self, why: Stop) -> Event {
        self.phase.stop();
        Event::Stopped(why)
    }

    fn is_over(&self) -> bool {
        self.phase.is_over()
    }

    fn outcome(&self) -> Outcome {
        if !self.has_started() {
            return Outcome::default();
        }
        let score = Score {
            fair: self.wpm() <= MAX_WPM,
            ..Score::new(&self.player, Board::Wpm, self.wpm())
        };
        vec![score].into()
    }

    fn shown(&mut self, at: Time) {
        self.phase.shown(at);
    }

    fn deadline(&self) -> Option<Time> {
        Some(self.phase.shown_at()? + self.left)
    }

    fn expire(&mut self) -> Option<Event> {
        self.phase = Phase::Over;
        Some(Event::TimeUp)
    }
}
