//! Vocabulary quizzes.

pub mod race;
pub mod solo;

pub use race::Race;
pub use solo::Solo;
