//! Vocabulary quizzes.

pub mod race;
pub mod solo;

pub use solo::Solo;
