//! What lenient marking forgives on top of standard marking.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::character::{Character, Difference};
use super::matcher::Typed;
use super::pattern::Pattern;
use super::small_words::{self, Kind};

static PINYIN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("^(([zcs]h|[b-df-hj-np-tw-z])?[aeiou]{1,3}(ng|n|r)?[1-5]?[ ']?)+$")
        .expect("the expression is valid")
});

/// The least difference with which `typed`, or one of its `alternatives`, fits one of `patterns`.
/// The first of those is `asked`.
pub fn best_fit<'a>(
    typed: &str,
    alternatives: &[String],
    asked: &Pattern,
    patterns: impl Iterator<Item = &'a Pattern> + Clone,
) -> Option<Difference> {
    let own_words: HashSet<String> = asked.words().map(str::to_lowercase).collect();
    let fit = |text: &str| with_slips(text, &own_words).best_fit(patterns.clone());
    let respaced = without_spacing(typed, asked).and_then(|typed| typed.best_fit(patterns.clone()));
    let texts = alternatives.iter().map(String::as_str).chain([typed]);
    let fits = texts.filter_map(fit).min();
    let respaced = respaced.and(Some(Difference::Spelling));
    fits.into_iter().chain(respaced).min()
}

/// An article is right or wrong, and so is one of the card's own words in the wrong place.
fn with_slips(text: &str, own_words: &HashSet<String>) -> Typed {
    let mut typed = Typed::new(text, Difference::Slip);
    typed.letters.clear();
    for (index, word) in text.split(' ').enumerate() {
        let is_article =
            small_words::is(Kind::Article, word) || (index == 0 && word.eq_ignore_ascii_case("to"));
        let may_slip = !is_article && !own_words.contains(&word.to_lowercase());
        let letters = word.chars().chain([' ']).map(Character::new);
        let letters = letters.filter(|letter| !letter.is_loose_accent());
        typed.letters.extend(letters);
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
    let mut typed = Typed::new(text, Difference::Spelling);
    let plain: String = typed.letters.iter().map(|letter| letter.plain).collect();
    let has_tone = |c| "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ".contains(c);
    let is_pinyin = asked.as_str().contains(has_tone) && PINYIN.is_match(&plain);
    let is_spaced_freely = |letter: &Character| letter.is_hangul() || letter.is_unspaced();
    if !is_pinyin && !typed.letters.iter().any(is_spaced_freely) {
        return None;
    }
    let is_spacing = |c: char| c == ' ' || (is_pinyin && c.is_ascii_digit());
    typed.letters.retain(|letter| !is_spacing(letter.exact));
    typed.is_unspaced = true;
    Some(typed)
}
