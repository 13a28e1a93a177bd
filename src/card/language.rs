//! The languages that a deck's sides can be in, the names that people give them, and how
//! they are recognised.

use std::collections::HashMap;
use std::iter::repeat;
use std::sync::LazyLock;

use super::Side;
use super::marking::without_macrons;

/// In fewer sides than this, one language too often looks like another.
const MIN_SIDES: usize = 10;
/// Word lists are recognised better in samples than whole, and samples bound the work.
const SAMPLE_SIDES: usize = 20;
const MAX_SAMPLES: usize = 9;

const NAMES: &str = include_str!("language_names.txt");

static CODES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let entries = |(code, names): (_, &'static str)| names.split_whitespace().zip(repeat(code));
    table(NAMES).flat_map(entries).collect()
});

/// The rows of a list whose lines read `name: words`.
pub(super) fn table(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(':'))
}

/// Each language's English name, the most taught first.
pub fn known_languages() -> impl Iterator<Item = String> {
    table(NAMES).filter_map(|(_, names)| {
        let (initial, rest) = names.split_whitespace().next()?.split_at_checked(1)?;
        Some(initial.to_uppercase() + rest)
    })
}

/// The ISO 639-1 code of the language in a name: `fi` for "Suomeksi", `en` for "English (UK)".
pub fn language_code(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let mut words = name.split([' ', '_', '.', '/', ':', '(']);
    words.find_map(|word| CODES.get(word).copied())
}

/// The English name of the language that these sides are in, if the samples of them are sure of it.
pub fn recognise<'a>(sides: impl Iterator<Item = &'a Side>) -> Option<String> {
    let texts = Vec::from_iter(sides.map(Side::stored).filter(|text| !text.is_empty()));
    let stride = (texts.len() / SAMPLE_SIDES).max(1);
    let vote = |start: usize| {
        let sample = Vec::from_iter(texts.iter().copied().skip(start).step_by(stride));
        // With its macrons, Latin looks like Latvian.
        let found = whatlang::detect(&without_macrons(&sample.join(" ")))?;
        (sample.len() >= MIN_SIDES && found.is_reliable()).then(|| found.lang())
    };
    let samples = stride.min(MAX_SAMPLES);
    let votes = Vec::from_iter((0..samples).filter_map(vote));
    let winner = votes.iter().find(|&candidate| {
        let count = votes.iter().filter(|&vote| vote == candidate).count();
        count * 2 >= samples && count * 2 > votes.len()
    })?;
    let code = language_code(winner.eng_name())?;
    known_languages().find(|name| language_code(name) == Some(code))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn language_of(words: &str) -> Option<String> {
        let sides = words.split(", ").map(|word| Side::from_stored(word.into()));
        recognise(Vec::from_iter(sides).iter())
    }

    const ENGLISH: &str = "to wash, the kitchen, without, to think, the thunder, everything, \
        to shout, a daughter, the north, something, another, to laugh";
    const FINNISH: &str = "pestä, keittiö, ilman, ajatella, ukkonen, kaikki, huutaa, tytär, \
        pohjoinen, jotakin, toinen, nauraa";

    #[test]
    fn a_side_is_recognised_at_any_length() {
        assert_eq!(language_of(FINNISH).unwrap(), "Finnish");
        assert_eq!(language_of(ENGLISH).unwrap(), "English");
        assert_eq!(language_of(&[ENGLISH; 102].join(", ")).unwrap(), "English");
    }

    #[test]
    fn latin_is_recognised_through_its_macrons() {
        let latin = "cīvitās, quōque, imperātor, cōnsilium, virtūs, atque, exercitus, prīmum, \
            lībertās, quamquam, populus, sententia, omnibus, itaque";
        assert_eq!(language_of(latin).unwrap(), "Latin");
    }

    #[test]
    fn a_few_words_or_numbers_have_no_language() {
        assert_eq!(language_of("the kitchen, the thunder, without"), None);
        assert_eq!(language_of(&["1914"; 30].join(", ")), None);
    }

    #[test]
    fn a_language_is_known_by_any_of_its_names() {
        let codes = ["Suomeksi", "meaning_en", "English (UK)", "Word", "no"].map(language_code);
        assert_eq!(codes, [Some("fi"), Some("en"), Some("en"), None, None]);
        assert!(known_languages().all(|name| language_code(&name).is_some()));
    }
}
