//! What reading a file gives: the deck, and an account of all that is not in it.

use super::{Columns, Separator};
use crate::card::Deck;

/// A file that was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub deck: Deck,
    pub format: Format,
    pub bad_lines: Vec<BadLine>,
    pub notes: Vec<Note>,
}

/// How a file holds its cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Format {
    /// `prompt:answer` a line.
    Native,
    Separated(Separator),
    Markdown,
    Anki,
    Kotoba,
    Xlsx,
    Ods,
}

/// A line of text or a row of a sheet, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub sheet: Option<String>,
    pub line: usize,
}

/// A line that is not a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLine {
    pub place: Place,
    pub text: String,
}

/// Something that the reader passed over, changed or had to guess.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Note {
    /// The file is not Unicode, and was read in the encoding of this name.
    GuessedEncoding(&'static str),
    /// This would have divided the lines as well as the separator that was taken.
    OtherSeparator(Separator),
    /// The file is one line, which was cut into cards at this.
    OneLine(Separator),
    /// List numbers or bullets were taken off.
    ListMarkers,
    /// HTML or Markdown was taken off.
    Markup,
    /// Anki fields of several lines gave only their first.
    FirstLines,
    Title(String),
    Header(String),
    /// Only these columns were read, though others hold something.
    Columns(Columns),
    /// A sheet of this name has no row of two cells.
    SheetPassedOver(String),
    /// The table that starts here seems to hold a card a column.
    Sideways(Place),
    /// A date or formatted number, here first, may not read as its sheet shows it.
    FormattedValue {
        place: Place,
        text: String,
    },
    Duplicates {
        count: usize,
        first: Place,
    },
}
