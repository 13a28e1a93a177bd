//! Words that the bot does not repeat in public.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::file::{File, WordlistError};
use super::plain_letters;
use crate::model::Keyword;
use crate::model::language::Language;

/// The rude words of every language. Each is blocked in the others too, unless it is an innocent
/// word there: `slut` is Swedish for "end".
#[derive(Default)]
pub struct Blocklist {
    /// Each with the languages in which it is innocent.
    phrases: HashMap<Box<str>, Vec<Language>>,
    longest_phrase: usize,
}

impl Blocklist {
    /// Adds a file whose lines are `phrase` or `phrase (except swedish, german)`.
    pub(super) fn add(&mut self, file: &File) -> Result<(), WordlistError> {
        for (line, entry) in file.entries() {
            let (phrase, exceptions) = entry.split_once("(except ").unwrap_or((entry, ""));
            let language = |name: String| {
                Language::from_name(&name).ok_or_else(|| WordlistError::NoLanguage {
                    path: file.path.clone(),
                    line,
                    name,
                })
            };
            let innocent = words_of(exceptions).into_iter().map(language);
            let innocent = innocent.collect::<Result<Vec<_>, _>>()?;
            let words = words_of(phrase);
            self.longest_phrase = self.longest_phrase.max(words.len());
            self.phrases
                .entry(words.join(" ").into())
                .and_modify(|known| known.retain(|language| innocent.contains(language)))
                .or_insert(innocent);
        }
        Ok(())
    }

    /// Matches whole words only, so that an innocent word is never caught by a part of it.
    pub fn catches_in(&self, language: Language, text: &str) -> bool {
        let is_rude = |phrase: &[String]| {
            let innocent = self.phrases.get(phrase.join(" ").as_str());
            innocent.is_some_and(|innocent| !innocent.contains(&language))
        };
        let holds_phrase = |words: &[String]| {
            (1..=self.longest_phrase).any(|length| words.windows(length).any(is_rude))
        };
        holds_phrase(&words_of(text)) || holds_phrase(&words_of(&plain_letters(language, text)))
    }
}

fn words_of(text: &str) -> Vec<String> {
    let text: String = text.to_lowercase().nfkc().collect();
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}
