//! Cards and decks, the questions made from them, and how an answer is marked.

mod answer;
mod choices;
mod deck;
mod furigana;
mod identity;
mod language;
mod likeness;
mod loaded;
pub mod marking;
mod paper;
mod part;
mod shuffle;
mod side;
mod versions;

pub use answer::{Answer, CardSummary, Marks, Score, commonest_first};
pub use deck::{Card, Commas, Deck, Languages, MAX_CARDS};
pub use identity::{DeckRef, Identity};
pub use language::{known_languages, language_code};
pub use likeness::{CardSet, Compare, Likeness};
pub use loaded::LoadedDeck;
pub use paper::{Given, Marked, Order, Paper, Questions, QuizOptions};
pub use part::Part;
pub use shuffle::shuffled;
pub use side::{MAX_ANSWER, MAX_SIDE_CHARS, Media, Side, tidy};
