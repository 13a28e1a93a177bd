//! Finds the parts of a section: titles, header, body and the columns that hold the cards.

use std::collections::HashSet;

use super::content::{Content, is_about_cards, values};
use super::header::{Header, Resemblance, is_numbered_heading};
use super::section::{Row, Section, Shape, Top, usual_width};
use super::{ColumnSet, Columns, FirstRow, cloze};

/// How far down a header is looked for.
pub const HEADER_DEPTH: usize = 5;

/// How many rows show whether header words are what a column holds.
const SAMPLE_ROWS: usize = 50;

pub struct Layout<'a> {
    pub titles: &'a [Row],
    pub header: Option<Header<'a>>,
    pub body: &'a [Row],
    pub columns: Columns,
    /// Whether the first row of the body could as well be a header.
    pub may_have_header: bool,
    shape: Shape,
    width: usize,
    /// The columns that half of the cards fill.
    well_filled: ColumnSet,
}

/// What was found in the first row that is wide enough for a card, and the index of that row.
enum Opening {
    Header(usize),
    /// `Unit 3 - Animals`, which has two sides but names no columns.
    Heading,
    Card(usize),
    Unsure(usize),
}

impl<'a> Layout<'a> {
    pub fn of(section: &'a Section, first_row: Option<FirstRow>) -> Self {
        let rows = &section.rows;
        let opening = Opening::find(section).overruled(section, first_row);
        let (titles, header, body) = match opening {
            Opening::Header(at) => (&rows[..at], Some(Header::new(&rows[at])), &rows[at + 1..]),
            Opening::Heading => (&rows[..1], None, &rows[1..]),
            Opening::Card(at) | Opening::Unsure(at) => (&rows[..at], None, &rows[at..]),
        };
        let cards: Vec<&Row> = body.iter().filter(|row| row.has_two_sides()).collect();
        let well_filled = well_filled(&cards);
        let (shape, columns) = match (section.shape, section.columns) {
            (shape, Some(Columns::WORD_LIST)) => (shape, Some(word_column(body))),
            (Shape::Pairs, None) => (Shape::Pairs, None),
            (Shape::Pairs, chosen) => (Shape::Separated, chosen),
            (shape, chosen) => {
                let named = || header.as_ref()?.columns();
                let likeliest = || likeliest_columns(&cards, well_filled, header.as_ref());
                (shape, chosen.or_else(named).or_else(likeliest))
            }
        };
        let header_width = header.as_ref().map(|header| header.row.cells.len());
        Self {
            titles,
            header,
            body,
            columns: columns.unwrap_or(Columns::FIRST_TWO),
            may_have_header: matches!(opening, Opening::Unsure(_)),
            shape,
            well_filled,
            width: header_width.unwrap_or_else(|| usual_width(body)),
        }
    }

    pub fn first_row(&self) -> FirstRow {
        if self.header.is_some() || self.titles.iter().any(Row::has_two_sides) {
            FirstRow::Header
        } else {
            FirstRow::Card
        }
    }

    /// Whether a row's cells line up with the section's columns.
    pub fn fits(&self, row: &Row) -> bool {
        match self.shape {
            Shape::Pairs => row.cells.len() == 2,
            Shape::Separated => row.filled().all(|column| column < self.width),
            Shape::Grid => true,
        }
    }

    /// Whether a row has only what stands beside cards, such as a number or an unticked box.
    pub fn is_spare(&self, row: &Row) -> bool {
        let filled: ColumnSet = row.filled().collect();
        !filled.is_empty()
            && filled.without(self.columns.of_either_side()) == filled
            && !filled.without(self.well_filled).is_joined()
    }

    /// Whether the columns that are read are the only ones that could hold the cards.
    pub fn is_settled(&self) -> bool {
        let is_card =
            |row: &&Row| row.has_two_sides() && self.fits(row) && !cloze::is_cloze(&row.source);
        let filled = self.body.iter().filter(is_card).flat_map(Row::filled);
        let header = self.header.as_ref().map_or(Row::NONE, |header| header.row);
        Header::new(header).settles(self.columns, filled.collect())
    }
}

impl Opening {
    fn find(section: &Section) -> Self {
        let rows = &section.rows;
        match section.top {
            _ if rows.is_empty() => Self::Card(0),
            Top::Header => Self::Header(0),
            Top::Card => Self::Card(0),
            Top::Unknown => match Self::guess(section) {
                Self::Header(_) if looks_like_headers(rows) => Self::Card(0),
                guess => guess,
            },
        }
    }

    fn guess(section: &Section) -> Self {
        let rows = &section.rows;
        let is_named = |&at: &usize| {
            let header = Header::new(&rows[at]);
            header.is_evident() && can_head(section, at, &header)
        };
        if let Some(at) = (0..rows.len().min(HEADER_DEPTH)).find(is_named) {
            return Self::Header(at);
        }
        // Where more rows open that way, they are what the deck is about.
        let headings = rows.iter().filter(|row| is_numbered_heading(row)).count();
        let has_heading = is_numbered_heading(&rows[0]) && headings == 1 && rows.len() > 1;
        if !section.has_cards() && section.shape == Shape::Grid && has_heading {
            return Self::Header(0);
        }
        let at = first_full_row(section);
        if has_heading && at == 0 {
            return Self::Heading;
        }
        let likeness = rows.get(at).map_or(Resemblance::Card, |row| {
            Header::new(row).likeness(&rows[at + 1..], section.shape != Shape::Pairs)
        });
        // Without a header only one line is a title, so that a card with a typo is reported.
        match likeness {
            Resemblance::Header => Self::Header(at),
            Resemblance::Unsure if at <= 1 => Self::Unsure(at),
            Resemblance::Unsure | Resemblance::Card => Self::Card(at.min(1)),
        }
    }

    fn overruled(self, section: &Section, first_row: Option<FirstRow>) -> Self {
        let at = first_full_row(section);
        match (self, first_row.filter(|_| section.top != Top::Card)) {
            (Self::Header(at) | Self::Unsure(at), Some(FirstRow::Card)) => Self::Card(at),
            (Self::Heading, Some(FirstRow::Card)) => Self::Card(0),
            (Self::Card(_) | Self::Unsure(_), Some(FirstRow::Header))
                if at < section.rows.len() =>
            {
                Self::Header(at)
            }
            (guess, _) => guess,
        }
    }
}

/// Whether most rows would pass for a header, as those of Google Translate's export do, which each
/// open with two languages.
fn looks_like_headers(rows: &[Row]) -> bool {
    let sample = rows.iter().take(SAMPLE_ROWS);
    let like_headers = sample.clone().filter(|row| Header::new(row).is_certain());
    let distinct: HashSet<&[String]> = like_headers.map(|row| &row.cells[..]).collect();
    distinct.len() > 1 && distinct.len() * 2 > sample.len()
}

/// The index of the first row that is no title. In a word list every row is as narrow as one.
fn first_full_row(section: &Section) -> usize {
    let is_undivided = |row: &Row| match section.shape {
        Shape::Pairs => row.cells.len() == 1,
        Shape::Separated | Shape::Grid => row.filled().count() == 1,
    };
    if section.shape == Shape::Grid && !section.has_cards() {
        return 0;
    }
    let top = section.rows.iter().take(HEADER_DEPTH);
    top.take_while(|row| is_undivided(row) && !row.could_be_card())
        .count()
}

/// Whether a header makes sense in the row at `index`.
fn can_head(section: &Section, index: usize, header: &Header) -> bool {
    let is_lone_or_bad_pair =
        section.shape == Shape::Pairs && (section.rows.len() == 1 || header.row.cells.len() != 2);
    let width = header.row.filled().count();
    let is_narrower = |row: &Row| row.filled().count() < width;
    // Below rows that could be cards, nothing less than two languages is convincing.
    let languages = header.columns().and_then(|pair| header.languages(pair));
    !is_lone_or_bad_pair && (languages.is_some() || section.rows[..index].iter().all(is_narrower))
}

/// The first column that holds words, since a list need not start at the edge of its sheet.
fn word_column(body: &[Row]) -> Columns {
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let holds_words = |&column: &usize| {
        values(body, column).count() * 2 >= body.len()
            && Content::of_column(body, column) != Content::Number
    };
    Columns::words((0..width).find(holds_words).unwrap_or(0))
}

fn well_filled(rows: &[&Row]) -> ColumnSet {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let count = |column| values(rows.iter().copied(), column).count();
    (0..width)
        .filter(|&column| count(column) * 2 >= rows.len())
        .collect()
}

/// The first two well-filled columns, passing over those about the cards if two others remain.
fn likeliest_columns(
    rows: &[&Row],
    well_filled: ColumnSet,
    header: Option<&Header>,
) -> Option<Columns> {
    let holds_words = |&column: &usize| {
        !header.is_some_and(|header| header.is_aside(column)) && !is_about_cards(rows, column)
    };
    let words = well_filled.indices().filter(holds_words);
    Columns::first_of(words).or_else(|| Columns::first_of(well_filled.indices()))
}
