//! Makes cards out of the files that teachers already have, and writes decks back out.
//!
//! Every format is first brought to sections of text cells, by [`text`], [`workbook`] or [`docx`].
//! From there on all are treated alike, so a list gives the same cards however it was saved:
//! [`layout`] finds a section's title, header and columns, and [`rows`] turns the rest into cards.
//! An Anki [`package`] and our own [`export`] say what their cards are, and need no guessing.

mod archive;
mod attachments;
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
mod package;
mod quiz_template;
mod reading;
mod rows;
mod section;
mod side_by_side;
mod signature;
mod text;
mod workbook;
mod xml;

#[cfg(test)]
mod tests;

pub use attachments::{NamedFile, load_files};
pub use columns::Columns;
pub use edit::read_edited;
pub use error::{Foreign, ReadError};
pub use findings::Findings;
pub use header::language_code;
pub use limits::MAX_FILE_BYTES;
pub use reading::{FirstRow, Reading};

use serde::{Deserialize, Serialize};

use crate::card::Commas;
use archive::Archive;
use attachments::NoFiles;
use collector::Collector;
use limits::{MAX_ROWS, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES};
use reading::{BadLine, Format, Location, Note};
use signature::Container;
use text::Separator;

/// What the owner of a file can say about it that its content cannot.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ReadOptions {
    /// The columns to read, in place of the reader's own choice.
    pub columns: Option<Columns>,
    /// What commas mean, in place of what the file says.
    pub commas: Commas,
    /// What the first row is, in place of the reader's guess.
    pub first_row: Option<FirstRow>,
}

/// Reads a deck from a file's bytes. A member's file goes through a worker.
///
/// The format is recognised by content. An empty file is a deck without cards.
pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let collector = Collector::new(options);
    match signature::container(bytes)? {
        Some(Container::Zip) => read_zip(bytes, collector),
        Some(Container::OldOffice) => rows::collect(workbook::read_xls(bytes)?, collector),
        None => read_text(bytes, collector),
    }
}

fn read_zip(bytes: &[u8], collector: Collector) -> Result<Reading, ReadError> {
    let mut archive = Archive::open(bytes)?;
    let contents = if archive.has("xl/workbook.xml") {
        workbook::read_xlsx(bytes)?
    } else if workbook::is_ods(&mut archive) {
        workbook::read_ods(&mut archive)?
    } else if archive.has(docx::BODY) {
        docx::read(&mut archive, collector.options.columns)?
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
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let (text, code_page) = encoding::decode(bytes);
    signature::check_text(bytes, &text)?;
    if let Some(name) = code_page {
        collector.note(Note::GuessedEncoding(name.to_owned()));
    }
    let text = text::with_plain_line_ends(&text);
    if export::is_export(&text) {
        return export::read(&text, &mut NoFiles, collector);
    }
    rows::collect(text::read(&text, collector.options.columns)?, collector)
}
