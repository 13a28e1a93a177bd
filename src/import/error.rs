//! Why a file is refused.

use serde::{Deserialize, Serialize};

use super::Separator;
use crate::model::Overrun;

/// The cause for refusing a whole file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("unreadable deck: {self:?}")]
pub enum ReadError {
    /// Past [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES), or text past its own limit.
    TooLarge,
    /// Past [`MAX_UNPACKED_BYTES`](super::MAX_UNPACKED_BYTES).
    UnpacksTooLarge,
    Overrun(Overrun),
    /// Past [`MAX_CARDS`](crate::card::MAX_CARDS).
    TooManyCards,
    /// Past [`MAX_ROWS`](super::MAX_ROWS).
    TooManyRows,
    /// Not a kind of file that holds a deck.
    Foreign(Foreign),
    /// A workbook, document or package that cannot be opened.
    Damaged,
    /// Nothing divides the lines, or there is one column. The file reads with
    /// [`Columns::WORD_LIST`](super::Columns::WORD_LIST).
    WordList,
    /// Two separators divide the lines equally well.
    TwoSeparators(Separator, Separator),
    /// A column was asked for that lies past the last one.
    NoSuchColumn {
        width: usize,
    },
    /// Anki's export of rendered cards, in which template and word cannot be told apart.
    AnkiCards,
    /// A document whose words, if any, are in its pictures.
    OnlyPictures,
}

impl From<Overrun> for ReadError {
    fn from(overrun: Overrun) -> Self {
        Self::Overrun(overrun)
    }
}

/// The parsers' own errors tell a teacher nothing more than this.
pub(super) fn damaged(_: impl std::error::Error) -> ReadError {
    ReadError::Damaged
}

/// Files that people mistake for a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foreign {
    Pdf,
    /// A word processor's file other than docx.
    Document,
    /// A doc, or any Office file with a password.
    OldOffice,
    Picture,
    /// A packed file of no kind that is read.
    Archive,
    /// HTML, XML or JSON.
    Code,
    /// Moodle's question format.
    Gift,
    /// Anything else that is not text.
    Binary,
}
