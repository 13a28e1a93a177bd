//! Why a file is refused.

use super::{Place, Separator};

/// The cause for refusing a whole file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unreadable deck: {self:?}")]
pub enum ReadError {
    /// Past [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES).
    TooLarge,
    /// Past [`MAX_UNPACKED_BYTES`](super::MAX_UNPACKED_BYTES).
    UnpacksTooLarge,
    /// Past [`MAX_CARDS`](super::MAX_CARDS).
    TooManyCards,
    /// Past [`MAX_ROWS`](super::MAX_ROWS).
    TooManyRows,
    /// Past [`MAX_SIDE_CHARS`](super::MAX_SIDE_CHARS).
    SideTooLong(Place),
    /// A sheet has a value far outside any table. The column counts from 1.
    FarCell { place: Place, column: usize },
    /// Not a kind of file that holds a deck.
    Foreign(Foreign),
    /// A workbook that cannot be opened.
    Damaged,
    /// Nothing divides the lines steadily.
    NoSeparator,
    /// Two separators divide the lines equally well.
    TwoSeparators(Separator, Separator),
    /// No sheet has a row of two cells.
    OneColumn,
    /// A column was asked for that lies past the last one.
    NoSuchColumn { width: usize },
    /// Anki's export of rendered cards, in which template and word cannot be told apart.
    AnkiCards,
    /// Anki's gap-fill notes, which have no two sides.
    AnkiCloze,
}

/// Files that people mistake for a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    Pdf,
    /// A word processor's file.
    Document,
    /// The container of xls, of doc and of any Office file with a password.
    OldOffice,
    Picture,
    /// A zip that is no workbook, such as an Anki package.
    Archive,
    /// HTML, XML or JSON.
    Code,
    /// Anything else that is not text.
    Binary,
}
