//! Reads the xls of Excel 97 to 2003, whose number formats calamine keeps to itself.

use std::io::Cursor;

use calamine::{Data, Reader, Xls, XlsError, XlsOptions};
use ssfmt::FormatOptions;

use super::{Grid, value};
use crate::import::error::damaged;
use crate::import::section::Contents;
use crate::import::{Foreign, MAX_UNPACKED_BYTES, ReadError};

pub fn read(bytes: &[u8]) -> Result<Contents, ReadError> {
    // An old Office file without a workbook is a doc, or any document that has a password.
    let container = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if !container.is_stream("Workbook") && !container.is_stream("Book") {
        return Err(ReadError::Foreign(Foreign::OldOffice));
    }
    let mut options = XlsOptions::default();
    options.max_cells = MAX_UNPACKED_BYTES / size_of::<Data>();
    let opened = Xls::new_with_options(Cursor::new(bytes), options);
    let mut workbook = opened.map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => ReadError::UnpacksTooLarge,
        XlsError::Password => ReadError::Foreign(Foreign::OldOffice),
        _ => ReadError::Damaged,
    })?;
    let mut grid = Grid::default();
    let unformatted = FormatOptions::default();
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        grid.start_sheet(&name);
        for (row, column, cell) in range.used_cells() {
            let text = value::text(cell.clone(), None, &unformatted);
            grid.set(top as usize + row, left as usize + column, &text)?;
        }
    }
    Ok(grid.finish())
}
