//! Takes a file's sections together, to find which of them are one table.

use std::collections::{HashMap, HashSet};

use super::layout::Layout;
use super::section::{Section, Top, usual_width};
use super::{ReadOptions, TableId};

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
