//! Reads the spreadsheets of Kahoot, Blooket and Quizizz: a question, options and the right ones.

use std::collections::BTreeMap;

use super::content::whole_number;
use super::section::{Row, Section, Shape, Top};

/// How far down the header may be, below a template's instructions.
pub const HEADER_DEPTH: usize = 15;

/// Where a template keeps what, as its header says.
pub struct Template {
    question: usize,
    /// By their own numbers or letters, counted from 0.
    options: BTreeMap<usize, usize>,
    correct: usize,
}

/// The questions and their right answers, if the section is a template.
pub fn read(section: &Section) -> Option<Section> {
    let mut top = section.rows.iter().take(HEADER_DEPTH).enumerate();
    let (at, template) = top.find_map(|(at, row)| Some((at, Template::of_header(row)?)))?;
    let rows = section.rows[at + 1..].iter();
    let rows = rows.filter(|row| template.is_filled_in(row)).map(|row| {
        let answer = template.answer(row).unwrap_or_default();
        Row::new(
            row.line,
            &row.source,
            [row.cell(template.question), &answer],
        )
    });
    Some(Section {
        top: Top::Card,
        ..section.with_rows(Shape::Pairs, rows.collect())
    })
}

impl Template {
    pub fn of_header(row: &Row) -> Option<Self> {
        let mut question = None;
        let mut options = BTreeMap::new();
        let mut correct = None;
        for column in row.filled() {
            let name = row.cell(column).to_lowercase();
            let mut words = name.split([' ', '\n', '_']).filter(|word| !word.is_empty());
            match (words.next(), words.next()) {
                (Some("question"), Some("#" | "type" | "number" | "no" | "no.")) => {}
                (Some("question"), _) => question = question.or(Some(column)),
                (Some("answer" | "option" | "choice"), Some(mark)) => {
                    options.extend(position(mark).map(|position| (position, column)));
                }
                (Some("correct"), _) => correct = correct.or(Some(column)),
                _ => {}
            }
        }
        (options.len() >= 2).then_some(Self {
            question: question?,
            options,
            correct: correct?,
        })
    }

    /// Templates come with numbered empty rows, and Quizizz explains its columns under the header.
    fn is_filled_in(&self, row: &Row) -> bool {
        let mut texts = self.options.values().chain([&self.question]);
        texts.any(|&column| !row.cell(column).is_empty())
            && !row.cell(self.question).contains("(required)")
    }

    /// `None` where nothing is right, as in a poll, or the key names a missing option.
    fn answer(&self, row: &Row) -> Option<String> {
        let options = self.options.values().map(|&column| row.cell(column));
        let options: Vec<&str> = options.filter(|text| !text.is_empty()).collect();
        let key = row.cell(self.correct);
        let is_typed = |cell: &String| cell.eq_ignore_ascii_case("fill-in-the-blank");
        let right: Vec<&str> = if row.cells.iter().any(is_typed) {
            options
        } else if whole_number(key).is_none() && options.contains(&key) {
            vec![key]
        } else {
            // Excel makes 1.2 of `1,2` where the comma is the decimal sign.
            let marks = key.trim_end_matches(".0").split([',', '.', ';', ' ']);
            let option = |mark| {
                let text = row.cell(*self.options.get(&position(mark)?)?);
                (!text.is_empty()).then_some(text)
            };
            marks
                .filter(|mark| !mark.is_empty())
                .map(option)
                .collect::<Option<_>>()?
        };
        Some(right.join(" / "))
    }
}

/// The option that `2` or `B` means, counted from 0.
fn position(mark: &str) -> Option<usize> {
    match mark.to_ascii_lowercase().as_bytes() {
        [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => None,
    }
}
