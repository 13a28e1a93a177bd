//! A file or a paste on its way to being a deck, with all that it takes to read it another way.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::controls::ImportId;
use super::saving::OwnDeck;
use super::{Call, DRAFT_BYTES};
use crate::card::{Card, Deck, DeckRef, Languages};
use crate::import::{
    self, Columns, Findings, FirstRow, Outline, ReadError, ReadOptions, Reading, Separator, Table,
    TableId, explain,
};
use crate::model::{DeckId, Lang, Refusal, Upload};
use crate::offload;
use crate::render::File;
use crate::render::text::{label, lines, literal, paragraphs, small};
use crate::render::wording::{refusal, t};
use crate::store::decks::Revision;

/// What a teacher gave. An upload is fetched again whenever it is needed.
#[derive(Clone)]
pub enum Original {
    Upload(Upload),
    Pasted(Arc<str>),
}

#[derive(Clone)]
pub struct Import {
    pub original: Original,
    /// What the new deck will be called.
    pub name: String,
    pub hidden: Option<bool>,
    pub options: ReadOptions,
    /// The deck is the other way round from its file.
    pub swapped: bool,
    /// Those that the teacher has picked, for a file that names none.
    pub languages: Option<Languages>,
    pub outcome: Arc<Outcome>,
    /// Kept until the separator or the first row changes.
    outline: Option<Arc<Outline>>,
    /// Of the saved deck. Reading again would undo any later edit.
    revision: u32,
}

/// What came of the latest reading.
#[derive(Default)]
pub struct Outcome {
    pub cards: usize,
    /// Where there are no cards, these say why.
    pub remarks: Remarks,
    /// The first cards of each table, as the file has them.
    pub samples: BTreeMap<TableId, Vec<Card>>,
    pub first_row: Option<FirstRow>,
    pub has_sheets: bool,
    pub has_columns: bool,
    pub may_be_word_list: bool,
}

/// What a preview says besides the cards, as Markdown.
#[derive(Clone, Default)]
pub struct Remarks {
    /// Shown above the cards.
    pub warning: String,
    pub text: String,
    pub file: Option<File>,
}

impl Import {
    pub fn new(
        original: Original,
        name: String,
        hidden: Option<bool>,
        options: ReadOptions,
    ) -> Self {
        Self {
            original,
            name,
            hidden,
            options,
            swapped: false,
            languages: None,
            outcome: Arc::default(),
            outline: None,
            revision: 0,
        }
    }

    /// The import that a deck was made of, unless it is forgotten or the deck has been edited.
    pub fn of(call: &Call, deck: &OwnDeck) -> Option<Self> {
        let kept = call.state.imports.get(&ImportId::Saved(deck.id));
        kept.filter(|import| import.revision == deck.revision)
    }

    pub async fn saved(call: &Call, id: DeckId) -> Result<(Self, OwnDeck), Refusal> {
        let deck = OwnDeck::find(call, DeckRef::Saved(id)).await?;
        let import = Self::of(call, &deck);
        Ok((
            import.ok_or_else(|| refusal!(call.lang(), "deck-file-forgotten"))?,
            deck,
        ))
    }

    pub fn kept(call: &Call, id: ImportId) -> Result<Self, Refusal> {
        (call.state.imports.get(&id)).ok_or_else(|| refusal!(call.lang(), "forgotten"))
    }

    pub fn keep(&self, call: &Call, id: ImportId) {
        call.state.imports.put(id, self.clone(), self.weight());
    }

    pub fn keep_for(&mut self, call: &Call, deck: &OwnDeck) {
        self.revision = deck.revision;
        self.keep(call, ImportId::Saved(deck.id));
    }

    /// Hands a deck's import on to its next version, with the `change` that led there.
    pub fn follow(call: &Call, old: &OwnDeck, new: &OwnDeck, change: impl FnOnce(&mut Self)) {
        if let Some(mut import) = Self::of(call, old) {
            change(&mut import);
            import.keep_for(call, new);
        }
    }

    /// Reads the original as the options now say. Without cards, the outcome tells why.
    pub async fn read(&mut self, call: &Call) -> Result<Option<Reading>, Refusal> {
        let (lang, options) = (call.lang(), self.options.clone());
        let read = match self.original.clone() {
            Original::Upload(file) => {
                let uploads = &call.services.uploads;
                uploads
                    .read_deck(&call.caller, &file, options, &call.progress)
                    .await?
            }
            Original::Pasted(text) => {
                offload::run(move || import::read(text.as_bytes(), options)).await
            }
        };
        let (name, swapped) = (self.file_name().to_owned(), self.swapped);
        let (outcome, reading) = offload::run(move || {
            let read = read.map(|reading| if swapped { reading.reversed() } else { reading });
            (Outcome::of(lang, &name, &read), read.ok())
        })
        .await;
        self.outcome = Arc::new(outcome);
        let mut reading = reading.filter(|reading| !reading.deck.cards.is_empty());
        if let Some(Reading { deck, .. }) = &mut reading {
            deck.languages = deck.languages.take().or_else(|| self.languages.clone());
        }
        Ok(reading)
    }

    /// Makes `reading` the next version of the deck that was made of this import.
    pub async fn revise(
        &mut self,
        call: &Call,
        old: &OwnDeck,
        reading: Reading,
    ) -> Result<OwnDeck, Refusal> {
        let (mut deck, media) = (reading.deck, reading.media);
        let reread = move |old: &Deck| {
            deck.inherit_ids(old);
            Revision {
                media,
                ..Revision::of(old, deck)
            }
        };
        let new = old.revise(call, reread).await?;
        self.keep_for(call, &new);
        Ok(new)
    }

    /// Why the latest reading gave no cards.
    pub fn refusal(&self) -> Refusal {
        Refusal::Worded(self.outcome.remarks.text.clone())
    }

    /// The tables of the original, with the columns that are read as the deck now has them.
    pub async fn outline(&mut self, call: &Call) -> Result<Outline, Refusal> {
        let kept = match self.outline.take() {
            Some(outline) => outline,
            None => Arc::new(self.read_outline(call).await?),
        };
        let mut outline = Outline::clone(self.outline.insert(kept));
        for table in &mut outline.tables {
            let read = self.options.picked.get(&table.id).copied().or(table.read);
            table.read = read.map(|read| if self.swapped { read.swapped() } else { read });
        }
        Ok(outline)
    }

    async fn read_outline(&self, call: &Call) -> Result<Outline, Refusal> {
        let options = self.options.clone();
        let outline = match self.original.clone() {
            Original::Upload(file) => {
                call.services
                    .uploads
                    .outline(&call.caller, &file, options)
                    .await?
            }
            Original::Pasted(text) => {
                offload::run(move || import::outline(text.as_bytes(), options)).await
            }
        };
        outline.map_err(|error| {
            Refusal::Worded(explain::error_in_markdown(
                call.lang(),
                self.file_name(),
                &error,
            ))
        })
    }

    /// Reads one `table` of the `outline` by these columns, and all else as that shows it.
    pub fn pick_columns(&mut self, outline: &Outline, table: TableId, columns: Columns) {
        if self.swapped {
            let as_shown = |table: &Table| Some((table.id, table.read?));
            self.options.picked = outline.tables.iter().filter_map(as_shown).collect();
            self.swapped = false;
        }
        self.options.separator.clone_from(&outline.separator);
        self.options.picked.insert(table, columns);
    }

    /// Columns that were picked before mean nothing now.
    pub fn pick_separator(&mut self, separator: Separator) {
        self.options.separator = Some(separator);
        self.options.columns = None;
        self.options.picked.clear();
        (self.swapped, self.outline) = (false, None);
    }

    pub fn turn_first_row(&mut self) {
        self.options.first_row = self.outcome.first_row.map(FirstRow::other);
        self.outline = None;
    }

    pub fn read_as_word_list(&mut self) {
        self.options.columns = Some(Columns::WORD_LIST);
        self.outline = None;
    }

    /// Roughly the bytes that it takes in memory.
    pub fn weight(&self) -> usize {
        let pasted = match &self.original {
            Original::Upload(_) => 0,
            Original::Pasted(text) => text.len(),
        };
        let samples = self.outcome.samples.values().flatten().map(Card::weight);
        let outline = self.outline.as_deref().map_or(0, Outline::weight);
        DRAFT_BYTES + pasted + samples.sum::<usize>() + outline + self.outcome.remarks.weight()
    }

    fn file_name(&self) -> &str {
        match &self.original {
            Original::Upload(file) => &file.name,
            Original::Pasted(_) => &self.name,
        }
    }
}

impl Outcome {
    /// Slow for a file of many bad lines.
    fn of(lang: Lang, file_name: &str, read: &Result<Reading, ReadError>) -> Self {
        let reading = match read {
            Ok(reading) => reading,
            Err(error) => {
                return Self {
                    remarks: Remarks::plain(explain::error_in_markdown(lang, file_name, error)),
                    has_columns: error.has_text(),
                    may_be_word_list: *error == ReadError::WordList,
                    ..Self::default()
                };
            }
        };
        let cards = reading.deck.cards.len();
        let none = (cards == 0).then(|| t!(lang, "no-cards", file = label(file_name)));
        let format = literal(&explain::format(lang, &reading.format), 200);
        let Findings { text, file } = Findings::without_warning(lang, reading);
        let findings = lines([small(&t!(lang, "deck-format", format = format)), text]);
        Self {
            cards,
            remarks: Remarks {
                warning: Findings::warning(lang, reading),
                text: paragraphs(none.into_iter().chain([findings])),
                file,
            },
            samples: reading.samples.clone(),
            first_row: reading.first_row,
            has_sheets: !reading.sheets.is_empty(),
            has_columns: reading.has_columns(),
            may_be_word_list: false,
        }
    }
}

impl Remarks {
    pub fn plain(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    pub fn weight(&self) -> usize {
        self.text.len() + self.file.as_ref().map_or(0, |file| file.bytes.len())
    }
}
