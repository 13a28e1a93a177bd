//! Reads Markdown tables.

use super::lines;
use crate::import::ReadError;
use crate::import::section::{Contents, Row, Section, Shape, Top, bounded};

pub fn has_table(text: &str) -> bool {
    text.lines().any(is_header_rule)
}

/// Reads every table. The lines between them become bad lines, so that none goes unmentioned.
pub fn read(text: &str) -> Result<Contents, ReadError> {
    let mut sections = vec![Section::new(Shape::Grid, Top::Card, Vec::new())];
    let mut content = bounded(lines::content(text))?.into_iter().peekable();
    let mut in_table = false;
    while let Some((line, source)) = content.next() {
        if content.next_if(|(_, next)| is_header_rule(next)).is_some() {
            // A table must have a header, so people who want none leave it empty.
            let header = Some(row(line, source)).filter(|header| !header.is_blank());
            let top = header.as_ref().map_or(Top::Card, |_| Top::Header);
            sections.push(Section::new(Shape::Grid, top, Vec::from_iter(header)));
            in_table = true;
        } else if let Some(section) = sections.last_mut() {
            let row = if in_table && source.contains('|') {
                row(line, source)
            } else {
                Row::new(line, source, [])
            };
            section.rows.extend(Some(row).filter(|row| !row.is_blank()));
        }
    }
    Ok(Contents::new(sections, None))
}

/// The `| --- | :-: |` under a header.
fn is_header_rule(line: &str) -> bool {
    let is_stroke = |cell: &str| {
        let stroke = cell.trim().trim_matches(':');
        !stroke.is_empty() && stroke.chars().all(|c| c == '-')
    };
    line.contains('|') && cells(line).all(is_stroke)
}

fn row(line: usize, source: &str) -> Row {
    let mut row = Row::new(line, source, cells(source));
    for cell in &mut row.cells {
        *cell = cell.replace(r"\|", "|");
    }
    row
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    let line = line.strip_suffix('|').unwrap_or(line);
    let mut previous = None;
    line.split(move |c| previous.replace(c) != Some('\\') && c == '|')
}
