//! The parts of an Anki package, in its older layout and its compressed one.

use std::collections::HashMap;

use prost::Message;
use ruzstd::decoding::StreamingDecoder;

use crate::card::tidy;
use crate::import::archive::{Archive, unpack};
use crate::import::attachments::Files;
use crate::import::error::damaged;
use crate::import::{MAX_UNPACKED_BYTES, ReadError};
use crate::media::MediaError;

const COMPRESSED: &str = "collection.anki21b";

/// Newest first. Beside a newer one, `anki2` holds only a note that asks to update Anki.
const COLLECTIONS: [&str; 3] = [COMPRESSED, "collection.anki21", "collection.anki2"];

/// Lists the media, whose own parts are named by number.
const INDEX: &str = "media";

pub struct Package<'a, 'file> {
    archive: &'a mut Archive<'file>,
    /// The part that holds each named file.
    parts: HashMap<String, String>,
}

#[derive(Message)]
struct Index {
    #[prost(message, repeated, tag = "1")]
    entries: Vec<Entry>,
}

#[derive(Message)]
struct Entry {
    #[prost(string, tag = "1")]
    name: String,
}

pub fn is_package(archive: &Archive) -> bool {
    COLLECTIONS.iter().any(|name| archive.has(name))
}

impl<'a, 'file> Package<'a, 'file> {
    pub fn open(archive: &'a mut Archive<'file>) -> Result<Self, ReadError> {
        let mut package = Self {
            archive,
            parts: HashMap::new(),
        };
        if !package.archive.has(INDEX) {
            return Ok(package);
        }
        let index = package.part(INDEX)?;
        package.parts = if package.archive.has(COMPRESSED) {
            let entries = Index::decode(&index[..]).map_err(damaged)?.entries;
            let named = |(part, entry): (usize, &Entry)| (tidy(&entry.name), part.to_string());
            entries.iter().enumerate().map(named).collect()
        } else {
            let names: HashMap<String, String> = serde_json::from_slice(&index).map_err(damaged)?;
            HashMap::from_iter(names.into_iter().map(|(part, name)| (tidy(&name), part)))
        };
        Ok(package)
    }

    /// The bytes of the SQLite database.
    pub fn collection(&mut self) -> Result<Vec<u8>, ReadError> {
        let name = COLLECTIONS.into_iter().find(|name| self.archive.has(name));
        self.part(name.ok_or(ReadError::Damaged)?)
    }

    fn part(&mut self, name: &str) -> Result<Vec<u8>, ReadError> {
        let bytes = self.archive.part(name)?;
        if !self.archive.has(COMPRESSED) {
            return Ok(bytes);
        }
        let window = MAX_UNPACKED_BYTES as u64;
        unpack(StreamingDecoder::new_with_max_window_size(&bytes[..], window).map_err(damaged)?)
    }
}

impl Files for Package<'_, '_> {
    fn load(&mut self, name: &str) -> Result<Vec<u8>, MediaError> {
        // Older versions of Anki wrote the spaces of a name as in a URL.
        let spellings = [tidy(name), tidy(&name.replace("%20", " "))];
        let part = spellings.iter().find_map(|name| self.parts.get(name));
        let part = part.filter(|part| self.archive.has(part)).cloned();
        Ok(self.part(&part.ok_or(MediaError::Missing)?)?)
    }
}
