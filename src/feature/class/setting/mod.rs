//! Setting a test, and seeing it through: its times, its end and its paper copy.

pub(super) mod allow;
mod edit;
mod end;
mod new_test;
mod offer;
mod parallel;
mod print;
mod remind;
mod remove;
mod set;

pub(super) use edit::EditTest;
pub(super) use end::{CloseTest, NextStep, ReleaseTest, close};
pub(super) use new_test::{cards_of, draft};
pub(super) use print::Print;
pub(super) use remind::Remind;
pub(super) use remove::RemoveTest;

use super::holds::LetThemStudy;
use super::teacher::{ByButton, ByCommand};
use super::when::{ChooseZone, Postponed};
use crate::command::{Feature, Routes};
use crate::model::{Lang, Refusal};
use crate::render::wording::refusal;
use crate::school::{Kind, OfferExam, OfferHomework, OpenNow, Test};

pub fn routes() -> Routes {
    let reading_times = Feature::new(Postponed::default())
        .command::<ByCommand<set::Assign>>()
        .command::<ByCommand<set::Exam>>()
        .command::<ByCommand<allow::Allow>>()
        .command::<ByCommand<edit::Edit>>()
        .control::<ByButton<EditTest>>()
        .control::<ChooseZone>();
    let others = Feature::new(())
        .command::<ByCommand<end::Close>>()
        .command::<ByCommand<end::Release>>()
        .command::<ByCommand<remove::Remove>>()
        .control::<ByButton<CloseTest>>()
        .control::<ByButton<LetThemStudy>>()
        .control::<ByButton<ReleaseTest>>()
        .control::<ByButton<NextStep>>()
        .control::<ByButton<Remind>>()
        .control::<ByButton<OpenNow>>()
        .control::<ByButton<RemoveTest>>()
        .control::<ByButton<Print>>();
    let offers = Feature::new(offer::offers())
        .control::<OfferHomework>()
        .control::<OfferExam>()
        .control::<offer::OnOffer>();
    Routes::from_iter([reading_times.routes(), offers.routes(), others.routes()])
}

/// A live round is run from its own screen, and has no deadline.
fn check_not_live(lang: Lang, test: &Test) -> Result<(), Refusal> {
    if test.kind == Kind::Live {
        return Err(refusal!(lang, "live-round"));
    }
    Ok(())
}
