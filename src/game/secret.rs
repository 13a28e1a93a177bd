//! A hidden word, and what counts as a guess at it.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_script::UnicodeScript;
use unicode_segmentation::UnicodeSegmentation;

use crate::card::marking::{plain_letters, without_accents};
use crate::model::language::Language;
use crate::model::{Refusal, single_spaced};

const LENGTHS: RangeInclusive<usize> = 2..=40;

/// Letters, spaces, hyphens and apostrophes. A letter is a grapheme, accents and all.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Secret {
    text: String,
    language: Language,
}

/// A stored secret that names no language is in English.
#[derive(Deserialize)]
#[serde(untagged)]
enum Stored {
    Text(String),
    InLanguage { text: String, language: Language },
}

impl From<Stored> for Secret {
    fn from(stored: Stored) -> Self {
        let (text, language) = match stored {
            Stored::Text(text) => (text, Language::English),
            Stored::InLanguage { text, language } => (text, language),
        };
        Self { text, language }
    }
}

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
        Ok(Self {
            text,
            language: Language::English,
        })
    }

    /// Makes the language's own letters, such as the Finnish `ä`, need a guess of their own.
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn length(&self) -> usize {
        letters(&self.text).count()
    }

    pub fn has(&self, letter: &str) -> bool {
        letters(&self.text).any(|cell| self.reveals(letter, cell))
    }

    /// False for a guess in a script that the word is not written in. That says nothing about the
    /// word, and is most likely the wrong keyboard, so it should cost nothing.
    pub fn could_match(&self, guess: &Guess) -> bool {
        let (Guess::Letter(guess) | Guess::Word(guess)) = guess;
        let scripts = |text: &str| -> Vec<_> {
            let letters = text.chars().filter(|c| c.is_alphabetic());
            letters.map(|letter| letter.script_extension()).collect()
        };
        let own = scripts(&self.text);
        let is_own = |guessed| own.iter().any(|own| !own.intersection(guessed).is_empty());
        scripts(guess).into_iter().any(is_own)
    }

    /// Whether the word can be played, at least in part, with the letters A to Z.
    pub fn is_latin(&self) -> bool {
        without_accents(&self.text).contains(|c: char| c.is_ascii_alphabetic())
    }

    /// Ignores case, accents, spaces, hyphens and apostrophes, but not the language's own letters.
    pub fn is(&self, word: &str) -> bool {
        self.bare(&self.text) == self.bare(word)
    }

    /// Whether a hint gives the word away, as `le piano` does for `piano`.
    pub fn is_spelled_in(&self, hint: &str) -> bool {
        // A shorter word is often inside another by chance, as `cat` is in `domesticated`.
        const TELLING_BYTES: usize = 4;
        match self.bare(&self.text) {
            word if word.len() >= TELLING_BYTES => self.bare(hint).contains(&word),
            _ => hint
                .split([' ', '\'', '’', '-', '/'])
                .any(|part| self.is(part)),
        }
    }

    /// Whether `word` could be this one, given its length and where the `tried` letters are.
    pub fn fits<'a>(&self, word: &str, mut tried: impl Iterator<Item = &'a str>) -> bool {
        let agree_on = |letter| {
            let mut pairs = letters(&self.text).zip(letters(word));
            pairs.all(|(own, given)| self.reveals(letter, own) == self.reveals(letter, given))
        };
        letters(word).count() == self.length()
            && (self.text.contains([' ', '-']) || !word.contains(' '))
            && tried.all(agree_on)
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
        self.text.graphemes(true).map(|cell| {
            let visible =
                !is_letter(cell) || guessed.iter().any(|letter| self.reveals(letter, cell));
            visible.then_some(cell)
        })
    }

    /// Whether guessing `letter` uncovers `cell`. A plain letter also uncovers the accented
    /// letters, ligatures and conjuncts that it is a part of.
    fn reveals(&self, letter: &str, cell: &str) -> bool {
        if cell.is_ascii() {
            return cell.eq_ignore_ascii_case(letter);
        }
        let cell = lower(cell);
        if self.is_own_letter(&cell) {
            return cell == letter;
        }
        let letter = as_typed(letter);
        let cell = as_typed(&cell);
        let parts: Vec<char> = without_accents(&cell).nfkd().collect();
        // が is a letter of its own, and not an accented か.
        let is_voiced_kana = parts.contains(&'\u{3099}') || parts.contains(&'\u{309A}');
        let is_part = matches!(Vec::from_iter(letter.nfkd())[..], [only] if parts.contains(&only));
        letter == cell || (is_part && !is_voiced_kana)
    }

    fn bare(&self, text: &str) -> String {
        let bare = |cell| match lower(cell) {
            own if self.is_own_letter(&own) => own,
            other => without_accents(&as_typed(&other)),
        };
        letters(&tidy(text)).map(bare).collect()
    }

    fn is_own_letter(&self, cell: &str) -> bool {
        cell.chars().all(|c| self.language.has_own_letter(c))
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
        match letters(&text).count() {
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

/// A letter in lower case as a plain keyboard has it: without points, and not in its final form.
fn as_typed(letter: &str) -> String {
    let medial = |c| match c {
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        _ => c,
    };
    let plain = plain_letters(letter).replace('æ', "ae");
    plain.chars().map(medial).collect()
}

/// Lower case, with the two Greek sigmas as one letter.
fn lower(letter: &str) -> String {
    letter.to_lowercase().replace('ς', "σ")
}

fn tidy(text: &str) -> String {
    let composed: String = single_spaced(text).nfc().collect();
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
    fn a_plain_letter_reveals_its_pointed_final_and_joined_forms() {
        assert_eq!(mask("מֶלֶךְ", &["מ", "כ"]), "מֶ_ךְ");
        assert_eq!(mask("أَسَد", &["ا", "س"]), "أَسَ_");
        assert_eq!(mask("cœur", &["e"]), "_œ__");
        assert_eq!(mask("कक्षा", &["ष"]), "_क्षा");
        assert_eq!(mask("학교", &["ㅎ"]), "학_");
        assert_eq!(mask("かがみ", &["か"]), "か__");
        assert!(Secret::new("מֶלֶךְ").unwrap().is("מלך"));
        assert!(Secret::new("cœur").unwrap().is("COEUR"));
    }

    #[test]
    fn a_languages_own_letters_need_their_own_guess() {
        let secret = Secret::new("Sää").unwrap().in_language(Language::Finnish);
        assert!(secret.has("ä") && !secret.has("a"));
        assert!(secret.is("SÄÄ") && !secret.is("saa"));
        let secret = Secret::new("añadí").unwrap().in_language(Language::Spanish);
        assert!(secret.has("i") && !secret.has("n") && secret.is("añadi"));
    }

    #[test]
    fn a_secret_is_stored_with_its_language_and_read_without_one() {
        let released: Secret = serde_json::from_str(r#""sää""#).unwrap();
        assert!(released.has("a"));
        let stored = serde_json::to_string(&released.in_language(Language::Finnish)).unwrap();
        assert!(!serde_json::from_str::<Secret>(&stored).unwrap().has("a"));
    }

    #[test]
    fn a_guess_in_another_script_cannot_match() {
        let could_match = |word, guess| {
            Secret::new(word)
                .unwrap()
                .could_match(&Guess::read(guess).unwrap())
        };
        assert!(could_match("кошка", "ж") && could_match("ice cream", "ä"));
        assert!(!could_match("кошка", "k") && !could_match("кошка", "koshka"));
        assert!(!could_match("ice cream", "с"));
    }

    #[test]
    fn the_whole_word_matches_with_or_without_accents() {
        let secret = Secret::new("Crème pie").unwrap();
        assert!(secret.is("creme PIE") && secret.is("crème-pie"));
        assert!(!secret.is("creme"));
    }

    #[test]
    fn a_hint_spells_a_word_wherever_it_holds_it_but_for_a_short_one_by_chance() {
        for (word, hint, is_spelled) in [
            ("piano", "le piano", true),
            ("piano", "Pianoforte", true),
            ("hotel", "l'hôtel (m.)", true),
            ("ice cream", "an ice-cream cone", true),
            ("bus", "l’autobus, le bus", true),
            ("cat", "a domesticated hunter", false),
            ("piano", "it has 88 keys", false),
        ] {
            let secret = Secret::new(word).unwrap();
            assert_eq!(secret.is_spelled_in(hint), is_spelled, "{hint}");
        }
    }

    #[test]
    fn a_word_fits_if_nothing_on_the_board_rules_it_out() {
        let fits = |word| {
            Secret::new("shop")
                .unwrap()
                .fits(word, ["s", "o", "l"].into_iter())
        };
        assert!(fits("snow") && fits("STOP"));
        for word in ["nice", "soon", "slow", "snows", "s no w"] {
            assert!(!fits(word), "{word}");
        }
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
