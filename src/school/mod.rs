//! The rules of a class, with no database and no clock. Each question has one place that answers it.
//!
//! | Question | Answered by |
//! |---|---|
//! | Who may teach? | [`Member::admit`] |
//! | Whose deck is this? | [`DeckRights::check`] |
//! | Whose exam is this? | [`own_exam`] |
//! | What state is a test in? | [`Test::state`] |
//! | May this student answer? | [`Sitting::may_begin`] and [`Sitting::open_attempt`] |
//! | Has the student finished? | [`Sitting::finished_at`] |
//! | What is the student's mark, and is work missing? | [`StudentResult::of`] |
//! | What is the student's grade? | [`Gradebook::share`] |
//! | May the student see the test and its marks? | [`Secrets::disclosure`] |

mod class;
mod deck_rights;
mod follow_up;
mod gradebook;
mod history;
mod member;
mod parallel;
mod result;
mod ruling;
mod secrets;
mod sitting;
mod test;
#[cfg(test)]
mod tests;

pub use class::Class;
pub use deck_rights::{Closed, DeckRights};
pub use follow_up::{Occasion, SealsChanged, TestJob, follow_ups};
pub use gradebook::{Gradebook, HomeworkDone, MissingWork, TestResults, mean};
pub use history::{Change, Topic, Value};
pub use member::{Barred, Member, Role, Via};
pub use parallel::{own_exam, yet_to_sit};
pub use result::{Status, StudentResult};
pub use ruling::{AnswerLikeness, Ruling, Subject};
pub use secrets::{Disclosure, Hold, Seal, Secrets};
pub use sitting::{Allowance, Attempt, ErasureWait, Purpose, Sitting};
pub use test::{
    Kind, OfferExam, OfferHomework, OfferLive, OpenNow, StartTest, State, Test, UpdateTests,
};
