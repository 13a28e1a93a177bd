//! The list of commands and their options. Discord registers it and the terminal parses by it.

use super::class::Feedback;
use super::personal::MAX_NAME;
use super::standing::Period;
use super::{Board, Difficulty, Keyword, QuizMode, TypingMode};
use crate::card::marking::Marking;
use crate::card::{MAX_CARDS, MAX_SIDE_CHARS};

/// The longest guess or answer, which is the longest side of a card.
pub const MAX_ANSWER: u16 = MAX_SIDE_CHARS as u16;

pub struct CommandSpec {
    /// `hangman`, or `deck add` for a subcommand.
    pub path: &'static str,
    pub options: &'static [OptionSpec],
}

pub struct OptionSpec {
    pub name: &'static str,
    pub kind: OptionKind,
    pub required: bool,
}

#[derive(Clone, Copy)]
pub enum OptionKind {
    Text {
        max_length: u16,
    },
    /// Text with autocomplete.
    Suggested,
    Choice(&'static [&'static str]),
    Flag,
    Number {
        min: u16,
        max: u16,
    },
    User,
    File,
}

/// Whether a top-level command needs Manage Messages until a server says otherwise.
pub fn is_for_teachers(name: &str) -> bool {
    matches!(name, "deck" | "class")
}

pub fn works_in_dms(name: &str) -> bool {
    !matches!(name, "class" | "leaderboard")
}

#[rustfmt::skip]
pub const COMMANDS: &[CommandSpec] = &[
    command("hangman", &[DIFFICULTY, DECK, option("player2", OptionKind::User)]),
    command("guess", &[text("text", MAX_ANSWER), DIFFICULTY, DECK]),
    command("type", &[DIFFICULTY, choice::<TypingMode>("mode"), number("seconds", 2, 120), DECK]),
    command("quiz", &[DECK, FILE, choice::<QuizMode>("mode"), SHUFFLE, REVERSE, CHOICES, MARKING, COUNT]),
    command("review", &[flag("export")]),
    command("stop", &[]),
    command("leaderboard", &[choice::<Board>("game"), choice::<Period>("period"), DIFFICULTY, DECK]),
    command("stats", &[option("user", OptionKind::User)]),
    command("help", &[]),
    command("deck add", &[FILE, NAME, flag("hidden"), text("columns", 10), flag("commas")]),
    command("deck list", &[]),
    command("deck show", &[required(DECK)]),
    command("deck export", &[required(DECK)]),
    command("deck remove", &[required(DECK)]),
    command("class assign", &[required(DECK), NAME, DUE, choice::<Feedback>("feedback"), SHUFFLE, REVERSE, CHOICES, MARKING, COUNT]),
    command("class live", &[required(DECK), number("seconds", 2, 240), SHUFFLE, REVERSE, CHOICES, MARKING, COUNT]),
    command("class report", &[TEST]),
    command("class accept", &[required(text("prompt", MAX_ANSWER)), required(text("answer", MAX_ANSWER)), TEST]),
    command("class close", &[TEST]),
    command("class release", &[TEST]),
    command("class allow", &[required(option("student", OptionKind::User)), TEST, DUE, flag("retake")]),
    command("class grades", &[text("since", 40)]),
    command("mydata export", &[]),
    command("mydata delete", &[]),
];

const CHOICES: OptionSpec = flag("choices");
const COUNT: OptionSpec = number("count", 1, MAX_CARDS as u16);
const DECK: OptionSpec = option("deck", OptionKind::Suggested);
const DIFFICULTY: OptionSpec = choice::<Difficulty>("difficulty");
const DUE: OptionSpec = text("due", 40);
const FILE: OptionSpec = option("file", OptionKind::File);
const MARKING: OptionSpec = choice::<Marking>("marking");
const NAME: OptionSpec = text("name", MAX_NAME);
const REVERSE: OptionSpec = flag("reverse");
const SHUFFLE: OptionSpec = flag("shuffle");
const TEST: OptionSpec = option("test", OptionKind::Suggested);

const fn command(path: &'static str, options: &'static [OptionSpec]) -> CommandSpec {
    CommandSpec { path, options }
}

const fn option(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec {
        name,
        kind,
        required: false,
    }
}

const fn required(option: OptionSpec) -> OptionSpec {
    OptionSpec {
        required: true,
        ..option
    }
}

const fn text(name: &'static str, max_length: u16) -> OptionSpec {
    option(name, OptionKind::Text { max_length })
}

const fn choice<K: Keyword>(name: &'static str) -> OptionSpec {
    option(name, OptionKind::Choice(K::NAMES))
}

const fn flag(name: &'static str) -> OptionSpec {
    option(name, OptionKind::Flag)
}

const fn number(name: &'static str, min: u16, max: u16) -> OptionSpec {
    option(name, OptionKind::Number { min, max })
}
