//! What each person is learning.

mod cards;
mod courses;
mod practice;
mod recording;

pub use cards::Remembered;
pub use courses::{Course, MOST_COUNTED, Workload};
pub use practice::Reminder;
pub use recording::{MAX_REMEMBERED, Recalled};
