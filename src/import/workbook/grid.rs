//! Gathers the cells of a workbook into sections, within the limits.

use std::collections::BTreeMap;

use crate::card::tidy;
use crate::import::limits::MAX_COLUMNS;
use crate::import::section::{Contents, Row, Section, Shape, Top};
use crate::import::{Format, Location, MAX_ROWS, ReadError};

/// No list reaches this row, however many blank ones it has.
const FAR_ROW: usize = 100_000;

/// Excel allows no more, and every bad line carries a copy of the name.
const SHEET_NAME_CHARS: usize = 31;

#[derive(Default)]
pub struct Grid {
    sheets: Vec<Sheet>,
    rows: usize,
}

struct Sheet {
    name: String,
    /// By row, counted from 0.
    rows: BTreeMap<usize, Vec<String>>,
    formatted: BTreeMap<usize, Vec<String>>,
}

impl Grid {
    pub fn start_sheet(&mut self, name: &str) {
        self.sheets.pop_if(|sheet| sheet.rows.is_empty());
        self.sheets.push(Sheet {
            name: tidy(&name.chars().take(SHEET_NAME_CHARS).collect::<String>()),
            rows: BTreeMap::new(),
            formatted: BTreeMap::new(),
        });
    }

    /// Puts a text in a cell of the latest sheet. Rows and columns count from 0.
    pub fn set(&mut self, row: usize, column: usize, text: &str) -> Result<(), ReadError> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(());
        }
        if row >= FAR_ROW || column >= MAX_COLUMNS {
            return Err(ReadError::FarCell {
                location: self.location(row),
                column: column.saturating_add(1),
            });
        }
        let sheet = self.sheets.last_mut().ok_or(ReadError::Damaged)?;
        let cells = sheet.rows.entry(row).or_default();
        self.rows += usize::from(cells.is_empty());
        if self.rows > MAX_ROWS {
            return Err(ReadError::TooManyRows);
        }
        if cells.len() <= column {
            cells.resize(column + 1, String::new());
        }
        text.clone_into(&mut cells[column]);
        Ok(())
    }

    /// Remembers that a value's text may differ from what the sheet shows.
    pub fn note_formatted_value(&mut self, row: usize, text: &str) {
        if let Some(sheet) = self.sheets.last_mut() {
            sheet
                .formatted
                .entry(row)
                .or_default()
                .push(text.to_owned());
        }
    }

    pub fn finish(self, format: Format) -> Contents {
        let sections = self.sheets.into_iter().map(Sheet::into_section);
        let sections = sections.filter(|section| !section.rows.is_empty());
        Contents::new(format, sections.collect())
    }

    fn location(&self, row: usize) -> Location {
        Location {
            sheet: self.sheets.last().map(|sheet| sheet.name.clone()),
            line: row.saturating_add(1),
        }
    }
}

impl Sheet {
    fn into_section(mut self) -> Section {
        let rows = self.rows.into_iter().map(|(index, cells)| Row {
            formatted: self.formatted.remove(&index).unwrap_or_default(),
            ..Row::of_cells(index + 1, cells.iter().map(String::as_str))
        });
        let is_comment = |row: &Row| row.source.starts_with('#') && !row.has_two_sides();
        let rows = rows.filter(|row| !is_comment(row)).collect();
        Section {
            sheet: Some(self.name),
            ..Section::new(Shape::Grid, Top::Unknown, rows)
        }
    }
}
