//! How hard the built-in words are.

use serde::{Deserialize, Serialize};

use super::keywords;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}
keywords!(Difficulty { Easy = "easy", Normal = "normal", Hard = "hard" });
