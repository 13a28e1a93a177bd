//! Reads xlsx cell by cell, because a whole range takes memory for every blank up to its last cell.

use std::io::Cursor;

use calamine::{Data, NumberFormat, Reader, SheetType, Xlsx};
use ssfmt::{DateSystem, FormatOptions};

use super::{Grid, value};
use crate::import::ReadError;
use crate::import::error::damaged;
use crate::import::section::Contents;

pub fn read(bytes: &[u8]) -> Result<Contents, ReadError> {
    let mut grid = Grid::default();
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut options = FormatOptions::default();
    if workbook.has_1904_epoch() {
        options.date_system = DateSystem::Date1904;
    }
    let general = NumberFormat::default();
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|s| s.typ == SheetType::WorkSheet) {
        grid.start_sheet(&sheet.name);
        let cells = workbook.worksheet_cells_reader(&sheet.name);
        let mut cells = cells.map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let style = cells.styles().get(style);
            let format = style.and_then(|style| style.number_format.as_ref());
            let value = Data::from(cell.get_value().clone());
            let text = value::text(value, format.or(Some(&general)), &options);
            grid.set(row as usize, column as usize, &text)?;
        }
    }
    Ok(grid.finish())
}
