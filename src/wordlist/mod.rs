//! The word lists, blocklists and decks that are compiled in, and a host's replacements for them.

mod blocklist;
#[cfg(test)]
mod deck_tests;
mod decks;
mod file;
mod grading;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use unicode_normalization::UnicodeNormalization;

pub use blocklist::Blocklist;
pub use decks::MAX_DECK_NAME_BYTES;
pub use file::WordlistError;
use file::{BuiltIn, File, failed_to_read};

use crate::card::Deck;
use crate::card::marking::without_accents;
use crate::model::language::Language;
use crate::model::{Difficulty, Keyword, single_spaced};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub text: String,
    pub hint: Option<String>,
}

impl Word {
    /// Reads `word` or `word: hint`.
    pub fn from_line(line: &str) -> Self {
        let (text, hint) = line.split_once(':').unwrap_or((line, ""));
        Self {
            text: single_spaced(text).nfc().collect(),
            hint: Some(hint.trim().to_owned()).filter(|hint| !hint.is_empty()),
        }
    }
}

/// One for each [`Difficulty`], easiest first.
type ByDifficulty<T> = [T; 3];

/// One language's words. The built-in ones are read when first played, as most hosts need few.
#[derive(Default)]
struct Lists {
    hosts: ByDifficulty<Option<Arc<[Word]>>>,
    typing: ByDifficulty<OnceLock<Arc<[Word]>>>,
    guessing: OnceLock<ByDifficulty<Arc<[Word]>>>,
}

pub struct Wordlists {
    languages: HashMap<Language, Lists>,
    pub blocklist: Arc<Blocklist>,
    /// By [`crate::model::name_key`].
    pub decks: BTreeMap<String, Deck>,
}

impl Wordlists {
    /// The built-in data, with each file in `folder` taking the place of its namesake.
    pub fn load(folder: Option<&Path>) -> Result<Self, WordlistError> {
        if let Some(folder) = folder {
            fs::read_dir(folder).map_err(failed_to_read(folder))?;
        }
        let mut languages = HashMap::new();
        let mut blocklist = Blocklist::default();
        for &language in Language::ALL {
            let mut lists = Lists::default();
            for (list, name) in lists.hosts.iter_mut().zip(Difficulty::NAMES) {
                if let Some(file) = File::of_host(folder, language, name)? {
                    *list = Some(file.checked_words()?.into());
                }
            }
            languages.insert(language, lists);
            let built_in = File::built_in(BuiltIn::of(language).blocklist);
            blocklist.add(&File::of_host(folder, language, "blocklist")?.unwrap_or(built_in))?;
        }
        Ok(Self {
            languages,
            blocklist: Arc::new(blocklist),
            decks: decks::load(folder)?,
        })
    }

    /// Words to type, of which the longer are the harder. Never empty.
    pub fn for_typing(&self, language: Language, difficulty: Difficulty) -> &Arc<[Word]> {
        let lists = &self.languages[&language];
        let level = difficulty as usize;
        lists.hosts[level].as_ref().unwrap_or_else(|| {
            let file = File::built_in(BuiltIn::of(language).lists[level]);
            lists.typing[level].get_or_init(|| file.words().collect())
        })
    }

    /// Words to hide, of which the harder cost more misses. A host's list is taken as it is
    /// graded. Never empty.
    pub fn for_guessing(&self, language: Language, difficulty: Difficulty) -> &Arc<[Word]> {
        let lists = &self.languages[&language];
        let level = difficulty as usize;
        lists.hosts[level]
            .as_ref()
            .unwrap_or_else(|| &lists.guessing.get_or_init(|| grading::graded(language))[level])
    }
}

/// The text in lower case and without accents, but with the language's own letters.
fn plain_letters(language: Language, text: &str) -> String {
    let text = text.to_lowercase();
    if text.is_ascii() {
        return text;
    }
    let is_own = |letter| language.has_own_letter(letter);
    let text: String = text.nfc().collect();
    let mut plain = String::new();
    for run in text.split_inclusive(is_own) {
        let (others, own) = run.split_at(run.trim_end_matches(is_own).len());
        plain.extend([without_accents(others).as_str(), own]);
    }
    plain
}
