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
    Xlsx::new(Cursor::new(workbook("Grades", sheets).unwrap())).unwrap()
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
fn each_page_has_the_title_and_a_tab_fits_its_width() {
    let file = workbook("8a &P", &[gradebook()]).unwrap();
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let tab =
        std::io::read_to_string(archive.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap();
    for part in [r#"fitToPage="1""#, r#"fitToHeight="0""#, "8a &amp;&amp;P"] {
        assert!(tab.contains(part), "{part} in {tab}");
    }
}

#[test]
fn awkward_and_repeated_tab_names_are_mended() {
    let long = "ä".repeat(40);
    let cut = "ä".repeat(31);
    let second_cut = "ä".repeat(27) + " (2)";
    let names = [
        ("Sää", "Sää"),
        ("SÄÄ", "SÄÄ (2)"),
        ("'Week 1/2?'", "Week 1 2"),
        ("", "Sheet"),
        ("[*]", "Sheet (2)"),
        (&long, &cut),
        (&long, &second_cut),
    ];
    let sheets = names.map(|(wanted, _)| named(wanted));
    assert_eq!(open(&sheets).sheet_names(), names.map(|(_, given)| given));
}
