//! Learn: a private session that asks each card until it is known.
//!
//! A session has no state of its own. What comes next follows from the memory and from the control
//! that was pressed, so it goes on from any device and after any restart.

mod course;
mod export;
mod lesson;
mod reminder;
mod review;
mod screens;
mod step;

pub use course::{InCourse, Learn, Reach, button_for_test, forget_button, learn_button};
pub use lesson::{is_all_known, whole_seal};
pub use reminder::{reminder_button, stop as stop_reminders};
pub use review::{Review, first_due};
pub use screens::{Marked, course_name, frame, progress};
pub use step::{Item, NEW_CARDS, Step, Style, Syllabus, play};

use crate::command::{Feature, Routes};

pub fn routes() -> Routes {
    Feature::new(())
        .command::<review::ReviewCommand>()
        .control::<Learn>()
        .control::<Review>()
        .control::<course::InCourse>()
        .control::<course::Forget>()
        .control::<reminder::SetReminder>()
        .job::<reminder::DailyReminder>()
        .routes()
}
