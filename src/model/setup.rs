//! The settings that a game starts from.
//!
//! These travel in button ids and saved games, so add variants at the end and reorder nothing.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::keyword::keywords;
use super::{DeckId, GameId, Lang, Place, Player, Space, TestId};
use crate::card::marking::Marking;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setup {
    Hangman(Words),
    /// Hangman on a word that this player sets.
    Duel(Player),
    Guess(Words),
    Typing(Words, Pace),
    Quiz(DeckRef, QuizMode, Asking),
    Live(DeckRef, Option<u16>, Asking),
}

impl Setup {
    /// Whether only its player sees the game, which then leaves the channel free.
    pub fn is_private(&self) -> bool {
        matches!(self, Self::Quiz(_, QuizMode::Private, _))
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        match self {
            Self::Hangman(Words::List(level))
            | Self::Guess(Words::List(level))
            | Self::Typing(Words::List(level), _) => Some(*level),
            _ => None,
        }
    }

    /// A typing game's time limit, where it is not the usual one.
    pub fn changed_seconds(&self) -> Option<u16> {
        match self {
            Self::Typing(_, Pace { mode, seconds }) => {
                seconds.filter(|&s| s != mode.usual_seconds())
            }
            _ => None,
        }
    }

    /// Whether everyone who plays it faces the same task, so that scores compare.
    fn is_standard(&self) -> bool {
        match self {
            Self::Hangman(_) | Self::Guess(_) | Self::Typing(..) => {
                self.difficulty().is_some() && self.changed_seconds().is_none()
            }
            Self::Quiz(DeckRef::Named(_) | DeckRef::Saved(_), _, asking) => !asking.choices,
            Self::Quiz(..) | Self::Duel(_) | Self::Live(..) => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Words {
    List(Difficulty),
    Deck(DeckRef),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DeckRef {
    /// The saved deck of this name, or else the built-in one.
    Named(String),
    Saved(DeckId),
    /// The file that this game was started on.
    Attached(GameId),
    /// The cards missed in this game.
    Missed(GameId),
}

/// What deck names are compared by.
pub fn deck_key(name: &str) -> String {
    let words: Vec<&str> = name.split_whitespace().collect();
    words.join(" ").to_lowercase().nfc().collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}
keywords!(Difficulty { Easy = "easy", Normal = "normal", Hard = "hard" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TypingMode {
    #[default]
    Survival,
    Sprint,
    Race,
}
keywords!(TypingMode { Survival = "survival", Sprint = "sprint", Race = "race" });

impl TypingMode {
    pub fn allowed_seconds(self) -> RangeInclusive<u16> {
        match self {
            Self::Survival => 2..=30,
            Self::Sprint | Self::Race => 10..=120,
        }
    }

    fn usual_seconds(self) -> u16 {
        match self {
            Self::Survival => 3,
            Self::Sprint => 60,
            Self::Race => 90,
        }
    }
}

/// A typing mode and its time limit: for a word in survival, otherwise for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub mode: TypingMode,
    pub seconds: Option<u16>,
}

impl Pace {
    pub fn limit(self) -> Duration {
        Duration::from_secs(self.seconds.unwrap_or(self.mode.usual_seconds()).into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuizMode {
    #[default]
    Solo,
    Private,
    Race,
}
keywords!(QuizMode { Solo = "solo", Private = "private", Race = "race" });

/// How a deck's cards are put to a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asking {
    pub shuffle: bool,
    pub reverse: bool,
    pub choices: bool,
    pub marking: Marking,
    pub count: Option<u16>,
}

/// All that is fixed when a game starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub id: GameId,
    pub place: Place,
    pub starter: Player,
    pub lang: Lang,
    pub setup: Setup,
    /// The name of the deck in play.
    pub deck: Option<String>,
    /// The test that a live round is recorded as.
    pub test: Option<TestId>,
}

impl Terms {
    pub fn space(&self) -> Space {
        self.place.space(self.starter.id)
    }

    pub fn is_ranked(&self) -> bool {
        self.place.guild.is_some() && self.setup.is_standard()
    }
}
