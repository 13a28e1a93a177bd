//! A typed command, which both front ends build from a name and options.

use super::class::Feedback;
use super::standing::Filter;
use super::{Asking, Board, DeckRef, Options, Pace, Player, QuizMode, Refusal, Setup, Words};
use crate::import::Columns;

#[derive(Clone, Debug)]
pub enum Command {
    Start(Setup),
    QuizOnFile(Upload, QuizMode, Asking),
    /// `/guess text:`, a move in whichever game is running.
    Move(String),
    Stop,
    Errand(Errand),
}

/// A command that no game deals with.
#[derive(Clone, Debug)]
pub enum Errand {
    QuizMenu(QuizMode, Asking),
    TypingMenu(Pace),
    Review {
        export: bool,
    },
    Leaderboard(Option<Board>, Filter),
    Stats(Option<Player>),
    Help,
    Deck(DeckCommand),
    /// With the `test` option, where the subcommand has one.
    Class(ClassCommand, Option<String>),
    ExportMyData,
    DeleteMyData,
}

#[derive(Clone, Debug)]
pub enum DeckCommand {
    Add(Option<Upload>, NewDeck),
    List,
    Show(String),
    Export(String),
    Remove(String),
}

#[derive(Clone, Debug, Default)]
pub struct NewDeck {
    pub name: Option<String>,
    /// Left out, a deck is as hidden as the one that it replaces.
    pub hidden: Option<bool>,
    pub columns: Option<Columns>,
    pub commas: bool,
}

#[derive(Clone, Debug)]
pub enum ClassCommand {
    Assign(NewTest),
    Report,
    Accept {
        prompt: String,
        answer: String,
    },
    Close,
    Release,
    Allow {
        student: Player,
        due: Option<String>,
        retake: bool,
    },
    Grades {
        since: Option<String>,
    },
}

#[derive(Clone, Debug)]
pub struct NewTest {
    pub deck: String,
    pub name: Option<String>,
    pub due: Option<String>,
    pub feedback: Feedback,
    pub asking: Asking,
}

/// A file that the front end can fetch.
#[derive(Clone, Debug)]
pub struct Upload {
    pub name: String,
    /// A URL or a path.
    pub location: String,
    /// In bytes, where the front end is told it.
    pub size: Option<usize>,
}

impl Command {
    pub fn parse(path: &str, options: &Options) -> Result<Self, Refusal> {
        Ok(match path {
            "hangman" => Self::Start(hangman(options)?),
            "guess" => match options.text("text") {
                Some(text) => Self::Move(text),
                None => Self::Start(Setup::Guess(words_or_default(options)?)),
            },
            "type" => typing(options)?,
            "quiz" => quiz(options)?,
            "stop" => Self::Stop,
            "class live" => Self::Start(Setup::Live(
                DeckRef::Named(required(options, "deck")?),
                options.number("seconds"),
                options.asking(),
            )),
            _ => Self::Errand(Errand::parse(path, options)?),
        })
    }

    /// Whether the answer is for the caller alone. A slow one must be deferred as such.
    pub fn is_private(&self) -> bool {
        match self {
            Self::Start(setup) => setup.is_private(),
            Self::QuizOnFile(_, mode, _) => *mode == QuizMode::Private,
            Self::Move(_) | Self::Stop => false,
            Self::Errand(errand) => errand.is_private(),
        }
    }
}

impl Errand {
    fn parse(path: &str, options: &Options) -> Result<Self, Refusal> {
        Ok(match path.split_once(' ').unwrap_or((path, "")) {
            ("review", "") => Self::Review {
                export: options.flag("export"),
            },
            ("leaderboard", "") => leaderboard(options),
            ("stats", "") => Self::Stats(options.user("user")),
            ("help", "") => Self::Help,
            ("deck", action) => Self::Deck(deck(action, options)?),
            ("class", action) => Self::Class(class(action, options)?, options.text("test")),
            ("mydata", "export") => Self::ExportMyData,
            ("mydata", "delete") => Self::DeleteMyData,
            _ => return Err(Refusal::UnknownCommand),
        })
    }

    /// Whether it is a menu that starts a game for the whole channel.
    pub fn leads_to_channel_game(&self) -> bool {
        matches!(self, Self::QuizMenu(..) | Self::TypingMenu(_)) && !self.is_private()
    }

    pub fn is_private(&self) -> bool {
        match self {
            Self::QuizMenu(mode, _) => *mode == QuizMode::Private,
            Self::Class(command, _) => !matches!(
                command,
                ClassCommand::Assign(_) | ClassCommand::Close | ClassCommand::Release
            ),
            Self::Review { .. }
            | Self::Help
            | Self::Deck(_)
            | Self::ExportMyData
            | Self::DeleteMyData => true,
            Self::TypingMenu(_) | Self::Leaderboard(..) | Self::Stats(_) => false,
        }
    }
}

fn required(options: &Options, name: &'static str) -> Result<String, Refusal> {
    options.text(name).ok_or(Refusal::MissingOption(name))
}

fn words(options: &Options) -> Result<Option<Words>, Refusal> {
    match (options.keyword("difficulty"), options.text("deck")) {
        (Some(_), Some(_)) => Err(Refusal::EitherOption("difficulty", "deck")),
        (Some(difficulty), None) => Ok(Some(Words::List(difficulty))),
        (None, deck) => Ok(deck.map(|name| Words::Deck(DeckRef::Named(name)))),
    }
}

fn words_or_default(options: &Options) -> Result<Words, Refusal> {
    Ok(words(options)?.unwrap_or(Words::List(Default::default())))
}

fn hangman(options: &Options) -> Result<Setup, Refusal> {
    match (options.user("player2"), words_or_default(options)?) {
        (Some(_), Words::Deck(_)) => Err(Refusal::EitherOption("player2", "deck")),
        (Some(setter), Words::List(_)) => Ok(Setup::Duel(setter)),
        (None, words) => Ok(Setup::Hangman(words)),
    }
}

fn typing(options: &Options) -> Result<Command, Refusal> {
    let pace = Pace {
        mode: options.keyword("mode").unwrap_or_default(),
        seconds: options.number("seconds"),
    };
    let allowed = pace.mode.allowed_seconds();
    if pace.seconds.is_some_and(|given| !allowed.contains(&given)) {
        return Err(Refusal::OutOfRange("seconds", allowed));
    }
    Ok(match words(options)? {
        Some(words) => Command::Start(Setup::Typing(words, pace)),
        None => Command::Errand(Errand::TypingMenu(pace)),
    })
}

fn quiz(options: &Options) -> Result<Command, Refusal> {
    let (mode, asking) = (
        options.keyword("mode").unwrap_or_default(),
        options.asking(),
    );
    Ok(match (options.text("deck"), options.file()) {
        (Some(_), Some(_)) => return Err(Refusal::EitherOption("deck", "file")),
        (Some(name), None) => Command::Start(Setup::Quiz(DeckRef::Named(name), mode, asking)),
        (None, Some(upload)) => Command::QuizOnFile(upload, mode, asking),
        (None, None) => Command::Errand(Errand::QuizMenu(mode, asking)),
    })
}

fn leaderboard(options: &Options) -> Errand {
    let filter = Filter {
        period: options.keyword("period").unwrap_or_default(),
        difficulty: options.keyword("difficulty"),
        deck: options.text("deck"),
    };
    let implied = filter.deck.is_some().then_some(Board::Quiz);
    Errand::Leaderboard(options.keyword("game").or(implied), filter)
}

fn deck(action: &str, options: &Options) -> Result<DeckCommand, Refusal> {
    Ok(match action {
        "add" => {
            let columns = options.text("columns").map(|text| text.parse());
            let new = NewDeck {
                name: options.text("name"),
                hidden: options.given_flag("hidden"),
                columns: columns.transpose().map_err(|_| Refusal::BadColumns)?,
                commas: options.flag("commas"),
            };
            DeckCommand::Add(options.file(), new)
        }
        "list" => DeckCommand::List,
        "show" => DeckCommand::Show(required(options, "deck")?),
        "export" => DeckCommand::Export(required(options, "deck")?),
        "remove" => DeckCommand::Remove(required(options, "deck")?),
        _ => return Err(Refusal::UnknownCommand),
    })
}

fn class(action: &str, options: &Options) -> Result<ClassCommand, Refusal> {
    Ok(match action {
        "assign" => ClassCommand::Assign(NewTest {
            deck: required(options, "deck")?,
            name: options.text("name"),
            due: options.text("due"),
            feedback: options.keyword("feedback").unwrap_or_default(),
            asking: options.asking(),
        }),
        "report" => ClassCommand::Report,
        "accept" => ClassCommand::Accept {
            prompt: required(options, "prompt")?,
            answer: required(options, "answer")?,
        },
        "close" => ClassCommand::Close,
        "release" => ClassCommand::Release,
        "allow" => ClassCommand::Allow {
            student: options
                .user("student")
                .ok_or(Refusal::MissingOption("student"))?,
            due: options.text("due"),
            retake: options.flag("retake"),
        },
        "grades" => ClassCommand::Grades {
            since: options.text("since"),
        },
        _ => return Err(Refusal::UnknownCommand),
    })
}
