//! Which deck is meant.

use serde::{Deserialize, Serialize};

use super::Part;
use crate::model::{DeckId, GameId, GuildId, Space, UserId, name_key};

/// The way to a deck. It travels in button ids, and is stored with suspended games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DeckRef {
    /// What someone has typed: the saved deck of this name, or else the built-in one.
    Named(String),
    Saved(DeckId),
    /// The file that this game was started on.
    Attached(GameId),
    /// The cards missed in this game.
    Missed(GameId),
    Part(Box<DeckRef>, Part),
    BuiltIn(String),
    /// Copies of cards that no deck has any more.
    #[default]
    Loose,
}

impl DeckRef {
    pub fn with_part(self, part: Option<Part>) -> Self {
        match part {
            Some(part) => Self::Part(Box::new(self), part),
            None => self,
        }
    }

    /// The whole deck, and the part of it that is meant.
    pub fn split(&self) -> (&Self, Option<Part>) {
        match self {
            Self::Part(whole, part) => (whole, Some(*part)),
            whole => (whole, None),
        }
    }
}

/// The deck that a game, a test or a course has its cards from. It is stored with suspended games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    /// Saved, built in, attached or loose.
    pub source: DeckRef,
    pub name: String,
    /// The language to answer in.
    pub language: Option<String>,
    pub reversed: bool,
    /// Where the cards stand in the whole deck, if they are only a part.
    pub part: Option<Part>,
    /// `None` unless a server has saved the deck.
    pub server: Option<GuildId>,
    /// Who last saved the deck, or set the test.
    pub author: Option<UserId>,
    /// For `/class` alone.
    pub hidden: bool,
    /// Grows with every change to a saved deck.
    pub revision: u32,
}

impl Identity {
    pub fn built_in(name: &str) -> Self {
        let name = name_key(name);
        Self {
            source: DeckRef::BuiltIn(name.clone()),
            name,
            ..Self::default()
        }
    }

    /// `None` unless the deck is a saved one.
    pub fn id(&self) -> Option<DeckId> {
        match self.source {
            DeckRef::Saved(id) => Some(id),
            _ => None,
        }
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.source, DeckRef::BuiltIn(_))
    }

    /// Whether the deck is saved or built in, so that [`Self::reference`] keeps finding it.
    pub fn is_lasting(&self) -> bool {
        self.is_built_in() || self.id().is_some()
    }

    pub fn reference(&self) -> DeckRef {
        self.source.clone().with_part(self.part)
    }

    /// Where a saved deck that `user` has cards from is kept.
    pub fn space(&self, user: UserId) -> Space {
        Space::of(self.server, user)
    }
}
