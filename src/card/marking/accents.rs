//! Takes accents off the letters of the scripts in which a word stays readable without them.

use std::mem::replace;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Text without accents on its Latin, Greek and Cyrillic letters.
///
/// The marks of other scripts stay, since there they make another letter: かぎ is not かき.
pub fn without_accents(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let mut base_drops_marks = false;
    let kept = text.nfd().filter(|&c| {
        if is_combining_mark(c) {
            return !base_drops_marks;
        }
        base_drops_marks = is_latin(c) || is_greek_or_cyrillic(c);
        true
    });
    kept.map(without_stroke).nfc().collect()
}

/// Text without the macrons and breves by which textbooks show the length of a vowel.
pub fn without_macrons(text: &str) -> String {
    let mut before = ' ';
    let is_kept = |&c: &char| {
        let follows_vowel = "aeiouyAEIOUY".contains(replace(&mut before, c));
        !(follows_vowel && matches!(c, '\u{304}' | '\u{306}'))
    };
    text.nfd().filter(is_kept).nfc().collect()
}

pub fn is_latin(c: char) -> bool {
    c.is_alphabetic() && matches!(c, 'A'..='\u{2AF}' | '\u{1E00}'..='\u{1EFF}')
}

pub fn is_greek_or_cyrillic(c: char) -> bool {
    c.is_alphabetic() && matches!(c, '\u{370}'..='\u{52F}' | '\u{1F00}'..='\u{1FFF}')
}

/// The accented letters that Unicode does not take apart.
pub fn without_stroke(c: char) -> char {
    let mut pairs = "øØłŁđĐħĦı".chars().zip("oOlLdDhHi".chars());
    let pair = pairs.find(|&(stroked, _)| stroked == c);
    pair.map_or(c, |(_, plain)| plain)
}
