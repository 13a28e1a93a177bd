//! What cells hold, as far as that shows without knowing their language.

use super::section::Row;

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
        if cell.trim_end_matches(['.', ')']).parse::<u64>().is_ok() {
            return Self::Number;
        }
        let has = |latin| {
            cell.chars()
                .any(|c| c.is_alphabetic() && is_latin(c) == latin)
        };
        match (has(true), has(false)) {
            (true, false) => Self::Latin,
            (false, true) => Self::OtherScript,
            _ => Self::Mixed,
        }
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

/// The filled cells of a column.
pub fn values<'a>(
    rows: impl IntoIterator<Item = &'a Row>,
    column: usize,
) -> impl Iterator<Item = &'a str> {
    let cells = rows.into_iter().map(move |row| row.cell(column));
    cells.filter(|cell| !cell.is_empty())
}

/// With the phonetic letters and those of Vietnamese.
fn is_latin(c: char) -> bool {
    matches!(c, ..'\u{370}' | '\u{1E00}'..='\u{1EFF}')
}
