//! `/study`, `/review` and Learn, the private session that asks each card until it is known.
//!
//! A session has no state of its own. What comes next follows from the memory and from the control
//! that was pressed, so it goes on from any device and after any restart.

mod course;
mod export;
mod home;
mod lesson;
mod list;
mod media;
mod page;
mod reminder;
mod review;
mod screens;
mod step;
mod study;

pub use course::{InCourse, Learn, Reach, button_for_test, forget_button, learn_button};
pub use lesson::{is_all_known, whole_seal};
pub use reminder::{reminder_button, stop as stop_reminders};
pub use review::{Review, first_due};
pub use screens::{Marked, course_name, frame, progress};
pub use step::{Item, NEW_CARDS, Step, Style, Syllabus, play};
pub use study::study_button;

use crate::command::{Feature, Routes};
use crate::render::question::OpenMedia;
use crate::service::media::EndLoans;

pub fn routes() -> Routes {
    Feature::new(())
        .command::<study::Study>()
        .command::<review::ReviewCommand>()
        .control::<Learn>()
        .control::<Review>()
        .control::<course::InCourse>()
        .control::<course::Forget>()
        .control::<reminder::SetReminder>()
        .control::<home::PickDeck>()
        .control::<list::ShowList>()
        .control::<list::ListenTo>()
        .control::<OpenMedia>()
        .job::<EndLoans>()
        .job::<reminder::DailyReminder>()
        .routes()
}
