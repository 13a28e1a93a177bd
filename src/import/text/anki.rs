//! Reads Anki's text exports.

use super::directives::Directives;
use super::{Separator, quoted};
use crate::import::section::{Contents, Section, Shape, Top, bounded};
use crate::import::{Note, ReadError, markup};

/// Where a rendered card's back ends its repeat of the front.
const ANSWER_RULES: [&str; 2] = ["<hr id=answer>", "<hr id=\"answer\">"];

/// Rendered cards are refused, unless their owner `insists`.
pub fn read(text: &str, directives: &Directives, insists: bool) -> Result<Contents, ReadError> {
    let delimiter = directives.separator.as_ref().and_then(Separator::byte);
    let mut rows = bounded(quoted::rows(text, delimiter.unwrap_or(b'\t')))?;
    let is_rendered = |cell: &String| ANSWER_RULES.iter().any(|rule| cell.contains(rule));
    if !insists && rows.iter().flat_map(|row| &row.cells).any(is_rendered) {
        return Err(ReadError::AnkiCards);
    }

    let mut shortened = false;
    for row in &mut rows {
        for (column, cell) in row.cells.iter_mut().enumerate() {
            if directives.bookkeeping.contains(&column) {
                cell.clear();
                continue;
            }
            let text = match directives.html {
                Some(true) => markup::without_tags(cell),
                _ => markup::without_sounds(cell),
            };
            let (first, has_more) = markup::first_line(&text);
            first.clone_into(cell);
            shortened |= has_more;
        }
    }
    let section = Section::new(Shape::Grid, Top::Card, rows);
    let note = shortened.then_some(Note::FirstLines);
    Ok(Contents::new(vec![section], note))
}
