//! Vocabulary quizzes, and the question paper that class tests share with them.

mod paper;
pub mod race;
pub mod solo;

pub use paper::{Given, Material, Paper, weight_of};
pub use solo::Solo;
