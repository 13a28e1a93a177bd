//! Reads the lines of a typed list that have another separator than the rest.

use super::separator::DASHES;
use super::{Separator, sniff};
use crate::import::Note;
use crate::import::collector::excerpt;
use crate::import::header::is_numbered_heading;
use crate::import::section::{Row, usual_width};

/// Divides the rows of a list of pairs that its `separator` has left whole. The note names the first.
pub fn mend(rows: &mut [Row], separator: &Separator) -> Option<Note> {
    let top = rows.iter().position(Row::has_two_sides)?;
    if usual_width(rows) != 2 || *separator == Separator::Lines {
        return None;
    }
    let mut first = None;
    for (at, row) in rows.iter_mut().enumerate() {
        let [line] = &row.cells[..] else { continue };
        // Above the list, a line with another separator is its title.
        let by_other = at > top;
        let by_dash = by_other || *separator == Separator::Dash;
        let other = by_other.then(|| at_other_separator(row, line)).flatten();
        let card = other.or_else(|| by_dash.then(|| at_tight_dash(row, line)).flatten());
        if let Some(card) = card.filter(|card| card.has_two_sides() && !is_numbered_heading(card)) {
            first.get_or_insert_with(|| excerpt(&card.source));
            *row = card;
        }
    }
    first.map(Note::MixedSeparators)
}

/// The row cut at its one usual separator. Before a space, a comma or a semicolon is punctuation.
fn at_other_separator(row: &Row, line: &str) -> Option<Row> {
    use Separator::{Colon, Comma, Dash, Semicolon, Tab};
    let usual = [Tab, Colon, Dash, Separator::symbol("="), Semicolon, Comma];
    let is_punctuation = |by: &Separator| {
        matches!(by, Comma | Semicolon) && (line.contains(", ") || line.contains("; "))
    };
    let mut found = (usual.iter()).filter(|by| by.split(line).count() > 1 && !is_punctuation(by));
    let by = found.next().filter(|_| found.next().is_none())?;
    let card = Row::new(row.line, &row.source, by.split(line));
    (card.cells.len() == 2 && !sniff::is_doubtful(&card, by)).then_some(card)
}

/// The row cut at its one dash that has a space on just one side.
fn at_tight_dash(row: &Row, line: &str) -> Option<Row> {
    let mut dashes = line.match_indices(DASHES).filter_map(|(at, dash)| {
        let [left, right] = [&line[..at], &line[at + dash.len()..]];
        (left.ends_with(' ') != right.starts_with(' ')).then_some([left, right])
    });
    let sides = dashes.next().filter(|_| dashes.next().is_none())?;
    Some(Row::new(row.line, &row.source, sides))
}
