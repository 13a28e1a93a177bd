//! Race: everyone who joined types the same passage.

use std::cmp::Reverse;
use std::time::Duration;

use super::{CHARS_A_WORD, Dealer, MAX_WPM, Typed};
use crate::game::{Act, GameScore, Input, Leaderboard, Lineup, Move, Played, Rules, Stop, count};
use crate::model::{Player, Refusal, Time};

pub const MIN_ACCURACY: u32 = 90;
const PASSAGE_WORDS: usize = 15;
const COUNTDOWN: Duration = Duration::from_secs(3);
/// A race lasts long enough for a thumb on a phone, and no longer, since a racer may be absent.
const SLOWEST_WPM: u32 = 20;
const READING_TIME: Duration = Duration::from_secs(10);
const MAX_RACERS: usize = 200;
/// A message that is less like the passage than this is talk, and does not use up a racer's try.
const TALK_ACCURACY: u32 = 40;

#[derive(Debug)]
pub struct Race {
    pub starter: Player,
    pub passage: String,
    pub racers: Lineup<Option<Finish>>,
    pub limit: Duration,
    phase: Phase,
}

#[derive(Clone, Debug)]
pub struct Finish {
    pub wpm: u32,
    pub typed: Typed,
}

impl Finish {
    fn is_placed(&self) -> bool {
        self.typed.accuracy() >= MIN_ACCURACY && self.wpm <= MAX_WPM
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Lobby,
    Countdown(Time),
    /// With the time that the passage appeared, once that is known.
    Racing(Option<Time>),
    Over,
}

#[derive(Debug)]
pub enum Event {
    Joined,
    CountingDown,
    Off,
    /// Someone has finished while others still type.
    Finished,
    Ended(Option<Stop>),
}

impl Race {
    pub fn new(starter: Player, mut dealer: Dealer, limit: Option<Duration>) -> Self {
        let mut racers = Lineup::new();
        racers.enter(&starter);
        let passage = dealer.deal_line(PASSAGE_WORDS);
        let characters = count(passage.chars().count() + 1);
        let slowest = Duration::from_mins(1) * characters / (CHARS_A_WORD * SLOWEST_WPM);
        Self {
            starter,
            passage,
            racers,
            limit: limit.unwrap_or(slowest + READING_TIME),
            phase: Phase::Lobby,
        }
    }

    /// Those who finished: the placed by speed, then the rest.
    pub fn finishers(&self) -> Vec<(&Player, &Finish)> {
        let mut finishers: Vec<(&Player, &Finish)> = self
            .racers
            .iter()
            .filter_map(|(player, finish)| Some((player, finish.as_ref()?)))
            .collect();
        finishers.sort_by_key(|(_, finish)| (!finish.is_placed(), Reverse(finish.wpm)));
        finishers
    }

    /// From 1, and shared by equal speeds.
    pub fn place(&self, finish: &Finish) -> Option<usize> {
        let finishes = self.racers.iter().filter_map(|(_, other)| other.as_ref());
        let faster = finishes.filter(|other| other.is_placed() && other.wpm > finish.wpm);
        finish.is_placed().then(|| 1 + faster.count())
    }

    /// `None` until the passage has appeared.
    pub fn closes(&self) -> Option<Time> {
        match self.phase {
            Phase::Racing(shown) => Some(shown? + self.limit),
            _ => None,
        }
    }

    fn join(&mut self, player: &Player) -> Played<Event> {
        if self.racers.get(player.id).is_some() {
            return Err(Refusal::AlreadyJoined);
        }
        if self.racers.iter().len() >= MAX_RACERS {
            return Err(Refusal::RaceFull);
        }
        self.racers.enter(player);
        Ok(Some(Event::Joined))
    }

    fn finish(&mut self, played: Move<'_>, text: &str, time: Duration) -> Played<Event> {
        match self.racers.get(played.player.id) {
            None => return played.input.turn_down(Refusal::NotJoined),
            Some(Some(_)) => return played.input.turn_down(Refusal::AlreadyAnswered),
            Some(None) => {}
        }
        let typed = Typed::grade(&self.passage, text);
        if typed.accuracy() < TALK_ACCURACY && !typed.pasted {
            return played.input.turn_down(Refusal::NotThePassage);
        }
        let wpm = typed.wpm(time);
        *self.racers.enter(played.player) = Some(Finish { wpm, typed });
        if self.racers.iter().any(|(_, finish)| finish.is_none()) {
            return Ok(Some(Event::Finished));
        }
        self.phase = Phase::Over;
        Ok(Some(Event::Ended(None)))
    }
}

impl Rules for Race {
    type Event = Event;

    fn play(&mut self, played: Move<'_>) -> Played<Event> {
        let Move { at, input, .. } = played;
        match (self.phase, input) {
            (Phase::Lobby, Input::Press(Act::Join)) => self.join(played.player),
            (Phase::Lobby, Input::Press(Act::Start)) => {
                if played.player.id != self.starter.id && !played.moderator {
                    return Err(Refusal::OnlyStarter(self.starter.clone()));
                }
                self.phase = Phase::Countdown(at + COUNTDOWN);
                Ok(Some(Event::CountingDown))
            }
            (Phase::Racing(Some(shown)), Input::Chat(text) | Input::Text(text)) if at >= shown => {
                self.finish(played, text, at.since(shown))
            }
            (_, Input::Press(_)) => Err(Refusal::Stale),
            _ => input.turn_down(Refusal::NotStarted),
        }
    }

    fn stop(&mut self, why: Stop) -> Event {
        self.phase = Phase::Over;
        Event::Ended(Some(why))
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn outcome(&self) -> Vec<GameScore> {
        let score = |(player, finish): (&Player, &Finish)| GameScore {
            won: self.place(finish) == Some(1),
            fair: finish.is_placed(),
            ..GameScore::new(player, Leaderboard::Wpm, finish.wpm)
        };
        self.finishers().into_iter().map(score).collect()
    }

    fn shown(&mut self, at: Time) {
        if self.phase == Phase::Racing(None) {
            self.phase = Phase::Racing(Some(at));
        }
    }

    fn deadline(&self) -> Option<Time> {
        match self.phase {
            Phase::Countdown(until) => Some(until),
            _ => self.closes(),
        }
    }

    fn expire(&mut self) -> Option<Event> {
        if let Phase::Countdown(_) = self.phase {
            self.phase = Phase::Racing(None);
            return Some(Event::Off);
        }
        self.phase = Phase::Over;
        Some(Event::Ended(None))
    }
}
