//! Tables as CSV and xlsx files that open cleanly in Excel.
//!
//! Cells hold names and answers that students typed, so no text may ever run as a formula.

use std::collections::HashSet;

use jiff::civil::DateTime;
use rust_xlsxwriter::{
    ColNum, ExcelDateTime, Format, FormatBorder, RowNum, Workbook, Worksheet, XlsxError,
    cell_autofit_width,
};

/// Without it, Excel reads a CSV file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

// Excel's limits, in UTF-16 units.
const MAX_CELL_LENGTH: usize = 32_767;
const MAX_NAME_LENGTH: usize = 31;

// In pixels. The padding also makes room for the header's bold type.
const COLUMN_PADDING: u32 = 20;
const MAX_COLUMN_WIDTH: u32 = 420;

/// One value in a table.
#[derive(Debug, Clone, PartialEq)]
pub enum Cell {
    Blank,
    Text(String),
    Count(u32),
    /// From 0 to 1, shown as a percentage.
    Share(f64),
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

/// Writes an xlsx workbook with a tab for each sheet.
pub fn workbook(sheets: &[Sheet]) -> Result<Vec<u8>, SheetError> {
    let mut workbook = Workbook::new();
    let mut names = TabNames::new();
    for sheet in sheets {
        let tab = workbook.add_worksheet();
        tab.set_name(names.claim(&sheet.name))?;
        write_cells(tab, sheet)?;
        fit_columns(tab, sheet)?;
    }
    Ok(workbook.save_to_buffer()?)
}

impl Cell {
    /// The cell as a reader sees it, in forms that Excel understands in any locale.
    fn shown(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(count) => count.to_string(),
            // Halves round up, as they do in Excel.
            Self::Share(share) if share.is_finite() => format!("{}%", (share * 100.0).round()),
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
        .set_border_bottom(FormatBorder::Thin);
    let percent = Format::new().set_num_format("0%");
    let date = Format::new().set_num_format("yyyy-mm-dd hh:mm");

    for (column, title) in (0..=ColNum::MAX).zip(&sheet.header) {
        tab.write_string_with_format(0, column, one_line(title, MAX_CELL_LENGTH), &heading)?;
    }
    tab.set_freeze_panes(1, 0)?;

    for (row, cells) in (1..=RowNum::MAX).zip(&sheet.rows) {
        for (column, cell) in (0..=ColNum::MAX).zip(cells) {
            match cell {
                Cell::Text(text) => {
                    let text = one_line(text, MAX_CELL_LENGTH);
                    tab.write_string_with_format(row, column, text, &plain)?
                }
                Cell::Count(count) => tab.write_number(row, column, *count)?,
                Cell::Share(share) if share.is_finite() => {
                    tab.write_number_with_format(row, column, *share, &percent)?
                }
                Cell::Moment(moment) => {
                    tab.write_datetime_with_format(row, column, excel_time(*moment)?, &date)?
                }
                Cell::Blank | Cell::Share(_) => continue,
            };
        }
    }
    Ok(())
}

fn excel_time(moment: DateTime) -> Result<ExcelDateTime, XlsxError> {
    ExcelDateTime::from_ymd(
        moment.year().cast_unsigned(),
        moment.month().cast_unsigned(),
        moment.day().cast_unsigned(),
    )?
    .and_hms(
        moment.hour().cast_unsigned().into(),
        moment.minute().cast_unsigned(),
        moment.second(),
    )
}

/// Sizes columns by what they show. A date in too narrow a column would appear as `####`.
fn fit_columns(tab: &mut Worksheet, sheet: &Sheet) -> Result<(), XlsxError> {
    for (column, title) in (0..=ColNum::MAX).zip(&sheet.header) {
        let widest = sheet
            .rows
            .iter()
            .filter_map(|row| row.get(usize::from(column)))
            .map(|cell| cell_autofit_width(&cell.shown()))
            .fold(cell_autofit_width(title), u32::max);
        tab.set_column_width_pixels(column, (widest + COLUMN_PADDING).min(MAX_COLUMN_WIDTH))?;
    }
    Ok(())
}

/// Hands out tab names that Excel accepts: short, without certain signs, and unique in any case.
struct TabNames {
    taken: HashSet<String>,
}

impl TabNames {
    fn new() -> Self {
        // Excel keeps this name for itself.
        let taken = HashSet::from(["history".to_owned()]);
        Self { taken }
    }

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
mod tests {
    use std::io::Cursor;

    use calamine::{Data, Reader, Xlsx};
    use jiff::civil::date;

    use super::*;

    const FORMULAS: [&str; 10] = [
        "=1+1",
        "+1",
        "-1",
        "@SUM(A1)",
        "  =1",
        "\t=1",
        "\r=1",
        "\u{3000}＝1",
        "＠A1",
        "{=1+1}",
    ];

    fn named(name: &str) -> Sheet {
        Sheet {
            name: name.to_owned(),
            header: Vec::new(),
            rows: Vec::new(),
        }
    }

    /// A sheet with `text` as both its header and its only cell.
    fn holding(text: &str) -> Sheet {
        Sheet {
            header: vec![text.to_owned()],
            rows: vec![vec![Cell::Text(text.to_owned())]],
            ..named("Answers")
        }
    }

    fn gradebook() -> Sheet {
        Sheet {
            header: ["Student", "Right", "Note", "Score", "Finished"]
                .map(String::from)
                .into(),
            rows: vec![vec![
                Cell::Text("Zoë \"Z\", 7B".to_owned()),
                Cell::Count(5),
                Cell::Blank,
                Cell::Share(0.625),
                Cell::Moment(date(2027, 1, 15).at(16, 5, 30, 0)),
            ]],
            ..named("Grades")
        }
    }

    fn csv_cells(sheet: &Sheet, delimiter: u8) -> Vec<String> {
        let file = csv(sheet).unwrap();
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(file.as_slice());
        let records: Vec<_> = reader.records().map(Result::unwrap).collect();
        records.iter().flatten().map(String::from).collect()
    }

    fn open(sheets: &[Sheet]) -> Xlsx<Cursor<Vec<u8>>> {
        Xlsx::new(Cursor::new(workbook(sheets).unwrap())).unwrap()
    }

    fn workbook_cells(sheet: Sheet) -> Vec<Data> {
        let range = open(&[sheet]).worksheet_range_at(0).unwrap().unwrap();
        range.rows().flatten().cloned().collect()
    }

    #[test]
    fn csv_has_a_byte_order_mark_and_windows_line_ends() {
        assert_eq!(
            String::from_utf8(csv(&gradebook()).unwrap()).unwrap(),
            "\u{FEFF}Student,Right,Note,Score,Finished\r\n\
             \"Zoë \"\"Z\"\", 7B\",5,,63%,2027-01-15 16:05\r\n"
        );
    }

    #[test]
    fn csv_holds_no_formula_whichever_separator_excel_splits_on() {
        for formula in FORMULAS {
            for before in ["", "a;", "a,", "a\n", "a;\"", "\""] {
                let mut sheet = holding(&format!("{before}{formula}"));
                sheet.rows[0].insert(0, Cell::Count(1));
                for cell in [csv_cells(&sheet, b','), csv_cells(&sheet, b';')].concat() {
                    assert!(!cell.trim_start().starts_with(FORMULA_SIGNS), "{cell:?}");
                    assert!(!cell.starts_with(['\t', '\r']), "{cell:?}");
                }
            }
        }
    }

    #[test]
    fn csv_leaves_harmless_text_alone() {
        for text in ["well-known", "a; b", "1+1=2", "hyvää päivää"] {
            assert_eq!(csv_cells(&holding(text), b','), [text; 2]);
        }
    }

    #[test]
    fn workbook_cells_keep_their_types() {
        let cells = workbook_cells(gradebook());
        let [.., name, count, blank, share, Data::DateTime(moment)] = &cells[..] else {
            panic!("expected a date last in {cells:?}");
        };
        assert_eq!(name, "Zoë \"Z\", 7B");
        assert_eq!(*count, 5.0);
        assert_eq!(*blank, Data::Empty);
        assert_eq!(*share, 0.625);
        assert_eq!(moment.to_ymd_hms_milli(), (2027, 1, 15, 16, 5, 30, 0));
    }

    #[test]
    fn workbook_text_stays_text() {
        for text in FORMULAS.into_iter().chain(["007", "1/2", "TRUE"]) {
            let formulas = open(&[holding(text)]).worksheet_formula("Answers").unwrap();
            assert!(formulas.is_empty(), "{text:?}");
            let expected = text.replace(['\t', '\r'], " ");
            assert_eq!(workbook_cells(holding(text)), [expected.as_str(); 2]);
        }
    }

    #[test]
    fn unfit_text_is_cleaned_and_cut_in_both_files() {
        for (text, expected) in [
            ("a\0b\nc\u{FFFF}d".to_owned(), "a b c d".to_owned()),
            ("🦀".repeat(20_000), "🦀".repeat(MAX_CELL_LENGTH / 2)),
        ] {
            assert_eq!(csv_cells(&holding(&text), b','), [expected.as_str(); 2]);
            assert_eq!(workbook_cells(holding(&text)), [expected.as_str(); 2]);
        }
    }

    #[test]
    fn a_share_of_nothing_is_blank_in_both_files() {
        let mut sheet = gradebook();
        sheet.rows[0][3] = Cell::Share(f64::NAN);
        assert_eq!(csv_cells(&sheet, b',')[8], "");
        assert_eq!(workbook_cells(sheet)[8], Data::Empty);
    }

    #[test]
    fn awkward_and_repeated_tab_names_are_mended() {
        let long = "ä".repeat(40);
        let (cut, second_cut) = ("ä".repeat(31), "ä".repeat(27) + " (2)");
        let names = [
            ("Sää", "Sää"),
            ("SÄÄ", "SÄÄ (2)"),
            ("'Week 1/2?'", "Week 1 2"),
            ("", "Sheet"),
            ("[*]", "Sheet (2)"),
            ("History", "History (2)"),
            (&long, &cut),
            (&long, &second_cut),
        ];
        let sheets = names.map(|(wanted, _)| named(wanted));
        assert_eq!(open(&sheets).sheet_names(), names.map(|(_, given)| given));
    }
}
