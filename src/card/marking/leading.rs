//! The `to`, `a`, `an` or `the` before an English answer, which may be left out.
//! An article may be added too.

use std::sync::LazyLock;

use regex_lite::Regex;

const WORDS: [&str; 4] = ["to", "a", "an", "the"];

/// Phrases that mean something else without their first word, or are no English with it.
static INSEPARABLE: LazyLock<Regex> = LazyLock::new(|| {
    expression(
        "^(a (few|lot|bit|while|number of)( |$)|a little( of| bit|$)|to (and fro|school|bed)$\
         |to (me|you|him|her|it|us|them|my|your|his|its|our|their|this|that)( |$)\
         |(to|an?|the) (to|an?|the) )",
    )
});
/// Spellings that surely start with the sound of a vowel: `owl`, `hour`, `uncle`.
static VOWEL_SOUND: LazyLock<Regex> =
    LazyLock::new(|| expression("^([aeio]|u[^aeiou]{2}|hour|hono|honest|heir)"));
/// Spellings that may start with either: `euro`, `one`, `unit`, `herb`, `x-ray`, `MP`, `8`.
static UNCLEAR_SOUND: LazyLock<Regex> = LazyLock::new(|| {
    expression("^(e[uw]|on(e|ce)|u.[aeiou]|uk|herb|x|[^a-z]|.[ -]|[^aeiouy ]+( |$))")
});

fn expression(source: &str) -> Regex {
    Regex::new(source).expect("the expressions are constants that the tests compile")
}

pub fn without_leading_word(text: &str) -> &str {
    split(text).map_or(text, |(_, rest)| rest)
}

/// What `typed` may stand for: itself without its article, or else with each leading word.
/// `is_right` tells what the card takes as it is.
pub fn alternatives(typed: &str, is_right: impl Fn(&str) -> bool) -> Vec<String> {
    let is_separable = |phrase: &str| !INSEPARABLE.is_match(&phrase.to_lowercase());
    let Some((word, rest)) = split(typed) else {
        let phrases = WORDS.map(|word| format!("{word} {typed}")).into_iter();
        return phrases.filter(|phrase| is_separable(phrase)).collect();
    };
    // `(to) dance` is no noun, and Portuguese `(o) gato` is not `a gato`.
    let rivals: &[&str] = match word {
        "to" => return Vec::new(),
        "the" => &["to"],
        _ => &["to", "a", "an", "o"],
    };
    let has_rival = |rival: &&str| is_right(&format!("{rival} {rest}"));
    let is_wrong = sounds_wrong(word, &rest.to_lowercase()) || rivals.iter().any(has_rival);
    Vec::from_iter((is_separable(typed) && !is_wrong).then(|| rest.to_owned()))
}

fn split(text: &str) -> Option<(&'static str, &str)> {
    let (first, rest) = text.split_once(' ')?;
    let mut words = WORDS.into_iter();
    Some((words.find(|word| first.eq_ignore_ascii_case(word))?, rest))
}

/// `an lake` or `a apple`.
fn sounds_wrong(word: &str, rest: &str) -> bool {
    matches!(word, "a" | "an")
        && !UNCLEAR_SOUND.is_match(rest)
        && VOWEL_SOUND.is_match(rest) != (word == "an")
}
