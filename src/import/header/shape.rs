//! Recognises a header in unknown words by how it differs from the rows below it.

use super::Header;
use crate::import::content::{Content, values};
use crate::import::section::Row;

/// Longer cells are sentences, not the names of columns.
const MAX_NAME_CHARS: usize = 30;

/// How many of the rows below a header are compared with the header.
const SAMPLE_ROWS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resemblance {
    Card,
    /// The row differs, but as a card about a name would too.
    Unsure,
    Header,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Case {
    Lower,
    Capitalised,
    Upper,
}

impl Header<'_> {
    /// `is_table` says that the rows come from a spreadsheet or the like, where headers are usual.
    pub fn likeness(&self, below: &[Row], is_table: bool) -> Resemblance {
        let row = self.row;
        let body: Vec<&Row> = below.iter().take(SAMPLE_ROWS).collect();
        if body.len() < 2 || !row.filled().all(|column| is_name(row.cell(column))) {
            return Resemblance::Card;
        }
        let has_known_word = self.meanings().next().is_some();
        let is_credible = is_table || has_known_word;
        if is_credible && (0..row.cells.len()).any(|column| differs_in_kind(row, &body, column)) {
            return Resemblance::Header;
        }

        let case = |row: &Row, column| case_of(row.cell(column));
        let is_as_high = |other: &Row, column| case(other, column) >= case(row, column);
        let stands_out = |&column: &usize| {
            let alike = body.iter().filter(|other| is_as_high(other, column));
            alike.count() * 5 <= body.len()
        };
        let outstanding: Vec<usize> = row.filled().filter(stands_out).collect();
        let has_lower_case = row.filled().any(|c| case(row, c) == Some(Case::Lower));
        if outstanding.is_empty() || has_lower_case || self.names_one_thing_twice() {
            return Resemblance::Card;
        }
        // A list that has `Finland,Suomi` further down may well begin with `Africa,Afrikka`.
        let has_its_like = body.iter().any(|other| {
            other.cells != row.cells && outstanding.iter().all(|&c| is_as_high(other, c))
        });
        let signs = outstanding.len() + usize::from(has_known_word);
        match signs {
            ..2 => Resemblance::Card,
            _ if is_credible && (!has_its_like || signs > 2) => Resemblance::Header,
            _ => Resemblance::Unsure,
        }
    }
}

fn is_name(cell: &str) -> bool {
    cell.chars().count() <= MAX_NAME_CHARS
        && !cell.contains(['?', '!', '？', '。'])
        && Content::of(cell) != Content::Number
}

/// Whether a word stands over numbers, or over words that are all in another script.
fn differs_in_kind(row: &Row, body: &[&Row], column: usize) -> bool {
    let kinds: Vec<Content> = values(body.iter().copied(), column)
        .map(Content::of)
        .collect();
    let all_are = |wanted| kinds.len() >= 2 && kinds.iter().all(|&kind| kind == wanted);
    match Content::of(row.cell(column)) {
        Content::Nothing | Content::Number => false,
        _ if all_are(Content::Number) => true,
        Content::Latin => all_are(Content::OtherScript),
        Content::OtherScript => all_are(Content::Latin),
        Content::Mixed => false,
    }
}

/// `None` in a script that has no capitals.
fn case_of(cell: &str) -> Option<Case> {
    let mut letters = cell
        .chars()
        .filter(|c| c.is_lowercase() || c.is_uppercase());
    Some(if letters.next()?.is_lowercase() {
        Case::Lower
    } else if letters.clone().count() >= 2 && letters.all(char::is_uppercase) {
        Case::Upper
    } else {
        Case::Capitalised
    })
}
