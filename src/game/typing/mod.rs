//! The typing games, and how typed text is measured.

pub mod race;
pub mod sprint;
pub mod survival;

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::{Act, Input, Move, Played, WordSource, count};
use crate::model::{Player, Refusal, Time, single_spaced};
use crate::wordlist::Word;

/// An invisible character that prompts carry, so that a copy can be told from typing.
pub const PASTE_MARK: char = '\u{2060}';
/// Faster than this is not typing, and is unranked.
pub const MAX_WPM: u32 = 250;
/// The standard word, by which speed is measured.
const CHARS_A_WORD: u32 = 5;
/// Longer than usual, since only the typist is kept waiting and a lost word ends their game.
const GRACE: Duration = Duration::from_secs(2);

/// Where a game for one typist stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Ready,
    /// With the time that the prompt appeared, once that is known.
    Asking(Option<Time>),
    Over,
    CalledOff,
}

/// What a move means in a game for one typist.
enum Turn<'a> {
    Start,
    /// With the time since the prompt appeared.
    Answer(&'a str, Duration),
}

impl Phase {
    fn read<'a>(self, typist: &Player, played: Move<'a>) -> Played<Turn<'a>> {
        let Move { at, input, .. } = played;
        if played.player.id != typist.id {
            return input.turn_down(Refusal::SomeoneElsesGame(typist.clone()));
        }
        match (self, input) {
            (Self::Ready, Input::Chat(_) | Input::Text(_) | Input::Press(Act::Start)) => {
                Ok(Some(Turn::Start))
            }
            (Self::Asking(Some(shown)), Input::Chat(text) | Input::Text(text)) if at >= shown => {
                Ok(Some(Turn::Answer(text, at.since(shown))))
            }
            // Whatever was sent before the prompt appeared is no answer to it.
            _ => input.turn_down(Refusal::Stale),
        }
    }

    fn has_started(self) -> bool {
        matches!(self, Self::Asking(_) | Self::Over)
    }

    fn is_over(self) -> bool {
        matches!(self, Self::Over | Self::CalledOff)
    }

    fn stop(&mut self) {
        *self = if self.has_started() {
            Self::Over
        } else {
            Self::CalledOff
        };
    }

    fn shown(&mut self, at: Time) {
        if let Self::Asking(shown) = self {
            shown.get_or_insert(at);
        }
    }

    fn shown_at(self) -> Option<Time> {
        match self {
            Self::Asking(shown) => shown,
            _ => None,
        }
    }
}

/// Deals words in a fixed order, and starts over when they run out.
#[derive(Clone, Debug)]
pub struct Dealer {
    words: WordSource,
    order: Vec<u32>,
    dealt: usize,
}

impl Dealer {
    /// `order` holds places in `words`, and is not empty.
    pub fn new(words: WordSource, order: Vec<u32>) -> Self {
        Self {
            words,
            order,
            dealt: 0,
        }
    }

    fn deal(&mut self) -> Word {
        let place = self.order[self.dealt % self.order.len()];
        self.dealt += 1;
        self.words.word(place)
    }

    fn deal_line(&mut self, words: usize) -> String {
        let line: Vec<String> = (0..words).map(|_| self.deal().text).collect();
        line.join(" ")
    }
}

/// How well some text was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    /// The characters of the words typed right, each with a space.
    right_chars: usize,
    asked_chars: usize,
    slips: usize,
    pub mistyped: Vec<String>,
    pub pasted: bool,
}

impl Typed {
    fn grade(asked: &str, typed: &str) -> Self {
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
        for (word, found) in asked
            .split_whitespace()
            .zip(found_in_order(&wanted, &given))
        {
            if found {
                grade.right_chars += word.chars().count() + 1;
            } else {
                grade.mistyped.push(word.to_owned());
            }
        }
        grade
    }

    fn add(&mut self, line: Self) {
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

    fn wpm(&self, over: Duration) -> u32 {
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
