//! Reads a list of words that have no prompts.

use super::{Separator, lines, list};
use crate::import::ReadError;
use crate::import::section::{Contents, Row, Section, Shape, Top, bounded};

/// With fewer, a line is as likely one card.
const MIN_WORDS_ON_ONE_LINE: usize = 3;

/// A word a line, or all of them on one.
pub fn read(text: &str) -> Result<Contents, ReadError> {
    let (bare, note) = list::without_markers(text).unzip();
    let text = bare.as_deref().unwrap_or(text);
    let row = |line, word: &str| {
        // A spreadsheet pads its one column with separators, and quotes a word that has a comma.
        let word = word.trim().trim_matches([',', ';']);
        let unquoted = word.strip_prefix('"').and_then(|w| w.strip_suffix('"'));
        Row::of_cells(line, [unquoted.unwrap_or(word)])
    };
    let rows: Box<dyn Iterator<Item = Row>> = match one_line(text) {
        Some((line, words)) => Box::new(words.map(move |word| row(line, word))),
        None => Box::new(lines::content(text).map(|(line, word)| row(line, word))),
    };
    let rows = bounded(rows.filter(|row| !row.is_blank()))?;
    let section = Section::new(Shape::Grid, Top::Unknown, rows);
    Ok(Contents::new(vec![section], note))
}

/// The number of the text's only line and its words, if it is `wyvern, drake, hydra`.
pub fn one_line(text: &str) -> Option<(usize, impl Iterator<Item = &str>)> {
    let mut content = lines::content(text);
    let (number, line) = content.next().filter(|_| content.next().is_none())?;
    let separators = [&Separator::Semicolon, &Separator::Comma];
    let lists = |by: &&Separator| by.split(line).count() >= MIN_WORDS_ON_ONE_LINE;
    Some((number, separators.into_iter().find(lists)?.split(line)))
}
