//! Brings text to sections.

mod aligned;
mod anki;
mod blocks;
mod directives;
mod front_matter;
mod lines;
mod list;
mod markdown;
mod mixed;
mod quoted;
mod separator;
mod sniff;
mod words;

pub use lines::with_plain_line_ends;
pub use separator::{Separator, is_dash};

use std::sync::LazyLock;

use regex_lite::Regex;

use super::quiz_template::{self, Template};
use super::section::{Contents, Row, Section, Shape, Top, bounded};
use super::{Columns, Foreign, Note, ReadError, ReadOptions, cloze, markup};
use directives::Directives;

/// How much of a text is searched for the marks of a format.
const OPENING_BYTES: usize = 8 * 1024;

/// The answers of a question in Moodle's GIFT: `{=dog ~cat}`, `{TRUE}` or `{#1822}`.
static GIFT_ANSWERS: LazyLock<Regex> =
    LazyLock::new(|| markup::pattern(r"\{\s*(?:[=~][^{}]*|#\s*[\d=][^{}]*|T|F|TRUE|FALSE)\}"));

/// A GIFT question takes at most about this many lines.
const GIFT_QUESTION_LINES: usize = 12;

/// Reads decoded text. Where columns are typed, cells stay where the file has them.
pub fn read(text: &str, options: &ReadOptions) -> Result<Contents, ReadError> {
    let bare = front_matter::without(text);
    let (directives, text) = Directives::take(bare.as_deref().unwrap_or(text));
    if directives.is_anki() {
        return anki::read(text, &directives, options.separator.is_some());
    }
    let declared = options.separator.clone().or(directives.separator);
    let mut contents = read_lines(text, declared, options.columns)?;
    contents
        .notes
        .extend(bare.as_ref().map(|_| Note::FrontMatter));
    contents.separators = separators(text);
    let used = contents.separator.clone();
    let unlisted = used.filter(|used| !contents.separators.contains(used));
    contents.separators.extend(unlisted);
    Ok(contents)
}

/// All that the owner of a text may want to divide it at.
pub fn separators(text: &str) -> Vec<Separator> {
    let mut separators = sniff::candidates(text);
    separators.extend([Separator::Space, Separator::Lines]);
    separators
}

fn read_lines(
    text: &str,
    declared: Option<Separator>,
    columns: Option<Columns>,
) -> Result<Contents, ReadError> {
    let opening = &text[..text.floor_char_boundary(OPENING_BYTES)];
    if declared.is_none() {
        if is_gift(opening) {
            return Err(ReadError::Foreign(Foreign::Gift));
        }
        if markdown::has_table(text) {
            return markdown::read(text);
        }
    }
    let declared = declared.or_else(|| evident_separator(opening));
    let blocks = blocks::rows(text).filter(|_| declared.is_none());
    let is_word_list = columns.is_some_and(Columns::is_word_list);
    match (divide(text, declared), blocks) {
        // A comma or a colon in some lines of the blocks is no separator.
        (division, Some(rows)) if !division.as_ref().is_ok_and(Division::is_steady) => {
            let section = Section::new(Shape::Pairs, Top::Unknown, bounded(rows.into_iter())?);
            Ok(Contents::new(vec![section], None))
        }
        (Err(ReadError::WordList), _) if is_word_list => words::read(text),
        (Ok(division), _) if is_word_list && !division.has_columns() => words::read(text),
        (division, _) => Ok(division?.into_contents(columns.is_some())),
    }
}

fn is_gift(opening: &str) -> bool {
    let questions = GIFT_ANSWERS.find_iter(opening).count();
    questions > 0 && questions * GIFT_QUESTION_LINES >= lines::content(opening).count()
}

/// The separator of the formats whose rows are too uneven to tell it.
fn evident_separator(opening: &str) -> Option<Separator> {
    let mut usual = [Separator::Tab, Separator::Semicolon, Separator::Comma].into_iter();
    let content: Vec<&str> = lines::content(opening).map(|(_, line)| line).collect();
    if content.iter().filter(|line| cloze::is_cloze(line)).count() * 2 > content.len() {
        // The commas of a sentence would have put its cell in quotes.
        let divides = |by: &Separator| {
            content.iter().all(|line| by.split(line).count() > 1)
                && (*by != Separator::Comma || opening.contains('"') || !opening.contains(", "))
        };
        return usual.find(divides).or(Some(Separator::Tab));
    }
    usual.find(|separator| {
        let mut top = separator.rows(opening).take(quiz_template::HEADER_DEPTH);
        top.any(|row| Template::of_header(&row).is_some())
    })
}

/// Text that has been cut into rows and cells.
struct Division {
    rows: Vec<Row>,
    separator: Separator,
    notes: Vec<Note>,
}

impl Division {
    fn new(text: &str, separator: Separator, notes: Vec<Note>) -> Result<Self, ReadError> {
        Ok(Self {
            rows: bounded(separator.rows(text))?,
            separator,
            notes,
        })
    }

    /// Whether the separator divides three rows in four.
    fn is_steady(&self) -> bool {
        self.rows.iter().filter(|row| row.has_two_sides()).count() * 4 >= self.rows.len() * 3
    }

    /// Whether these are columns even to someone who says that the text is a word list.
    fn has_columns(&self) -> bool {
        self.is_steady() && !sniff::is_incidental(&self.separator)
    }

    fn into_contents(mut self, columns_chosen: bool) -> Contents {
        let mut section = Section::new(self.separator.shape(), Top::Unknown, self.rows);
        match self.separator {
            Separator::Colon if columns_chosen => section.shape = Shape::Separated,
            Separator::Tab | Separator::Spaces if !columns_chosen => {
                aligned::close_gaps(&mut section.rows)
            }
            _ => {}
        }
        self.notes
            .extend(mixed::mend(&mut section.rows, &self.separator));
        Contents {
            separator: Some(self.separator),
            ..Contents::new(vec![section], self.notes)
        }
    }
}

/// Divides text at its `declared` separator, or else at the one that fits it.
fn divide(text: &str, declared: Option<Separator>) -> Result<Division, ReadError> {
    // A rewriting counts only if cards remain after it: in `1. - first` the number is the prompt.
    let rewritings = [list::without_markers(text), list::from_one_line(text)];
    for (rewritten, note) in rewritings.into_iter().flatten() {
        if let Some(choice) = sniff::choose(&rewritten, declared.as_ref())? {
            let notes = [note].into_iter().chain(choice.note).collect();
            return Division::new(&rewritten, choice.separator, notes);
        }
    }
    if let Some(separator) = declared {
        return Division::new(text, separator, Vec::new());
    }
    let only_lists = |by: &Separator| {
        matches!(by, Separator::Comma | Separator::Semicolon) && words::one_line(text).is_some()
    };
    match sniff::choose(text, None)? {
        Some(choice) if only_lists(&choice.separator) => Err(ReadError::WordList),
        Some(choice) => Division::new(text, choice.separator, Vec::from_iter(choice.note)),
        None if could_be_native(text) => Division::new(text, Separator::Colon, Vec::new()),
        None => Err(ReadError::WordList),
    }
}

/// Whether the text is empty, or a native file of mostly bad lines. One colon is only a title's.
fn could_be_native(text: &str) -> bool {
    let total = lines::content(text).count();
    let with_colon = lines::content(text).filter(|(_, line)| line.contains(':'));
    match with_colon.count() {
        count @ (0 | 1) => total <= 2 * count,
        count => total <= 5 * count,
    }
}
