//! Why a request is turned down, or could not be finished.

use std::ops::RangeInclusive;

use super::{Permission, Player};

#[derive(Clone, Debug)]
pub enum Refusal {
    /// A feature's own refusal, as Markdown in its reader's language.
    Worded(String),

    // Commands
    UnknownCommand,
    UnknownOption(String),
    MissingOption(&'static str),
    EitherOption(&'static str, &'static str),
    OutOfRange(&'static str, RangeInclusive<u16>),
    NotAChoice(&'static str, &'static [&'static str]),
    TooLong(&'static str, u16),

    BotChosen,
    /// A time of day was given, and neither the server nor the host has named a time zone.
    NoZone,

    // Starting and stopping
    BotLacks(Vec<Permission>),
    CannotHearChat,
    SlowMode,
    Overloaded,
    Restarting,
    NoGame,
    Stale,
    OldControl,
    MayNotStop,

    // Moves
    NotLetters,
    OtherScript,
    SoloGame,
    SetterCannotGuess,
    SittingOut,
    HintUsed,
    HintForPlayers,
    SomeoneElsesGame(Player),
    NotStarted,
    OnlyStarter(Player),
    AlreadyJoined,
    NotJoined,
    RaceFull,
    NotThePassage,
    AlreadyAnswered,
    UseChoices,
    ClassLocked,
    OnlyTeachers,

    // Hidden words
    AlreadyInvited(Player),
    OnlySetter(Player),
    WordLength,
    WordNotLetters,
    WordBlocked,
    WordInPlay,

    // Faults on the bot's side
    NotSaved,
    Fault,
}
