//! Brings a text file to tables.

mod anki;
mod directives;
mod lines;
mod list;
mod markdown;
mod quoted;
mod separator;
mod sniff;

pub use separator::Separator;

use super::header::Header;
use super::table::{Document, Row, Shape, Table, Top, bounded};
use super::{Format, Note, ReadError};
use directives::Directives;

/// Reads decoded text. With `columns_chosen`, cells stay where the file has them.
pub fn read(text: &str, columns_chosen: bool) -> Result<Document, ReadError> {
    let (directives, text) = Directives::take(text);
    if directives.is_anki() {
        return anki::read(text, &directives);
    }
    if directives.separator.is_none() && markdown::has_table(text) {
        return markdown::read(text);
    }
    let Division {
        rows,
        separator,
        notes,
    } = divide(text, directives.separator)?;
    let format = match &separator {
        _ if rows.first().is_some_and(|row| Header::new(row).is_kotoba()) => Format::Kotoba,
        Separator::Colon => Format::Native,
        other => Format::Separated(other.clone()),
    };
    let mut table = Table::new(separator.shape(), Top::Unknown, rows);
    anki::reject_cloze(&mut table.rows)?;
    match separator {
        Separator::Colon if columns_chosen => table.shape = Shape::Separated,
        Separator::Tab if !columns_chosen => close_tab_gaps(&mut table.rows),
        _ => {}
    }
    Ok(Document {
        format,
        tables: vec![table],
        notes,
    })
}

/// Text that has been cut into rows and cells.
struct Division {
    rows: Vec<Row>,
    separator: Separator,
    notes: Vec<Note>,
}

impl Division {
    fn new(text: &str, separator: Separator, notes: Vec<Note>) -> Result<Self, ReadError> {
        Ok(Self {
            rows: bounded(separator.rows(text))?,
            separator,
            notes,
        })
    }
}

/// Divides text at its `declared` separator, or else at the one that fits it.
fn divide(text: &str, declared: Option<Separator>) -> Result<Division, ReadError> {
    // A rewriting counts only if cards remain after it: in `1. - first` the number is the prompt.
    let rewritings = [list::without_markers(text), list::from_one_line(text)];
    for (rewritten, note) in rewritings.into_iter().flatten() {
        if let Some(choice) = sniff::choose(&rewritten, declared.as_ref())? {
            let notes = [note].into_iter().chain(choice.note).collect();
            return Division::new(&rewritten, choice.separator, notes);
        }
    }
    if let Some(separator) = declared {
        return Division::new(text, separator, Vec::new());
    }
    match sniff::choose(text, None)? {
        Some(choice) => Division::new(text, choice.separator, Vec::from_iter(choice.note)),
        None if could_be_native(text) => Division::new(text, Separator::Colon, Vec::new()),
        None => Err(ReadError::NoSeparator),
    }
}

/// Whether the text is empty, or a native file of mostly bad lines.
fn could_be_native(text: &str) -> bool {
    let mut content = lines::content(text).peekable();
    content.peek().is_none() || content.any(|(_, line)| line.contains(':'))
}

/// People press Tab until their two columns line up, however many times that takes.
fn close_tab_gaps(rows: &mut [Row]) {
    if rows.iter().all(|row| row.filled().count() <= 2) {
        for row in rows {
            row.cells.retain(|cell| !cell.is_empty());
        }
    }
}
