//! A quiz for one player, with no clock.

use serde::{Deserialize, Serialize};

use super::{Given, Material, Paper};
use crate::card::Card;
use crate::card::marking::{Verdict, mark};
use crate::game::{Input, Move, Played, Rules, Stop, Suspended, count};
use crate::model::{Act, Board, Outcome, Player, Refusal, Score};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solo {
    pub player: Player,
    pub paper: Paper,
    /// Also the number of the question being asked, from 0.
    pub answered: usize,
    /// The questions answered wrongly or skipped.
    pub missed: Vec<usize>,
    stopped: bool,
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
        let is_chosen = |card: &&Card| mark(text, card, &[], self.paper.marking).is_right();
        text.contains("<@") || !choices.is_empty() && !choices.iter().any(is_chosen)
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
            Input::Press(Act::Choose(choice)) => Given::Chose(choice),
            Input::Press(Act::Skip) => Given::Skipped,
            Input::Press(_) => return Err(Refusal::Stale),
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
        self.stopped || self.answered == self.paper.questions()
    }

    fn outcome(&self) -> Outcome {
        if self.answered == 0 {
            return Outcome::default();
        }
        let score = Score {
            out_of: Some(count(self.paper.questions())),
            won: self.right() == self.paper.questions(),
            ..Score::new(&self.player, Board::Quiz, count(self.right()))
        };
        let card = |&question: &usize| (self.player.id, self.paper.card(question).clone());
        Outcome {
            missed: self.missed.iter().map(card).collect(),
            ..vec![score].into()
        }
    }

    fn step(&self) -> u32 {
        count(self.answered) + 1
    }

    fn retry(&self) -> Option<Material> {
        let material = &self.paper.material;
        (!self.missed.is_empty()).then(|| Material {
            askable: self.missed.iter().map(|&q| material.askable[q]).collect(),
            ..material.clone()
        })
    }

    fn suspend(&self) -> Option<Suspended> {
        Some(Suspended::Quiz(self.clone()))
    }
}
