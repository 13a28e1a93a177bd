//! The decks that every server has.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::file::{WordlistError, failed_to_read};
use crate::card::{Deck, Languages};
use crate::import::{self, ReadOptions};
use crate::model::language::Language;
use crate::model::{Keyword, name_key};

/// A built-in deck's name travels in button ids.
pub const MAX_DECK_NAME_BYTES: usize = 48;

macro_rules! built_in {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../wordlists/decks/", $name, ".txt")))),*]
    };
}

/// Ranges and memories outlive a release, so a card keeps its place and its prompt.
pub(super) const BUILT_IN: &[(&str, &str)] = built_in!(
    "animals" "books" "countries" "films" "food" "games" "history"
    "music" "nature" "places" "school" "science" "sports"
    "finnish" "french" "german" "spanish" "swedish"
    "pictures" "pictures-finnish" "pictures-french" "pictures-german"
    "pictures-spanish" "pictures-swedish"
);

/// A test checks that every built-in deck can be read.
static PARSED: LazyLock<BTreeMap<String, Deck>> = LazyLock::new(|| {
    let parsed = |&(name, text): &(&str, &str)| {
        let mut deck = parse(name.as_ref(), text.as_bytes()).ok()?;
        // Only a deck that is named after a language has a header to give its languages.
        if Language::from_name(name).is_none() {
            let language = name.strip_prefix("pictures-").unwrap_or("English");
            deck.languages = Some(Languages {
                prompt: language.into(),
                answer: language.into(),
            });
        }
        Some((name_key(name), deck))
    };
    BUILT_IN.iter().filter_map(parsed).collect()
});

/// The built-in decks and those in the host's `decks` folder, by [`name_key`].
pub(super) fn load(folder: Option<&Path>) -> Result<BTreeMap<String, Deck>, WordlistError> {
    let mut decks = PARSED.clone();
    let Some(folder) = folder.map(|f| f.join("decks")).filter(|f| f.exists()) else {
        return Ok(decks);
    };
    for entry in fs::read_dir(&folder).map_err(failed_to_read(&folder))? {
        let path = entry.map_err(failed_to_read(&folder))?.path();
        let name = name_key(&path.file_stem().unwrap_or_default().to_string_lossy());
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
