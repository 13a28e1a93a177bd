//! Sprint: line after line against a countdown.

use std::time::Duration;

use super::{Dealer, MAX_WPM, Phase, Turn, Typed};
use crate::game::{GameScore, Leaderboard, Move, Played, Rules, Stop};
use crate::model::{Player, Time};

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
    /// A new line, with whether the last one was pasted and when the sprint should end.
    Asked {
        pasted: bool,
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

    fn ask(&mut self, pasted: bool, now: Time) -> Event {
        self.line = self.dealer.deal_line(WORDS_A_LINE);
        self.phase = Phase::Asking(None);
        Event::Asked {
            pasted,
            ends: now + self.left,
        }
    }
}

impl Rules for Sprint {
    type Event = Event;

    const GRACE: Duration = super::GRACE;

    fn play(&mut self, played: Move<'_>) -> Played<Event> {
        let turn = self.phase.read(&self.player, played)?;
        Ok(turn.map(|turn| match turn {
            Turn::Start => self.ask(false, played.at),
            Turn::Answer(text, took) => {
                let typed = Typed::grade(&self.line, text);
                let pasted = typed.pasted;
                self.typed.add(typed);
                self.left = self.left.saturating_sub(took);
                self.ask(pasted, played.at)
            }
        }))
    }

    fn stop(&mut self, why: Stop) -> Event {
        self.phase.stop();
        Event::Stopped(why)
    }

    fn is_over(&self) -> bool {
        self.phase.is_over()
    }

    fn outcome(&self) -> Vec<GameScore> {
        if !self.has_started() {
            return Vec::new();
        }
        let score = GameScore {
            fair: self.wpm() <= MAX_WPM,
            ..GameScore::new(&self.player, Leaderboard::Wpm, self.wpm())
        };
        vec![score]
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
