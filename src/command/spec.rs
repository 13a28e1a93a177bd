//! What a declared command tells the front ends.

use futures_util::future::BoxFuture;

use super::{Argument, Call, Completion, OptionKind, Options};
use crate::model::Refusal;
use crate::render::Entry;
use crate::render::wording::Phrasebook;

/// Implemented by [`command!`](super::command).
pub trait Command: OptionSet {
    const PATH: Path;
}

pub trait OptionSet: Sized {
    fn options() -> &'static [OptionSpec];
    fn read(options: &Options) -> Result<Self, Refusal>;
}

/// A command's name. Discord grants access by the top-level name, so subcommands inherit theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    pub top: &'static str,
    pub sub: Option<&'static str>,
    pub access: Access,
    pub in_dms: bool,
}

/// Who may use a command until a server says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Everyone,
    /// Manage Messages.
    Teachers,
    /// Manage Server.
    Admins,
}

impl Path {
    pub const fn new(top: &'static str) -> Self {
        Self {
            top,
            sub: None,
            access: Access::Everyone,
            in_dms: true,
        }
    }

    pub const fn only_for(self, access: Access) -> Self {
        Self { access, ..self }
    }

    pub const fn only_in_servers(self) -> Self {
        Self {
            in_dms: false,
            ..self
        }
    }

    pub const fn sub(self, name: &'static str) -> Self {
        Self {
            sub: Some(name),
            ..self
        }
    }

    pub fn words(self) -> impl Iterator<Item = &'static str> {
        [self.top].into_iter().chain(self.sub)
    }

    /// The message `command-<path>`. `None` where the language lacks it.
    pub fn description(self, book: &Phrasebook) -> Option<String> {
        book.find(&format!("command-{}", self.hyphenated()), None)
    }

    /// The message `option-<path>-<name>`, or else `option-<name>`.
    pub fn option_description(self, book: &Phrasebook, name: &str) -> Option<String> {
        book.find(&format!("option-{}-{name}", self.hyphenated()), None)
            .or_else(|| book.find(&format!("option-{name}"), None))
    }

    fn hyphenated(self) -> String {
        self.words().collect::<Vec<_>>().join("-")
    }
}

#[derive(Clone, Copy)]
pub struct CommandSpec {
    pub path: Path,
    pub options: &'static [OptionSpec],
}

type Suggest = fn(Call, Completion) -> BoxFuture<'static, Result<Vec<Entry>, Refusal>>;

#[derive(Clone, Copy)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: OptionKind,
    pub required: bool,
    pub suggest: Option<Suggest>,
}

impl OptionSpec {
    pub const fn of<A: Argument>(name: &'static str) -> Self {
        Self {
            name,
            kind: A::KIND,
            required: A::REQUIRED,
            suggest: None,
        }
    }

    pub const fn suggested_by(self, suggest: Suggest) -> Self {
        Self {
            suggest: Some(suggest),
            ..self
        }
    }
}
