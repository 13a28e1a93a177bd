//! Makes cards of rows, and keeps the account of every row that does not become one.

use std::collections::HashSet;

use super::header::Header;
use super::layout::Layout;
use super::table::{Document, Row, Table};
use super::{
    BadLine, Columns, Format, Note, Place, ReadError, ReadOptions, Reading, markup, native,
};
use crate::card::{Card, Commas, Deck, Languages, MAX_CARDS, MAX_SIDE_CHARS, Side, tidy};

/// How much of a line is quoted back.
const EXCERPT_CHARS: usize = 200;

#[derive(Default)]
pub struct Collector {
    options: ReadOptions,
    cards: Vec<Card>,
    seen_cards: HashSet<Card>,
    duplicates: Vec<Place>,
    languages: Vec<Languages>,
    bad_lines: Vec<BadLine>,
    notes: Vec<Note>,
    seen_notes: HashSet<Note>,
}

impl Collector {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            options,
            ..Self::default()
        }
    }

    pub fn collect(mut self, document: Document) -> Result<Reading, ReadError> {
        if let Some(columns) = self.options.columns {
            check_columns(columns, &document.tables)?;
        }
        for note in document.notes {
            self.note(note);
        }
        for table in &document.tables {
            self.add_table(table)?;
        }
        Ok(self.finish(document.format))
    }

    /// Makes a note, unless the same one has been made.
    pub fn note(&mut self, note: Note) {
        if self.seen_notes.insert(note.clone()) {
            self.notes.push(note);
        }
    }

    pub fn add_languages(&mut self, languages: Languages) {
        self.languages.push(languages);
    }

    pub fn add_bad_line(&mut self, source: &str, place: Place) {
        let text = excerpt(source);
        self.bad_lines.push(BadLine { place, text });
    }

    pub fn add_card(&mut self, mut card: Card, place: Place) -> Result<(), ReadError> {
        if self.options.commas != Commas::Inferred {
            card.commas = self.options.commas;
        }
        let is_too_long = |side: &Side| side.to_string().chars().count() > MAX_SIDE_CHARS;
        if is_too_long(&card.prompt) || is_too_long(&card.answer) {
            return Err(ReadError::SideTooLong(place));
        }
        if !self.seen_cards.insert(card.clone()) {
            self.duplicates.push(place);
        } else if self.cards.len() < MAX_CARDS {
            self.cards.push(card);
        } else {
            return Err(ReadError::TooManyCards);
        }
        Ok(())
    }

    pub fn finish(mut self, format: Format) -> Reading {
        let count = self.duplicates.len();
        if let Some(first) = self.duplicates.into_iter().next() {
            self.notes.push(Note::Duplicates { count, first });
        }
        // Tables that disagree on their languages leave the deck without any.
        self.languages.dedup();
        let languages = self.languages.pop().filter(|_| self.languages.is_empty());
        Reading {
            deck: Deck {
                cards: self.cards,
                languages,
            },
            format,
            bad_lines: self.bad_lines,
            notes: self.notes,
        }
    }

    fn add_table(&mut self, table: &Table) -> Result<(), ReadError> {
        let layout = Layout::of(table, self.options.columns);
        for title in layout.titles {
            self.note(Note::Title(excerpt(&title.source)));
        }
        if let Some(header) = &layout.header {
            self.note(Note::Header(excerpt(&header.row.source)));
            self.languages.extend(header.languages(layout.columns));
        }
        if self.options.columns.is_none() && layout.is_sideways() {
            self.note(Note::Sideways(table.place(&layout.body[0])));
            return Ok(());
        }
        let header_cells = layout.header.as_ref().map(|header| &header.row.cells);
        // Lists that were printed or joined together repeat their header.
        let rows = layout.body.iter();
        for row in rows.filter(|row| Some(&row.cells) != header_cells) {
            match self.card(row, &layout) {
                Some(card) => self.add_card(card, table.place(row))?,
                None => self.add_bad_line(&row.source, table.place(row)),
            }
        }
        Ok(())
    }

    fn card(&mut self, row: &Row, layout: &Layout) -> Option<Card> {
        if !layout.fits(row) {
            return None;
        }
        let card = Card {
            prompt: self.side(row.cell(layout.columns.prompt))?,
            answer: self.side(row.cell(layout.columns.answer))?,
            id: None,
            commas: if layout.header.as_ref().is_some_and(Header::is_kotoba) {
                Commas::Synonyms
            } else {
                Commas::Inferred
            },
        };
        if self.options.columns.is_none() && row.filled().count() > 2 {
            self.note(Note::Columns(layout.columns));
        }
        Some(card)
    }

    fn side(&mut self, cell: &str) -> Option<Side> {
        let plain = markup::plain(cell);
        if plain != cell {
            self.note(Note::Markup);
        }
        let text = tidy(&native::unescape(&plain));
        (!text.is_empty() && !is_garbled(&text)).then(|| Side::from_stored(text))
    }
}

fn check_columns(columns: Columns, tables: &[Table]) -> Result<(), ReadError> {
    let rows = tables.iter().flat_map(|table| &table.rows);
    match rows.map(|row| row.cells.len()).max() {
        Some(width) if columns.prompt.max(columns.answer) >= width => {
            Err(ReadError::NoSuchColumn { width })
        }
        _ => Ok(()),
    }
}

/// Whether letters were lost: to damaged bytes, or to Excel, which saves as `?` every character
/// that its code page lacks.
fn is_garbled(text: &str) -> bool {
    let is_question_marks = text.len() > 1 && text.chars().all(|c| matches!(c, '?' | ' '));
    is_question_marks || text.contains(char::REPLACEMENT_CHARACTER)
}

fn excerpt(source: &str) -> String {
    match source.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => tidy(&source[..end]) + "…",
        None => tidy(source),
    }
}
