//! Endings that stand for a second form of the word before them: `amigo/a`, `heureux (-se)`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::card::language::table;
use crate::card::marking::small_words::{self, Kind};
use crate::card::marking::without_accents;

static KNOWN: LazyLock<HashMap<&str, &str>> =
    LazyLock::new(|| table(include_str!("endings.txt")).collect());

/// Endings that are words too, and so count only after a German noun.
const NOUN_ENDINGS: [&str; 5] = ["in", "innen", "en", "er", "nen"];

const HYPHENS: [char; 4] = ['-', '–', '‐', '~'];
/// Signs which say that a form has an umlaut, but not where.
const UMLAUTS: [char; 4] = ['¨', '"', '\u{308}', '⸚'];

/// Whether a word is written as an ending: `-e`, `¨-er`.
pub fn is_marked(word: &str) -> bool {
    let letters = word.trim_start_matches(|c| HYPHENS.contains(&c) || UMLAUTS.contains(&c));
    let marks = &word[..word.len() - letters.len()];
    marks.contains(|c| !"~\"".contains(c)) && letters.chars().all(char::is_alphabetic)
}

/// Whether an item that comes after an ending is one more: the `os` of `bueno/a/os`.
pub fn is_further(item: &str) -> bool {
    is_marked(item) || item.chars().count() <= 2 || NOUN_ENDINGS.contains(&item)
}

/// Whether `ending` is one of `word`, even if its form is not known.
pub fn follows(word: &str, ending: &str) -> bool {
    let is_word = word.ends_with(char::is_alphabetic) && !is_marked(word);
    is_word && (is_marked(ending) || inflect(word, ending).is_some())
}

/// The form of `word` that `ending` stands for, if that is known.
pub fn inflect(word: &str, ending: &str) -> Option<String> {
    if !word.ends_with(char::is_alphabetic) || is_marked(word) {
        return None;
    }
    let letters = ending.trim_start_matches(HYPHENS);
    let stem = if is_marked(ending) {
        known_stem(word, letters).or_else(|| known_stem(word, &format!("-{letters}")))?
    } else {
        known_stem(word, ending).filter(|_| takes_unmarked(word, ending))?
    };
    // Spanish drops the accent of a last syllable that is no longer last: `alemán`, `alemana`.
    let last_syllable = stem.char_indices().nth_back(1).map_or(0, |(at, _)| at);
    Some(match stem.split_at(last_syllable) {
        (start, end @ ("án" | "és" | "ón" | "ín")) => {
            [start, &without_accents(end), letters].concat()
        }
        _ => [stem, letters].concat(),
    })
}

/// The word and the ending of `Fahrer*in` or `ami·e`.
pub fn split_inclusive(word: &str) -> Option<(&str, &str)> {
    let parts = word.split_once(['*', ':', '_', '·']);
    parts.filter(|(stem, ending)| inflect(stem, ending).is_some())
}

fn known_stem<'a>(word: &'a str, ending: &str) -> Option<&'a str> {
    KNOWN.get(ending)?.split_whitespace().find_map(|fit| {
        let (kept, replaced) = fit.split_once('|').unwrap_or((fit, ""));
        let stem = word.strip_suffix(replaced)?;
        stem.ends_with(kept).then_some(stem)
    })
}

/// Tells `bon/ne` from `non/ne`, `Lehrer/in` from `at/in`, and `book/s` from `km/s`.
fn takes_unmarked(word: &str, ending: &str) -> bool {
    match small_words::kinds(word) {
        [] if NOUN_ENDINGS.contains(&ending) => word.starts_with(char::is_uppercase),
        [] => word.chars().count() > 2,
        kinds => kinds.contains(&Kind::Article) && ending == "e",
    }
}
