//! A quiz that the whole channel races through.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use crate::card::{Given, Paper};
use crate::game::{
    GameScore, Input, Leaderboard, Lineup, Move, Outcome, Placing, Played, Rules, Stop, count,
};
use crate::model::{Player, Refusal, Time, UserId};

pub const QUESTION_TIME: Duration = Duration::from_secs(20);
/// How long after the first right answer others still score.
const CLOSE_BEHIND: Duration = Duration::from_secs(2);
const MAX_IGNORED_QUESTIONS: u32 = 3;

#[derive(Debug)]
pub struct Race {
    pub paper: Paper,
    pub question: usize,
    round: Round,
    players: Lineup<Tally>,
    /// The positions in the deck of the cards that each person tried, and whether they scored.
    answers: HashMap<UserId, Vec<(usize, bool)>>,
    ignored_in_a_row: u32,
    over: bool,
}

#[derive(Debug, Default)]
struct Round {
    shown: Option<Time>,
    first_right: Option<Time>,
    scorers: Vec<Player>,
    tried: HashSet<UserId>,
}

#[derive(Debug, Default)]
struct Tally {
    points: u32,
    /// Questions answered first. Only these rank, since a later answer may be a copy.
    firsts: u32,
}

#[derive(Debug)]
pub enum Event {
    Tried {
        right: bool,
    },
    /// With those who scored, the first of them first.
    Closed {
        question: usize,
        scorers: Vec<Player>,
    },
    Stopped(Stop),
}

impl Race {
    pub fn new(paper: Paper) -> Self {
        Self {
            paper,
            question: 0,
            round: Round::default(),
            players: Lineup::new(),
            answers: HashMap::new(),
            ignored_in_a_row: 0,
            over: false,
        }
    }

    pub fn standings(&self) -> Vec<Placing<'_>> {
        self.players.ranked_by(|tally| tally.points)
    }

    pub fn was_ignored(&self) -> bool {
        self.ignored_in_a_row >= MAX_IGNORED_QUESTIONS
    }

    fn has_scored(&self, user: UserId) -> bool {
        self.round.scorers.iter().any(|scorer| scorer.id == user)
    }
}

impl Rules for Race {
    type Event = Event;

    fn play(
        &mut self,
        Move {
            player, at, input, ..
        }: Move<'_>,
    ) -> Played<Event> {
        let given = match input {
            Input::Choice(place, label) => Given::Chose(place, label),
            Input::Press(_) | Input::NewWord(_) => return Err(Refusal::Stale),
            // Talk must not use up the one try.
            _ if self.paper.questions.choices => return input.turn_down(Refusal::UseChoices),
            _ if self.round.shown.is_some_and(|shown| at < shown) => {
                return input.turn_down(Refusal::Stale);
            }
            Input::Chat(text) | Input::Text(text) => Given::Typed(text),
        };
        let first_try = self.round.tried.insert(player.id);
        if self.has_scored(player.id) || self.paper.questions.choices && !first_try {
            return input.turn_down(Refusal::AlreadyAnswered);
        }
        let right = self.paper.mark(self.question, given).verdict.is_right();
        if right {
            let tally = self.players.enter(player);
            let first = u32::from(self.round.scorers.is_empty());
            tally.points += 1 + first;
            tally.firsts += first;
            self.round.first_right.get_or_insert(at);
            self.round.scorers.push(player.clone());
        } else if !input.is_chat() {
            self.players.enter(player);
        }
        Ok(Some(Event::Tried { right }))
    }

    fn stop(&mut self, why: Stop) -> Event {
        self.over = true;
        Event::Stopped(why)
    }

    fn is_over(&self) -> bool {
        self.over
    }

    fn outcome(&self) -> Outcome {
        let most = self.players.iter().map(|(_, tally)| tally.points).max();
        let asked = count(self.paper.length().min(self.question + 1));
        let score = |(player, tally): (&Player, &Tally)| GameScore {
            out_of: Some(asked),
            won: tally.points > 0 && Some(tally.points) == most,
            answers: self.answers.get(&player.id).cloned().unwrap_or_default(),
            ..GameScore::new(player, Leaderboard::Quiz, tally.firsts)
        };
        // Someone who only talked beside the race is not among its players, and has missed nothing.
        let mut scores: Vec<GameScore> = self.players.iter().map(score).collect();
        scores.sort_by_key(|score| Reverse(score.value));
        scores
    }

    fn step(&self) -> u32 {
        count(self.question) + 1
    }

    /// Any talk counts as a wrong try, and must not keep a long race going for ever.
    fn is_more_than_talk(event: &Event) -> bool {
        !matches!(event, Event::Tried { right: false })
    }

    fn shown(&mut self, at: Time) {
        self.round.shown.get_or_insert(at);
    }

    fn deadline(&self) -> Option<Time> {
        match self.round.first_right {
            Some(first) => Some(first + CLOSE_BEHIND),
            None => Some(self.round.shown? + QUESTION_TIME),
        }
    }

    fn expire(&mut self) -> Option<Event> {
        let question = self.question;
        let position = self.paper.position(question);
        let Round { scorers, tried, .. } = std::mem::take(&mut self.round);
        for &user in &tried {
            let right = scorers.iter().any(|scorer| scorer.id == user);
            self.answers
                .entry(user)
                .or_default()
                .push((position, right));
        }
        self.ignored_in_a_row = if tried.is_empty() {
            self.ignored_in_a_row + 1
        } else {
            0
        };
        self.over = self.was_ignored() || question + 1 == self.paper.length();
        if !self.over {
            self.question += 1;
        }
        Some(Event::Closed { question, scorers })
    }
}
