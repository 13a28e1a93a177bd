//! Class tests, and students' attempts at them.

mod attempts;
mod test;

pub use attempts::{Saved, Sitting};
pub use test::{NewTest, Test};
