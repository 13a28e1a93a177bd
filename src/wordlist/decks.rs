//! The decks that every server has.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use super::file::{WordlistError, failed_to_read};
use crate::card::{Deck, Languages};
use crate::import::{self, ReadOptions};
use crate::model::name_key;

/// A built-in deck's name travels in button ids.
pub const MAX_DECK_NAME_BYTES: usize = 48;

macro_rules! built_in {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../wordlists/decks/", $name, ".txt")))),*]
    };
}

pub(super) const BUILT_IN: &[(&str, &str)] = built_in!(
    "animals",
    "countries",
    "finnish",
    "food",
    "french",
    "german",
    "nature",
    "pictures",
    "school",
    "spanish",
    "swedish"
);

/// The built-in decks and those in the host's `decks` folder, by [`name_key`].
pub(super) fn load(folder: Option<&Path>) -> Result<BTreeMap<String, Deck>, WordlistError> {
    let mut decks = BTreeMap::new();
    for (name, text) in BUILT_IN {
        let mut deck = parse(name.as_ref(), text.as_bytes())?;
        // Or dictation would speak the clue decks in the server's language.
        deck.languages.get_or_insert_with(|| Languages {
            prompt: "English".into(),
            answer: "English".into(),
        });
        decks.insert(name_key(name), deck);
    }
    let Some(folder) = folder.map(|f| f.join("decks")).filter(|f| f.exists()) else {
        return Ok(decks);
    };
    for entry in fs::read_dir(&folder).map_err(failed_to_read(&folder))? {
        let path = entry.map_err(failed_to_read(&folder))?.path();
        let name = name_key(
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
        decks.insert(name, parse(&path, &bytes)?);
    }
    Ok(decks)
}

fn parse(path: &Path, bytes: &[u8]) -> Result<Deck, WordlistError> {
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
