//! The rules of a class, with no database and no clock. Each question has one place that answers it.
//!
//! | Question | Answered by |
//! |---|---|
//! | Who may teach? | [`Class::admit`] |
//! | What state is a test in? | [`Test::state`] |
//! | May this student answer? | [`Sitting::may_begin`] and [`Sitting::open_attempt`] |
//! | Have they finished? | [`Sitting::finished_at`] |
//! | What is their mark, and are they missing work? | [`StudentResult::of`] |
//! | What is their grade? | [`Gradebook::share`] |
//! | May they see it? | [`Secrets::disclosure`] |

mod class;
mod follow_up;
mod gradebook;
mod history;
mod result;
mod ruling;
mod secrets;
mod sitting;
mod test;
#[cfg(test)]
mod tests;

pub use class::{Barred, Class, Member, Role, Via};
pub use follow_up::{Occasion, SealsChanged, TestJob, follow_ups};
pub use gradebook::{Gradebook, HomeworkDone, MissingWork, TestResults, mean};
pub use history::{Change, Topic, Value};
pub use result::{Status, StudentResult};
pub use ruling::{Likeness, Ruling, Subject};
pub use secrets::{Disclosure, Seal, Secrets};
pub use sitting::{Allowance, Attempt, ErasureWait, Purpose, Sitting};
pub use test::{Kind, StartTest, State, Test, UpdateTests};
