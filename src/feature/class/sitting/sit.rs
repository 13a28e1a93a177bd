//! Sitting a test, one question at a time.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::screens::AttemptView;
use crate::card::marking::Verdict;
use crate::card::{Answer, Order, Paper, Questions, shuffled};
use crate::command::{Call, Handler, Show};
use crate::front::Audience;
use crate::model::{AttemptId, Control, Refusal, TestId, Time};
use crate::render::Screen;
use crate::render::question::QuestionAct;
use crate::render::wording::refusal;
use crate::service::secrecy::Disclosure;
use crate::store::class::{Saved, Sitting, Test};

/// "Start": begins or resumes an attempt, or shows how it went.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StartTest(pub TestId);

impl Control for StartTest {
    const NAME: &str = "test";
    const NUMBER: Option<&[u8]> = Some(&[4, 2]);
}

impl Handler for StartTest {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let caller = &call.caller;
        let mut sitting = find_sitting(call, self.0).await?;
        let is_open = sitting.is_open(caller.at);
        let is_retake = is_open && sitting.may_retake && sitting.attempt.is_some();
        if is_retake || is_open && sitting.attempt.is_none() {
            let student = caller.player.clone();
            call.store()
                .begin_attempt(caller.space(), self.0, student, caller.at)
                .await?;
            call.services.secrecy.exam_begun(caller).await?;
            sitting = find_sitting(call, self.0).await?;
        }
        let attempt = sitting
            .attempt
            .ok_or_else(|| refusal!(call.lang(), "test-closed"))?;
        let paper = paper(call, &sitting.test, attempt).await?;
        let view = view(call, &sitting, attempt, &paper).await?;
        let news = if is_retake {
            view.retake_notice()
        } else {
            String::new()
        };
        Ok(next_screen(&view, caller.at, news).into())
    }
}

/// One question of one attempt.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TestQuestion {
    pub test: TestId,
    pub attempt: AttemptId,
    pub card: u32,
    pub act: QuestionAct,
}

impl Control for TestQuestion {
    const NAME: &str = "question";
    const NUMBER: Option<&[u8]> = Some(&[4, 3]);
}

impl Handler for TestQuestion {
    fn audience(&self) -> Audience {
        match self.act {
            QuestionAct::OpenForm | QuestionAct::Listen => Audience::Immediate,
            _ => Audience::Private,
        }
    }

    /// The next screen comes only once the answer is on disk.
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (now, mut sitting) = (call.caller.at, find_sitting(call, self.test).await?);
        if !sitting.is_open(now) {
            return Err(refusal!(call.lang(), "test-closed"));
        }
        let is_due = self.card < sitting.test.length && !sitting.has_answered(self.card);
        if sitting.attempt != Some(self.attempt) || !is_due {
            return Err(Refusal::Stale);
        }
        let paper = paper(call, &sitting.test, self.attempt).await?;
        let before = view(call, &sitting, self.attempt, &paper).await?;
        let Some(given) = self.act.given(&call.input) else {
            return Ok(before.form(self.card).into());
        };
        let marked = paper.mark(self.card as usize, given);
        let mut answer = Answer {
            card: self.card,
            typed: marked.text,
            right: marked.verdict.is_right(),
            at: now,
        };
        let verdict = match (
            call.store()
                .save_answer(self.attempt, answer.clone())
                .await?,
            marked.verdict,
        ) {
            (Saved::Repeated, _) => return Err(Refusal::Stale),
            // The teacher has accepted it.
            (Saved::Right, Verdict::Wrong) => Verdict::Right,
            (_, verdict) => verdict,
        };
        answer.right = verdict.is_right();
        sitting.answers.push(answer);
        let view = view(call, &sitting, self.attempt, &paper).await?;
        Ok(next_screen(&view, now, view.feedback(self.card, verdict)).into())
    }
}

async fn find_sitting(call: &Call, test: TestId) -> Result<Sitting, Refusal> {
    let caller = &call.caller;
    let sitting = call
        .store()
        .sitting(caller.place.channel, test, caller.player.id)
        .await?;
    sitting.ok_or(Refusal::Stale)
}

/// Its questions are the test's first cards, so a question's number is its card's position.
async fn paper(call: &Call, test: &Test, attempt: AttemptId) -> Result<Paper, Refusal> {
    let questions = Questions {
        order: Order::Listed((0..test.length).collect()),
        length: test.length as usize,
        marking: test.marking,
        choices: test.choices,
        listen: false,
        seed: test.seed.cast_unsigned(),
        own_seed: (test.seed ^ attempt.0.rotate_left(32)).cast_unsigned(),
    };
    let deck = call.services.library.test_deck(test).await?;
    Ok(Paper { deck, questions })
}

async fn view<'a>(
    call: &Call,
    sitting: &'a Sitting,
    attempt: AttemptId,
    paper: &'a Paper,
) -> Result<AttemptView<'a>, Refusal> {
    let withheld = match call
        .services
        .secrecy
        .disclosure(&call.caller, &sitting.test, &paper.deck)
        .await?
    {
        Disclosure::Everything => false,
        Disclosure::Questions => true,
        Disclosure::Nothing(refusal) => return Err(refusal),
    };
    Ok(AttemptView {
        lang: call.lang(),
        sitting,
        attempt,
        paper,
        withheld,
    })
}

fn next_screen(view: &AttemptView<'_>, now: Time, news: String) -> Screen {
    let AttemptView { sitting, paper, .. } = view;
    let answered: HashSet<u32> = sitting.answers.iter().map(|answer| answer.card).collect();
    let (mut cards, is_left) = (0..sitting.test.length, |card: &u32| {
        !answered.contains(card)
    });
    let next = if sitting.test.shuffle {
        shuffled(cards, paper.questions.own_seed).find(is_left)
    } else {
        cards.find(is_left)
    };
    match next {
        Some(card) if sitting.is_open(now) => view.question(card, news),
        _ => view.result(news),
    }
}
