//! Finds the cards that may be marked against their author's meaning.

use std::collections::HashSet;

use super::grammar::{comma_items, count_gaps, has_slash_in_phrase, is_sentence, plain_items};
use super::keyboard::comparable;
use super::{AnswerKey, Marking};
use crate::card::{Card, Commas};

/// Textbooks number a word's senses and its classes of inflection no higher than these.
const MAX_DIGITS: usize = 2;
const ROMAN_NUMERALS: [&str; 9] = ["II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];
/// A deck has a habit if it reads this many lists one way for each that it reads the other.
const HABIT: usize = 2;
const MAX_EXAMPLES: usize = 4;

/// Why a card is doubtful. One with several causes has the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// A number or a sign that may be a textbook's notation: `vapen 5`.
    Leftover,
    /// `to do/conduct studies`, or `Fachmann/-frau`.
    SlashInPhrase,
    /// A list that is read otherwise than most in its deck.
    OddList,
}

/// Each doubtful card's cause and position, by cause. `key` is that of `cards`.
pub fn doubts(cards: &[Card], key: &AnswerKey) -> Vec<(Doubt, usize)> {
    let lists_synonyms = |(position, card): (usize, &Card)| {
        is_list(card).then(|| key.commas(position) == Commas::Synonyms)
    };
    let lists = Vec::from_iter(cards.iter().enumerate().map(lists_synonyms));
    let counts = [false, true].map(|way| lists.iter().filter(|&&list| list == Some(way)).count());
    let is_odd = |way: bool| counts[usize::from(!way)] >= HABIT * counts[usize::from(way)];
    let doubt = |(position, card): (usize, &Card)| {
        let is_guessed = card.commas == Commas::Inferred;
        let of_list = (is_guessed && lists[position].is_some_and(is_odd)).then_some(Doubt::OddList);
        Some((of_notation(card, key).or(of_list)?, position))
    };
    let mut doubts = Vec::from_iter(cards.iter().enumerate().filter_map(doubt));
    doubts.sort_unstable();
    doubts
}

fn is_list(card: &Card) -> bool {
    comma_items(&card.answer).len() > 1
        && !is_sentence(card.answer.stored())
        && count_gaps(&card.prompt) < 2
}

fn of_notation(card: &Card, key: &AnswerKey) -> Option<Doubt> {
    let answer = card.answer.stored();
    if !answer.contains(|c: char| c.is_ascii_digit() || "IVX|+/／".contains(c)) {
        return None;
    }
    let items = plain_items(answer);
    let words = || items.iter().flat_map(|item| item.split([' ', '/']));
    let prompt = card.prompt.stored();
    let in_prompt: HashSet<&str> = prompt.split(|c: char| !c.is_alphanumeric()).collect();
    let is_stray_number = |word: &str| is_number(word) && !in_prompt.contains(unpunctuated(word));
    // Anywhere else, `I` is more likely English.
    let has_roman_one =
        |item: &String| item.starts_with(char::is_lowercase) && item.split(' ').nth(1) == Some("I");
    let has_number =
        words().any(is_stray_number) || (!key.is_english() && items.iter().any(has_roman_one));
    let is_word = |word: &str| word.len() > 1 && word.chars().any(char::is_alphabetic);
    let has_word = words().any(|word| is_word(word) && !is_number(word));
    if has_word && (words().any(is_sign) || (has_number && !is_sentence(answer))) {
        Some(Doubt::Leftover)
    } else {
        let has_slash = items.iter().any(|item| has_slash_in_phrase(item));
        has_slash.then_some(Doubt::SlashInPhrase)
    }
}

fn is_number(word: &str) -> bool {
    let word = unpunctuated(word);
    let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
    (is_digits && (1..=MAX_DIGITS).contains(&word.len())) || ROMAN_NUMERALS.contains(&word)
}

fn is_sign(word: &str) -> bool {
    word.starts_with(['|', '+']) || word.ends_with('|')
}

fn unpunctuated(word: &str) -> &str {
    word.trim_end_matches(['.', ':', ')', '*'])
}

/// What students might type for a card, by how standard marking takes it.
#[derive(Debug, PartialEq, Eq)]
pub struct Examples {
    pub accepted: Vec<String>,
    /// Empty if every likely part of the answer is enough.
    pub refused: Vec<String>,
}

impl Examples {
    /// `card` is at `position` in `key`.
    pub fn of(card: &Card, key: &AnswerKey, position: usize) -> Self {
        let is_plain = |text: &String| !text.contains(['/', '(', '[']);
        let plain = key.right_answers(position).filter(is_plain);
        let items = plain_items(card.answer.stored());
        let parts = items.iter().flat_map(|item| item.split(['/', '|', '+']));
        let guesses = parts.map(|part| {
            let words = part.split_whitespace().enumerate();
            let words = words.filter(|&(at, word)| !is_number(word) && (at, word) != (1, "I"));
            Vec::from_iter(words.map(|(_, word)| word.trim_end_matches('\\'))).join(" ")
        });
        let (right, wrong): (Vec<String>, Vec<String>) =
            guesses.partition(|typed| key.mark(position, typed, Marking::Standard).is_right());
        let main = key.main_answer(position);
        Self {
            accepted: first_distinct([main].into_iter().chain(right).chain(plain)),
            refused: first_distinct(wrong.into_iter()),
        }
    }
}

fn first_distinct(texts: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = HashSet::from([String::new()]);
    let is_new = |text: &String| seen.insert(comparable(text));
    texts.filter(is_new).take(MAX_EXAMPLES).collect()
}
