//! Setting a test, and seeing it through: its times, its end and its paper copy.

pub(super) mod allow;
mod edit;
mod end;
mod parallel;
mod print;
mod remind;
mod set;

pub(super) use edit::{EditTest, OpenNow, RemoveTest};
pub(super) use end::{CloseTest, NextStep, ReleaseTest, close};
pub(super) use print::Print;
pub(super) use remind::Remind;
pub(super) use set::{cards_of, draft};

use super::teacher::{ByButton, ByCommand};
use crate::command::{Feature, Routes};
use crate::model::{Lang, Refusal};
use crate::render::wording::refusal;
use crate::school::{Kind, Test};

pub fn routes() -> Routes {
    Feature::new(())
        .command::<ByCommand<set::Assign>>()
        .command::<ByCommand<set::Exam>>()
        .command::<ByCommand<end::Close>>()
        .command::<ByCommand<end::Release>>()
        .command::<ByCommand<allow::Allow>>()
        .command::<ByCommand<edit::Edit>>()
        .command::<ByCommand<edit::Remove>>()
        .control::<ByButton<CloseTest>>()
        .control::<ByButton<ReleaseTest>>()
        .control::<ByButton<NextStep>>()
        .control::<ByButton<Remind>>()
        .control::<ByButton<EditTest>>()
        .control::<ByButton<OpenNow>>()
        .control::<ByButton<RemoveTest>>()
        .control::<ByButton<Print>>()
        .routes()
}

/// A live round is run from its own screen, and has no deadline.
fn check_not_live(lang: Lang, test: &Test) -> Result<(), Refusal> {
    if test.kind == Kind::Live {
        return Err(refusal!(lang, "live-round"));
    }
    Ok(())
}
