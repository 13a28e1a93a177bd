//! A hidden word, and what counts as a guess at it.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::card::marking::without_accents;
use crate::model::Refusal;

const LENGTHS: RangeInclusive<usize> = 2..=40;

/// Letters, spaces, hyphens and apostrophes. A letter is a grapheme, accents and all.
#[derive(Clone, Serialize, Deserialize)]
pub struct Secret(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    /// In lower case.
    Letter(String),
    Word(String),
}

impl Secret {
    pub fn new(text: &str) -> Result<Self, Refusal> {
        let text = tidy(text);
        if !is_spelled_in_letters(&text) {
            return Err(Refusal::WordNotLetters);
        }
        let too_few_letters = letters(&text).count() < *LENGTHS.start();
        if too_few_letters || !LENGTHS.contains(&text.graphemes(true).count()) {
            return Err(Refusal::WordLength);
        }
        Ok(Self(text))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn length(&self) -> usize {
        letters(&self.0).count()
    }

    pub fn has(&self, letter: &str) -> bool {
        letters(&self.0).any(|cell| reveals(letter, cell))
    }

    /// Whether it can be played, at least in part, with the letters A to Z.
    pub fn is_latin(&self) -> bool {
        without_accents(&self.0).contains(|c: char| c.is_ascii_alphabetic())
    }

    /// Ignores case, accents, spaces, hyphens and apostrophes.
    pub fn is(&self, word: &str) -> bool {
        let bare = |text: &str| {
            let folded = without_accents(&caseless::default_case_fold_str(text));
            letters(&folded).collect::<String>()
        };
        bare(&self.0) == bare(word)
    }

    /// Reads a guess. The right word still counts with a question mark or a full stop after it.
    pub fn read_guess(&self, text: &str) -> Option<Guess> {
        let unpunctuated = || Guess::read(text.trim_end().trim_end_matches(['.', '!', '?']));
        Guess::read(text).or_else(|| {
            unpunctuated().filter(|guess| matches!(guess, Guess::Word(word) if self.is(word)))
        })
    }

    /// Each character in turn, or `None` for a letter that none of `guessed` reveals.
    pub fn cells<'a>(&'a self, guessed: &'a [String]) -> impl Iterator<Item = Option<&'a str>> {
        self.0.graphemes(true).map(|cell| {
            let visible = !is_letter(cell) || guessed.iter().any(|letter| reveals(letter, cell));
            visible.then_some(cell)
        })
    }
}

/// Keeps the word out of logs and panic messages.
impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret(..)")
    }
}

impl Guess {
    fn read(text: &str) -> Option<Self> {
        let text = tidy(text);
        if !is_spelled_in_letters(&text) {
            return None;
        }
        let letters = letters(&text).count();
        match letters {
            1 if is_letter(&text) && text.graphemes(true).count() == 1 => {
                Some(Self::Letter(lower(&text)))
            }
            0 | 1 => None,
            _ => Some(Self::Word(text)),
        }
    }

    /// Whether a player's message that is no guess was surely meant as one: a lone digit.
    pub fn is_slip(text: &str) -> bool {
        matches!(text.trim().as_bytes(), [b'0'..=b'9'])
    }
}

pub fn letters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true).filter(|cell| is_letter(cell))
}

/// Whether guessing `letter` uncovers `cell`. A plain letter also uncovers its accented forms.
fn reveals(letter: &str, cell: &str) -> bool {
    if cell.is_ascii() {
        return cell.eq_ignore_ascii_case(letter);
    }
    let cell = lower(cell);
    cell == letter || without_accents(&cell) == letter
}

/// Lower case, with the two Greek sigmas as one letter.
fn lower(letter: &str) -> String {
    letter.to_lowercase().replace('ς', "σ")
}

fn tidy(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    let composed: String = words.join(" ").nfc().collect();
    composed.replace(['’', '´'], "'")
}

fn is_letter(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
}

fn is_spelled_in_letters(text: &str) -> bool {
    // No real letter is this long. A pile of marks would outgrow a message.
    const MAX_LETTER_BYTES: usize = 24;
    text.graphemes(true).all(|cell| {
        matches!(cell, " " | "-" | "'") || is_letter(cell) && cell.len() <= MAX_LETTER_BYTES
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mask(word: &str, guessed: &[&str]) -> String {
        let guessed: Vec<String> = guessed.iter().map(|&letter| letter.into()).collect();
        let secret = Secret::new(word).unwrap();
        secret.cells(&guessed).map(|c| c.unwrap_or("_")).collect()
    }

    #[test]
    fn a_plain_letter_reveals_its_accented_forms_but_not_the_reverse() {
        assert_eq!(mask("Crème pie", &["e", "c"]), "C_è_e __e");
        assert_eq!(mask("Cre\u{300}me", &["è"]), "__è__");
        assert_eq!(mask("l’arc-en-ciel", &[]), "_'___-__-____");
        assert_eq!(mask("σοφός", &["σ"]), "σ___ς");
    }

    #[test]
    fn the_whole_word_matches_with_or_without_accents() {
        let secret = Secret::new("Crème pie").unwrap();
        assert!(secret.is("creme PIE") && secret.is("crème-pie"));
        assert!(!secret.is("creme"));
    }

    #[test]
    fn only_letters_make_a_guess_or_a_secret() {
        assert_eq!(Guess::read(" Ä "), Some(Guess::Letter("ä".into())));
        for text in ["", "7", "-", "a'", "r2d2", "🙂", "a?"] {
            assert_eq!(Guess::read(text), None, "{text}");
        }
        for text in ["a", "a-", "r2d2", &"a".repeat(41)] {
            assert!(Secret::new(text).is_err(), "{text}");
        }
    }
}
