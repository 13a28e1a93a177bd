//! Reads xlsx cell by cell, because a whole range takes memory for every blank up to its last cell.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, Style, Xlsx};

use super::{Grid, value};
use crate::import::ReadError;
use crate::import::error::damaged;

pub fn read(bytes: &[u8]) -> Result<Grid, ReadError> {
    let mut grid = Grid::default();
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|s| s.typ == SheetType::WorkSheet) {
        grid.start_sheet(&sheet.name);
        let mut cells = workbook
            .worksheet_cells_reader(&sheet.name)
            .map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let cell = Data::from(cell.get_value().clone());
            let text = value::text(&cell);
            grid.set(row as usize, column as usize, &text)?;
            if value::may_look_different(
                &cell,
                cells.styles().get(style).is_some_and(has_number_format),
            ) {
                grid.note_formatted_value(row as usize, &text);
            }
        }
    }
    Ok(grid)
}

fn has_number_format(style: &Style) -> bool {
    let format = style.number_format.as_ref();
    format.is_some_and(|format| !matches!(format.format_code.as_str(), "General" | "0" | "@"))
}
