//! Reads Anki's text exports.

use super::directives::Directives;
use super::{Separator, quoted};
use crate::import::table::{Document, Row, Shape, Table, Top, bounded};
use crate::import::{Format, Note, ReadError, markup};

/// Where a rendered card's back ends its repeat of the front.
const ANSWER_RULES: [&str; 2] = ["<hr id=answer>", "<hr id=\"answer\">"];

pub fn read(text: &str, directives: &Directives) -> Result<Document, ReadError> {
    let delimiter = directives.separator.as_ref().and_then(Separator::byte);
    let mut rows = bounded(quoted::rows(text, delimiter.unwrap_or(b'\t')))?;
    let is_rendered = |cell: &String| ANSWER_RULES.iter().any(|rule| cell.contains(rule));
    if rows.iter().flat_map(|row| &row.cells).any(is_rendered) {
        return Err(ReadError::AnkiCards);
    }
    reject_cloze(&mut rows)?;

    let mut shortened = false;
    for row in &mut rows {
        for (column, cell) in row.cells.iter_mut().enumerate() {
            if directives.bookkeeping.contains(&column) {
                cell.clear();
                continue;
            }
            // Examples and remarks follow the word on lines of their own, and nobody types those.
            let text = match directives.html {
                Some(true) => markup::without_tags(cell),
                _ => markup::without_sounds(cell),
            };
            let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
            *cell = lines.next().unwrap_or_default().to_owned();
            shortened |= lines.next().is_some();
        }
    }
    Ok(Document {
        format: Format::Anki,
        tables: vec![Table::new(Shape::Grid, Top::Card, rows)],
        notes: Vec::from_iter(shortened.then_some(Note::FirstLines)),
    })
}

/// Makes bad lines of gap-fill notes, or refuses a file that has nothing else.
pub fn reject_cloze(rows: &mut [Row]) -> Result<(), ReadError> {
    let is_cloze = |row: &Row| row.source.contains("{{c1::");
    if !rows.is_empty() && rows.iter().all(is_cloze) {
        return Err(ReadError::AnkiCloze);
    }
    for row in rows.iter_mut().filter(|row| is_cloze(row)) {
        row.cells.clear();
    }
    Ok(())
}
