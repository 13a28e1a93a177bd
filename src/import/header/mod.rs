//! Recognises a header row by the words in it, or else by its [`shape`].

mod shape;

pub use shape::Resemblance;

use std::collections::HashMap;
use std::sync::LazyLock;

use super::section::Row;
use super::{ColumnSet, Columns, markup};
use crate::card::{Languages, language_code, tidy};

/// Longer cells are never labels, which spares looking their words up.
const MAX_LABEL_BYTES: usize = 60;

/// What a header cell says of its column. Where its words differ, the earliest kind here counts:
/// "English example" is an aside, and "English word" a language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    Aside,
    /// A form of the word, such as its past tense.
    Form,
    Language(&'static str),
    Answer,
    Prompt,
}

static LABELS: LazyLock<HashMap<&str, Label>> = LazyLock::new(|| {
    let lines = include_str!("words.txt").lines();
    let meanings = lines
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(':'));
    let words = meanings.flat_map(|(meaning, words)| {
        let label = match meaning {
            "prompt" => Label::Prompt,
            "answer" => Label::Answer,
            "form" => Label::Form,
            _ => Label::Aside,
        };
        words.split_whitespace().map(move |word| (word, label))
    });
    words.collect()
});

/// A row, read as the names of columns.
pub struct Header<'a> {
    pub row: &'a Row,
    labels: Vec<Option<Label>>,
}

impl<'a> Header<'a> {
    pub fn new(row: &'a Row) -> Self {
        let labels = row.cells.iter().map(|cell| label(cell)).collect();
        Self { row, labels }
    }

    /// Whether the words alone show this to be a header.
    pub fn is_evident(&self) -> bool {
        // `Country,Capital,Notes` is one, while `1,viikko,week` is a numbered card.
        let mut later = self.row.filled().skip(2);
        let heads_an_aside = later.any(|column| self.is_aside(column))
            && !self.row.source.contains(char::is_numeric);
        self.has_two_meanings() || heads_an_aside
    }

    /// Whether this is a header so clearly that it also vouches for the separator that cut it.
    pub fn is_certain(&self) -> bool {
        let first = self.row.filled().next();
        self.has_two_meanings() && first.and_then(|column| self.label(column)).is_some()
    }

    pub fn is_kotoba(&self) -> bool {
        let mut names = ["question", "answers", "comment"].into_iter().enumerate();
        names.all(|(column, name)| self.row.cell(column).eq_ignore_ascii_case(name))
    }

    pub fn is_aside(&self, column: usize) -> bool {
        self.label(column) == Some(Label::Aside)
    }

    /// Whether the header rules out the `filled` columns that are not `read`: by calling them
    /// asides, or by naming no sides but those that are read.
    pub fn settles(&self, read: Columns, filled: ColumnSet) -> bool {
        let names_both = read
            .of_either_side()
            .indices()
            .all(|column| self.is_side(column));
        let is_ruled_out = |column| self.is_aside(column) || (names_both && !self.is_side(column));
        filled
            .without(read.of_either_side())
            .indices()
            .all(is_ruled_out)
    }

    pub fn names_an_answer(&self, column: usize) -> bool {
        matches!(self.label(column), Some(Label::Answer | Label::Language(_)))
    }

    fn is_side(&self, column: usize) -> bool {
        self.label(column) > Some(Label::Form)
    }

    /// Whether two columns have the same name.
    pub fn names_alike(&self, one: usize, other: usize) -> bool {
        let name = |column| self.row.cell(column).to_lowercase();
        name(one) == name(other)
    }

    /// The first two columns that are named as sides of a card.
    pub fn columns(&self) -> Option<Columns> {
        let mut sides = self.row.filled().filter(|&column| self.is_side(column));
        let first = sides.next()?;
        let second = sides.next()?;
        Some(match (self.label(first), self.label(second)) {
            (Some(Label::Answer), Some(Label::Prompt)) => Columns::pair(second, first),
            _ => Columns::pair(first, second),
        })
    }

    /// A word list has one language, which then stands for both sides.
    pub fn languages(&self, columns: Columns) -> Option<Languages> {
        let language = |side: ColumnSet| {
            let column = side.first().or(columns.answer.first())?;
            let is_language = matches!(self.label(column), Some(Label::Language(_)));
            is_language.then(|| tidy(&markup::plain(self.row.cell(column))))
        };
        Some(Languages {
            prompt: language(columns.prompt)?,
            answer: language(columns.answer)?,
        })
    }

    /// `Finnish:English` has, unlike the cards `englanti:English` and `sana:word`.
    fn has_two_meanings(&self) -> bool {
        let mut meanings = self.meanings();
        let first = meanings.next();
        meanings.any(|meaning| Some(meaning) != first)
    }

    fn names_one_thing_twice(&self) -> bool {
        self.meanings().count() >= 2 && !self.has_two_meanings()
    }

    fn meanings(&self) -> impl Iterator<Item = Label> {
        self.labels.iter().flatten().copied()
    }

    fn label(&self, column: usize) -> Option<Label> {
        self.labels.get(column).copied().flatten()
    }
}

/// Whether a row opens as the title of a lesson does: `Unit 3 - Animals`.
pub fn is_numbered_heading(row: &Row) -> bool {
    row.cell(0).split_once(' ').is_some_and(|(word, number)| {
        label(word) == Some(Label::Aside) && number.parse::<u32>().is_ok()
    })
}

/// A cell is a label only if every word before any bracket is known, so "word order" is none.
fn label(cell: &str) -> Option<Label> {
    if cell.len() > MAX_LABEL_BYTES {
        return None;
    }
    let text = tidy(&markup::plain(cell)).to_lowercase();
    let words = text
        .trim_end_matches(':')
        .split('(')
        .next()?
        .split([' ', '_', '.', '/']);
    let words = words.filter(|word| !matches!(*word, "" | "in"));
    // `None` sorts first, so one unknown word makes the whole cell unknown.
    let of_word = |word| {
        let language = language_code(word).map(Label::Language);
        language.or_else(|| LABELS.get(word).copied())
    };
    words.map(of_word).min()?
}
