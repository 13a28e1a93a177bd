//! Parts lists that stand side by side, as people set them to fit a page.

use super::content::{Content, values};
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
    let columns: Vec<Profile> = (start..end).map(|at| Profile::new(body, at)).collect();
    let period = (2..columns.len() - 1).find(|&period| {
        let lists: Vec<&[Profile]> = columns.chunks(period).collect();
        lists.iter().all(|list| word_columns(list) >= 2) && repeats(&lists, layout.header.as_ref())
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

/// What one column is like.
struct Profile {
    index: usize,
    content: Content,
    mean_chars: usize,
}

impl Profile {
    fn new(body: &[Row], index: usize) -> Self {
        let chars: usize = values(body, index).map(|cell| cell.chars().count()).sum();
        Self {
            index,
            content: Content::of_column(body, index),
            mean_chars: chars / values(body, index).count().max(1),
        }
    }

    fn holds_words(&self) -> bool {
        !matches!(self.content, Content::Nothing | Content::Number)
    }

    /// An example and its translation are in the scripts of their card, but much longer.
    fn resembles(&self, first: &Self) -> bool {
        let is_vague = |column: &Self| column.content == Content::Mixed;
        let is_same_kind = self.content == first.content
            || (self.holds_words() && first.holds_words() && (is_vague(self) || is_vague(first)));
        is_same_kind && self.mean_chars <= 2 * first.mean_chars + 4
    }
}

fn word_columns(list: &[Profile]) -> usize {
    list.iter().filter(|column| column.holds_words()).count()
}

/// Whether the later lists repeat the first one's header, or else its pattern of columns.
fn repeats(lists: &[&[Profile]], header: Option<&Header>) -> bool {
    let first = lists[0];
    let mut pairs = lists[1..].iter().flat_map(|list| list.iter().zip(first));
    let has = |content| first.iter().any(|column| column.content == content);
    let has_gap = first.last().is_some_and(|c| c.content == Content::Nothing);
    let Some(header) = header else {
        let has_pattern =
            has_gap || has(Content::Number) || (has(Content::Latin) && has(Content::OtherScript));
        return has_pattern && pairs.all(|(column, first)| column.resembles(first));
    };
    let is_named_alike = |(a, b): (&Profile, &Profile)| header.names_alike(a.index, b.index);
    pairs.clone().all(is_named_alike)
        || (has_gap && pairs.all(|(c, first)| c.resembles(first) && !header.is_aside(c.index)))
}
