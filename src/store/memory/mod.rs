//! What each person is learning.

mod cards;
mod courses;
mod practice;

pub use cards::{MAX_REMEMBERED, Recalled, Remembered};
pub use courses::{Course, MOST_COUNTED, Workload};
pub use practice::Reminder;
