//! Reads the xls of Excel 97 to 2003.

use std::io::Cursor;
use std::panic;

use calamine::{Data, Reader, Xls, XlsError, XlsOptions};

use super::{Grid, value};
use crate::import::error::damaged;
use crate::import::{Foreign, MAX_UNPACKED_BYTES, ReadError};

pub fn read(bytes: &[u8]) -> Result<Grid, ReadError> {
    // An old Office file without a workbook is a doc, or any document that has a password.
    let container = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if !container.is_stream("Workbook") && !container.is_stream("Book") {
        return Err(ReadError::Foreign(Foreign::OldOffice));
    }
    let mut options = XlsOptions::default();
    options.max_cells = MAX_UNPACKED_BYTES / size_of::<Data>();
    // calamine indexes past the end of some records that are cut short.
    let opened = panic::catch_unwind(|| Xls::new_with_options(Cursor::new(bytes), options));
    let mut workbook = match opened {
        Ok(Ok(workbook)) => workbook,
        Ok(Err(XlsError::CellLimitExceeded { .. })) => return Err(ReadError::UnpacksTooLarge),
        Ok(Err(XlsError::Password)) => {
            return Err(ReadError::Foreign(Foreign::OldOffice));
        }
        Ok(Err(_)) | Err(_) => return Err(ReadError::Damaged),
    };
    let mut grid = Grid::default();
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        grid.start_sheet(&name);
        for (row, column, cell) in range.used_cells() {
            let (row, text) = (top as usize + row, value::text(cell));
            grid.set(row, left as usize + column, &text)?;
            // calamine keeps an xls file's number formats to itself, so any fraction may have one.
            let is_fraction = matches!(cell, Data::Float(number) if number.fract() != 0.0);
            if value::may_look_different(cell, is_fraction) {
                grid.note_formatted_value(row, &text);
            }
        }
    }
    Ok(grid)
}
