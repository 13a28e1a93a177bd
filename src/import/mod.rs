//! Makes cards out of the files that teachers already have, and writes decks back out.
//!
//! Every format is first brought to sections of text cells, by [`text`], [`workbook`] or [`docx`].
//! From there on all are treated alike, so a list gives the same cards however it was saved:
//! [`layout`] finds a section's title, header and columns, and [`rows`] turns the rest into cards.
//! An Anki [`package`] and our own [`export`] say what their cards are. A reading's [`outline`] tells
//! which columns were only a guess, so that the file's owner can be asked.

mod archive;
mod attachments;
mod cell_pairs;
mod cloze;
mod collector;
mod columns;
mod content;
mod docx;
mod edit;
mod encoding;
mod error;
pub mod explain;
mod export;
mod findings;
mod header;
mod layout;
mod limits;
mod markup;
mod native;
mod outline;
mod package;
mod quiz_template;
mod reading;
mod rows;
mod section;
mod side_by_side;
mod signature;
mod tables;
mod text;
mod workbook;
mod xml;

#[cfg(test)]
mod tests;

pub use attachments::{NamedFile, load_files};
pub use columns::{ColumnSet, Columns};
pub use edit::read_edited;
pub use error::{Foreign, ReadError};
pub use findings::Findings;
pub use limits::MAX_FILE_BYTES;
pub use outline::{Column, Outline, Table, TableId};
pub use reading::{FirstRow, Reading};
pub use text::Separator;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::card::Commas;
use archive::Archive;
use attachments::NoFiles;
use collector::Collector;
use limits::{MAX_ROWS, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES};
use reading::{BadLine, Fault, Location, Note};

/// What the owner of a file can say about it that its content cannot.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ReadOptions {
    /// The columns to read in every table, in place of the reader's own choice.
    pub columns: Option<Columns>,
    /// The same for single tables of the file's [`Outline`]. These come first.
    pub picked: BTreeMap<TableId, Columns>,
    /// The tables that give no cards.
    pub left_out: BTreeSet<TableId>,
    /// What divides lines of text, in place of the reader's guess.
    pub separator: Option<Separator>,
    /// What commas mean, in place of what the file says.
    pub commas: Commas,
    /// What the first row is, in place of the reader's guess.
    pub first_row: Option<FirstRow>,
}

impl ReadOptions {
    /// Options that get past a refusal far enough to show the file's rows, if it has any.
    pub fn past(&self, error: &ReadError) -> Option<Self> {
        let mut options = self.clone();
        match error {
            ReadError::NoSuchColumn { .. } => options.columns = None,
            ReadError::TwoSeparators(first, _) => options.separator = Some(first.clone()),
            ReadError::WordList
            | ReadError::AnkiCards
            | ReadError::Foreign(Foreign::Code | Foreign::Gift) => {
                options.separator = Some(Separator::Tab);
            }
            _ => return None,
        }
        Some(options)
    }

    fn columns_of(&self, table: TableId) -> Option<Columns> {
        self.picked.get(&table).copied().or(self.columns)
    }

    /// Refuses columns that were typed for a wider file, unless others have been picked since.
    fn check_width(&self, widest: Option<usize>) -> Result<(), ReadError> {
        match self.columns.zip(widest) {
            Some((columns, width)) if self.picked.is_empty() && !columns.fit(width) => {
                Err(ReadError::NoSuchColumn { width })
            }
            _ => Ok(()),
        }
    }
}

/// Reads a deck from a file's bytes. A member's file goes through a worker.
///
/// The format is recognised by content. An empty file is a deck without cards.
pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let collector = Collector::new(options);
    if infer::archive::is_zip(bytes) {
        read_zip(bytes, collector)
    } else if infer::archive::is_msi(bytes) {
        // The same container holds xls, doc and any Office file with a password.
        rows::collect(workbook::xls::read(bytes)?, collector)
    } else {
        read_text(bytes, collector)
    }
}

fn read_zip(bytes: &[u8], collector: Collector) -> Result<Reading, ReadError> {
    let mut archive = Archive::open(bytes)?;
    let contents = if archive.has("xl/workbook.xml") {
        workbook::xlsx::read(bytes)?
    } else if workbook::ods::is_spreadsheet(&mut archive) {
        workbook::ods::read(&archive.part("content.xml")?)?
    } else if let Some(name) = docx::main_part(&mut archive)? {
        docx::read(&name, &mut archive, &collector.options)?
    } else if package::is_package(&archive) {
        return package::read(&mut archive, collector);
    } else if export::is_zip_export(&archive) {
        return export::read_zip(&mut archive, collector);
    } else if archive.has("content.xml") {
        return Err(ReadError::Foreign(Foreign::Document));
    } else {
        return Err(ReadError::Foreign(Foreign::Archive));
    };
    rows::collect(contents, collector)
}

fn read_text(bytes: &[u8], mut collector: Collector) -> Result<Reading, ReadError> {
    let (text, code_page) = encoding::decode(&bytes[..bytes.len().min(MAX_TEXT_BYTES)]);
    signature::check_text(bytes, &text)?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLarge);
    }
    if collector.options.separator.is_none() && signature::is_code(&text) {
        return Err(ReadError::Foreign(Foreign::Code));
    }
    if let Some(name) = code_page {
        collector.note(Note::GuessedEncoding(name.to_owned()));
    }
    let text = text::with_plain_line_ends(&text);
    if export::is_export(&text) {
        return export::read(&text, &mut NoFiles, collector);
    }
    rows::collect(text::read(&text, &collector.options)?, collector)
}
