//! The files of `wordlists/`, built in or the host's.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{MAX_DECK_NAME_BYTES, Word};
use crate::model::Keyword;
use crate::model::language::Language;

#[derive(Debug, thiserror::Error)]
pub enum WordlistError {
    #[error("cannot read {}: {source}", path.display())]
    Io { path: PathBuf, source: io::Error },
    #[error("{} has no words or cards", .0.display())]
    Empty(PathBuf),
    #[error("{}: line {line} has no word before its colon", path.display())]
    NoWord { path: PathBuf, line: usize },
    #[error("{}: line {line} names {name}, which is not one of {}", path.display(), Language::NAMES.join(", "))]
    NoLanguage {
        path: PathBuf,
        line: usize,
        name: String,
    },
    #[error("{0} cannot be read as a deck: `wordhall check {0}` says why")]
    BadDeck(String),
    #[error("{} needs a name of at most {MAX_DECK_NAME_BYTES} bytes", .0.display())]
    LongName(PathBuf),
}

pub(super) fn failed_to_read(path: &Path) -> impl FnOnce(io::Error) -> WordlistError {
    let path = path.to_owned();
    |source| WordlistError::Io { path, source }
}

/// The text of a language's built-in files.
pub(super) struct BuiltIn {
    /// Easy, normal and hard.
    pub lists: [&'static str; 3],
    pub blocklist: &'static str,
}

impl BuiltIn {
    pub fn of(language: Language) -> Self {
        macro_rules! folder {
            ($folder:literal) => {
                Self {
                    lists: [
                        include_str!(concat!("../../wordlists/", $folder, "easy.txt")),
                        include_str!(concat!("../../wordlists/", $folder, "normal.txt")),
                        include_str!(concat!("../../wordlists/", $folder, "hard.txt")),
                    ],
                    blocklist: include_str!(concat!("../../wordlists/", $folder, "blocklist.txt")),
                }
            };
        }
        match language {
            Language::English => folder!(""),
            Language::Finnish => folder!("finnish/"),
            Language::Swedish => folder!("swedish/"),
            Language::German => folder!("german/"),
            Language::French => folder!("french/"),
            Language::Spanish => folder!("spanish/"),
        }
    }
}

/// A list with one entry on each line.
pub(super) struct File {
    pub path: PathBuf,
    text: Cow<'static, str>,
}

impl File {
    pub fn built_in(text: &'static str) -> Self {
        Self {
            path: PathBuf::new(),
            text: text.into(),
        }
    }

    /// The host's `NAME.txt` for a language, if there is one. English files are at the top of
    /// `folder`, and each other language has a folder of its name.
    pub fn of_host(
        folder: Option<&Path>,
        language: Language,
        name: &str,
    ) -> Result<Option<Self>, WordlistError> {
        let path = folder.map(|folder| match language {
            Language::English => folder.join(format!("{name}.txt")),
            _ => folder.join(format!("{}/{name}.txt", language.name())),
        });
        let Some(path) = path.filter(|path| path.exists()) else {
            return Ok(None);
        };
        let text = fs::read_to_string(&path).map_err(failed_to_read(&path))?;
        Ok(Some(Self {
            path,
            text: text.into(),
        }))
    }

    /// The lines that are neither blank nor comments, with their numbers.
    pub fn entries(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self.text.trim_start_matches('\u{feff}').lines();
        (1..)
            .zip(lines.map(str::trim))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.entries().map(|(_, line)| Word::from_line(line))
    }

    /// The file's words, unless a line lacks one or there are none.
    pub fn checked_words(self) -> Result<Vec<Word>, WordlistError> {
        let wordless = self.entries().find(|(_, entry)| entry.starts_with(':'));
        if let Some((line, _)) = wordless {
            let path = self.path;
            return Err(WordlistError::NoWord { path, line });
        }
        let words: Vec<Word> = self.words().collect();
        if words.is_empty() {
            return Err(WordlistError::Empty(self.path));
        }
        Ok(words)
    }
}
