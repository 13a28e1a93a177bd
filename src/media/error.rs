//! Why a picture or a recording is refused.

use serde::{Deserialize, Serialize};

use super::picture::MAX_MEGAPIXELS;
use super::sound::MAX_SECONDS;
use super::{MAX_DECK_BYTES, MAX_FILE_BYTES, MIB};
use crate::model::{Lang, Overrun};
use crate::render::overrun;
use crate::render::wording::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.cause(Lang::ENGLISH))]
pub enum MediaError {
    /// Past [`MAX_FILE_BYTES`].
    TooLarge,
    /// Past [`MAX_MEGAPIXELS`].
    TooManyPixels,
    /// Past [`MAX_SECONDS`].
    TooLong,
    /// Not a kind of picture or recording that is read.
    Unsupported,
    Damaged,
    /// A recording of no length.
    Empty,
    Overrun(Overrun),
    /// A deck names the file, but does not have it.
    Missing,
    /// Earlier files have used up [`MAX_DECK_BYTES`].
    DeckFull,
    /// Earlier files have used up the time for a deck.
    DeckTooSlow {
        minutes: u64,
    },
}

impl From<Overrun> for MediaError {
    fn from(overrun: Overrun) -> Self {
        Self::Overrun(overrun)
    }
}

impl MediaError {
    /// Plain text that names the file and says what to do about it.
    pub fn wording(self, lang: Lang, file_name: &str) -> String {
        let cause = self.cause(lang);
        t!(lang, "media-error", file = file_name, cause = cause)
    }

    fn cause(self, lang: Lang) -> String {
        match self {
            Self::TooLarge => t!(lang, "media-too-large", most = MAX_FILE_BYTES / MIB),
            Self::TooManyPixels => t!(lang, "media-too-many-pixels", most = MAX_MEGAPIXELS),
            Self::TooLong => t!(lang, "media-too-long", most = MAX_SECONDS),
            Self::Unsupported => t!(lang, "media-unsupported"),
            Self::Damaged => t!(lang, "media-damaged"),
            Self::Empty => t!(lang, "media-empty"),
            Self::Overrun(limit) => t!(lang, "media-overrun", limit = overrun(lang, limit)),
            Self::Missing => t!(lang, "media-missing"),
            Self::DeckFull => t!(lang, "media-deck-full", most = MAX_DECK_BYTES / MIB),
            Self::DeckTooSlow { minutes } => t!(lang, "media-deck-too-slow", minutes = minutes),
        }
    }
}
