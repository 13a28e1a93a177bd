//! The languages of the interface: one for each folder in `wording/`.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// English first. Each is a Discord locale, such as `sv-SE`.
const CODES: &[&str] = include!(concat!(env!("OUT_DIR"), "/language_codes.rs"));

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lang(usize);

impl Lang {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES.len()).map(Self)
    }

    /// Reads a Discord locale (`sv-SE`) or a POSIX one (`sv_SE.UTF-8`). Another region of the same
    /// language will do, so `es-419` finds `es-ES`. `None` without wording.
    pub fn find(locale: &str) -> Option<Self> {
        let same = |lang: &Self| language(lang.code()).eq_ignore_ascii_case(language(locale));
        let exact = Self::all().find(|lang| lang.code() == locale);
        exact.or_else(|| Self::all().find(same))
    }

    /// As [`Self::find`], with English for the rest.
    pub fn from_locale(locale: &str) -> Self {
        Self::find(locale).unwrap_or(Self::ENGLISH)
    }

    /// Whether every message is translated. Otherwise what players see is, and the rest is English.
    pub fn is_complete(self) -> bool {
        matches!(self.code(), "en" | "fi")
    }

    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// The language's place among [`Self::all`].
    pub fn index(self) -> usize {
        self.0
    }
}

fn language(locale: &str) -> &str {
    locale.split(['-', '_', '.']).next().unwrap_or(locale)
}

impl fmt::Debug for Lang {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

impl Serialize for Lang {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Lang {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::from_locale(&String::deserialize(deserializer)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_language_or_else_english() {
        for (locale, code) in [
            ("fi", "fi"),
            ("Fi", "fi"),
            ("fi_FI.UTF-8", "fi"),
            ("sv_FI.UTF-8", "sv-SE"),
            ("es-419", "es-ES"),
            ("tlh", "en"),
        ] {
            assert_eq!(Lang::from_locale(locale).code(), code);
        }
    }
}
