//! What lenient marking forgives on top of standard marking.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::letter::{Fault, Letter};
use super::matcher::Typed;
use super::pattern::Pattern;
use super::small_words::{self, Kind};

/// May be added or left out, but not exchanged.
const LEADING_WORDS: [&str; 4] = ["to", "a", "an", "the"];

static PINYIN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("^(([zcs]h|[b-df-hj-np-tw-z])?[aeiou]{1,3}(ng|n|r)?[1-5]?[ ']?)+$")
        .expect("the expression is valid")
});

/// The least fault with which `typed` fits one of `patterns`, the first of which is `asked`.
pub fn best_fit<'a>(
    typed: &str,
    asked: &Pattern,
    patterns: impl Iterator<Item = &'a Pattern> + Clone,
) -> Option<Fault> {
    let own_words: HashSet<String> = asked.words().map(str::to_lowercase).collect();
    let fit = |text: &String| with_slips(text, &own_words).best_fit(patterns.clone());
    let respaced = without_spacing(typed, asked).and_then(|typed| typed.best_fit(patterns.clone()));
    let fits = with_leading_words(typed, &own_words)
        .iter()
        .filter_map(fit)
        .min();
    fits.into_iter()
        .chain(respaced.map(|_| Fault::Spelling))
        .min()
}

pub fn without_leading_word(text: &str) -> &str {
    match text.split_once(' ') {
        Some((first, rest))
            if LEADING_WORDS
                .iter()
                .any(|word| first.eq_ignore_ascii_case(word)) =>
        {
            rest
        }
        _ => text,
    }
}

/// The text as typed, and with its leading word taken off or one put on.
fn with_leading_words(typed: &str, own_words: &HashSet<String>) -> Vec<String> {
    let mut texts = vec![typed.to_owned()];
    let rest = without_leading_word(typed);
    if rest == typed {
        texts.extend(LEADING_WORDS.map(|word| format!("{word} {typed}")));
    } else if !is_wrong_article(typed, own_words) {
        texts.push(rest.to_owned());
    }
    texts
}

/// Whether the card offers an article in place of the typed one: `a apple` for `(an) apple`, or
/// `a gato` for `(o) gato`.
fn is_wrong_article(typed: &str, own_words: &HashSet<String>) -> bool {
    let first = typed.split(' ').next().unwrap_or_default().to_lowercase();
    matches!(first.as_str(), "a" | "an")
        && ["a", "an", "o"].iter().any(|&own| own_words.contains(own))
}

/// An article is right or wrong, and so is one of the card's own words in the wrong place.
fn with_slips(text: &str, own_words: &HashSet<String>) -> Typed {
    let mut typed = Typed::new(text, Fault::Slip);
    typed.letters.clear();
    for (index, word) in text.split(' ').enumerate() {
        let is_article =
            small_words::is(Kind::Article, word) || (index == 0 && word.eq_ignore_ascii_case("to"));
        let may_slip = !is_article && !own_words.contains(&word.to_lowercase());
        let letters = word.chars().chain([' ']).map(Letter::new);
        typed
            .letters
            .extend(letters.filter(|letter| !letter.is_loose_accent()));
        typed.may_slip.resize(typed.letters.len(), may_slip);
        if !is_article {
            typed.length += word.chars().filter(|c| c.is_alphabetic()).count();
        }
    }
    typed.letters.pop();
    typed
}

/// Korean, Chinese, Japanese or pinyin without its spaces, and pinyin without tone numbers.
fn without_spacing(text: &str, asked: &Pattern) -> Option<Typed> {
    let mut typed = Typed::new(text, Fault::Spelling);
    let plain: String = typed.letters.iter().map(|letter| letter.plain).collect();
    let has_tones = asked
        .as_str()
        .contains(|c| "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ".contains(c));
    let is_pinyin = has_tones && PINYIN.is_match(&plain);
    let is_spaced_freely = |letter: &Letter| letter.is_hangul() || letter.is_unspaced();
    if !is_pinyin && !typed.letters.iter().any(is_spaced_freely) {
        return None;
    }
    typed
        .letters
        .retain(|letter| letter.exact != ' ' && !(is_pinyin && letter.exact.is_ascii_digit()));
    typed.is_unspaced = true;
    Some(typed)
}
