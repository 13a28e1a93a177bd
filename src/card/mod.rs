//! Cards and decks, the questions made from them, and how an answer is marked.

mod deck;
pub mod marking;
mod side;

pub use deck::{Card, Commas, Deck, Languages, MAX_CARDS};
pub use side::{MAX_SIDE_CHARS, Media, Side, tidy};
