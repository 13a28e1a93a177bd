//! What "Start" does.

use super::jobs::EndMakeUp;
use super::screens::{PreviewAgain, StartTest, state};
use super::sitter::{Sitter, find_sitting, may_see_marks};
use super::{outcome, paper, question};
use crate::command::{Call, Handler, Show};
use crate::model::{Lang, Refusal, Time};
use crate::render::wording::{refusal, t};
use crate::store::class::Sitting;

impl Handler for StartTest {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let sitting = find_sitting(call, self.0).await?;
        if !sitting.may_begin(call.caller.at) {
            return resume(call, sitting, String::new()).await;
        }
        let retake = sitting.attempt.map(|_| t!(call.lang(), "test-retake"));
        let sitting = begin(call, sitting).await?;
        resume(call, sitting, retake.unwrap_or_default()).await
    }
}

impl Handler for PreviewAgain {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        call.store()
            .forget_preview(self.0, call.caller.player.id)
            .await?;
        StartTest(self.0).run(call).await
    }
}

async fn begin(call: &Call, sitting: Sitting) -> Result<Sitting, Refusal> {
    let (caller, test) = (&call.caller, &sitting.test);
    // Homework that is held back must not count as started. An exam is never held back from its sitter.
    if !test.exam {
        may_see_marks(call, test).await?;
    }
    call.store()
        .begin_attempt(test.space, test.id, caller.player.clone(), caller.at)
        .await?;
    find_sitting(call, test.id).await
}

async fn resume(call: &Call, sitting: Sitting, news: String) -> Result<Show, Refusal> {
    let (lang, now) = (call.lang(), call.caller.at);
    let Some(attempt) = sitting.attempt else {
        return Err(not_open(lang, &sitting, now));
    };
    let sitter = Sitter::new(call, sitting, attempt).await?;
    if !sitter.is_open() {
        return Ok(sitter.show(outcome::screen(&sitter, news).await?));
    }
    let test = sitter.test();
    if test.exam {
        call.services.secrecy.exam_begun(&call.caller).await?;
    }
    if let Some(end) = attempt.open_until.filter(|_| test.exam && !test.sealed) {
        let job = EndMakeUp {
            channel: test.channel,
            test: test.id,
            student: call.caller.player.id,
            attempt: attempt.id,
        };
        call.store().schedule(job, end).await?;
    }
    let screen = if test.paged {
        paper::screen(&sitter, 0, news).await?
    } else {
        let done = call.store().cards_done(attempt.id).await?;
        question::next_screen(&sitter, &done, news).await?
    };
    Ok(sitter.show(screen))
}

fn not_open(lang: Lang, sitting: &Sitting, now: Time) -> Refusal {
    if sitting.test.has_ended(now) {
        refusal!(lang, "test-closed")
    } else {
        refusal!(
            lang,
            "test-not-open",
            state = state(lang, &sitting.test, now)
        )
    }
}
