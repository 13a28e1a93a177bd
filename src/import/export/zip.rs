//! The export of a deck that has pictures or recordings: its native text, and the files beside it.

use std::collections::HashMap;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;

use crate::card::Deck;
use crate::import::archive::Archive;
use crate::import::attachments::Files;
use crate::import::collector::Collector;
use crate::import::{ReadError, Reading, encoding, text};
use crate::media::{self, MediaError, Prepared};

const CARDS: &str = "wordhall-deck.txt";

impl Deck {
    /// A zip that reads back as this same deck. `files` are those that its cards name.
    pub fn export_zip(&self, files: &[Prepared]) -> Result<Vec<u8>, ZipError> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut names = HashMap::new();
        for file in files {
            let name = format!("media/{}.{}", file.id, media::extension(&file.bytes));
            if names.insert(file.id, name.clone()).is_none() {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(&file.bytes)?;
            }
        }
        zip.start_file(CARDS, SimpleFileOptions::default())?;
        zip.write_all(self.native_text(&names).as_bytes())?;
        Ok(zip.finish()?.into_inner())
    }
}

pub fn is_zip_export(archive: &Archive) -> bool {
    archive.has(CARDS)
}

pub fn read_zip(archive: &mut Archive, collector: Collector) -> Result<Reading, ReadError> {
    let cards = archive.part(CARDS)?;
    let cards = text::with_plain_line_ends(&encoding::decode(&cards).0);
    super::read(&cards, archive, collector)
}

impl Files for Archive<'_> {
    fn load(&mut self, name: &str) -> Result<Vec<u8>, MediaError> {
        if !self.has(name) {
            return Err(MediaError::Missing);
        }
        Ok(self.part(name)?)
    }
}
