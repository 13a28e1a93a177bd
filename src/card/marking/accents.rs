//! Takes accents off the letters of the scripts in which a word stays readable without them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Text without accents on its Latin, Greek and Cyrillic letters.
///
/// The marks of other scripts stay, since there they make another letter: かぎ is not かき.
pub fn without_accents(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let is_accent = |base, _| is_latin(base) || is_greek_or_cyrillic(base);
    let bare = without_marks(text, is_accent);
    bare.map(without_stroke).nfc().collect()
}

/// Text without the macrons and breves by which textbooks show the length of a vowel.
pub fn without_macrons(text: &str) -> String {
    let is_length = |base, mark| "aeiouyAEIOUY".contains(base) && "\u{304}\u{306}".contains(mark);
    without_marks(text, is_length).nfc().collect()
}

/// Decomposed text, without the marks that `drops` holds for, given the letter under each.
fn without_marks(text: &str, drops: fn(char, char) -> bool) -> impl Iterator<Item = char> {
    let mut base = ' ';
    text.nfd().filter(move |&c| {
        let is_mark = is_combining_mark(c);
        base = if is_mark { base } else { c };
        !(is_mark && drops(base, c))
    })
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
