//! Sitting a test.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::Classes;
use crate::game::quiz::{Material, Paper, Response};
use crate::marking::Verdict;
use crate::model::class::{Answer, Sitting};
use crate::model::{AttemptId, Caller, Form, Refusal, Screen, TestId};
use crate::view::class::Desk;

/// One question of one attempt, as its buttons name it.
#[derive(Clone, Copy, Debug)]
pub struct Asked {
    pub test: TestId,
    pub attempt: AttemptId,
    pub card: u32,
}

impl Classes {
    /// "Start": begins or resumes an attempt, or shows how it went.
    pub async fn start(&self, caller: &Caller, test: TestId) -> Result<Screen, Refusal> {
        let mut sitting = self.sitting(caller, test).await?;
        let attempt = match sitting.attempt {
            Some(attempt) if !(sitting.may_retake && sitting.is_open(caller.at)) => attempt,
            None if !sitting.is_open(caller.at) => return Err(Refusal::TestClosed),
            _ => {
                sitting.answers.clear();
                self.store
                    .begin_attempt(caller.space(), test, caller.player.clone(), caller.at)
                    .await?
            }
        };
        let paper = self.paper(&sitting, attempt).await?;
        Ok(next_screen(
            &desk(caller, &sitting, attempt, &paper),
            caller,
            String::new(),
        ))
    }

    pub async fn form(&self, caller: &Caller, asked: Asked) -> Result<Form, Refusal> {
        let (sitting, paper) = self.open_question(caller, asked).await?;
        Ok(desk(caller, &sitting, asked.attempt, &paper).form(asked.card))
    }

    /// Returns the next screen only once the answer is on disk.
    pub async fn answer(
        &self,
        caller: &Caller,
        asked: Asked,
        response: Response<'_>,
    ) -> Result<Screen, Refusal> {
        let (mut sitting, paper) = self.open_question(caller, asked).await?;
        let marked = paper.mark(asked.card as usize, response);
        let mut answer = Answer {
            card: asked.card,
            typed: marked.given,
            right: marked.verdict.is_right(),
            at: caller.at,
        };
        let saved = self
            .store
            .save_answer(asked.attempt, answer.clone())
            .await?;
        answer.right = saved.ok_or(Refusal::Stale)?;
        let verdict = match marked.verdict {
            // The teacher has accepted it.
            Verdict::Wrong if answer.right => Verdict::Right,
            verdict => verdict,
        };
        sitting.answers.push(answer);
        let desk = desk(caller, &sitting, asked.attempt, &paper);
        Ok(next_screen(
            &desk,
            caller,
            desk.feedback(asked.card, verdict),
        ))
    }

    async fn sitting(&self, caller: &Caller, test: TestId) -> Result<Sitting, Refusal> {
        let sitting = self
            .store
            .sitting(caller.place.channel, test, caller.player.id)
            .await?;
        sitting.ok_or(Refusal::Stale)
    }

    async fn open_question(
        &self,
        caller: &Caller,
        asked: Asked,
    ) -> Result<(Sitting, Paper), Refusal> {
        let sitting = self.sitting(caller, asked.test).await?;
        if !sitting.is_open(caller.at) {
            return Err(Refusal::TestClosed);
        }
        let is_due = asked.card < sitting.test.length && !sitting.has_answered(asked.card);
        if sitting.attempt != Some(asked.attempt) || !is_due {
            return Err(Refusal::Stale);
        }
        let paper = self.paper(&sitting, asked.attempt).await?;
        Ok((sitting, paper))
    }

    /// Each attempt has its own seed, so that neighbours see different orders.
    async fn paper(
        &self,
        Sitting { test, .. }: &Sitting,
        attempt: AttemptId,
    ) -> Result<Paper, Refusal> {
        let material = Material {
            name: test.name.clone(),
            cards: self.cards(test.id).await?,
            language: test.language.clone(),
            askable: (0..test.length as usize).collect(),
        };
        Ok(Paper {
            material,
            marking: test.marking,
            has_choices: test.choices,
            seed: (test.seed ^ attempt.0.rotate_left(32)).cast_unsigned(),
        })
    }
}

fn desk<'a>(
    caller: &Caller,
    sitting: &'a Sitting,
    attempt: AttemptId,
    paper: &'a Paper,
) -> Desk<'a> {
    Desk {
        lang: caller.lang,
        sitting,
        attempt,
        paper,
    }
}

fn next_screen(desk: &Desk<'_>, caller: &Caller, news: String) -> Screen {
    let Desk { sitting, paper, .. } = desk;
    let mut order: Vec<u32> = (0..sitting.test.length).collect();
    if sitting.test.shuffle {
        order.shuffle(&mut StdRng::seed_from_u64(paper.seed));
    }
    let answered: HashSet<u32> = sitting.answers.iter().map(|answer| answer.card).collect();
    match order.into_iter().find(|card| !answered.contains(card)) {
        Some(card) if sitting.is_open(caller.at) => desk.question(card, news),
        _ => desk.result(news),
    }
}
