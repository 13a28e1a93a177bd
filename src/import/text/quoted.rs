//! Reads CSV, and text that only looks like it.

use std::io::Cursor;
use std::iter;

use csv::{ReaderBuilder, StringRecord};

use super::lines;
use crate::import::MAX_ROWS;
use crate::import::section::Row;

/// The rows of a text whose cells may be in quotes.
pub fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> + use<> {
    let separator = char::from(delimiter);
    let text = close_up_quotes(text, separator);
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(Cursor::new(text));
    let mut record = StringRecord::new();
    let records = iter::from_fn(move || {
        let start = reader.position().clone();
        // Reading cannot fail: the source is UTF-8 in memory, and rows may differ in length.
        reader
            .read_record(&mut record)
            .ok()
            .filter(|&found| found)?;
        let span = start.byte() as usize..reader.position().byte() as usize;
        let spanned = reader.get_ref().get_ref().get(span)?;
        let source = spanned.trim_start_matches('\n');
        let line = start.line() as usize + spanned.len() - source.len();
        Some(rows_of_record(&record, source, line, separator))
    });
    records.flatten().filter(|row| !row.is_blank())
}

fn rows_of_record(record: &StringRecord, source: &str, line: usize, separator: char) -> Vec<Row> {
    if is_well_quoted(record, source, separator) {
        let row = lines::is_content(source).then(|| Row::new(line, source, record));
        return Vec::from_iter(row);
    }
    // The quote was part of a word. As CSV it would vanish and swallow the lines below it.
    let literal = |(number, text): (usize, &str)| {
        Row::new(line + number - 1, text, text.split(separator).map(unquote))
    };
    let rows = lines::content(source).map(literal);
    let rows = rows.filter(|row| !row.is_blank());
    rows.take(MAX_ROWS + 1).collect()
}

/// Whether each field stands in the source either bare or properly quoted.
fn is_well_quoted(record: &StringRecord, source: &str, separator: char) -> bool {
    let rest = record.iter().try_fold(source, |rest, field| {
        let rest = match rest.strip_prefix('"') {
            Some(inside) => {
                let text = field.trim_end_matches(' ').replace('"', "\"\"");
                let inside = inside.strip_prefix(&text)?.trim_start_matches(' ');
                inside.strip_prefix('"')?.trim_start_matches(' ')
            }
            None => rest.strip_prefix(field)?,
        };
        Some(rest.strip_prefix(separator).unwrap_or(rest))
    });
    rest.is_some_and(|rest| rest.trim().is_empty())
}

fn unquote(cell: &str) -> &str {
    let inside = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|text| !text.contains('"')).unwrap_or(cell)
}

/// Takes the space out of `a, "b, c"`, since CSV honours a quote only right after the separator.
/// A doubled quote is text inside a cell, and keeps its space.
fn close_up_quotes(text: &str, separator: char) -> String {
    let spaced = format!("{separator} \"");
    let mut pieces = text.split(&spaced);
    let mut closed = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        closed.push(separator);
        closed.push_str(if piece.starts_with('"') { " \"" } else { "\"" });
        closed.push_str(piece);
    }
    closed
}
