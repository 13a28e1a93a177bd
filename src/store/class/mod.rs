//! Class tests, and students' attempts at them.

mod attempts;
mod ending;
mod notices;
mod pages;
mod sitting;
mod test;

pub use attempts::Saved;
pub use notices::Notice;
pub use pages::{GRACE, PageSaved};
pub use sitting::{Progress, Sitting};
pub use test::{NewTest, Test, TestChange};
