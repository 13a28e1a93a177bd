//! Takes a file's sections together: which are one table, and which must be rearranged to be read.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::iter;

use super::layout::Layout;
use super::outline::{MAX_TABLES, Outline, Table, TableId};
use super::section::{Contents, Section, Top, usual_width};
use super::{FirstRow, Note, ReadOptions, cell_pairs, quiz_template, side_by_side};

/// Gives each section its table, and the columns that the file's owner has chosen for that.
///
/// Sections are one table if they have the same header, or none and the same width.
pub fn assign(sections: &mut [Section], options: &ReadOptions) {
    if sections.len() > 1 {
        share_headers(sections);
        let mut ids = HashMap::new();
        for section in sections.iter_mut() {
            let shape = header(section).ok_or_else(|| usual_width(&section.rows));
            let next = TableId(ids.len());
            section.table = *ids.entry(shape).or_insert(next);
        }
    }
    for section in sections {
        section.columns = options.columns_of(section.table);
    }
}

/// A header in unknown words shows only by the rows below it, which a spare sheet lacks.
fn share_headers(sections: &mut [Section]) {
    let headers: HashSet<Vec<String>> = sections.iter().filter_map(header).collect();
    for section in sections.iter_mut().filter(|s| s.top == Top::Unknown) {
        if (section.rows.first()).is_some_and(|row| headers.contains(&row.cells)) {
            section.top = Top::Header;
        }
    }
}

fn header(section: &Section) -> Option<Vec<String>> {
    Some(Layout::of(section, None).header?.row.cells.clone())
}

/// The plain lists that a section holds, if it is not one itself, and the note that says so.
pub fn rearranged(
    section: &Section,
    first_row: Option<FirstRow>,
) -> Option<(Box<dyn Iterator<Item = Section> + '_>, Note)> {
    if section.columns.is_some() {
        None
    } else if let Some(quiz) = quiz_template::read(section) {
        Some((Box::new(iter::once(quiz)), Note::WrongOptions))
    } else if let Some(list) = cell_pairs::list(section) {
        Some((Box::new(iter::once(list)), Note::PairsInCells))
    } else {
        let lists = side_by_side::split(section, first_row)?;
        Some((Box::new(lists), Note::SideBySide))
    }
}

pub fn outline(mut contents: Contents, options: &ReadOptions) -> Outline {
    assign(&mut contents.sections, options);
    let mut seen = BTreeSet::new();
    let table = |section: &Section| {
        let layout = Layout::of(section, options.first_row);
        let is_plain = rearranged(section, options.first_row).is_none();
        let header = layout.header.as_ref().map(|header| header.row);
        let read = is_plain.then_some(layout.columns);
        Some(Table {
            name: section.sheet.clone().unwrap_or_default(),
            ..Table::new(section.table, header, layout.body, read)?
        })
    };
    let tables = contents.sections.iter().filter_map(table);
    let tables = tables.filter(|table| seen.insert(table.id));
    Outline {
        tables: tables.take(MAX_TABLES).collect(),
        separator: contents.separator,
        separators: contents.separators,
    }
}
