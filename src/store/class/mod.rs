//! Classes and their tests, as rows. The rules about them are in `school`.

mod answers;
mod enrolment;
mod history;
mod members;
mod rulings;
mod sittings;
mod test;

pub use answers::{MarkedAnswer, Try, WeakWord};
pub use history::{HistoryLine, Lines};
pub use rulings::{NewRuling, WrongAnswer};
pub use sittings::Unremembered;
