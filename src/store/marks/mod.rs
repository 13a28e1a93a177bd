//! The class list, and marks as a teacher reads and corrects them.

mod attempts;
mod corrections;
pub(super) mod export;
mod regrade;
mod roster;
mod rulings;
mod scores;
mod term;

pub use attempts::Attempt;
pub use roster::{Joined, Student, StudentChange};
pub use rulings::{NewRuling, Ruling, Subject, WrongAnswer};
pub(super) use scores::final_mark;
pub use term::{Practice, Term, WeakWord};
