//! Tables as CSV and xlsx files that open cleanly in Excel.
//!
//! Cells hold names and answers that students typed, so no text may ever run as a formula.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use jiff::civil::DateTime;
use rust_xlsxwriter::{
    ColNum, Format, FormatAlign, FormatBorder, RowNum, Workbook, Worksheet, XlsxError,
};

use super::text::percent;

/// Without the mark, Excel reads a CSV file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

// Excel's limits, in UTF-16 units.
const MAX_CELL_LENGTH: usize = 32_767;
const MAX_NAME_LENGTH: usize = 31;

/// Leaves room in Excel's 255 for the doubling of each `&`.
const MAX_TITLE_LENGTH: usize = 110;

// In characters.
const COLUMN_WIDTHS: RangeInclusive<usize> = 6..=45;
const COLUMN_PADDING: usize = 3;
/// The lines that a column's title may wrap to.
const TITLE_LINES: usize = 4;
const UPRIGHT_PAGE_WIDTH: usize = 115;
/// Shrunk any further, a page on its side would be too small to read.
const MAX_PAGE_WIDTH: usize = 260;
/// In points.
const LINE_HEIGHT: usize = 15;
const A4: u8 = 9;

/// One value in a table.
#[derive(Debug, Clone, PartialEq)]
pub enum Cell {
    Blank,
    Text(String),
    Count(u32),
    Number(f64),
    /// From 0 to 1, shown as a percentage.
    Share(f64),
    /// A percentage that is shown with whatever decimals it has.
    Percent(f64),
    Moment(DateTime),
}

/// A table, and the name of its tab in a workbook.
#[derive(Debug, Clone, PartialEq)]
pub struct Sheet {
    pub name: String,
    pub header: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

/// Why a file could not be made.
#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error("cannot write the CSV file: {0}")]
    Csv(#[from] csv::Error),
    #[error("cannot write the workbook: {0}")]
    Workbook(#[from] XlsxError),
}

impl From<SheetError> for crate::model::Refusal {
    fn from(error: SheetError) -> Self {
        tracing::error!("{error}");
        Self::Fault
    }
}

/// Writes one sheet as a CSV file.
pub fn csv(sheet: &Sheet) -> Result<Vec<u8>, SheetError> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(sheet.header.iter().map(|title| csv_field(title)))?;
    for row in &sheet.rows {
        writer.write_record(row.iter().map(|cell| csv_field(&cell.shown())))?;
    }
    let file = writer.into_inner();
    Ok(file.map_err(|error| csv::Error::from(error.into_error()))?)
}

/// Writes an xlsx workbook with a tab for each sheet, and `title` on each printed page.
pub fn workbook(title: &str, sheets: &[Sheet]) -> Result<Vec<u8>, SheetError> {
    let mut workbook = Workbook::new();
    let mut names = TabNames::default();
    let title = one_line(title, MAX_TITLE_LENGTH).replace('&', "&&");
    for sheet in sheets {
        let tab = workbook.add_worksheet();
        tab.set_name(names.claim(&sheet.name))?;
        tab.set_header(format!("&L&B{title}"))
            .set_footer("&L&A&R&P/&N");
        write_cells(tab, sheet)?;
        fit_page(tab, sheet)?;
    }
    Ok(workbook.save_to_buffer()?)
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Blank, T::into)
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl Cell {
    /// The cell as a reader sees it, in forms that Excel understands in any locale.
    fn shown(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(count) => count.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Share(share) if share.is_finite() => format!("{}%", percent(*share)),
            Self::Percent(percent) => format!("{percent}%"),
            Self::Moment(moment) => moment.strftime("%Y-%m-%d %H:%M").to_string(),
            Self::Blank | Self::Share(_) => String::new(),
        }
    }
}

/// Puts an apostrophe before whatever Excel could take for a formula.
///
/// Where the list separator is `;`, as in Finland, Excel starts a new cell at each semicolon and a
/// new row at each line break, whatever the quoting. So every part is guarded, on a single line.
fn csv_field(text: &str) -> String {
    let mut field = String::new();
    for part in one_line(text, MAX_CELL_LENGTH).split_inclusive(';') {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(FORMULA_SIGNS) {
            field.push('\'');
        }
        field.push_str(part);
    }
    // The apostrophes count towards the limit too.
    one_line(&field, MAX_CELL_LENGTH)
}

/// `text` cut to `limit` UTF-16 units, with spaces for control characters and for what XML forbids.
fn one_line(text: &str, limit: usize) -> String {
    let is_unfit = |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    let mut length = 0;
    text.chars()
        .map(|c| if is_unfit(c) { ' ' } else { c })
        .take_while(|c| {
            length += c.len_utf16();
            length <= limit
        })
        .collect()
}

fn write_cells(tab: &mut Worksheet, sheet: &Sheet) -> Result<(), XlsxError> {
    // The hidden quote prefix keeps `=1+1` or `007` text even after a teacher edits the cell.
    let plain = Format::new().set_quote_prefix();
    let heading = plain
        .clone()
        .set_bold()
        .set_text_wrap()
        .set_align(FormatAlign::Center)
        .set_align(FormatAlign::Top)
        .set_border_bottom(FormatBorder::Thin);
    let figure = Format::new().set_align(FormatAlign::Center);
    let percent = figure.clone().set_num_format("0%");
    let fine_percent = figure.clone().set_num_format("0.0#%");
    let date = figure.clone().set_num_format("yyyy-mm-dd hh:mm");

    let mut last_column = 0;
    for (column, title) in (0..=ColNum::MAX).zip(&sheet.header) {
        tab.write_string_with_format(0, column, one_line(title, MAX_CELL_LENGTH), &heading)?;
        last_column = column;
    }
    let last_row = RowNum::try_from(sheet.rows.len()).unwrap_or(RowNum::MAX);
    tab.autofilter(0, 0, last_row, last_column)?;
    tab.set_freeze_panes(1, 1)?;

    for (row, cells) in (1..=RowNum::MAX).zip(&sheet.rows) {
        for (column, cell) in (0..=ColNum::MAX).zip(cells) {
            match cell {
                Cell::Text(text) => {
                    let text = one_line(text, MAX_CELL_LENGTH);
                    tab.write_string_with_format(row, column, text, &plain)?
                }
                Cell::Count(count) => tab.write_number_with_format(row, column, *count, &figure)?,
                Cell::Number(number) => {
                    tab.write_number_with_format(row, column, *number, &figure)?
                }
                Cell::Percent(value) => {
                    let is_whole = value.fract() == 0.0;
                    let format = if is_whole { &percent } else { &fine_percent };
                    tab.write_number_with_format(row, column, value / 100.0, format)?
                }
                Cell::Share(share) if share.is_finite() => {
                    tab.write_number_with_format(row, column, *share, &percent)?
                }
                Cell::Moment(moment) => {
                    tab.write_datetime_with_format(row, column, moment, &date)?
                }
                Cell::Blank | Cell::Share(_) => continue,
            };
        }
    }
    Ok(())
}

/// Makes each column as wide as its cells, and shrinks the table to the width of a page.
fn fit_page(tab: &mut Worksheet, sheet: &Sheet) -> Result<(), XlsxError> {
    let mut table_width = 0;
    let mut title_lines = 1;
    for (column, title) in (0..=ColNum::MAX).zip(&sheet.header) {
        let index = usize::from(column);
        let cells = sheet.rows.iter().filter_map(|row| row.get(index));
        let longest_word = title.split(' ').map(|word| word.chars().count());
        let width = cells
            .map(|cell| cell.shown().chars().count())
            .chain(longest_word)
            .fold(title.chars().count() / TITLE_LINES, usize::max)
            .clamp(*COLUMN_WIDTHS.start(), *COLUMN_WIDTHS.end());
        tab.set_column_width(column, (width + COLUMN_PADDING) as f64)?;
        table_width += width + COLUMN_PADDING;
        title_lines = title_lines.max(wrapped_lines(title, width));
    }
    // LibreOffice does not make a row grow to fit wrapped text.
    tab.set_row_height(0, (LINE_HEIGHT * title_lines) as f64)?;
    if table_width > UPRIGHT_PAGE_WIDTH {
        tab.set_landscape();
    }
    tab.set_print_fit_to_pages(table_width.div_ceil(MAX_PAGE_WIDTH) as u16, 0)
        .set_paper_size(A4)
        .set_print_gridlines(true)
        .set_repeat_rows(0, 0)?
        .set_repeat_columns(0, 0)?;
    Ok(())
}

fn wrapped_lines(text: &str, width: usize) -> usize {
    let place = |(lines, used): (usize, usize), word: &str| match word.chars().count() {
        length if used > 0 && used + length > width => (lines + 1, length + 1),
        length => (lines, used + length + 1),
    };
    text.split(' ').fold((1, 0), place).0
}

/// Hands out tab names that Excel accepts: short, without certain signs, and unique in any case.
#[derive(Default)]
struct TabNames {
    taken: HashSet<String>,
}

impl TabNames {
    fn claim(&mut self, wanted: &str) -> String {
        let wanted = wanted.replace(['*', '?', ':', '[', ']', '\\', '/'], " ");
        let mut name = Self::shortened(&wanted, "");
        let mut copy = 1;
        while !self.taken.insert(name.to_lowercase()) {
            copy += 1;
            name = Self::shortened(&wanted, &format!(" ({copy})"));
        }
        name
    }

    fn shortened(wanted: &str, suffix: &str) -> String {
        let stem = one_line(wanted, MAX_NAME_LENGTH - suffix.len());
        match stem.trim_matches([' ', '\'']) {
            "" => format!("Sheet{suffix}"),
            stem => format!("{stem}{suffix}"),
        }
    }
}

#[cfg(test)]
mod tests;
