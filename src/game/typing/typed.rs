//! How typed text is measured.

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::{CHARS_A_WORD, PASTE_MARK};
use crate::game::count;
use crate::model::single_spaced;

/// How well some text was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    /// The characters of the words typed right, each with a space.
    right_chars: usize,
    asked_chars: usize,
    pub(super) slips: usize,
    pub mistyped: Vec<String>,
    pub pasted: bool,
}

impl Typed {
    pub(super) fn grade(asked: &str, typed: &str) -> Self {
        let wanted = comparable(asked);
        let given = comparable(typed);
        let mut grade = Self {
            asked_chars: wanted.chars().count(),
            pasted: typed.contains(PASTE_MARK),
            ..Self::default()
        };
        if grade.pasted {
            grade.slips = grade.asked_chars;
            return grade;
        }
        grade.slips = strsim::damerau_levenshtein(&wanted, &given).min(grade.asked_chars);
        let wanted: Vec<&str> = wanted.split(' ').collect();
        let given: Vec<&str> = given.split(' ').collect();
        let found = found_in_order(&wanted, &given);
        for (word, found) in asked.split_whitespace().zip(found) {
            if found {
                grade.right_chars += word.chars().count() + 1;
            } else {
                grade.mistyped.push(word.to_owned());
            }
        }
        grade
    }

    pub(super) fn add(&mut self, line: Self) {
        self.right_chars += line.right_chars;
        self.asked_chars += line.asked_chars;
        self.slips += line.slips;
        self.mistyped.extend(line.mistyped);
        self.pasted |= line.pasted;
    }

    /// The percentage of characters typed right, rounded down.
    pub fn accuracy(&self) -> u32 {
        let right = 100 * (self.asked_chars - self.slips);
        count(right.checked_div(self.asked_chars).unwrap_or(0))
    }

    pub(super) fn wpm(&self, over: Duration) -> u32 {
        let minutes = over.max(Duration::from_millis(1)).as_secs_f64() / 60.0;
        (f64::from(count(self.right_chars)) / f64::from(CHARS_A_WORD) / minutes).round() as u32
    }
}

/// Ignores case, spacing, composition and the apostrophe that a phone chooses.
fn comparable(text: &str) -> String {
    single_spaced(text)
        .to_lowercase()
        .replace('’', "'")
        .nfc()
        .collect()
}

/// Which of `wanted` are in their longest common subsequence with `given`, so that one skipped or
/// doubled word does not spoil those after it.
fn found_in_order(wanted: &[&str], given: &[&str]) -> Vec<bool> {
    let mut longest = vec![vec![0_usize; given.len() + 1]; wanted.len() + 1];
    for w in (0..wanted.len()).rev() {
        for g in (0..given.len()).rev() {
            longest[w][g] = if wanted[w] == given[g] {
                longest[w + 1][g + 1] + 1
            } else {
                longest[w + 1][g].max(longest[w][g + 1])
            };
        }
    }
    let mut found = vec![false; wanted.len()];
    let mut w = 0;
    let mut g = 0;
    while w < wanted.len() && g < given.len() {
        if wanted[w] == given[g] {
            found[w] = true;
            w += 1;
            g += 1;
        } else if longest[w + 1][g] >= longest[w][g + 1] {
            w += 1;
        } else {
            g += 1;
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wpm_counts_right_words_with_their_spaces() {
        let typed = Typed::grade("plum frog lamp desk", " Plum  frog lump desk");
        assert_eq!(typed.wpm(Duration::from_secs(6)), 30);
        assert_eq!(
            (typed.accuracy(), typed.mistyped),
            (94, vec!["lamp".into()])
        );
    }

    #[test]
    fn a_skipped_or_doubled_word_spoils_no_other() {
        assert_eq!(Typed::grade("a b c d", "a c d").mistyped, ["b"]);
        assert!(Typed::grade("a b c d", "a a b c d").mistyped.is_empty());
    }

    #[test]
    fn pasted_text_earns_nothing() {
        let typed = Typed::grade("plum frog", "p\u{2060}lum frog");
        assert!(typed.pasted);
        assert_eq!(
            (typed.accuracy(), typed.wpm(Duration::from_secs(1))),
            (0, 0)
        );
    }
}
