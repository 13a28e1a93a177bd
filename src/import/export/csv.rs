//! The CSV export, which opens in Excel, imports into Anki and reads back here.

use super::{FIRST_LINE, LANGUAGES, Line, NumberedLine, with_commas_settings};
use crate::card::{Deck, Languages, tidy};
use crate::import::ReadError;
use crate::import::section::bounded;
use crate::render::sheet::{self, Cell, Sheet, SheetError};

/// Anki's own settings, which spare its user the import dialog's guesses.
const SEPARATOR: &str = "#separator:Comma";
const NO_HTML: &str = "#html:false";

impl Deck {
    /// The cards' text, without their pictures and recordings.
    pub fn export_csv(&self) -> Result<Vec<u8>, SheetError> {
        let mut rows = vec![vec![SEPARATOR.to_owned()], vec![NO_HTML.to_owned()]];
        // A setting that needs quotes would be a note to Anki.
        if let Some(Languages { prompt, answer }) = &self.languages
            && !prompt.contains([',', '"'])
        {
            rows.push(vec![
                escape(&format!("{LANGUAGES}{prompt}")),
                escape(answer),
            ]);
        }
        for (setting, card) in with_commas_settings(&self.cards) {
            rows.extend(setting.map(|setting| vec![setting]));
            let prompt = escape(card.prompt.stored());
            let guard = if prompt.starts_with('#') { "'" } else { "" };
            rows.push(vec![
                format!("{guard}{prompt}"),
                escape(card.answer.stored()),
            ]);
        }
        let cells = |row: Vec<String>| row.into_iter().map(Cell::Text).collect();
        sheet::csv(&Sheet {
            name: String::new(),
            header: vec![FIRST_LINE.to_owned()],
            rows: rows.into_iter().map(cells).collect(),
        })
    }
}

/// What parts the cells, if this export is CSV. Excel may have saved it with another one.
pub fn delimiter(text: &str) -> Option<u8> {
    let padding = text.lines().nth(1)?.strip_prefix(SEPARATOR)?;
    let padding = padding.bytes().next().filter(|byte| b";\t".contains(byte));
    Some(padding.unwrap_or(b','))
}

pub fn lines(text: &str, delimiter: u8) -> Result<Vec<NumberedLine>, ReadError> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // Reading cannot fail: the source is UTF-8 in memory, and rows may differ in length.
    let records = reader.records().map_while(Result::ok);
    let records = records.filter(|record| record.iter().any(|cell| !cell.is_empty()));
    bounded(records.map(|record| {
        let cells = Vec::from_iter(&record);
        let line = match cells[..] {
            [first, second, ..] if first.starts_with(LANGUAGES) => {
                Line::Languages(tidy(&unescape(first)[LANGUAGES.len()..]), unescape(second))
            }
            [first, ..] if first.starts_with('#') => Line::Comment(first.to_owned()),
            [prompt, answer, ref rest @ ..] if rest.iter().all(|cell| cell.is_empty()) => {
                Line::Card(unescape(prompt), unescape(answer))
            }
            _ => Line::Bad,
        };
        let number = record.position().map_or(0, |at| at.line() as usize);
        (number, cells.join(","), line)
    }))
}

/// The rest of a part that opens as [`sheet::csv`] guards a formula: an apostrophe and a sign.
fn after_guard(part: &str) -> Option<&str> {
    let rest = part.strip_prefix('\'');
    rest.filter(|rest| rest.starts_with(|c: char| !c.is_alphanumeric()))
}

/// Doubles an apostrophe of the card's own that would read back as a guard.
fn escape(text: &str) -> String {
    let guarded = |part| [after_guard(part).map_or("", |_| "'"), part];
    text.split_inclusive(';').flat_map(guarded).collect()
}

fn unescape(cell: &str) -> String {
    let bare = |part| after_guard(part).unwrap_or(part);
    tidy(&cell.split_inclusive(';').map(bare).collect::<String>())
}
