//! A quiz that the whole channel races through.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use crate::card::{Given, Paper};
use crate::game::{
    Act, GameScore, Input, Leaderboard, Lineup, Move, Placing, Played, Rules, Stop, count,
};
use crate::model::{Player, Refusal, Time, UserId};

pub const QUESTION_TIME: Duration = Duration::from_secs(20);
/// How long after the first right answer others still count.
const CLOSE_BEHIND: Duration = Duration::from_secs(2);
const MAX_IGNORED_QUESTIONS: u32 = 3;

#[derive(Debug)]
pub struct Race {
    pub paper: Paper,
    /// The question that is being asked, from 0, and so also how many have closed.
    pub question: usize,
    starter: UserId,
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
    skippers: HashSet<UserId>,
    is_hinted: bool,
}

#[derive(Debug, Default)]
struct Tally {
    /// Questions answered first.
    won: u32,
    /// Later right answers. They only break ties, since they may be copies.
    behind: u32,
}

#[derive(Debug)]
pub enum Event {
    Tried {
        right: bool,
    },
    /// The question has gained its hint, or a vote to skip it.
    Changed,
    /// With the players who were right, the fastest first.
    Closed {
        question: usize,
        scorers: Vec<Player>,
    },
    Skipped {
        question: usize,
    },
    Stopped(Stop),
}

impl Race {
    pub fn new(starter: UserId, paper: Paper) -> Self {
        Self {
            paper,
            question: 0,
            starter,
            round: Round::default(),
            players: Lineup::new(),
            answers: HashMap::new(),
            ignored_in_a_row: 0,
            over: false,
        }
    }

    pub fn standings(&self) -> Vec<Placing<'_>> {
        self.players
            .ranked_by_then(|tally| tally.won, |tally| tally.behind)
    }

    /// How many of a player's right answers were not first.
    pub fn behind(&self, user: UserId) -> u32 {
        self.players.get(user).map_or(0, |tally| tally.behind)
    }

    /// When the question's time is up. `None` until it has appeared.
    pub fn closes(&self) -> Option<Time> {
        Some(self.round.shown? + QUESTION_TIME)
    }

    pub fn is_hinted(&self) -> bool {
        self.round.is_hinted
    }

    pub fn skip_votes(&self) -> usize {
        self.round.skippers.len()
    }

    /// A majority of the players. The starter always counts as one.
    pub fn skip_votes_needed(&self) -> usize {
        let players = self.players.iter().map(|(player, _)| player.id);
        let mut playing: HashSet<UserId> = players.chain([self.starter]).collect();
        playing.extend(self.round.tried.union(&self.round.skippers));
        playing.len() / 2 + 1
    }

    pub fn was_ignored(&self) -> bool {
        self.ignored_in_a_row >= MAX_IGNORED_QUESTIONS
    }

    fn has_scored(&self, user: UserId) -> bool {
        self.round.scorers.iter().any(|scorer| scorer.id == user)
    }

    /// Choices need no hint, and neither does a question that has been won.
    fn hint_due(&self) -> Option<Time> {
        let is_wanted =
            !self.round.is_hinted && !self.paper.questions.choices && self.round.scorers.is_empty();
        is_wanted.then_some(self.round.shown? + QUESTION_TIME / 2)
    }

    fn vote_to_skip(&mut self, user: UserId) -> Played<Event> {
        if !self.round.scorers.is_empty() {
            return Err(Refusal::Stale);
        }
        self.round.skippers.insert(user);
        if user != self.starter && self.skip_votes() < self.skip_votes_needed() {
            return Ok(Some(Event::Changed));
        }
        let question = self.question;
        self.close_question();
        Ok(Some(Event::Skipped { question }))
    }

    /// Moves on, and returns those who were right.
    fn close_question(&mut self) -> Vec<Player> {
        let position = self.paper.position(self.question);
        let round = std::mem::take(&mut self.round);
        for &user in &round.tried {
            let right = round.scorers.iter().any(|scorer| scorer.id == user);
            let answers = self.answers.entry(user).or_default();
            answers.push((position, right));
        }
        let was_ignored = round.tried.is_empty() && round.skippers.is_empty();
        self.ignored_in_a_row = if was_ignored {
            self.ignored_in_a_row + 1
        } else {
            0
        };
        self.question += 1;
        self.over = self.was_ignored() || self.question == self.paper.length();
        round.scorers
    }
}

impl Rules for Race {
    type Event = Event;

    fn play(&mut self, played: Move<'_>) -> Played<Event> {
        let Move { player, input, .. } = played;
        let given = match input {
            Input::Choice(place, label) => Given::Chose(place, label),
            Input::Press(Act::Skip) => return self.vote_to_skip(player.id),
            Input::Press(_) | Input::NewWord(_) => return Err(Refusal::Stale),
            // Talk must not use up the one try.
            _ if self.paper.questions.choices => return input.turn_down(Refusal::UseChoices),
            _ if self.round.shown.is_some_and(|shown| played.at < shown) => {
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
            if self.round.scorers.is_empty() {
                tally.won += 1;
            } else {
                tally.behind += 1;
            }
            self.round.first_right.get_or_insert(played.at);
            self.round.scorers.push(player.clone());
        } else if !input.is_chat() {
            self.players.enter(player);
        }
        Ok(Some(Event::Tried { right }))
    }

    fn stop(&mut self, why: Stop) -> Event {
        if !self.round.scorers.is_empty() {
            self.close_question();
        }
        self.over = true;
        Event::Stopped(why)
    }

    fn is_over(&self) -> bool {
        self.over
    }

    fn outcome(&self) -> Vec<GameScore> {
        let score = |placing: Placing<'_>| {
            let user = placing.player.id;
            GameScore {
                behind: self.behind(user),
                out_of: Some(count(self.question)),
                won: placing.rank == 1 && placing.points > 0,
                answers: self.answers.get(&user).cloned().unwrap_or_default(),
                ..GameScore::new(placing.player, Leaderboard::Quiz, placing.points)
            }
        };
        if self.question == 0 {
            return Vec::new();
        }
        // Someone who only talked beside the race is not among its players, and has missed nothing.
        self.standings().into_iter().map(score).collect()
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
            None => self.hint_due().or(self.closes()),
        }
    }

    fn expire(&mut self) -> Option<Event> {
        if self.hint_due().is_some() {
            self.round.is_hinted = true;
            return Some(Event::Changed);
        }
        Some(Event::Closed {
            question: self.question,
            scorers: self.close_question(),
        })
    }
}
