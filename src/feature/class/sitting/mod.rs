//! A student's side of a test.

mod homework;
mod mastery;
mod outcome;
mod pages;
mod question;
mod sitter;
mod start;

pub(super) use start::{begin_attempt, check_may_enter};

use crate::command::{Feature, Routes};
use crate::school::StartTest;

pub fn routes() -> Routes {
    Feature::new(())
        .command::<homework::Homework>()
        .control::<homework::HomeworkPage>()
        .control::<StartTest>()
        .control::<sitter::PreviewAgain>()
        .control::<question::TestQuestion>()
        .control::<pages::ExamPage>()
        .control::<mastery::MasteryStep>()
        .routes()
}
