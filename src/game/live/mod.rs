//! A live class round: each student answers once, in private, and the teacher can hurry or hold it.

mod scoreboard;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

pub use scoreboard::{Scoreboard, Team, TeamPlacing};

use super::{Act, GameScore, Input, Move, Played, Rules, Stop, count};
use crate::cache::lock;
use crate::card::{Answer, Given, Paper};
use crate::model::{Caller, Door, Player, Refusal, TestId, Time, UserId};

const USUAL_SECONDS: u16 = 20;
/// How long an answer stays on screen.
const READING_TIME: Duration = Duration::from_secs(7);
const MIN_POINTS: f64 = 500.0;
const MAX_POINTS: f64 = 1000.0;
/// The count of answers on screen is renewed this often, which stays inside the rate limit.
const RECOUNT: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct Live {
    /// The test that the round's answers are recorded under.
    pub test: TestId,
    pub teacher: Player,
    /// Others whose answers are only a preview, as the teacher's are.
    other_teachers: Vec<UserId>,
    door: Door,
    /// The class list, and those whom the door has admitted since.
    roll: HashSet<UserId>,
    /// Whether the round counts in the gradebook.
    pub graded: bool,
    pub paper: Paper,
    pub limit: Duration,
    pub teams: Option<usize>,
    /// How many questions have been put. The current one is the last of them.
    pub asked: usize,
    pub answers: HashMap<UserId, Answer>,
    /// Shared, so that students can still ask for their place once the round is over.
    pub scoreboard: Arc<Mutex<Scoreboard>>,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Lobby,
    Asking {
        shown: Option<Time>,
        recount: Option<Time>,
    },
    /// `None` while the round is paused.
    Revealed {
        next: Option<Time>,
    },
    Over,
}

#[derive(Debug)]
pub enum Event {
    Asked {
        closes: Time,
    },
    Answered(Player, Answer),
    /// A teacher has answered.
    Previewed,
    Recounted {
        closes: Time,
    },
    Revealed,
    Stopped(Stop),
}

/// How a teacher has set a round up.
pub struct Plan {
    pub teacher: Player,
    pub other_teachers: Vec<UserId>,
    pub door: Door,
    pub roll: HashSet<UserId>,
    pub graded: bool,
    pub seconds: Option<u16>,
    pub teams: Option<usize>,
}

impl Live {
    /// `test` holds the paper's questions in the same order.
    pub fn new(test: TestId, paper: Paper, plan: Plan) -> Self {
        Self {
            test,
            teacher: plan.teacher,
            other_teachers: plan.other_teachers,
            door: plan.door,
            roll: plan.roll,
            graded: plan.graded,
            paper,
            limit: Duration::from_secs(plan.seconds.unwrap_or(USUAL_SECONDS).into()),
            teams: plan.teams,
            asked: 0,
            answers: HashMap::new(),
            scoreboard: Arc::new(Mutex::new(Scoreboard::new(plan.teams))),
            phase: Phase::Lobby,
        }
    }

    pub fn question(&self) -> usize {
        self.asked.saturating_sub(1)
    }

    /// How many questions the round's test keeps: those asked, or none if nobody has answered.
    pub fn recorded_length(&self) -> u32 {
        if self.scores().players() > 0 {
            count(self.asked)
        } else {
            0
        }
    }

    /// When the round goes on from the answer that is on screen.
    pub fn next_question(&self) -> Option<Time> {
        match self.phase {
            Phase::Revealed { next } => next,
            _ => None,
        }
    }

    pub fn scores(&self) -> MutexGuard<'_, Scoreboard> {
        lock(&self.scoreboard)
    }

    fn teaches(&self, user: UserId) -> bool {
        user == self.teacher.id || self.other_teachers.contains(&user)
    }

    pub fn check_may_answer(&self, user: UserId) -> Result<(), Refusal> {
        if !self.teaches(user) && self.door != Door::Open && !self.roll.contains(&user) {
            return Err(Refusal::ClassLocked);
        }
        match self.phase {
            Phase::Lobby => Err(Refusal::NotStarted),
            Phase::Revealed { .. } | Phase::Over => Err(Refusal::Stale),
            Phase::Asking { .. } if self.answers.contains_key(&user) => {
                Err(Refusal::AlreadyAnswered)
            }
            Phase::Asking { .. } => Ok(()),
        }
    }

    fn ask(&mut self, now: Time) -> Event {
        self.asked += 1;
        self.answers.clear();
        self.phase = Phase::Asking {
            shown: None,
            recount: None,
        };
        Event::Asked {
            closes: now + self.limit,
        }
    }

    fn reveal(&mut self, now: Time) -> Event {
        self.scores().settle();
        let was_last = self.asked == self.paper.length();
        self.phase = if was_last {
            Phase::Over
        } else {
            Phase::Revealed {
                next: Some(now + READING_TIME),
            }
        };
        Event::Revealed
    }

    fn answer(&mut self, player: &Player, given: Given<'_>, at: Time) -> Played<Event> {
        self.check_may_answer(player.id)?;
        if self.teaches(player.id) {
            return Ok(Some(Event::Previewed));
        }
        let mut took = Duration::ZERO;
        if let Phase::Asking { shown, recount } = &mut self.phase {
            took = shown.map_or(took, |shown| at.since(shown));
            recount.get_or_insert(at + RECOUNT);
        }
        let marked = self.paper.mark(self.question(), given);
        let answer = Answer {
            card: count(self.question()),
            typed: marked.text,
            right: marked.verdict.is_right(),
            at,
        };
        let share = took.div_duration_f64(self.limit).min(1.0);
        let earned = (MAX_POINTS - (MAX_POINTS - MIN_POINTS) * share).round() as u32;
        self.scores()
            .record(player, if answer.right { earned } else { 0 });
        self.answers.insert(player.id, answer.clone());
        Ok(Some(Event::Answered(player.clone(), answer)))
    }
}

impl Rules for Live {
    type Event = Event;

    fn play(&mut self, played: Move<'_>) -> Played<Event> {
        let Move { player, at, .. } = played;
        match played.input {
            // An answer in chat would be there for all to copy.
            Input::Chat(_) => Ok(None),
            Input::Text(text) => self.answer(player, Given::Typed(text), at),
            Input::Choice(place, label) => self.answer(player, Given::Chose(place, label), at),
            Input::Press(Act::Start | Act::Next | Act::Pause)
                if player.id != self.teacher.id
                    && !(played.moderator && self.teaches(player.id)) =>
            {
                Err(Refusal::OnlyStarter(self.teacher.clone()))
            }
            Input::Press(Act::Start | Act::Next) => Ok(Some(match self.phase {
                Phase::Asking { .. } => self.reveal(at),
                _ => self.ask(at),
            })),
            Input::Press(Act::Pause) if self.next_question().is_some() => {
                self.phase = Phase::Revealed { next: None };
                Ok(Some(Event::Revealed))
            }
            Input::Press(_) | Input::NewWord(_) => Err(Refusal::Stale),
        }
    }

    fn stop(&mut self, why: Stop) -> Event {
        self.scores().settle();
        self.phase = Phase::Over;
        Event::Stopped(why)
    }

    fn meet(&mut self, caller: &Caller) {
        if self.door.admits(caller) {
            self.roll.insert(caller.player.id);
        }
    }

    fn is_run_by(&self, user: UserId) -> Option<bool> {
        Some(self.teaches(user))
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// Class results go to the teacher's report, and on no board.
    fn outcome(&self) -> Vec<GameScore> {
        Vec::new()
    }

    fn step(&self) -> u32 {
        let is_asking = matches!(self.phase, Phase::Asking { .. });
        2 * count(self.asked) + u32::from(!is_asking)
    }

    fn shown(&mut self, at: Time) {
        if let Phase::Asking { shown, .. } = &mut self.phase {
            shown.get_or_insert(at);
        }
    }

    fn deadline(&self) -> Option<Time> {
        let Phase::Asking { shown, recount } = self.phase else {
            return self.next_question();
        };
        let closes = shown? + self.limit;
        Some(recount.map_or(closes, |recount| recount.min(closes)))
    }

    fn expire(&mut self) -> Option<Event> {
        let Phase::Asking { shown, recount } = &mut self.phase else {
            return self.next_question().map(|now| self.ask(now));
        };
        let closes = (*shown)? + self.limit;
        Some(match recount.take() {
            Some(recount) if recount < closes => Event::Recounted { closes },
            _ => self.reveal(closes),
        })
    }
}
