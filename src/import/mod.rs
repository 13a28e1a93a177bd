//! Makes cards out of the files that teachers already have, and writes decks back out.
//!
//! Every format is first brought to sections of text cells, by [`text`], [`workbook`] or [`docx`].
//! From there on all are treated alike, so a list gives the same cards however it was saved:
//! [`layout`] finds a section's title, header and columns, and [`rows`] turns the rest into cards.
//! An Anki [`package`] and our own [`export`] say what their cards are, and need no guessing.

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

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::card::Commas;
use archive::Archive;
use attachments::NoFiles;
use collector::Collector;
use limits::{MAX_ROWS, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES};
use reading::{BadLine, Format, Location, Note};
use section::Contents;
use signature::Container;

/// What the owner of a file can say about it that its content cannot.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ReadOptions {
    /// The columns to read in every table, in place of the reader's own choice.
    pub columns: Option<Columns>,
    /// The same for single tables of the file's [`Outline`]. These come first.
    pub picked: BTreeMap<TableId, Columns>,
    /// What divides lines of text, in place of the reader's guess.
    pub separator: Option<Separator>,
    /// What commas mean, in place of what the file says.
    pub commas: Commas,
    /// What the first row is, in place of the reader's guess.
    pub first_row: Option<FirstRow>,
}

impl ReadOptions {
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
    let mut collector = Collector::new(options);
    match open(bytes, &mut collector)? {
        Opened::Rows(contents) => rows::collect(contents, collector),
        Opened::Package(mut archive) => package::read(&mut archive, collector),
        Opened::Export(text) => export::read(&text, &mut NoFiles, collector),
        Opened::ZipExport(mut archive) => export::read_zip(&mut archive, collector),
    }
}

/// The tables that [`read`] finds in a file, even in text that it refuses to guess at.
pub fn outline(bytes: &[u8], mut options: ReadOptions) -> Result<Outline, ReadError> {
    let mut opened = open(bytes, &mut Collector::new(options.clone()));
    if let Err(error) = &opened
        && error.has_text()
    {
        options.separator = Some(match error {
            ReadError::TwoSeparators(first, _) => first.clone(),
            _ => Separator::Tab,
        });
        opened = open(bytes, &mut Collector::new(options.clone()));
    }
    match opened? {
        Opened::Rows(mut contents) => {
            contents.separator = options.separator.clone().or(contents.separator);
            Ok(tables::outline(contents, &options))
        }
        Opened::Package(mut archive) => package::outline(&mut archive, &options),
        Opened::Export(_) | Opened::ZipExport(_) => Ok(Outline::default()),
    }
}

/// A file whose format is known.
enum Opened<'a> {
    Rows(Contents),
    Package(Archive<'a>),
    Export(String),
    ZipExport(Archive<'a>),
}

fn open<'a>(bytes: &'a [u8], collector: &mut Collector) -> Result<Opened<'a>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    match signature::container(bytes)? {
        Some(Container::Zip) => open_zip(bytes, &collector.options),
        Some(Container::OldOffice) => workbook::read_xls(bytes).map(Opened::Rows),
        None => open_text(bytes, collector),
    }
}

fn open_zip<'a>(bytes: &'a [u8], options: &ReadOptions) -> Result<Opened<'a>, ReadError> {
    let mut archive = Archive::open(bytes)?;
    if archive.has("xl/workbook.xml") {
        workbook::read_xlsx(bytes).map(Opened::Rows)
    } else if workbook::is_ods(&mut archive) {
        workbook::read_ods(&mut archive).map(Opened::Rows)
    } else if let Some(document) = docx::main_part(&mut archive)? {
        docx::read(&document, &mut archive, options).map(Opened::Rows)
    } else if package::is_package(&archive) {
        Ok(Opened::Package(archive))
    } else if export::is_zip_export(&archive) {
        Ok(Opened::ZipExport(archive))
    } else if archive.has("content.xml") {
        Err(ReadError::Foreign(Foreign::Document))
    } else {
        Err(ReadError::Foreign(Foreign::Archive))
    }
}

fn open_text(bytes: &[u8], collector: &mut Collector) -> Result<Opened<'static>, ReadError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let (text, code_page) = encoding::decode(bytes);
    signature::check_text(bytes, &text)?;
    if collector.options.separator.is_none() && signature::is_code(&text) {
        return Err(ReadError::Foreign(Foreign::Code));
    }
    if let Some(name) = code_page {
        collector.note(Note::GuessedEncoding(name.to_owned()));
    }
    let text = text::with_plain_line_ends(&text);
    if export::is_export(&text) {
        return Ok(Opened::Export(text));
    }
    text::read(&text, &collector.options).map(Opened::Rows)
}
