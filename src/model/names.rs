//! The names that people give to decks and tests.

use unicode_normalization::UnicodeNormalization;

/// The longest name of a deck or a test, in characters.
pub const MAX_NAME: u16 = 60;

/// Text that is copied from a PDF has these where a word was hyphenated. XML cannot hold them.
pub const NONCHARACTERS: [char; 2] = ['\u{FFFE}', '\u{FFFF}'];

/// What names are compared by. It is stored, so it must not change.
pub fn name_key(name: &str) -> String {
    single_spaced(name).to_lowercase().nfc().collect()
}

/// With one space between words, and none around them.
pub fn single_spaced(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// A short stand-in for a text, the same in every release.
pub fn fingerprint(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}
