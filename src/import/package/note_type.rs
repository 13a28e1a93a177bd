//! Finds the fields that are a card's two sides, from the template that Anki shows them with.

use super::field::Field;
use crate::import::collector::{Collector, excerpt};
use crate::import::columns::Span;
use crate::import::content::Content;
use crate::import::header::{names_an_answer, names_an_aside};
use crate::import::section::Row;
use crate::import::{Columns, Note, header::Header};

/// The names of a kind of note's fields, and the HTML of its first card.
#[derive(Default)]
pub struct NoteType {
    pub fields: Vec<String>,
    pub front: String,
    pub back: String,
}

/// Fields by their index.
pub struct Sides {
    pub prompt: Option<Span>,
    pub answer: Option<Span>,
    /// Those whose pictures and recordings go with the prompt.
    pub front: Vec<usize>,
    pub back: Vec<usize>,
}

impl Sides {
    pub fn of_columns(Columns { prompt, answer }: Columns) -> Self {
        Self {
            prompt,
            answer: Some(answer),
            front: prompt.into_iter().flat_map(Span::indices).collect(),
            back: answer.indices().collect(),
        }
    }
}

impl NoteType {
    /// `notes` are all those of this type, and tell which of its fields are used for words.
    pub fn sides(&self, notes: &[&[Field]], collector: &mut Collector) -> Sides {
        let mut front = self.shown_in(&self.front, false);
        if front.is_empty() {
            front.push(0);
        }
        let mut back = self.shown_in(&self.front, true);
        back.extend(self.shown_in(&self.back, false));
        back.retain(|index| !front.contains(index));

        let holds_words = |&index: &usize| {
            let texts = notes.iter().filter_map(|fields| fields.get(index));
            let filled = texts.filter(|field| !field.text.is_empty()).count();
            filled * 2 >= notes.len()
        };
        let is_side = |&index: &usize| {
            let is_number = |fields: &&[Field]| {
                let text = fields.get(index).map_or("", |field| &field.text);
                Content::of(text) == Content::Number
            };
            !names_an_aside(self.name(index)) && !notes.iter().all(is_number)
        };
        let best = |indices: &[usize], wants_answer: bool| {
            let rank = |index: &usize| {
                let is_named = wants_answer && names_an_answer(self.name(*index));
                (!holds_words(index), !is_side(index), !is_named)
            };
            indices.iter().copied().min_by_key(rank)
        };
        let (prompt, answer) = (best(&front, false), best(&back, true));
        if let (Some(prompt), Some(answer)) = (prompt, answer) {
            let names = Row::of_cells(0, [self.name(prompt), self.name(answer)]);
            if let Some(languages) = Header::new(&names).languages(Columns::FIRST_TWO) {
                collector.add_languages(languages, None);
            }
            if (0..self.fields.len()).filter(holds_words).count() > 2 {
                let [prompt, answer] = [0, 1].map(|side| excerpt(names.cell(side)));
                collector.note(Note::Fields { prompt, answer });
            }
        }
        // The recording of an example sentence is not the word's.
        let is_example = |index: &usize| {
            let name = self.name(*index).to_lowercase();
            ![prompt, answer].contains(&Some(*index))
                && (name.contains("example") || name.contains("sentence"))
        };
        front.retain(|index| !is_example(index));
        back.retain(|index| !is_example(index));
        Sides {
            prompt: prompt.map(Span::one),
            answer: answer.map(Span::one),
            front,
            back,
        }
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
