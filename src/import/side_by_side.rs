//! Parts lists that stand side by side, as people set them to fit a page.

use super::content::Content;
use super::header::Header;
use super::layout::Layout;
use super::section::{Row, Section, Shape};

/// How many rows tell what a column holds.
const SAMPLE_ROWS: usize = 200;

/// A section for each list, if there are several.
pub fn split<'a>(
    section: &'a Section,
    layout: &'a Layout,
) -> Option<impl Iterator<Item = Section> + 'a> {
    if section.shape == Shape::Pairs {
        return None;
    }
    let body = &layout.body[..layout.body.len().min(SAMPLE_ROWS)];
    let filled = || body.iter().flat_map(Row::filled);
    let start = filled().min()?;
    let end = filled().max()? + 1;
    let columns = Vec::from_iter((start..end).map(|at| Content::of_column(body, at)));
    let is_list = |list: &[Content]| list.iter().filter(|column| column.is_words()).count() >= 2;
    let period = (2..columns.len() - 1).find(|&period| {
        columns.chunks(period).all(is_list)
            && repeats(&columns, start, period, layout.header.as_ref())
    })?;

    let list = move |from: usize| {
        let rows = section.rows.iter().filter_map(|row| {
            if !layout.fits(row) || row.cells.is_empty() {
                return (from == start).then(|| Row::new(row.line, &row.source, []));
            }
            let cells = (from..from + period).map(|column| row.cell(column));
            Some(Row::of_cells(row.line, cells)).filter(|part| !part.is_blank())
        });
        section.with_rows(Shape::Grid, rows.collect())
    };
    Some((start..end).step_by(period).map(list))
}

/// Whether the `columns` from `start` on repeat their header, or else their pattern, every `period`.
fn repeats(columns: &[Content], start: usize, period: usize, header: Option<&Header>) -> bool {
    let first = &columns[..period];
    let mut later = period..columns.len();
    let resembles_first = |at: usize| {
        let pair = [columns[at], first[at % period]];
        pair[0] == pair[1] || (pair.contains(&Content::Mixed) && pair.iter().all(|c| c.is_words()))
    };
    let has_gap = first.ends_with(&[Content::Nothing]);
    let Some(header) = header else {
        let has_two_scripts =
            first.contains(&Content::Latin) && first.contains(&Content::OtherScript);
        let has_pattern = has_gap || has_two_scripts || first.contains(&Content::Number);
        return has_pattern && later.all(resembles_first);
    };
    (later.clone()).all(|at| header.names_alike(start + at, start + at % period))
        || (has_gap && later.all(|at| resembles_first(at) && !header.is_aside(start + at)))
}
