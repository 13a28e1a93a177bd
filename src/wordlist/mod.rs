//! The word lists, blocklist and decks that are compiled in, and a host's replacements for them.

mod blocklist;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;

pub use blocklist::Blocklist;

use crate::card::Deck;
use crate::import::{self, ReadOptions};
use crate::model::{Difficulty, deck_key};

/// A built-in deck's name travels in button ids.
pub const MAX_DECK_NAME_BYTES: usize = 48;

macro_rules! built_in {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../wordlists/decks/", $name, ".txt")))),*]
    };
}

const DECKS: &[(&str, &str)] = built_in!(
    "animals",
    "countries",
    "finnish",
    "food",
    "french",
    "german",
    "nature",
    "school",
    "spanish",
    "swedish"
);
const EASY: &str = include_str!("../../wordlists/easy.txt");
const NORMAL: &str = include_str!("../../wordlists/normal.txt");
const HARD: &str = include_str!("../../wordlists/hard.txt");
const BLOCKLIST: &str = include_str!("../../wordlists/blocklist.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub text: String,
    pub hint: Option<String>,
}

impl Word {
    /// Reads `word` or `word: hint`.
    pub fn from_line(line: &str) -> Self {
        let (text, hint) = line.split_once(':').unwrap_or((line, ""));
        let parts: Vec<&str> = text.split_whitespace().collect();
        Self {
            text: parts.join(" ").nfc().collect(),
            hint: Some(hint.trim().to_owned()).filter(|hint| !hint.is_empty()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum WordlistError {
    #[error("cannot read {}: {source}", path.display())]
    Io { path: PathBuf, source: io::Error },
    #[error("{} has no words or cards", .0.display())]
    Empty(PathBuf),
    #[error("{}: line {line} has no word before its colon", path.display())]
    NoWord { path: PathBuf, line: usize },
    #[error("{0} cannot be read as a deck: `wordhall check {0}` says why")]
    BadDeck(String),
    #[error("{} needs a name of at most {MAX_DECK_NAME_BYTES} bytes", .0.display())]
    LongName(PathBuf),
}

pub struct Wordlists {
    easy: Arc<[Word]>,
    normal: Arc<[Word]>,
    hard: Arc<[Word]>,
    pub blocklist: Arc<Blocklist>,
    /// By [`deck_key`].
    pub decks: BTreeMap<String, Deck>,
}

impl Wordlists {
    /// The built-in data, with each file in `folder` taking the place of its namesake.
    pub fn load(folder: Option<&Path>) -> Result<Self, WordlistError> {
        if let Some(folder) = folder {
            fs::read_dir(folder).map_err(failed_to_read(folder))?;
        }
        let words = |name, built_in| {
            let (path, text) = text_of(folder, name, built_in)?;
            parse_words(path, &text)
        };
        let (_, blocked) = text_of(folder, "blocklist.txt", BLOCKLIST)?;
        Ok(Self {
            easy: words("easy.txt", EASY)?,
            normal: words("normal.txt", NORMAL)?,
            hard: words("hard.txt", HARD)?,
            blocklist: Arc::new(Blocklist::new(&blocked)),
            decks: load_decks(folder)?,
        })
    }

    pub fn words(&self, difficulty: Difficulty) -> &Arc<[Word]> {
        match difficulty {
            Difficulty::Easy => &self.easy,
            Difficulty::Normal => &self.normal,
            Difficulty::Hard => &self.hard,
        }
    }
}

fn failed_to_read(path: &Path) -> impl FnOnce(io::Error) -> WordlistError {
    let path = path.to_owned();
    |source| WordlistError::Io { path, source }
}

fn text_of(
    folder: Option<&Path>,
    name: &str,
    built_in: &str,
) -> Result<(PathBuf, String), WordlistError> {
    match folder.map(|folder| folder.join(name)) {
        Some(path) if path.exists() => {
            let text = fs::read_to_string(&path).map_err(failed_to_read(&path))?;
            Ok((path, text))
        }
        _ => Ok((name.into(), built_in.to_owned())),
    }
}

/// The lines that are neither blank nor comments, with their numbers.
fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..)
        .zip(lines)
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

fn parse_words(path: PathBuf, text: &str) -> Result<Arc<[Word]>, WordlistError> {
    let mut words = Vec::new();
    for (line, entry) in entries(text) {
        let word = Word::from_line(entry);
        if word.text.is_empty() {
            return Err(WordlistError::NoWord { path, line });
        }
        words.push(word);
    }
    if words.is_empty() {
        return Err(WordlistError::Empty(path));
    }
    Ok(words.into())
}

fn load_decks(folder: Option<&Path>) -> Result<BTreeMap<String, Deck>, WordlistError> {
    let mut decks = BTreeMap::new();
    for (name, text) in DECKS {
        decks.insert(deck_key(name), parse_deck(name.as_ref(), text.as_bytes())?);
    }
    let Some(folder) = folder.map(|f| f.join("decks")).filter(|f| f.exists()) else {
        return Ok(decks);
    };
    for entry in fs::read_dir(&folder).map_err(failed_to_read(&folder))? {
        let path = entry.map_err(failed_to_read(&folder))?.path();
        let name = deck_key(
            &path
                .file_stem()
                .map(OsStr::to_string_lossy)
                .unwrap_or_default(),
        );
        if name.starts_with('.') || !path.is_file() {
            continue;
        }
        if name.len() > MAX_DECK_NAME_BYTES {
            return Err(WordlistError::LongName(path));
        }
        let bytes = fs::read(&path).map_err(failed_to_read(&path))?;
        decks.insert(name, parse_deck(&path, &bytes)?);
    }
    Ok(decks)
}

fn parse_deck(path: &Path, bytes: &[u8]) -> Result<Deck, WordlistError> {
    let unreadable = |_| WordlistError::BadDeck(path.display().to_string());
    let reading = import::read(bytes, ReadOptions::default()).map_err(unreadable)?;
    if reading.deck.cards.is_empty() {
        return Err(WordlistError::Empty(path.into()));
    }
    if !reading.bad_lines.is_empty() {
        let path = path.display();
        tracing::warn!("bad lines are skipped in {path}: `wordhall check {path}` lists them");
    }
    Ok(reading.deck)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::model::Keyword;

    #[test]
    fn the_built_in_lists_are_long_distinct_and_clean() {
        let lists = Wordlists::load(None).unwrap();
        let mut seen = HashSet::new();
        for &difficulty in Difficulty::ALL {
            assert!(lists.words(difficulty).len() >= 900);
            for Word { text, hint } in lists.words(difficulty).iter() {
                assert!(text.bytes().all(|b| b.is_ascii_lowercase()), "{text}");
                assert!(seen.insert(text), "{text} is listed twice");
                assert!(!lists.blocklist.catches(text), "{text}");
                let hint = hint.as_deref().unwrap_or_default();
                assert!(!Blocklist::new(text).catches(hint), "{text}: {hint}");
                assert!(!lists.blocklist.catches(hint), "{text}: {hint}");
            }
        }
        let easy = lists.words(Difficulty::Easy);
        assert!(easy.iter().all(|w| w.text.len() <= 5 && w.hint.is_some()));
    }

    #[test]
    fn the_built_in_decks_are_whole() {
        let decks = Wordlists::load(None).unwrap().decks;
        assert_eq!(decks.len(), DECKS.len());
        for (name, text) in DECKS {
            let reading = import::read(text.as_bytes(), ReadOptions::default()).unwrap();
            assert!(reading.bad_lines.is_empty(), "{name}");
        }
        for (name, deck) in decks {
            let is_language = name.ends_with("ish") || ["french", "german"].contains(&&*name);
            assert_eq!(deck.languages.is_some(), is_language, "{name}");
            assert!(deck.cards.len() >= if is_language { 100 } else { 50 });
        }
    }

    #[test]
    fn a_hosts_files_replace_and_add() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("decks")).unwrap();
        fs::write(folder.path().join("hard.txt"), "\u{feff}owl: hoots\r\n").unwrap();
        fs::write(folder.path().join("decks/Week 1.txt"), "talo:house").unwrap();
        let lists = Wordlists::load(Some(folder.path())).unwrap();
        assert_eq!(
            **lists.words(Difficulty::Hard),
            [Word::from_line("owl:hoots")]
        );
        assert_eq!(lists.decks["week 1"].cards.len(), 1);
        assert!(lists.decks.contains_key("finnish"));
    }

    #[test]
    fn a_bad_file_is_named() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("easy.txt"), "# nothing\n").unwrap();
        let error = Wordlists::load(Some(folder.path())).err().unwrap();
        assert!(error.to_string().contains("easy.txt has no words"));
    }
}
