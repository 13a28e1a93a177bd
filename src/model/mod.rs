//! The vocabulary that every layer shares. Nothing here does any I/O.

pub mod catalog;
pub mod class;
mod command;
mod control;
mod ids;
mod keyword;
mod lang;
pub mod language;
mod media;
mod options;
mod people;
pub mod personal;
mod refusal;
mod score;
mod setup;
pub mod standing;
mod time;

pub use command::{ClassCommand, Command, DeckCommand, Errand, NewDeck, NewTest, Upload};
pub use control::{Act, Control, DeckAct, ErrandAct, QuestionAct, fingerprint};
pub use ids::{
    AttemptId, CardId, ChannelId, DeckId, DraftId, GameId, GuildId, MessageId, ReviewId, RoleId,
    Space, TestId, UserId,
};
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use lang::Lang;
pub use media::MediaId;
pub use options::{Options, Value};
pub use people::{Caller, Permission, Place, Player};
pub use refusal::Refusal;
pub use score::{Board, Outcome, Score};
pub use setup::{
    Asking, DeckRef, Difficulty, Pace, QuizMode, Setup, Terms, TypingMode, Words, deck_key,
};
pub use time::Time;
