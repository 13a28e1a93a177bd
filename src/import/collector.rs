//! Gathers cards, and keeps the account of everything that does not become one.

use std::collections::HashSet;

use super::attachments::Attachments;
use super::cloze::{self, GapFill};
use super::content::{UNSHOWN, is_formula_error};
use super::reading::SheetDeck;
use super::{
    BadLine, Fault, FirstRow, Location, MAX_ROWS, Note, Outline, ReadError, ReadOptions, Reading,
    TableId, markup, native,
};
use crate::card::{Card, Commas, Deck, Languages, MAX_CARDS, Side, tidy};

/// How much of a line is quoted back.
const EXCERPT_CHARS: usize = 200;

#[derive(Default)]
pub struct Collector {
    pub options: ReadOptions,
    pub first_row: Option<FirstRow>,
    pub attachments: Attachments,
    /// Where the cards that are being added come from.
    pub table: TableId,
    pub outline: Outline,
    rows: usize,
    whole: UniqueCards,
    sheets: Vec<(String, UniqueCards)>,
    duplicates: Option<(usize, Location)>,
    bad_lines: Vec<BadLine>,
    notes: Vec<Note>,
    seen_notes: HashSet<Note>,
}

/// Cards without duplicates, on their way to being a deck.
#[derive(Default)]
struct UniqueCards {
    cards: Vec<Card>,
    seen: HashSet<Card>,
    languages: Vec<Languages>,
}

impl Collector {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            options,
            ..Self::default()
        }
    }

    /// Makes a note, unless the same one has been made.
    pub fn note(&mut self, note: Note) {
        if self.seen_notes.insert(note.clone()) {
            self.notes.push(note);
        }
    }

    pub fn add_languages(&mut self, languages: Languages, sheet: Option<&str>) {
        if let Some(sheet) = sheet {
            self.sheet(sheet).languages.push(languages.clone());
        }
        self.whole.languages.push(languages);
    }

    fn add_bad_line(&mut self, source: &str, location: Location, fault: Fault) {
        self.bad_lines.push(BadLine {
            location,
            text: excerpt(source),
            fault,
        });
    }

    fn add_card(&mut self, mut card: Card, location: Location) {
        if self.options.commas != Commas::Inferred {
            card.commas = self.options.commas;
        }
        if let Some(sheet) = &location.sheet {
            self.sheet(sheet).add(card.clone());
        }
        self.outline.add_card(self.table, &card);
        if !self.whole.add(card) {
            self.duplicates.get_or_insert((0, location)).0 += 1;
        }
    }

    /// Adds the cards that a row gave, or reports the row if it gave none that a deck can hold.
    pub fn add_row(
        &mut self,
        cards: Vec<Card>,
        source: &str,
        location: Location,
    ) -> Result<(), ReadError> {
        // One line can hold many cards, side by side or as gaps.
        self.rows += cards.len().max(1);
        if self.rows > MAX_ROWS {
            return Err(ReadError::TooManyRows);
        }
        let is_too_long = |card: &Card| card.prompt.is_too_long() || card.answer.is_too_long();
        if cards.is_empty() && source.contains(UNSHOWN) {
            self.add_bad_line(source, location, Fault::UnknownFormat);
        } else if cards.is_empty() {
            self.add_bad_line(source, location, Fault::Invalid);
        } else if cards.iter().any(is_too_long) {
            self.add_bad_line(source, location, Fault::TooLong);
        } else {
            (cards.into_iter()).for_each(|card| self.add_card(card, location.clone()));
        }
        match self.whole.cards.len() {
            ..=MAX_CARDS => Ok(()),
            _ => Err(ReadError::TooManyCards),
        }
    }

    /// A cell as one side of a card, unless it is empty or its letters were lost.
    pub fn side(&mut self, cell: &str) -> Option<Side> {
        let plain = markup::plain(cell);
        if plain != cell {
            self.note(Note::Markup);
        }
        let text = tidy(&native::unescape(&plain));
        (!text.is_empty() && !is_garbled(&text)).then(|| Side::from_stored(text))
    }

    /// The gap-fill cards of a cloze note.
    pub fn gap_fills<'a>(&mut self, fields: impl IntoIterator<Item = &'a str>) -> Vec<Card> {
        let card = |gap: GapFill| {
            Some(Card {
                commas: gap.commas,
                ..Card::new(self.side(&gap.prompt)?, self.side(&gap.answer)?)
            })
        };
        cloze::cards(fields).into_iter().filter_map(card).collect()
    }

    pub fn finish(mut self) -> Reading {
        if let Some((count, first)) = self.duplicates {
            self.notes.push(Note::Duplicates { count, first });
        }
        self.sheets.retain(|(_, pile)| !pile.cards.is_empty());
        if self.sheets.len() < 2 {
            self.sheets.clear();
        }
        let sheets = self.sheets.into_iter().map(|(name, pile)| SheetDeck {
            name,
            deck: pile.into_deck(),
        });
        let deck = self.whole.into_deck();
        let (named_files, left_out) = self.attachments.finish(&deck);
        self.notes.extend(left_out);
        Reading {
            deck,
            named_files,
            media: Vec::new(),
            sheets: sheets.collect(),
            outline: self.outline,
            first_row: self.first_row,
            bad_lines: self.bad_lines,
            notes: self.notes,
        }
    }

    /// Sheets are read one after another.
    fn sheet(&mut self, name: &str) -> &mut UniqueCards {
        if self.sheets.last().is_none_or(|(last, _)| last != name) {
            self.sheets.push((name.to_owned(), UniqueCards::default()));
        }
        let last = self.sheets.len() - 1;
        &mut self.sheets[last].1
    }
}

impl UniqueCards {
    /// Whether the card was new.
    fn add(&mut self, card: Card) -> bool {
        let is_new = self.seen.insert(Card {
            id: None,
            ..card.clone()
        });
        self.cards.extend(is_new.then_some(card));
        is_new
    }

    fn into_deck(mut self) -> Deck {
        // Tables that disagree on their languages state none.
        self.languages.dedup();
        let stated = self.languages.pop().filter(|_| self.languages.is_empty());
        Deck {
            languages: stated.or_else(|| Languages::recognise(&self.cards)),
            cards: self.cards,
        }
    }
}

/// Whether letters were lost: to damaged bytes, to a failed formula, or to Excel, which saves as
/// `?` every character that its code page lacks.
fn is_garbled(text: &str) -> bool {
    let is_question_marks = text.len() > 1 && text.chars().all(|c| matches!(c, '?' | ' '));
    let has_gap = text.contains(char::REPLACEMENT_CHARACTER) || text.contains(UNSHOWN);
    is_question_marks || is_formula_error(text) || has_gap
}

pub fn excerpt(source: &str) -> String {
    match source.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => tidy(&source[..end]) + "…",
        None => tidy(source),
    }
}
