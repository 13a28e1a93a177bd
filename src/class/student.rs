//! Sitting a test.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::Classes;
use crate::card::marking::Verdict;
use crate::game::quiz::{Given, Material, Paper};
use crate::model::class::{Answer, Sitting};
use crate::model::{AttemptId, Caller, Refusal, TestId};
use crate::render::{Form, Screen};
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
        let is_open = sitting.is_open(caller.at);
        let is_retake = is_open && sitting.may_retake && sitting.attempt.is_some();
        if is_retake || is_open && sitting.attempt.is_none() {
            self.store
                .begin_attempt(caller.space(), test, caller.player.clone(), caller.at)
                .await?;
            sitting = self.sitting(caller, test).await?;
        }
        let attempt = sitting.attempt.ok_or(Refusal::TestClosed)?;
        let paper = self.paper(&sitting, attempt).await?;
        let desk = desk(caller, &sitting, attempt, &paper);
        let news = if is_retake {
            desk.retake_notice()
        } else {
            String::new()
        };
        Ok(next_screen(&desk, caller, news))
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
        given: Given<'_>,
    ) -> Result<Screen, Refusal> {
        let (mut sitting, paper) = self.open_question(caller, asked).await?;
        let marked = paper.mark(asked.card as usize, given);
        let mut answer = Answer {
            card: asked.card,
            typed: marked.text,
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
