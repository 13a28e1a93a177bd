//! Setting a test, and sitting it.

mod allow;
mod edit;
mod end;
mod homework;
mod jobs;
mod outcome;
mod paper;
mod post;
mod question;
mod remind;
mod screens;
mod set;
mod sitter;
mod start;

pub(super) use end::{CloseTest, NextStep, ReleaseTest};
pub(super) use remind::Remind;
pub(super) use screens::state;

use crate::command::{Feature, Routes};
use crate::model::{Lang, Refusal};
use crate::render::wording::refusal;
use crate::store::class::Test;

pub fn routes() -> Routes {
    Feature::new(())
        .command::<set::Assign>()
        .command::<set::Exam>()
        .command::<end::Close>()
        .command::<end::Release>()
        .command::<allow::Allow>()
        .command::<edit::Edit>()
        .command::<edit::Remove>()
        .command::<homework::Homework>()
        .control::<CloseTest>()
        .control::<ReleaseTest>()
        .control::<NextStep>()
        .control::<Remind>()
        .control::<edit::RemoveTest>()
        .control::<homework::HomeworkPage>()
        .control::<screens::StartTest>()
        .control::<screens::PreviewAgain>()
        .control::<question::TestQuestion>()
        .control::<paper::PaperPage>()
        .job::<jobs::TestJob>()
        .job::<jobs::WithdrawPost>()
        .job::<jobs::EndMakeUp>()
        .routes()
}

/// A live round is run from its own screen, and has no deadline.
fn check_not_live(lang: Lang, test: &Test) -> Result<(), Refusal> {
    if test.live {
        return Err(refusal!(lang, "live-round"));
    }
    Ok(())
}
