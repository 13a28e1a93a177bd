//! Text whose columns were lined up by hand, with however many tabs and spaces that took.

use crate::import::content::Content;
use crate::import::section::Row;

/// Divides a line at each run of blanks that is more than one space.
pub fn split_at_gaps(line: &str) -> impl Iterator<Item = &str> {
    let cells = line
        .split(['\t', '\u{3000}'])
        .flat_map(|part| part.split("  "));
    cells.filter(|cell| !cell.trim().is_empty())
}

/// Divides a line at its spaces, or at the one that stands out: the widest, or between scripts.
pub fn split_at_spaces(line: &str) -> Vec<&str> {
    split_once(line).map_or_else(|| line.split_whitespace().collect(), Vec::from)
}

/// Makes one separator of each run of blanks, if these rows were not written by a program.
pub fn close_gaps(rows: &mut [Row]) {
    let full = || rows.iter().filter(|row| row.has_two_sides());
    let Some(first) = full().next() else { return };
    let width = first.filled().count();
    // A program writes as many tabs on every line.
    let is_ragged = width == 2 || full().any(|row| row.cells.len() != first.cells.len());
    if !is_ragged || full().any(|row| row.filled().count() != width) {
        return;
    }
    for (index, row) in rows.iter_mut().enumerate() {
        row.cells.retain(|cell| !cell.is_empty());
        // A first line of two scripts may be a title.
        if let [cell] = &row.cells[..]
            && let Some(sides) = split_once(cell)
            && (index > 0 || split_at_gaps(cell).count() > 1)
        {
            *row = Row::new(row.line, &row.source, sides);
        }
    }
}

/// The two sides of a line that has one wide gap, or else one space at which the script changes.
fn split_once(line: &str) -> Option<[&str; 2]> {
    if let Ok(sides) = Vec::from_iter(split_at_gaps(line).take(3)).try_into() {
        return Some(sides);
    }
    let mut start = 0;
    let mut script = None;
    let mut change = None;
    for word in line.split_inclusive(' ') {
        if let content @ (Content::Latin | Content::OtherScript) = Content::of(word)
            && script
                .replace(content)
                .is_some_and(|before| before != content)
            && change.replace(start).is_some()
        {
            return None;
        }
        start += word.len();
    }
    change.map(|at| line.split_at(at).into())
}
