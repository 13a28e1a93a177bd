//! A quiz for one player, with no clock.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::card::marking::Verdict;
use crate::card::{Given, LoadedDeck, Paper, Questions};
use crate::game::{Act, GameScore, Input, Leaderboard, Move, Played, Rules, Stop, count};
use crate::model::{Player, Refusal};

#[derive(Debug)]
pub struct Solo {
    pub player: Player,
    pub paper: Paper,
    /// Also the number of the question being asked, from 0.
    pub answered: usize,
    /// The questions answered wrongly or skipped.
    pub missed: Vec<usize>,
    stopped: bool,
}

/// All of a quiz but its deck.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SuspendedQuiz {
    player: Player,
    questions: Questions,
    answered: usize,
    missed: Vec<usize>,
}

#[derive(Debug)]
pub enum Event {
    Answered { question: usize, verdict: Verdict },
    Stopped(Stop),
}

impl Solo {
    pub fn new(player: Player, paper: Paper) -> Self {
        Self {
            player,
            paper,
            answered: 0,
            missed: Vec::new(),
            stopped: false,
        }
    }

    /// Whether the player's message is addressed to someone, or is none of the choices on offer.
    fn is_talk(&self, text: &str) -> bool {
        let choices = self.paper.choices(self.answered);
        let Paper { deck, questions } = &self.paper;
        let is_chosen = |&card: &usize| deck.key.mark(card, text, questions.marking).is_right();
        text.contains("<@") || !choices.is_empty() && !choices.iter().any(is_chosen)
    }

    /// Where the missed cards are in the deck.
    pub fn missed_positions(&self) -> Vec<usize> {
        let asked: Vec<usize> = self.paper.positions().take(self.answered).collect();
        let missed = self.missed.iter();
        missed.map(|&question| asked[question]).collect()
    }

    pub fn suspended(&self) -> SuspendedQuiz {
        SuspendedQuiz {
            player: self.player.clone(),
            questions: self.paper.questions.clone(),
            answered: self.answered,
            missed: self.missed.clone(),
        }
    }

    /// `deck` is the one that the quiz was suspended on.
    pub fn resumed(quiz: SuspendedQuiz, deck: Arc<LoadedDeck>) -> Self {
        let questions = quiz.questions;
        Self {
            answered: quiz.answered,
            missed: quiz.missed,
            ..Self::new(quiz.player, Paper { deck, questions })
        }
    }

    pub fn right(&self) -> usize {
        self.answered - self.missed.len()
    }
}

impl Rules for Solo {
    type Event = Event;

    fn play(&mut self, Move { player, input, .. }: Move<'_>) -> Played<Event> {
        if player.id != self.player.id {
            return input.turn_down(Refusal::SomeoneElsesGame(self.player.clone()));
        }
        let given = match input {
            Input::Chat(text) if self.is_talk(text) => return Ok(None),
            Input::Chat(text) | Input::Text(text) => Given::Typed(text),
            Input::Choice(place, label) => Given::Chose(place, label),
            Input::Press(Act::Skip) => Given::Skipped,
            Input::Press(_) | Input::NewWord(_) => return Err(Refusal::Stale),
        };
        let question = self.answered;
        let verdict = self.paper.mark(question, given).verdict;
        if !verdict.is_right() {
            self.missed.push(question);
        }
        self.answered += 1;
        Ok(Some(Event::Answered { question, verdict }))
    }

    fn stop(&mut self, why: Stop) -> Event {
        self.stopped = true;
        Event::Stopped(why)
    }

    fn is_over(&self) -> bool {
        self.stopped || self.answered == self.paper.length()
    }

    fn outcome(&self) -> Vec<GameScore> {
        if self.answered == 0 {
            return Vec::new();
        }
        let answer = |(question, card)| (card, self.missed.binary_search(&question).is_err());
        let asked = (0..self.answered).zip(self.paper.positions());
        vec![GameScore {
            out_of: Some(count(self.answered)),
            won: self.right() == self.paper.length(),
            answers: asked.map(answer).collect(),
            ..GameScore::new(&self.player, Leaderboard::Quiz, count(self.right()))
        }]
    }

    fn step(&self) -> u32 {
        count(self.answered) + 1
    }
}
