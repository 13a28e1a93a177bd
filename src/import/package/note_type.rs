//! Finds the fields that are a card's two sides, from the template that Anki shows them with.

use std::mem;

use super::field::Field;
use crate::import::collector::Collector;
use crate::import::content::Content;
use crate::import::header::Header;
use crate::import::section::Row;
use crate::import::{ColumnSet, Columns, Table, TableId, cloze};

/// How many notes tell what their fields hold.
const SAMPLE_NOTES: usize = 200;

/// The names of a kind of note's fields, and the HTML of its first card.
#[derive(Default)]
pub struct NoteType {
    pub fields: Vec<String>,
    pub front: String,
    pub back: String,
}

/// All the notes of one type, which tell which of its fields are used for words.
pub struct Notes<'a> {
    pub table: TableId,
    pub kind: &'a NoteType,
    pub fields: Vec<&'a [Field]>,
}

/// Fields by their index.
pub struct Sides {
    pub text: Columns,
    /// The fields whose pictures and recordings go with the prompt.
    pub front: Vec<usize>,
    pub back: Vec<usize>,
}

impl Notes<'_> {
    pub fn sides(&self, chosen: Option<Columns>) -> Sides {
        let kind = self.kind;
        let mut front = kind.shown_in(&kind.front, false);
        if front.is_empty() {
            front.push(0);
        }
        let mut back = kind.shown_in(&kind.front, true);
        back.extend(kind.shown_in(&kind.back, false));
        back.retain(|index| !front.contains(index));
        let text = chosen.unwrap_or_else(|| Columns {
            prompt: self.likeliest(&front, false),
            answer: self.likeliest(&back, true),
        });
        if chosen.is_some() {
            // A field of nothing but media stays with the text that the template shows it with.
            if front.iter().any(|&index| text.answer.contains(index)) {
                mem::swap(&mut front, &mut back);
            }
            if text.is_word_list() {
                back.append(&mut front);
            }
            for (media, side) in [(&mut front, text.prompt), (&mut back, text.answer)] {
                media.retain(|&index| {
                    !self.holds_words(index) && !text.of_either_side().contains(index)
                });
                media.splice(..0, side.indices());
            }
        }
        // The recording of an example sentence is not the word's.
        let is_example = |&index: &usize| {
            let name = kind.name(index).to_lowercase();
            !text.of_either_side().contains(index)
                && (name.contains("example") || name.contains("sentence"))
        };
        front.retain(|index| !is_example(index));
        back.retain(|index| !is_example(index));
        Sides { text, front, back }
    }

    /// Says which fields were taken, whether others could have been, and what languages they name.
    pub fn report(&self, text: Columns, collector: &mut Collector) {
        let names = self.kind.header();
        let header = Header::new(&names);
        let sample = self.sample();
        let with_words = (0..names.cells.len()).filter(|&index| self.holds_words(index));
        let is_unsure = collector.options.columns_of(self.table).is_none()
            && !collector.options.left_out.contains(&self.table)
            && !header.settles(text, with_words.collect())
            && !sample.iter().all(|note| cloze::is_cloze(&note.source));
        let read = Some(text).filter(|read| !read.answer.is_empty());
        if let Some(table) = Table::new(self.table, &names, &sample, read) {
            collector.outline.add_section(Table { is_unsure, ..table });
        }
        if let Some(languages) = header.languages(text) {
            collector.add_languages(languages, None);
        }
    }

    /// The one of these fields that is most like a side of a card.
    fn likeliest(&self, indices: &[usize], is_answer: bool) -> ColumnSet {
        let names = self.kind.header();
        let header = Header::new(&names);
        let sample = self.sample();
        let rank = |&index: &usize| {
            let is_aside =
                header.is_aside(index) || Content::of_column(&sample, index) == Content::Number;
            let is_named = is_answer && header.names_an_answer(index);
            (!self.holds_words(index), is_aside, !is_named)
        };
        ColumnSet::from_iter(indices.iter().copied().min_by_key(rank))
    }

    fn holds_words(&self, index: usize) -> bool {
        let fields = self.fields.iter().filter_map(|fields| fields.get(index));
        fields.filter(|field| !field.text.is_empty()).count() * 2 >= self.fields.len()
    }

    /// The first notes, with a file's name for a field that has no text.
    fn sample(&self) -> Vec<Row> {
        fn shown(field: &Field) -> &str {
            let file = field.files.first().filter(|_| field.text.is_empty());
            file.unwrap_or(&field.text)
        }
        let notes = self.fields.iter().take(SAMPLE_NOTES);
        notes
            .map(|fields| Row::of_cells(0, fields.iter().map(shown)))
            .collect()
    }
}

impl NoteType {
    fn header(&self) -> Row {
        Row::of_cells(0, self.fields.iter().map(String::as_str))
    }

    fn name(&self, index: usize) -> &str {
        self.fields.get(index).map_or("", String::as_str)
    }

    /// The fields that a template shows as `{{Name}}` or `{{filter:Name}}`, or else those that it
    /// has `typed` as `{{type:Name}}`. A hint is neither.
    fn shown_in(&self, template: &str, typed: bool) -> Vec<usize> {
        let tags = template.split("{{").skip(1);
        let mut indices = Vec::new();
        for (tag, _) in tags.filter_map(|rest| rest.split_once("}}")) {
            let (filters, name) = tag.rsplit_once(':').unwrap_or(("", tag));
            if let Some(index) = self.fields.iter().position(|field| field == name.trim())
                && filters.contains("type") == typed
                && !filters.contains("hint")
                && !indices.contains(&index)
            {
                indices.push(index);
            }
        }
        indices
    }
}
