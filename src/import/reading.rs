//! What reading a file gives: the deck, and an account of all that is not in it.

use serde::{Deserialize, Serialize};

use super::{Columns, MAX_ROWS, NamedFile, Separator};
use crate::card::{Card, Deck, MAX_CARDS, MAX_SIDE_CHARS, Side, tidy};
use crate::media::{MediaError, Prepared};

/// A file that was read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub deck: Deck,
    /// The pictures and recordings that the cards name, each once, until they are prepared.
    pub named_files: Vec<NamedFile>,
    /// The same, once they are.
    #[serde(skip)]
    pub media: Vec<Prepared>,
    /// The same cards sheet by sheet, if more than one sheet has any.
    pub sheets: Vec<SheetDeck>,
    pub format: Format,
    /// What the first row was read as. `None` where the format leaves no doubt.
    pub first_row: Option<FirstRow>,
    pub bad_lines: Vec<BadLine>,
    pub notes: Vec<Note>,
}

impl Reading {
    /// `None` if it breaks a rule that the reader keeps, as one from a broken worker might.
    pub fn checked(self) -> Option<Self> {
        let is_side = |side: &Side| {
            side.to_string().chars().count() <= MAX_SIDE_CHARS
                && tidy(side.stored()) == side.stored()
        };
        let is_card =
            |card: &Card| card.id.is_none() && is_side(&card.prompt) && is_side(&card.answer);
        let is_deck = |deck: &Deck| deck.cards.len() <= MAX_CARDS && deck.cards.iter().all(is_card);
        let mut sheets = self.sheets.iter().map(|sheet| &sheet.deck);
        let is_sound = is_deck(&self.deck)
            && sheets.all(|sheet| is_deck(sheet) && sheet.media_ids().next().is_none())
            && self.bad_lines.len() <= MAX_ROWS;
        is_sound.then_some(self)
    }
}

/// The cards of one sheet of a workbook.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetDeck {
    pub name: String,
    pub deck: Deck,
}

/// What the first row of a table is, below any title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FirstRow {
    Header,
    Card,
}

impl FirstRow {
    pub fn other(self) -> Self {
        match self {
            Self::Header => Self::Card,
            Self::Card => Self::Header,
        }
    }
}

/// How a file holds its cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// `prompt:answer` a line.
    Native,
    Separated(Separator),
    /// Two lines a card.
    Blocks,
    WordList,
    Markdown,
    Anki,
    AnkiPackage,
    Kotoba,
    QuizTemplate,
    Xlsx,
    Xls,
    Ods,
    Docx,
    /// Our own CSV export.
    Csv,
    /// Our own export of a deck with media.
    Zip,
}

/// A line of text, a row of a sheet or a note of a package, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Location {
    pub sheet: Option<String>,
    pub line: usize,
}

impl Location {
    pub fn line(line: usize) -> Self {
        Self { sheet: None, line }
    }
}

/// A line that is not a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BadLine {
    pub location: Location,
    pub text: String,
}

/// Something that the reader passed over, changed or had to guess.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Note {
    /// The file is not Unicode, and was read in the encoding of this name.
    GuessedEncoding(String),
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
    /// This first row was read as a card, but looks a little like a header.
    MaybeHeader(String),
    /// The prompts count up from 1, so they may be only the numbering of a word list.
    NumberedPrompts,
    /// Several lists stand side by side, and were read one after another.
    SideBySide,
    /// Of Anki notes with more fields than two, those of these names were read.
    Fields {
        prompt: String,
        answer: String,
    },
    /// Only these columns were read, though others hold something.
    Columns(Columns),
    /// A sheet of this name has no row of two cells.
    SheetPassedOver(String),
    /// The table that starts here seems to hold a card a column.
    Sideways(Location),
    /// A date or formatted number, here first, may not read as its sheet shows it.
    FormattedValue {
        location: Location,
        text: String,
    },
    MediaLeftOut(LeftOut),
    /// Cards whose prompt was only a picture or a recording that is left out.
    CardsWithoutMedia {
        count: usize,
    },
    Duplicates {
        count: usize,
        first: Location,
    },
}

/// The pictures and recordings that are left out for one cause.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LeftOut {
    pub count: usize,
    pub first: String,
    pub cause: MediaError,
}
