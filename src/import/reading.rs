//! What reading a file gives: the deck, and an account of all that is not in it.

use std::collections::BTreeMap;
use std::mem;

use serde::{Deserialize, Serialize};

use super::outline::MAX_TABLES;
use super::{Columns, MAX_ROWS, NamedFile, Separator, TableId};
use crate::card::{Card, Deck, MAX_CARDS, Side, tidy};
use crate::media::{MediaError, Prepared};

pub const SAMPLE_CARDS: usize = 5;
/// A reading has dropped much if it has left out one row in this many, and at least so many rows.
const MUCH: usize = 4;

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
    /// The first cards of each table. Their media are only stand-ins.
    pub samples: BTreeMap<TableId, Vec<Card>>,
    pub format: Format,
    /// The text said what its cards are, so nothing was guessed.
    pub is_exact: bool,
    /// What the first row was read as. `None` where the format leaves no doubt.
    pub first_row: Option<FirstRow>,
    pub bad_lines: Vec<BadLine>,
    pub notes: Vec<Note>,
}

impl Reading {
    /// With its decks the other way round.
    pub fn reversed(mut self) -> Self {
        for deck in self
            .sheets
            .iter_mut()
            .map(|sheet| &mut sheet.deck)
            .chain([&mut self.deck])
        {
            *deck = mem::take(deck).reversed();
        }
        self
    }

    /// How many rows were left out as bad or repeated, if that suggests that the file is misread.
    pub(super) fn heavy_loss(&self) -> Option<usize> {
        let repeats = self.notes.iter().map(|note| match note {
            Note::Duplicates { count, .. } => *count,
            _ => 0,
        });
        let (lost, kept) = (
            repeats.fold(self.bad_lines.len(), usize::saturating_add),
            self.deck.cards.len(),
        );
        let is_heavy = kept > 0 && lost >= MUCH.max(kept.div_ceil(MUCH - 1));
        (is_heavy && self.has_columns()).then_some(lost)
    }

    /// Whether there is anything to read another way, as there is not in our own exports.
    pub fn has_columns(&self) -> bool {
        !self.is_exact
            && (!self.deck.cards.is_empty() || !self.bad_lines.is_empty() || !self.notes.is_empty())
    }

    /// `None` if it breaks a rule that the reader keeps, as one from a broken worker might.
    pub fn checked(self) -> Option<Self> {
        let is_side = |side: &Side| !side.is_too_long() && tidy(side.stored()) == side.stored();
        let is_card =
            |card: &Card| card.id.is_none() && is_side(&card.prompt) && is_side(&card.answer);
        let is_deck = |deck: &Deck| deck.cards.len() <= MAX_CARDS && deck.cards.iter().all(is_card);
        let mut sheets = self.sheets.iter().map(|sheet| &sheet.deck);
        let is_sound = is_deck(&self.deck)
            && sheets.all(|sheet| is_deck(sheet) && sheet.media_ids().next().is_none())
            && self.samples.len() <= MAX_TABLES
            && self
                .samples
                .values()
                .all(|cards| cards.len() <= SAMPLE_CARDS && cards.iter().all(is_card))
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
    /// A table had a whole card in each cell.
    PairsInCells,
    /// The settings at the top of a Markdown file were passed over.
    FrontMatter,
    /// A quiz template's wrong options have no place on a card.
    WrongOptions,
    /// Cards that ask with nothing but a recording.
    SoundOnly {
        count: usize,
    },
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
