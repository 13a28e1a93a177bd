//! Decks of cards, and the reader that makes them out of the files teachers already have.
//!
//! Every format is first brought to tables of text cells, by [`text`] or [`workbook`]. From there
//! on all are treated alike, so a list gives the same cards however it was saved: [`layout`] finds
//! a table's title, header and two columns, and [`collector`] turns its rows into cards.

mod collector;
mod columns;
mod encoding;
mod error;
mod export;
mod header;
mod layout;
mod limits;
mod markup;
mod native;
mod reading;
mod signature;
mod table;
mod text;
pub mod wording;
mod workbook;

#[cfg(test)]
mod tests;

pub use columns::Columns;
pub use error::{Foreign, ReadError};
pub use limits::{MAX_FILE_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES};
pub use reading::{BadLine, Format, Note, Place, Reading};
pub use text::Separator;

use crate::card::Commas;
use collector::Collector;

/// What the owner of a file can say about it that its content cannot.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The columns to read, in place of the reader's own choice.
    pub columns: Option<Columns>,
    /// What commas mean, in place of what the file says.
    pub commas: Commas,
}

/// Reads a deck from a file's bytes, in time linear in their number.
///
/// The format is recognised by content. An empty file is a deck without cards.
pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut collector = Collector::new(options);
    let document = if signature::is_zip(bytes) {
        workbook::read(bytes)?
    } else {
        signature::check_bytes(bytes)?;
        let (text, guess) = encoding::decode(bytes)?;
        signature::check_text(&text)?;
        if let Some(encoding) = guess {
            collector.note(Note::GuessedEncoding(encoding.name()));
        }
        if export::is_export(&text) {
            export::read(&text, &mut collector)?;
            return Ok(collector.finish(Format::Native));
        }
        text::read(&text, options.columns.is_some())?
    };
    collector.collect(document)
}
