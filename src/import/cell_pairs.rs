//! Reads a table that is only a frame for a list, with a whole card in every cell.

use std::collections::HashSet;

use super::Separator;
use super::section::{Row, Section, Shape, bounded};

/// The cells as a list, row by row, if one separator divides every line of them in two.
pub fn list(section: &Section) -> Option<Section> {
    if section.shape != Shape::Grid {
        return None;
    }
    // Commas and slashes would list the synonyms of one side.
    let separators = [Separator::Colon, Separator::Dash, Separator::symbol("=")];
    let rows = separators.iter().find_map(|by| pairs(section, by))?;
    // `Q: …` beside `A: …` is one card with labels.
    let prompts: HashSet<&str> = rows.iter().map(|row| row.cell(0)).collect();
    let is_list = rows.len() > 1 && prompts.len() * 2 > rows.len();
    is_list.then(|| section.with_rows(Shape::Pairs, rows))
}

fn pairs(section: &Section, separator: &Separator) -> Option<Vec<Row>> {
    if section.rows.iter().any(|row| row.cells.is_empty()) {
        return None;
    }
    let lines = section.rows.iter().flat_map(|row| {
        let lines = row.cells.iter().flat_map(|cell| cell.lines());
        lines.map(|line| (row.line, line))
    });
    let lines = lines.filter(|(_, text)| !text.trim().is_empty());
    let pair = |(line, text): (usize, &str)| {
        let row = Row::new(line, text, separator.split(text));
        let is_side = |cell: &String| cell.contains(char::is_alphabetic) && !cell.starts_with("//");
        (row.cells.len() == 2 && row.cells.iter().all(is_side)).then_some(row)
    };
    let rows: Vec<Row> = lines.map(pair).collect::<Option<_>>()?;
    bounded(rows.into_iter()).ok()
}
