//! What a reader is told about the lines of their file that gave no card.

use super::{Reading, explain};
use crate::model::Lang;
use crate::render::File;
use crate::render::text::{lines, literal, small};
use crate::render::wording::t;

const SHOWN_WARNINGS: usize = 2;
const SHOWN_BAD_LINES: usize = 10;
const SHOWN_NOTES: usize = 3;

/// A file's bad lines and notes: the first as text, and all as a file if there are more.
#[derive(Debug, Default)]
pub struct Findings {
    pub text: String,
    pub file: Option<File>,
}

impl Findings {
    /// The findings open with the warnings that the file may be misread.
    pub fn of(lang: Lang, reading: &Reading) -> Self {
        let Self { text, file } = Self::without_warnings(lang, reading);
        let warnings = explain::warnings(lang, reading).take(SHOWN_WARNINGS);
        let text = lines(warnings.map(|it| Self::warning(&it)).chain([text]));
        Self { text, file }
    }

    pub fn warning(text: &str) -> String {
        format!("⚠️ **{}**", literal(text, 300))
    }

    pub fn without_warnings(lang: Lang, reading: &Reading) -> Self {
        let bad = Vec::from_iter(explain::bad_lines(lang, reading));
        let notes = Vec::from_iter(explain::notes(lang, reading));
        let shown_bad = bad.iter().take(SHOWN_BAD_LINES);
        let shown_bad = shown_bad.map(|line| format!("⚠️ {}", literal(line, 130)));
        let shown_notes = notes.iter().take(SHOWN_NOTES);
        let shown_notes = shown_notes.map(|note| small(&literal(note, 160)));
        let overflows = bad.len() > SHOWN_BAD_LINES || notes.len() > SHOWN_NOTES;
        let pointer = overflows.then(|| t!(lang, "findings-attached"));
        let text = lines(shown_bad.chain(shown_notes).chain(pointer));
        let file = overflows.then(|| File::of_lines("problems", bad.into_iter().chain(notes)));
        Self { text, file }
    }
}
