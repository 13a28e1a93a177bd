//! Reads xlsx cell by cell, because a whole range takes memory for every blank up to its last cell.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, Style, Xlsx};

use super::{Grid, damaged};
use crate::import::ReadError;

/// Excel shows this many digits, which hides the noise in sums such as 0.1 + 0.2.
const SIGNIFICANT_DIGITS: usize = 15;

pub fn read(bytes: &[u8], grid: &mut Grid) -> Result<(), ReadError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|s| s.typ == SheetType::WorkSheet) {
        grid.start_sheet(&sheet.name);
        let mut cells = workbook
            .worksheet_cells_reader(&sheet.name)
            .map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let text = text_of(cell.get_value());
            grid.set(row as usize, column as usize, &text)?;
            if may_look_different(cell.get_value(), cells.styles().get(style)) {
                grid.note_formatted_value(row as usize, &text);
            }
        }
    }
    Ok(())
}

fn text_of<'a>(value: &'a DataRef) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => Cow::Borrowed(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            Cow::Borrowed(text)
        }
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => rounded(*number).to_string().into(),
        DataRef::Bool(truth) => truth.to_string().into(),
        DataRef::DateTime(moment) => date_text(moment).into(),
        // An error such as #N/A leaves the side empty, and so makes a bad line.
        DataRef::Error(_) | DataRef::Empty => Cow::Borrowed(""),
    }
}

/// The file holds `50%` as 0.5, and a `1/2` that Excel took for a date as a day number.
fn may_look_different(value: &DataRef, style: Option<&Style>) -> bool {
    let format = style.and_then(|style| style.number_format.as_ref());
    let is_plain =
        format.is_none_or(|format| matches!(format.format_code.as_str(), "General" | "0" | "@"));
    match value {
        DataRef::DateTime(_) | DataRef::Bool(_) => true,
        DataRef::Int(_) | DataRef::Float(_) => !is_plain,
        _ => false,
    }
}

fn rounded(number: f64) -> f64 {
    let decimals = SIGNIFICANT_DIGITS - 1;
    format!("{number:.decimals$e}").parse().unwrap_or(number)
}

fn date_text(moment: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    let time = format!("{hour}:{minute:02}");
    match moment.as_f64() {
        days if days < 1.0 => time,
        days if days.fract() == 0.0 => date,
        _ => format!("{date} {time}"),
    }
}
