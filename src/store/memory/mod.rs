//! What each person is learning.

mod cards;
mod courses;
mod practice;

pub use cards::{MAX_REMEMBERED, Recalled, Remembered};
pub use courses::{Course, CourseDeck, MOST_COUNTED, Source, Workload};
pub use practice::Reminder;
