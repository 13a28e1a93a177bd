//! Gathers the cells of a workbook into sections, within the limits.

use std::collections::BTreeMap;

use crate::card::tidy;
use crate::import::limits::MAX_COLUMNS;
use crate::import::section::{Contents, Row, Section, Shape, Top};
use crate::import::{MAX_ROWS, ReadError};

/// Excel allows no more, and every bad line carries a copy of the name.
const SHEET_NAME_CHARS: usize = 31;

#[derive(Default)]
pub struct Grid {
    /// Each sheet's name, and its cells by row.
    sheets: Vec<(String, BTreeMap<usize, Vec<String>>)>,
    rows: usize,
}

impl Grid {
    pub fn start_sheet(&mut self, name: &str) {
        self.sheets.pop_if(|(_, rows)| rows.is_empty());
        let name = String::from_iter(name.chars().take(SHEET_NAME_CHARS));
        self.sheets.push((tidy(&name), BTreeMap::new()));
    }

    /// Puts a text in a cell of the latest sheet. Rows and columns count from 0.
    pub fn set(&mut self, row: usize, column: usize, text: &str) -> Result<(), ReadError> {
        if text.trim().is_empty() {
            return Ok(());
        }
        let (_, rows) = self.sheets.last_mut().ok_or(ReadError::Damaged)?;
        let cells = rows.entry(row).or_default();
        self.rows += usize::from(cells.is_empty());
        if self.rows > MAX_ROWS {
            return Err(ReadError::TooManyRows);
        }
        // The last column stands for all beyond it, so that a row there still counts.
        let column = column.min(MAX_COLUMNS - 1);
        cells.resize(cells.len().max(column + 1), String::new());
        text.clone_into(&mut cells[column]);
        Ok(())
    }

    pub fn finish(self) -> Contents {
        let sections = self.sheets.into_iter().map(section);
        let sections = sections.filter(|section| !section.rows.is_empty());
        Contents::new(sections.collect(), None)
    }
}

fn section((name, rows): (String, BTreeMap<usize, Vec<String>>)) -> Section {
    let row =
        |(at, cells): (usize, Vec<_>)| Row::of_cells(at + 1, cells.iter().map(String::as_str));
    let is_comment = |row: &Row| row.source.starts_with('#') && !row.has_two_sides();
    let rows = rows.into_iter().map(row).filter(|row| !is_comment(row));
    Section {
        sheet: Some(name),
        ..Section::new(Shape::Grid, Top::Unknown, rows.collect())
    }
}
