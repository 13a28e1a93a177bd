//! Spreadsheets, and the means to build them.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format as CellFormat, Workbook, Worksheet};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::*;

pub fn zip<'a>(parts: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    zip_with(CompressionMethod::Stored, parts)
}

fn zip_with<'a>(
    method: CompressionMethod,
    parts: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        let options = SimpleFileOptions::default().compression_method(method);
        writer.start_file(name, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A workbook of sheets named `Sheet1` and so on, whose rows are cells between `|`.
pub fn xlsx(sheets: &[&[&str]], amend_last: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for rows in sheets {
        let cells = rows.iter().map(|row| row.split('|'));
        workbook
            .add_worksheet()
            .write_row_matrix(0, 0, cells)
            .unwrap();
    }
    amend_last(workbook.worksheets_mut().last_mut().unwrap());
    workbook.save_to_buffer().unwrap()
}

/// A spreadsheet of one sheet named `Sheet1`, whose rows are given as XML.
pub fn ods(rows: &[String]) -> Vec<u8> {
    let content = format!(
        r#"<table:table table:name="Sheet1">{}</table:table>"#,
        rows.concat()
    );
    zip([
        (
            "mimetype",
            &b"application/vnd.oasis.opendocument.spreadsheet"[..],
        ),
        ("content.xml", content.as_bytes()),
    ])
}

/// A row that repeats, of cells that each repeat.
pub fn ods_row(repeats: u64, cells: &[(u64, &str)]) -> String {
    let cell = |(repeats, text): &(u64, &str)| {
        let start = format!(r#"<table:table-cell table:number-columns-repeated="{repeats}">"#);
        format!("{start}<text:p>{text}</text:p></table:table-cell>")
    };
    let cells: String = cells.iter().map(cell).collect();
    format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#)
}

/// The records of an xls sheet of two columns, whose `cells` are indices of `texts`.
pub fn xls_stream(texts: &[&str], cells: &[u16]) -> Vec<u8> {
    let numbers = |numbers: &[u16]| Vec::from_iter(numbers.iter().flat_map(|n| n.to_le_bytes()));
    let record = |kind, data: &[u8]| [&numbers(&[kind, data.len() as u16]), data].concat();
    let begin = |kind| record(0x0809, &numbers(&[0x0600, kind, 0, 0, 0, 0, 0, 0]));
    let mut shared = vec![0; 8];
    for text in texts {
        shared.extend([&numbers(&[text.len() as u16]), &[0][..], text.as_bytes()].concat());
    }
    let globals = |sheet_offset: usize| {
        let sheet = [&numbers(&[sheet_offset as u16, 0, 0]), &b"\x06\0Sheet1"[..]].concat();
        [
            begin(0x05),
            record(0x85, &sheet),
            record(0xFC, &shared),
            record(0x0A, &[]),
        ]
        .concat()
    };
    let cell = |(at, &text): (u16, &u16)| record(0xFD, &numbers(&[at / 2, at % 2, 0, text, 0]));
    let cells = (0..).zip(cells).flat_map(cell).collect();
    [
        globals(globals(0).len()),
        begin(0x10),
        cells,
        record(0x0A, &[]),
    ]
    .concat()
}

pub fn old_office(part: &str, bytes: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    let mut stream = file.create_stream(part).unwrap();
    stream.write_all(bytes).unwrap();
    stream.flush().unwrap();
    file.into_inner().into_inner()
}

fn in_sheet(sheet: &str, line: usize) -> Location {
    let sheet = Some(sheet.to_owned());
    Location { sheet, line }
}

#[test]
fn every_sheet_is_read_with_its_own_header() {
    let sheets: [&[&str]; 3] = [
        &["Read me first"],
        &["# week 1", "Finnish|English", "koira|dog"],
        &["", "|Word|Translation", "|kissa|cat", "|hevonen"],
    ];
    let reading = reading(xlsx(&sheets, |_| ()));
    assert_eq!(shown(&reading), PETS);
    assert_eq!(reading.notes[0], Note::SheetPassedOver("Sheet1".into()));
    assert_eq!(reading.bad_lines[0].location, in_sheet("Sheet3", 4));
    assert_eq!(reading.bad_lines[0].text, "hevonen");
}

fn with_number(number: f64, format: &CellFormat) -> Reading {
    reading(xlsx(&[&["luku"]], |sheet| {
        sheet.write_with_format(0, 1, number, format).unwrap();
    }))
}

#[test]
fn a_cell_reads_as_the_sheet_shows_it() {
    for (number, code, expected) in [
        (2.0, "General", "2"),
        (0.1 + 0.2, "General", "0.3"),
        (1e12, "General", "1000000000000"),
        (0.5, "0%", "50%"),
        (1.0 / 3.0, "# ?/?", "1/3"),
        (2.5, r##""$"#,##0.00"##, "$2.50"),
        (2.5, r"#,##0.00\ [$€-40B]", "2.50 €"),
        (7.0, "000", "007"),
        (0.5, "h:mm", "12:00"),
        (45650.0, "d.m.yyyy", "24.12.2024"),
        (45650.0, "[$-409]mmmm d", "December 24"),
    ] {
        let reading = with_number(number, &CellFormat::new().set_num_format(code));
        assert_eq!(shown(&reading), [format!("luku → {expected}")], "{code}");
        assert_eq!(reading.notes, [], "{code}");
    }
}

#[test]
fn a_date_or_a_fraction_of_unknown_format_is_a_bad_line() {
    let in_xls = |number: f64| {
        let mut stream = xls_stream(&["luku"], &[0]);
        let cell = [&b"\x03\x02\x0E\0\0\0\x01\0\0\0"[..], &number.to_le_bytes()].concat();
        let end = stream.len() - 4;
        stream.splice(end..end, cell);
        reading(old_office("Workbook", &stream))
    };
    assert_eq!(shown(&in_xls(50.0)), ["luku → 50"]);
    for reading in [
        in_xls(0.5),
        with_number(45650.0, &CellFormat::new().set_num_format_index(14)),
        with_number(45650.0, &CellFormat::new().set_num_format("[$-40B]mmmm")),
    ] {
        assert_eq!(reading.deck.cards, []);
        assert_eq!(reading.bad_lines[0].fault, Fault::UnknownFormat);
    }
}

#[test]
fn ods_cells_read_as_shown_and_blanks_may_repeat_to_the_edge() {
    let comment = "<office:annotation><text:p>check</text:p></office:annotation>";
    let reading = reading(ods(&[
        ods_row(1, &[(2, "taxi"), (16_382, "")]),
        ods_row(
            1,
            &[(1, "ja<text:s/>niin"), (1, &format!("{comment}&amp; so"))],
        ),
        ods_row(1_048_574, &[(16_384, "")]),
    ]));
    assert_eq!(shown(&reading), ["taxi → taxi", "ja niin → & so"]);
}

#[test]
fn a_far_off_cell_spoils_no_card() {
    let far_xlsx = xlsx(&[&["koira|dog"]], |sheet| {
        sheet.write(1_048_575, 16_383, "x").unwrap();
    });
    let far_ods = ods(&[
        ods_row(1, &[(1, "koira"), (1, "dog")]),
        ods_row(1_048_574, &[]),
        ods_row(1, &[(16_383, ""), (1, "x")]),
    ]);
    assert_eq!(cards(far_xlsx), PETS[..1]);
    assert_eq!(cards(far_ods), PETS[..1]);
}

#[test]
fn repeated_cells_count_towards_the_limits() {
    let repeated = |text: &str| ods(&[ods_row(u64::MAX, &[(2, text)])]);
    assert_eq!(refusal(repeated("x")), ReadError::TooManyRows);
}

#[test]
fn a_zip_that_unpacks_huge_is_refused() {
    let zeros = vec![0; MAX_UNPACKED_BYTES + 1];
    let file = zip_with(
        CompressionMethod::Deflated,
        [("xl/workbook.xml", &zeros[..])],
    );
    assert_eq!(refusal(file), ReadError::UnpacksTooLarge);
}

#[test]
fn zips_without_two_columns_are_refused_with_the_cause() {
    let holding = |name| zip([(name, &b"x"[..])]);
    let one_column = xlsx(&[&["koira", "kissa"]], |_| ());
    assert_eq!(refusal(&one_column), ReadError::WordList);
    assert_eq!(refusal(&one_column[..1000]), ReadError::Damaged);
    assert_eq!(
        refusal(holding("content.xml")),
        ReadError::Foreign(Foreign::Document)
    );
    assert_eq!(
        refusal(holding("words.txt")),
        ReadError::Foreign(Foreign::Archive)
    );
}

#[test]
fn each_sheet_is_also_a_deck_of_its_own() {
    let sheets: [&[&str]; 2] = [
        &["Finnish|English", "koira|dog"],
        &["koira|dog", "kissa|cat"],
    ];
    let whole = reading(xlsx(&sheets, |_| ()));
    assert_eq!(shown(&whole), PETS);
    let decks = Vec::from_iter(whole.sheets.iter().map(|sheet| (&*sheet.name, &sheet.deck)));
    let first = reading("Finnish:English\nkoira:dog").deck;
    let second = reading("koira:dog\nkissa:cat").deck;
    assert_eq!(decks, [("Sheet1", &first), ("Sheet2", &second)]);
    assert_eq!(reading(xlsx(&sheets[..1], |_| ())).sheets, []);
}

#[test]
fn xls_reads_as_xlsx_does() {
    let stream = xls_stream(&["koira", "dog", "kissa", "cat"], &[0, 1, 2, 3]);
    let reading = reading(old_office("Workbook", &stream));
    assert_eq!(shown(&reading), PETS);
}

#[test]
fn other_old_office_files_are_named() {
    for part in ["WordDocument", "EncryptedPackage"] {
        assert_eq!(
            refusal(old_office(part, b"x")),
            ReadError::Foreign(Foreign::OldOffice)
        );
    }
}
