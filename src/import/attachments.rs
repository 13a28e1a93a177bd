//! Prepares the pictures and recordings that a file's cards name, each once and within the limits.

use std::collections::HashMap;
use std::time::Instant;

use super::collector::excerpt;
use super::limits::MEDIA_TIME;
use super::reading::LeftOut;
use super::{Note, ReadError};
use crate::card::{Deck, Media};
use crate::media::{self, Kind, MAX_DECK_BYTES, MediaError, Prepared};

#[derive(Default)]
pub struct Attachments {
    /// `None` for a file that was left out.
    by_name: HashMap<String, Option<Prepared>>,
    bytes: usize,
    started: Option<Instant>,
    /// The first file that was left out, and why unless it was missing.
    left_out: Option<(String, Option<MediaError>)>,
}

/// Where a deck's files are. A name is only ever looked up here, so a URL is never fetched.
pub trait Files {
    fn load(&mut self, name: &str) -> Result<Option<Vec<u8>>, ReadError>;
}

/// Text has no files.
pub struct NoFiles;

impl Files for NoFiles {
    fn load(&mut self, _: &str) -> Result<Option<Vec<u8>>, ReadError> {
        Ok(None)
    }
}

impl Attachments {
    /// Puts a file on a side, unless it cannot be read or the side has one of its kind.
    pub fn attach(
        &mut self,
        side: &mut Media,
        name: &str,
        files: &mut impl Files,
    ) -> Result<(), ReadError> {
        if !self.by_name.contains_key(name) {
            let prepared = self.prepare(name, files)?;
            self.by_name.insert(name.to_owned(), prepared);
        }
        if let Some(Some(file)) = self.by_name.get(name) {
            match file.kind {
                Kind::Picture => side.picture.get_or_insert(file.id),
                Kind::Recording => side.recording.get_or_insert(file.id),
            };
        }
        Ok(())
    }

    /// The files that the deck uses, in its order, and the note of those that were left out.
    pub fn finish(self, deck: &Deck) -> (Vec<Prepared>, Option<Note>) {
        let count = self.by_name.values().filter(|file| file.is_none()).count();
        let files = self.by_name.into_values().flatten();
        let mut files: HashMap<_, _> = files.map(|file| (file.id, file)).collect();
        let used = deck
            .media_ids()
            .filter_map(|id| files.remove(&id))
            .collect();
        let note = |(first, cause)| {
            Note::MediaLeftOut(LeftOut {
                count,
                first,
                cause,
            })
        };
        (used, self.left_out.map(note))
    }

    fn prepare(
        &mut self,
        name: &str,
        files: &mut impl Files,
    ) -> Result<Option<Prepared>, ReadError> {
        if self.started.get_or_insert_with(Instant::now).elapsed() > MEDIA_TIME {
            return Err(ReadError::TooSlow);
        }
        let cause = match files.load(name)?.map(|bytes| media::prepare(&bytes)) {
            Some(Ok(file)) => {
                self.bytes += file.bytes.len();
                return match self.bytes {
                    ..=MAX_DECK_BYTES => Ok(Some(file)),
                    _ => Err(ReadError::TooMuchMedia),
                };
            }
            Some(Err(cause)) => Some(cause),
            None => None,
        };
        self.left_out.get_or_insert_with(|| (excerpt(name), cause));
        Ok(None)
    }
}
