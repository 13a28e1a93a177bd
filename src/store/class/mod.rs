//! Classes and their tests, as rows. The rules about them are in `school`.

mod allowances;
mod answers;
mod attempts;
mod enrolment;
mod history;
mod members;
mod rulings;
mod sittings;
mod test;
mod test_cards;
mod test_changes;

pub use answers::{MarkedAnswer, Try, WeakWord};
pub use attempts::Unremembered;
pub use history::{HistoryLine, Lines};
pub use rulings::{NewRuling, WrongAnswer};
