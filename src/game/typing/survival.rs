//! Survival: one word at a time, until the first mistake or time-out.

use std::time::Duration;

use super::{Dealer, MAX_WPM, Phase, Turn, Typed};
use crate::game::{GameScore, Leaderboard, Move, Played, Rules, Stop};
use crate::model::{Player, Time};
use crate::wordlist::Word;

/// Allowed for a word's way to the player and back.
const TRAVEL: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub struct Survival {
    pub player: Player,
    pub limit: Duration,
    pub word: Word,
    pub score: u32,
    dealer: Dealer,
    phase: Phase,
    typed: Typed,
    typing_time: Duration,
}

#[derive(Debug)]
pub enum Event {
    Asked,
    Mistyped,
    Pasted,
    TooSlow,
    Stopped(Stop),
}

impl Survival {
    pub fn new(player: Player, mut dealer: Dealer, limit: Duration) -> Self {
        Self {
            player,
            limit,
            word: dealer.deal(),
            score: 0,
            dealer,
            phase: Phase::Ready,
            typed: Typed::default(),
            typing_time: Duration::ZERO,
        }
    }

    pub fn has_started(&self) -> bool {
        self.phase.has_started()
    }

    pub fn is_too_fast(&self) -> bool {
        self.typed.wpm(self.typing_time) > MAX_WPM
    }

    fn answer(&mut self, text: &str, took: Duration) -> Event {
        let typed = Typed::grade(&self.word.text, text);
        if typed.slips > 0 {
            self.phase = Phase::Over;
            return if typed.pasted {
                Event::Pasted
            } else {
                Event::Mistyped
            };
        }
        self.typed.add(typed);
        self.typing_time += took;
        self.score += 1;
        self.word = self.dealer.deal();
        self.phase = Phase::Asking(None);
        Event::Asked
    }
}

impl Rules for Survival {
    type Event = Event;

    const GRACE: Duration = super::GRACE;

    fn play(&mut self, played: Move<'_>) -> Played<Event> {
        let turn = self.phase.read(&self.player, played)?;
        Ok(turn.map(|turn| match turn {
            Turn::Start => {
                self.phase = Phase::Asking(None);
                Event::Asked
            }
            Turn::Answer(text, took) => self.answer(text, took),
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
            fair: !self.is_too_fast(),
            ..GameScore::new(&self.player, Leaderboard::Survival, self.score)
        };
        vec![score]
    }

    fn shown(&mut self, at: Time) {
        self.phase.shown(at);
    }

    fn deadline(&self) -> Option<Time> {
        Some(self.phase.shown_at()? + self.limit + TRAVEL)
    }

    fn expire(&mut self) -> Option<Event> {
        self.phase = Phase::Over;
        Some(Event::TooSlow)
    }
}
