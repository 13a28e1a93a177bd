//! Tells whether two decks have a word in common, without comparing their text.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::Side;
use super::marking::normal_form;

/// Sides by their text, whatever its case or spacing, and by their pictures and recordings.
#[derive(Debug, Default)]
pub struct SideSet {
    /// Sorted.
    hashes: Vec<u64>,
}

impl SideSet {
    pub fn of<'a>(sides: impl IntoIterator<Item = &'a Side>) -> Self {
        let mut hashes: Vec<u64> = sides.into_iter().flat_map(hashes).collect();
        hashes.sort_unstable();
        hashes.dedup();
        Self { hashes }
    }

    pub fn contains(&self, side: &Side) -> bool {
        hashes(side).any(|hash| self.has(hash))
    }

    pub fn meets(&self, other: &Self) -> bool {
        other.hashes.iter().any(|&hash| self.has(hash))
    }

    pub fn weight(&self) -> usize {
        size_of_val(self.hashes.as_slice())
    }

    fn has(&self, hash: u64) -> bool {
        self.hashes.binary_search(&hash).is_ok()
    }
}

fn hashes(side: &Side) -> impl Iterator<Item = u64> + use<> {
    let (text, media) = (side.to_string(), side.media());
    // A side of nothing but signs has no normal form.
    let text = [normal_form(&text), text]
        .into_iter()
        .find(|text| !text.is_empty());
    let parts = [
        text.map(hash),
        media.picture.map(hash),
        media.recording.map(hash),
    ];
    parts.into_iter().flatten()
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
