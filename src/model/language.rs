//! The languages that the built-in words come in.

use serde::{Deserialize, Serialize};

use super::Lang;
use super::keyword::keywords;

/// A language to play in. [`Lang`] is the language of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Finnish,
    Swedish,
    German,
    French,
    Spanish,
}
keywords!(Language {
    English = "english",
    Finnish = "finnish",
    Swedish = "swedish",
    German = "german",
    French = "french",
    Spanish = "spanish",
});

impl Language {
    /// The ISO 639-1 code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Finnish => "fi",
            Self::Swedish => "sv",
            Self::German => "de",
            Self::French => "fr",
            Self::Spanish => "es",
        }
    }

    /// The interface in this language.
    pub fn wording(self) -> Lang {
        Lang::from_locale(self.code())
    }

    /// The letters in lower case, in the language's order. Any other accented letter, such as the
    /// French `é`, is a form of a plain one.
    pub fn alphabet(self) -> &'static str {
        match self {
            Self::English | Self::French => "abcdefghijklmnopqrstuvwxyz",
            Self::Finnish | Self::Swedish => "abcdefghijklmnopqrstuvwxyzåäö",
            Self::German => "abcdefghijklmnopqrstuvwxyzäöüß",
            Self::Spanish => "abcdefghijklmnñopqrstuvwxyz",
        }
    }

    /// Whether a lower-case letter is one that the language has beside A to Z.
    pub fn has_own_letter(self, letter: char) -> bool {
        !letter.is_ascii() && self.alphabet().contains(letter)
    }
}
