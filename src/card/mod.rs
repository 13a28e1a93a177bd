//! Cards and decks, the questions made from them, and how an answer is marked.

mod answer;
mod choices;
mod deck;
mod furigana;
mod language;
mod loaded;
pub mod marking;
mod paper;
mod part;
mod shuffle;
mod side;
mod side_set;
mod versions;

pub use answer::{Answer, CardSummary, Marks, Score, commonest_first};
pub use deck::{Card, Commas, Deck, Languages, MAX_CARDS};
pub use furigana::is_kana;
pub use language::{known_languages, language_code};
pub use loaded::{DeckRef, LoadedDeck, Origin};
pub use paper::{Given, Marked, Order, Paper, Questions, QuizOptions};
pub use part::Part;
pub use shuffle::shuffled;
pub use side::{MAX_ANSWER, MAX_SIDE_CHARS, Media, Side, tidy};
pub use side_set::SideSet;
