//! `/study`, `/review` and Learn, the private session that asks each card until it is known.
//!
//! No session is stored. What comes next follows from the memory and from the control that was
//! pressed, so a session goes on from any device and after any restart.

mod course;
mod export;
mod home;
mod lesson;
mod list;
mod marks;
mod media;
mod page;
mod reminder;
mod review;
mod screens;
mod session;
mod step;
mod study;
mod syllabus;

pub use course::{button_for_test, learn_button};
pub use reminder::stop as stop_reminders;
pub use review::Review;
pub use screens::{ending, progress};
pub use session::{Session, Style};
pub use step::Step;
pub use study::study_button;
pub use syllabus::{Accents, MarkedCard, SessionCard, Syllabus};

use crate::command::{Feature, Routes};
use crate::render::question::OpenMedia;
use crate::service::media::EndLoans;

pub fn routes() -> Routes {
    Feature::new(())
        .command::<study::Study>()
        .command::<review::ReviewCommand>()
        .control::<course::Learn>()
        .control::<Review>()
        .control::<course::InCourse>()
        .control::<course::OpenCourse>()
        .control::<course::CountAccents>()
        .control::<course::Forget>()
        .control::<reminder::SetReminder>()
        .control::<home::PickDeck>()
        .control::<home::BeginBuiltIn>()
        .control::<list::ShowList>()
        .control::<list::ListenTo>()
        .control::<OpenMedia>()
        .job::<EndLoans>()
        .job::<reminder::DailyReminder>()
        .routes()
}
