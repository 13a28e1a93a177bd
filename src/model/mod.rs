//! The vocabulary that every layer shares. Nothing here does any I/O.

pub mod catalog;
pub mod class;
mod command;
mod control;
mod ids;
mod keyword;
mod options;
mod people;
pub mod personal;
mod refusal;
mod score;
mod screen;
mod setup;
pub mod standing;
mod time;

pub use command::{ClassCommand, Command, DeckCommand, Errand, NewDeck, NewTest, Upload};
pub use control::{Act, Control, DeckAct, ErrandAct, QuestionAct, fingerprint};
pub use ids::{
    AttemptId, ChannelId, DeckId, DraftId, GameId, GuildId, MessageId, ReviewId, Space, TestId,
    UserId,
};
pub use keyword::Keyword;
pub use options::{Options, Value};
pub use people::{Caller, Lang, Permission, Place, Player};
pub use refusal::Refusal;
pub use score::{Board, Outcome, Score};
pub use screen::{Button, Emphasis, Field, File, Form, Menu, Row, Screen, Suggestion, Tone};
pub use setup::{
    Asking, DeckRef, Difficulty, Pace, QuizMode, Setup, Terms, TypingMode, Words, deck_key,
};
pub use time::Time;
