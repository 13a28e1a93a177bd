//! Every reason to turn a request down. A refused request changes nothing.

use std::ops::RangeInclusive;

use super::class::Obstacle;
use super::{Permission, Player};
use crate::import::ReadError;

#[derive(Clone, Debug)]
pub enum Refusal {
    /// A feature's own, as Markdown in its reader's language.
    Worded(String),

    // Commands
    UnknownCommand,
    UnknownOption(String),
    MissingOption(&'static str),
    EitherOption(&'static str, &'static str),
    OutOfRange(&'static str, RangeInclusive<u16>),
    NotAChoice(&'static str, &'static [&'static str]),
    TooLong(&'static str, u16),
    BadColumns,
    BotChosen,

    // Starting and stopping
    BotLacks(Vec<Permission>),
    CannotHearChat,
    SlowMode,
    Overloaded,
    Restarting,
    NoGame,
    Stale,
    Forgotten,
    MayNotStop,

    // Moves
    NotLetters,
    SetterCannotGuess,
    SittingOut,
    HintUsed,
    SomeoneElsesGame(Player),
    NotStarted,
    OnlyHost(Player),
    AlreadyJoined,
    NotJoined,
    RaceFull,
    NotThePassage,
    AlreadyAnswered,
    UseChoices,

    // Hidden words
    AlreadyInvited(Player),
    OnlySetter(Player),
    WordLength,
    WordNotLetters,
    WordBlocked,

    // Decks
    NoSuchDeck(String),
    DeckGone,
    DeckInExam(String, Obstacle),
    NoSuitableCards(String),
    TooFewForChoices(String),
    BuiltInDeck(String),
    TooManyDecks,
    Unreadable(String, ReadError),

    // Classes
    NoTests,
    NoSuchTest(String),
    TestClosed,
    NoSuchPrompt(String),
    EmptyAnswer,
    NotAnExam,
    LiveRound,
    AlreadyFinished(Player),
    BadDue(String),
    DueInPast,
    BadSince(String),
    InOpenTest(Obstacle),

    // Faults on the bot's side
    NotSaved,
    Fault,
}
