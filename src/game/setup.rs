//! The settings that a game starts from.
//!
//! These travel in button ids and saved games, so add variants at the end and reorder nothing.
//! A new setting belongs in [`GameOptions`].

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::card::marking::Marking;
use crate::card::{DeckRef, LoadedDeck, QuizOptions};
use crate::model::language::Language;
use crate::model::{Difficulty, GameId, Lang, Place, Player, Space, control, keywords};

control! {
    name: "play";
    /// Starts a game in place of the menu that offered it.
    #[derive(Clone, Debug)]
    pub struct StartGame(pub Setup);
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setup {
    Hangman(Words),
    /// Hangman on a word that this player sets.
    Duel(Player),
    Guess(Words),
    Typing(Words, Pace),
    Quiz(DeckRef, QuizMode, QuizOptions),
    Live,
}

impl Setup {
    /// Whether only its player sees the game, which then leaves the channel free.
    pub fn is_private(&self) -> bool {
        matches!(self, Self::Quiz(_, QuizMode::Private, _))
    }

    pub fn marking(&self) -> Option<Marking> {
        match self {
            Self::Quiz(.., options) => Some(options.marking),
            _ => None,
        }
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
                seconds.filter(|&s| Some(s) != mode.usual_seconds())
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Words {
    List(Difficulty),
    Deck(DeckRef),
}

impl Default for Words {
    fn default() -> Self {
        Self::List(Difficulty::default())
    }
}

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

    /// A race's time follows from its passage.
    fn usual_seconds(self) -> Option<u16> {
        match self {
            Self::Survival => Some(3),
            Self::Sprint => Some(60),
            Self::Race => None,
        }
    }
}

/// A typing mode and its time limit: for a word in survival, otherwise for the whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub mode: TypingMode,
    pub seconds: Option<u16>,
}

impl Pace {
    /// Keeps the time limit only where it means the same in `mode`.
    pub fn in_mode(self, mode: TypingMode) -> Self {
        let is_alike = mode.allowed_seconds() == self.mode.allowed_seconds();
        Self {
            mode,
            seconds: self.seconds.filter(|_| is_alike),
        }
    }

    pub fn limit(self) -> Option<Duration> {
        let seconds = self.seconds.or(self.mode.usual_seconds())?;
        Some(Duration::from_secs(seconds.into()))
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

/// How a [`Setup`] is varied. It follows the setup in a button's id, so new settings go at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameOptions {
    /// The language of the words, in place of the server's.
    pub language: Option<Language>,
    /// Only the starter guesses.
    pub solo: bool,
    /// A deck's prompts are the words.
    pub reverse: bool,
    /// A quiz was told not to shuffle.
    pub in_order: bool,
    /// How many of a deck's cards a quiz in order passes over, since earlier ones had them.
    pub start: u16,
}

/// All that is fixed when a game starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameSettings {
    pub id: GameId,
    pub place: Place,
    pub starter: Player,
    pub lang: Lang,
    pub setup: Setup,
    #[serde(default)]
    pub options: GameOptions,
    /// The language of the words.
    #[serde(default)]
    pub language: Language,
    #[serde(default)]
    pub server_language: Language,
    /// The name of the deck in play.
    pub deck: Option<String>,
    /// The deck in play, which is stored apart from the settings.
    #[serde(skip)]
    pub cards: Option<Arc<LoadedDeck>>,
}

impl GameSettings {
    pub fn new(id: GameId, place: Place, starter: Player, lang: Lang, setup: Setup) -> Self {
        Self {
            id,
            place,
            starter,
            lang,
            setup,
            options: GameOptions::default(),
            language: Language::default(),
            server_language: Language::default(),
            deck: None,
            cards: None,
        }
    }

    /// Whether the game is hidden from the rest of the channel. A DM has nobody to hide from.
    pub fn is_ephemeral(&self) -> bool {
        self.setup.is_private() && self.place.guild.is_some()
    }

    pub fn space(&self) -> Space {
        self.place.space(self.starter.id)
    }

    /// Notes the deck that was found, so that "Play again" finds it under any name.
    pub fn play_on(&mut self, deck: &Arc<LoadedDeck>) {
        if let Setup::Quiz(wanted @ (DeckRef::Named(_) | DeckRef::Part(..)), ..)
        | Setup::Hangman(Words::Deck(wanted))
        | Setup::Guess(Words::Deck(wanted))
        | Setup::Typing(Words::Deck(wanted), _) = &mut self.setup
        {
            *wanted = deck.reference();
        }
        self.deck = Some(deck.name.clone());
        self.cards = Some(Arc::clone(deck));
    }

    pub fn is_ranked(&self) -> bool {
        self.unranked().is_none()
    }

    pub fn unranked(&self) -> Option<Unranked> {
        Some(match &self.setup {
            _ if self.place.guild.is_none() => Unranked::Dm,
            Setup::Live => Unranked::Class,
            Setup::Duel(_) => Unranked::SetWord,
            Setup::Quiz(DeckRef::Attached(_), ..) => Unranked::AttachedFile,
            Setup::Quiz(DeckRef::Missed(_), ..) => Unranked::Retry,
            Setup::Quiz(.., options) if options.choices => Unranked::Choices,
            Setup::Quiz(.., options) if options.listen => Unranked::Dictation,
            Setup::Quiz(..) => return None,
            words if words.difficulty().is_none() => Unranked::Deck,
            words if words.changed_seconds().is_some() => Unranked::TimeLimit,
            _ if self.language != self.server_language => Unranked::Language,
            _ => return None,
        })
    }
}

/// Why a game's scores do not compare with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Dm,
    SetWord,
    Deck,
    TimeLimit,
    Language,
    AttachedFile,
    Retry,
    Choices,
    Dictation,
    Class,
}
