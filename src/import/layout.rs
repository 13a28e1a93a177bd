//! Finds the parts of a table: titles, header, body and the two columns that hold the cards.

use std::collections::HashSet;

use super::Columns;
use super::header::{Header, is_numbered_heading};
use super::table::{Row, Shape, Table, Top, usual_width};

/// How far down a header is looked for.
pub const HEADER_DEPTH: usize = 5;

/// Two rows of this many cells are more likely a list that runs sideways than two cards.
const SIDEWAYS_WIDTH: usize = 5;

/// A column that repeats each value this often on average holds categories.
const CATEGORY_REPEATS: usize = 3;

pub struct Layout<'a> {
    pub titles: &'a [Row],
    pub header: Option<Header<'a>>,
    pub body: &'a [Row],
    pub columns: Columns,
    shape: Shape,
    width: usize,
}

impl<'a> Layout<'a> {
    pub fn of(table: &'a Table, chosen: Option<Columns>) -> Self {
        let (titles, header, body) = match find_header(table) {
            Some((index, header)) => (&table.rows[..index], Some(header), &table.rows[index + 1..]),
            None => {
                let (titles, body) = table.rows.split_at(usize::from(has_title(table)));
                (titles, None, body)
            }
        };
        let header_width = header.as_ref().map(|header| header.row.cells.len());
        let columns = match table.shape {
            Shape::Pairs => Some(Columns::FIRST_TWO),
            Shape::Separated | Shape::Grid => chosen
                .or_else(|| header.as_ref()?.columns())
                .or_else(|| likeliest_columns(body, header.as_ref())),
        };
        Self {
            titles,
            header,
            body,
            columns: columns.unwrap_or(Columns::FIRST_TWO),
            shape: table.shape,
            width: header_width.unwrap_or_else(|| usual_width(body)),
        }
    }

    /// Whether a row's cells line up with the table's columns.
    pub fn fits(&self, row: &Row) -> bool {
        match self.shape {
            Shape::Pairs => row.cells.len() == 2,
            Shape::Separated => row.filled().all(|column| column < self.width),
            Shape::Grid => true,
        }
    }

    pub fn is_sideways(&self) -> bool {
        let is_wide = |row: &Row| row.filled().count() >= SIDEWAYS_WIDTH;
        self.shape != Shape::Pairs
            && self.header.is_none()
            && matches!(self.body, [first, second] if is_wide(first) && is_wide(second))
    }
}

fn find_header(table: &Table) -> Option<(usize, Header<'_>)> {
    let mut headers = table.rows.iter().map(Header::new).enumerate();
    match table.top {
        Top::Header => headers.next(),
        Top::Card => None,
        Top::Unknown => headers
            .take(HEADER_DEPTH)
            .find(|(index, header)| header.is_evident() && can_head(table, *index, header)),
    }
}

/// Whether a header makes sense in the row at `index`.
fn can_head(table: &Table, index: usize, header: &Header) -> bool {
    let is_lone_or_bad_pair =
        table.shape == Shape::Pairs && (table.rows.len() == 1 || header.row.cells.len() != 2);
    let width = header.row.filled().count();
    let is_narrower = |row: &Row| row.filled().count() < width;
    // Below rows that could be cards, nothing less than two languages is convincing.
    let languages = header.columns().and_then(|pair| header.languages(pair));
    !is_lone_or_bad_pair && (languages.is_some() || table.rows[..index].iter().all(is_narrower))
}

fn has_title(table: &Table) -> bool {
    let Some((first, rest)) = table.rows.split_first() else {
        return false;
    };
    let is_undivided = match table.shape {
        Shape::Pairs => first.cells.len() == 1,
        Shape::Separated | Shape::Grid => first.filled().count() == 1,
    };
    // Where more rows open that way, they are what the deck is about.
    let is_only_heading =
        is_numbered_heading(first) && !rest.is_empty() && !rest.iter().any(is_numbered_heading);
    table.top == Top::Unknown && (is_undivided || is_only_heading)
}

/// The first two well-filled columns, passing over numbering and categories if two others remain.
fn likeliest_columns(body: &[Row], header: Option<&Header>) -> Option<Columns> {
    let rows: Vec<&Row> = body.iter().filter(|row| row.has_two_sides()).collect();
    let values = |column: usize| {
        let cells = rows.iter().map(move |row| row.cell(column));
        cells.filter(|cell| !cell.is_empty())
    };
    let holds_words = |&column: &usize| {
        let distinct: HashSet<&str> = values(column).collect();
        !header.is_some_and(|header| header.is_aside(column))
            && distinct.len() * CATEGORY_REPEATS > rows.len()
            && !distinct.into_iter().all(is_numbering)
    };
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    let well_filled = (0..width).filter(|&column| values(column).count() * 2 >= rows.len());
    Columns::first_of(well_filled.clone().filter(holds_words))
        .or_else(|| Columns::first_of(well_filled))
}

fn is_numbering(cell: &str) -> bool {
    cell.trim_end_matches(['.', ')']).parse::<u64>().is_ok()
}
