//! The form in which typed answers are stored and grouped. It is in the database, so it cannot change.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::card::tidy;

const FINAL_PUNCTUATION: [char; 13] = [
    '.', '!', '?', ',', ';', ':', '。', '、', '؟', '،', '۔', '।', ' ',
];

/// Spanish writes the final mark at the start as well.
const OPENING_PUNCTUATION: [char; 3] = ['¿', '¡', ' '];

/// Text without the differences that standard marking ignores: case, Unicode composition, extra
/// spaces, the style of quotes and final punctuation.
pub fn normal_form(text: &str) -> String {
    let text = tidy(text);
    let folded = if text.is_ascii() {
        text.to_ascii_lowercase().replace('`', "'")
    } else {
        // Turkish İ folds to an i with a second dot.
        let keys = fold(&text).collect::<String>().replace("i\u{307}", "i");
        tidy(&keys.replace('…', "..."))
    };
    let spaced = without_optional_spaces(&folded);
    let bare = spaced
        .trim_start_matches(OPENING_PUNCTUATION)
        .trim_end_matches(FINAL_PUNCTUATION);
    // An answer that is nothing but punctuation is about that punctuation.
    if bare.is_empty() {
        spaced
    } else {
        bare.to_owned()
    }
}

/// The characters of a text, decomposed and in one case.
fn fold(text: &str) -> impl Iterator<Item = char> {
    text.nfd().default_case_fold().map(keyboard_form)
}

/// The key that people press for a typographic or full-width character.
pub fn keyboard_form(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    match c {
        '‘' | '’' | '‚' | '´' | '`' | '｀' | 'ʼ' | '′' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‐' | '‑' | '–' | '—' | '−' => '-',
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    }
}

/// Drops the spaces that are a matter of taste: round a slash, and before punctuation.
fn without_optional_spaces(text: &str) -> String {
    let mut closed = String::with_capacity(text.len());
    for word in text.split(' ') {
        let is_attached = closed.ends_with('/') || word.starts_with(['/', ',', ';', ':', '!', '?']);
        if !closed.is_empty() && !is_attached {
            closed.push(' ');
        }
        closed.push_str(word);
    }
    closed
}
