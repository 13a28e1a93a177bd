//! Evens out what different keyboards make of the same text. Capitals and accents stay.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, decompose_compatible, is_combining_mark};

use super::normal::keyboard_form;
use crate::model::single_spaced;

/// Persian writes a half space inside a word, where a plain keyboard gives a space or nothing.
pub const HALF_SPACE: char = '\u{200C}';

/// Text in the letters that every keyboard for its language has.
pub fn plain_letters(text: &str) -> String {
    if text.is_ascii() {
        return text.replace('`', "'");
    }
    let mut letters = String::with_capacity(text.len());
    for c in text.chars() {
        let mut push = |c| push_plain(&mut letters, c);
        match c {
            // Ligatures, Arabic letters in their joined shapes, and half-width kana.
            'Ĳ' | 'ĳ' | 'ŉ' | '…' | '\u{FB00}'..='\u{FEFC}' | '\u{FF61}'..='\u{FFEF}' => {
                decompose_compatible(c, &mut push)
            }
            _ => decompose_canonical(c, &mut push),
        }
    }
    letters.nfc().collect()
}

fn push_plain(letters: &mut String, c: char) {
    const CYRILLIC_VOWELS: &str = "аеиоуыэюяіє";
    let follows = |bases: &str| {
        let base = letters.chars().rfind(|&c| !is_combining_mark(c));
        base.is_some_and(|base| base.to_lowercase().all(|base| bases.contains(base)))
    };
    match c {
        // Russian stress marks, and the dots of ё.
        '\u{300}' | '\u{301}' if follows(CYRILLIC_VOWELS) => {}
        '\u{308}' if follows("е") => {}
        '־' => letters.push('-'),
        // Hebrew and Arabic vowel points, the Arabic stretching line, and hints on drawing emoji.
        '\u{591}'..='\u{5C7}' | '\u{64B}'..='\u{652}' | '\u{670}' | '\u{640}' => {}
        '\u{200D}' | '\u{FE0E}' | '\u{FE0F}' => {}
        // Romanian's comma below is a cedilla on older keyboards.
        '\u{326}' => letters.push('\u{327}'),
        'œ' => letters.push_str("oe"),
        'Œ' => letters.push_str("Oe"),
        'ß' => letters.push_str("ss"),
        'ẞ' => letters.push_str("SS"),
        'ک' => letters.push('ك'),
        'ی' => letters.push('ي'),
        '۰'..='۹' => letters.extend(('٠'..='٩').nth(c as usize - '۰' as usize)),
        '׳' => letters.push('\''),
        '״' => letters.push('"'),
        _ => letters.push(keyboard_form(c)),
    }
}

/// Text with a [`HALF_SPACE`] for each stop between two letters, as in `U.S.A.`
pub fn with_soft_stops(text: &str) -> String {
    let soften = |[before, c, after]: [char; 3]| match c {
        '.' if before.is_alphabetic() && after.is_alphabetic() => HALF_SPACE,
        _ => c,
    };
    in_context(text).map(soften).collect()
}

/// [`plain_letters`], with one space for each run of spaces and punctuation, and beside each unit.
pub fn words_and_gaps(text: &str) -> String {
    if text == " " || text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return text.to_owned();
    }
    let mut spaced = String::with_capacity(text.len());
    for [before, c, after] in in_context(&plain_letters(text)) {
        if !is_gap(before, c, after) {
            spaced.push(c);
            spaced.extend(is_beside_unit(c, after).then_some(' '));
        } else if !spaced.ends_with(' ') {
            spaced.push(' ');
        }
    }
    spaced
}

/// Each character between its neighbours, which are spaces at the ends.
fn in_context(text: &str) -> impl Iterator<Item = [char; 3]> {
    let befores = [' '].into_iter().chain(text.chars());
    let afters = text.chars().skip(1).chain([' ']);
    (befores.zip(text.chars()).zip(afters)).map(|((before, c), after)| [before, c, after])
}

/// Whether a space between two characters is a matter of taste: `5km`, `50%`, `$5`, `20°C`.
fn is_beside_unit(left: char, right: char) -> bool {
    let is_sign = |c| matches!(c, '%' | '‰' | '°' | '℃' | '§' | '$' | '¢'..='¥' | '₠'..='₿');
    (left.is_numeric() && (right.is_alphabetic() || is_sign(right)))
        || (is_sign(left) && right.is_alphanumeric())
}

/// A whole answer as it is compared. An answer without letters keeps its punctuation.
pub fn comparable(text: &str) -> String {
    let compared = if text.contains(char::is_alphanumeric) {
        words_and_gaps(text)
    } else {
        plain_letters(text).replace(char::is_control, "")
    };
    single_spaced(&compared.replace(HALF_SPACE, ""))
}

fn is_gap(before: char, c: char, after: char) -> bool {
    match c {
        // The signs in `1,5`, `.5`, `12:00` and `!=` change the meaning.
        '.' if after.is_numeric() => before == '.' || before.is_alphabetic(),
        ',' | ':' | '/' if after.is_numeric() => !before.is_numeric(),
        '!' | ':' | '/' if after == '=' => false,
        '-' => before == ' ' && after == ' ',
        '.' | ',' | ';' | ':' | '!' | '?' | '¿' | '¡' | '/' | '"' | '~' | '〜' => true,
        '(' | ')' | '[' | ']' | '{' | '}' | '【' | '】' | '「' | '」' => true,
        '。' | '、' | '؟' | '،' | '؛' | '۔' | '।' => true,
        _ => c.is_whitespace() || c.is_control(),
    }
}
