//! What a reader is told about the lines of their file that gave no card.

use super::{Reading, explain};
use crate::model::Lang;
use crate::render::File;
use crate::render::text::{lines, literal, small};
use crate::render::wording::t;

const SHOWN_BAD_LINES: usize = 10;
const SHOWN_NOTES: usize = 3;

/// A file's bad lines and notes: the first as text, and all as a file if there are more.
#[derive(Debug, Default)]
pub struct Findings {
    pub text: String,
    pub file: Option<File>,
}

impl Findings {
    /// They open with the warning, if much was left out.
    pub fn of(lang: Lang, reading: &Reading) -> Self {
        let Self { text, file } = Self::without_warning(lang, reading);
        let text = lines([Self::warning(lang, reading), text]);
        Self { text, file }
    }

    /// Empty unless much of the file was left out.
    pub fn warning(lang: Lang, reading: &Reading) -> String {
        let loss = explain::heavy_loss(lang, reading);
        loss.map(|loss| format!("⚠️ **{loss}**"))
            .unwrap_or_default()
    }

    pub fn without_warning(lang: Lang, reading: &Reading) -> Self {
        let bad: Vec<String> = reading
            .bad_lines
            .iter()
            .map(|line| explain::bad_line(lang, line))
            .collect();
        let notes: Vec<String> = reading
            .notes
            .iter()
            .map(|note| explain::note(lang, note))
            .collect();
        let shown_bad = bad
            .iter()
            .take(SHOWN_BAD_LINES)
            .map(|line| format!("⚠️ {}", literal(line, 100)));
        let shown_notes = notes
            .iter()
            .take(SHOWN_NOTES)
            .map(|note| small(&literal(note, 160)));
        let overflows = bad.len() > SHOWN_BAD_LINES || notes.len() > SHOWN_NOTES;
        let pointer = overflows.then(|| t!(lang, "findings-attached"));
        let text = lines(shown_bad.chain(shown_notes).chain(pointer));
        let file = overflows.then(|| File::of_lines("problems", bad.into_iter().chain(notes)));
        Self { text, file }
    }
}
