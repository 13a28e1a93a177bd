//! What cells hold, as far as that shows without knowing their language.

use std::collections::HashSet;

use unicode_script::{Script, UnicodeScript};

use super::section::Row;

/// A column holds categories if it repeats each value this often on average,
const CATEGORY_REPEATS: usize = 3;
/// or has no more values than this and repeats each once.
const FEW_VALUES: usize = 5;

/// What a spreadsheet shows for a value that it cannot show. It stands for one of unknown format.
pub const UNSHOWN: &str = "########";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Nothing,
    Number,
    Latin,
    OtherScript,
    /// Symbols, several scripts, or in a column no one kind.
    Mixed,
}

impl Content {
    pub fn of(cell: &str) -> Self {
        if cell.is_empty() {
            return Self::Nothing;
        }
        if whole_number(cell).is_some() {
            return Self::Number;
        }
        let scripts = cell.chars().map(|c| c.script());
        let mut scripts = scripts.filter(|s| !matches!(s, Script::Common | Script::Inherited));
        let has_latin = scripts.clone().any(|script| script == Script::Latin);
        match (has_latin, scripts.any(|script| script != Script::Latin)) {
            (true, false) => Self::Latin,
            (false, true) => Self::OtherScript,
            _ => Self::Mixed,
        }
    }

    pub fn is_words(self) -> bool {
        !matches!(self, Self::Nothing | Self::Number)
    }

    /// What two in three of a column's filled cells hold.
    pub fn of_column<'a>(rows: impl IntoIterator<Item = &'a Row>, column: usize) -> Self {
        let kinds: Vec<Self> = values(rows, column).map(Self::of).collect();
        if kinds.is_empty() {
            return Self::Nothing;
        }
        let count = |wanted: &Self| kinds.iter().filter(|kind| *kind == wanted).count();
        let mut candidates = [Self::Number, Self::Latin, Self::OtherScript].into_iter();
        let commonest = candidates.find(|kind| count(kind) * 3 >= kinds.len() * 2);
        commonest.unwrap_or(Self::Mixed)
    }
}

/// Whether a column only says something about each card: its number, category or `[saʊnd]`.
pub fn is_about_cards(rows: &[&Row], column: usize) -> bool {
    let cells = || values(rows.iter().copied(), column);
    let distinct = HashSet::<&str>::from_iter(cells()).len();
    let repeats = distinct * CATEGORY_REPEATS <= rows.len()
        || ((2..=FEW_VALUES).contains(&distinct) && distinct * 2 <= rows.len());
    let sounds = cells().filter(|cell| cell.starts_with(['[', '/']) && cell.ends_with([']', '/']));
    repeats
        || sounds.count() * 2 > cells().count()
        || Content::of_column(rows.iter().copied(), column) == Content::Number
}

/// The filled cells of a column.
pub fn values<'a>(
    rows: impl IntoIterator<Item = &'a Row>,
    column: usize,
) -> impl Iterator<Item = &'a str> {
    let cells = rows.into_iter().map(move |row| row.cell(column));
    cells.filter(|cell| !cell.is_empty())
}

/// The number in `3`, in a list's `3.` or `3)`, or in the `3.0` that some programs write.
pub fn whole_number(cell: &str) -> Option<usize> {
    let digits = cell.strip_suffix(".0").unwrap_or(cell);
    digits.trim_end_matches(['.', ')']).parse().ok()
}

/// Whether a cell is what a spreadsheet writes for a formula that failed.
pub fn is_formula_error(cell: &str) -> bool {
    let errors = "#N/A #REF! #VALUE! #NAME? #DIV/0! #NUM! #ERROR!";
    errors.split(' ').any(|error| error == cell)
}
