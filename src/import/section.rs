//! The form that every format is brought to before it becomes cards.

use std::collections::BTreeMap;

use super::limits::{MAX_COLUMNS, MAX_ROWS};
use super::{Columns, Location, Note, ReadError, Separator, TableId, cloze};

/// What one file holds.
#[derive(Default)]
pub struct Contents {
    pub sections: Vec<Section>,
    pub notes: Vec<Note>,
    /// As in an [`Outline`](super::Outline).
    pub separator: Option<Separator>,
    pub separators: Vec<Separator>,
}

/// Rows that share their columns: a list, a table or a sheet. None of them is blank or a comment.
pub struct Section {
    pub sheet: Option<String>,
    pub shape: Shape,
    pub top: Top,
    pub rows: Vec<Row>,
    pub table: TableId,
    /// The columns that the file's owner has chosen.
    pub columns: Option<Columns>,
}

/// What a row's extra cell means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A row is two cells, or else a bad line.
    Pairs,
    /// The separator may stand inside a side, so a row wider than the rest is a bad line.
    Separated,
    /// Cell borders are certain, so the extra cell is only a remark beside the card.
    Grid,
}

/// What the format says about a table's first row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Top {
    Header,
    Card,
    Unknown,
}

pub struct Row {
    /// Counted from 1.
    pub line: usize,
    /// The row as its author would recognise it.
    pub source: String,
    /// Trimmed. A row that cannot be a card has none.
    pub cells: Vec<String>,
}

impl Contents {
    pub fn new(sections: Vec<Section>, notes: impl IntoIterator<Item = Note>) -> Self {
        Self {
            sections,
            notes: Vec::from_iter(notes),
            ..Self::default()
        }
    }
}

impl Section {
    pub fn new(shape: Shape, top: Top, rows: Vec<Row>) -> Self {
        Self {
            sheet: None,
            shape,
            top,
            rows,
            table: TableId::default(),
            columns: None,
        }
    }

    /// Other rows in the same place of the file.
    pub fn with_rows(&self, shape: Shape, rows: Vec<Row>) -> Self {
        Self {
            sheet: self.sheet.clone(),
            shape,
            rows,
            ..*self
        }
    }

    /// Whether any row has enough in it for a card.
    pub fn has_cards(&self) -> bool {
        self.rows.iter().any(Row::could_be_card)
    }

    pub fn location(&self, row: &Row) -> Location {
        Location {
            sheet: self.sheet.clone(),
            line: row.line,
        }
    }
}

impl Row {
    /// Stands for the header of a table that has none.
    pub const NONE: &Self = &Self {
        line: 0,
        source: String::new(),
        cells: Vec::new(),
    };

    pub fn new<'a>(line: usize, source: &str, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let cells = cells.into_iter().take(MAX_COLUMNS);
        Self {
            line,
            source: source.trim().to_owned(),
            cells: cells.map(|cell| cell.trim().to_owned()).collect(),
        }
    }

    /// A row that was never one line of text.
    pub fn of_cells<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut row = Self::new(line, "", cells);
        row.source = Vec::from_iter(row.filled().map(|column| row.cell(column))).join(" | ");
        row
    }

    /// A cell's text, which is empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The columns in which the row holds something.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cell(column).is_empty())
    }

    /// A cloze note needs only one cell.
    pub fn could_be_card(&self) -> bool {
        self.has_two_sides() || cloze::is_cloze(&self.source)
    }

    pub fn has_two_sides(&self) -> bool {
        self.filled().count() >= 2
    }

    /// Whether the row is bare separators, as spreadsheets write below their data.
    pub fn is_blank(&self) -> bool {
        !self.cells.is_empty() && self.filled().next().is_none()
    }
}

/// Collects rows, giving up as soon as there are too many.
pub fn bounded<T>(rows: impl Iterator<Item = T>) -> Result<Vec<T>, ReadError> {
    let rows: Vec<T> = rows.take(MAX_ROWS + 1).collect();
    if rows.len() > MAX_ROWS {
        return Err(ReadError::TooManyRows);
    }
    Ok(rows)
}

/// The commonest number of cells among rows that could be cards, and the smallest such.
pub fn usual_width(rows: &[Row]) -> usize {
    let mut counts = BTreeMap::<usize, usize>::new();
    for row in rows.iter().filter(|row| row.has_two_sides()) {
        *counts.entry(row.cells.len()).or_default() += 1;
    }
    let commonest = counts.into_iter().rev().max_by_key(|&(_, count)| count);
    commonest.map_or(2, |(width, _)| width)
}
