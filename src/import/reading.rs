//! What reading a file gives: the deck, and an account of all that is not in it.

use std::mem;

use serde::{Deserialize, Serialize};

use super::outline::MAX_TABLES;
use super::{MAX_ROWS, NamedFile, Outline, Separator};
use crate::card::{Card, Deck, MAX_CARDS, Side, tidy};
use crate::media::{MediaError, Prepared};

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
    /// Empty where nothing can be read another way, as in our own exports.
    pub outline: Outline,
    /// What the first row was read as. `None` where the format leaves no doubt.
    pub first_row: Option<FirstRow>,
    pub bad_lines: Vec<BadLine>,
    pub notes: Vec<Note>,
}

impl Reading {
    /// With its decks the other way round. The outline stays as the file is.
    pub fn reversed(mut self) -> Self {
        let sheets = self.sheets.iter_mut().map(|sheet| &mut sheet.deck);
        for deck in sheets.chain([&mut self.deck]) {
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
        let lost = repeats.fold(self.bad_lines.len(), usize::saturating_add);
        let kept = self.deck.cards.len();
        let is_heavy = kept > 0 && lost >= MUCH.max(kept.div_ceil(MUCH - 1));
        (is_heavy && !self.outline.tables.is_empty()).then_some(lost)
    }

    /// Whether other columns, or another separator, might read the file better.
    pub fn calls_for_columns(&self) -> bool {
        use Note::{NumberedPrompts, OtherSeparator, SoundOnly};
        let is_doubt =
            |note: &Note| matches!(note, NumberedPrompts | OtherSeparator(_) | SoundOnly(_));
        self.outline.unsure().is_some()
            || self.heavy_loss().is_some()
            || self.notes.iter().any(is_doubt)
    }

    pub fn calls_for_first_row(&self) -> bool {
        (self.notes.iter()).any(|note| matches!(note, Note::MaybeHeader(_)))
    }

    /// `None` if the reading breaks a rule of the reader's, as one from a broken worker might.
    pub fn checked(self) -> Option<Self> {
        let is_side = |side: &Side| !side.is_too_long() && tidy(side.stored()) == side.stored();
        let is_card =
            |card: &Card| card.id.is_none() && is_side(&card.prompt) && is_side(&card.answer);
        let is_deck = |deck: &Deck| deck.cards.len() <= MAX_CARDS && deck.cards.iter().all(is_card);
        let mut sheets = self.sheets.iter().map(|sheet| &sheet.deck);
        let is_sound = is_deck(&self.deck)
            && sheets.all(|sheet| is_deck(sheet) && sheet.media_ids().next().is_none())
            && self.outline.tables.len() <= MAX_TABLES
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
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// The line does not have two sides.
    Invalid,
    /// Past [`MAX_SIDE_CHARS`](crate::card::MAX_SIDE_CHARS).
    TooLong,
    /// The workbook does not say how it shows a date or a fraction.
    UnknownFormat,
}

/// Something that the reader passed over, changed or had to guess.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Note {
    /// The file is not Unicode, and was read in the encoding of this name.
    GuessedEncoding(String),
    /// This would have divided the lines as well as the separator that was taken.
    OtherSeparator(Separator),
    /// Some lines, this one first, were divided at another separator than the rest.
    MixedSeparators(String),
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
    /// So many cards ask with nothing but a recording.
    SoundOnly(usize),
    /// A sheet of this name has no row of two cells.
    SheetPassedOver(String),
    MediaLeftOut(LeftOut),
    /// So many cards had for a prompt only a picture or a recording that is left out.
    CardsWithoutMedia(usize),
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
