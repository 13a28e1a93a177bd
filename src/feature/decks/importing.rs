//! A file or a paste on its way to being a deck, with all that it takes to read it another way.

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
use crate::render::text::{label, paragraphs};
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
    /// The languages that the teacher has picked, for a file that names none.
    pub languages: Option<Languages>,
    pub outcome: Arc<Outcome>,
    /// The teacher has had their say on the columns, and is not asked again.
    pub was_asked: bool,
    /// The import took the place of a deck, whose cards keep what the file does not say of them.
    pub is_edit: bool,
    /// The saved deck's revision. Reading again would undo any later edit.
    revision: u32,
}

/// What came of the latest reading.
#[derive(Default)]
pub struct Outcome {
    pub cards: usize,
    /// Where there are no cards, the remarks say why.
    pub remarks: Remarks,
    /// The tables as the file has them, whether or not the deck is swapped.
    pub outline: Outline,
    /// Options that get past a refusal far enough for "Columns" to show the rows.
    pub retry: Option<ReadOptions>,
    pub first_row: Option<FirstRow>,
    pub has_sheets: bool,
    pub may_be_word_list: bool,
    pub calls_for_columns: bool,
    pub calls_for_first_row: bool,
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
            was_asked: options.columns.is_some(),
            is_edit: false,
            options,
            swapped: false,
            languages: None,
            outcome: Arc::default(),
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
        let forgotten = || refusal!(call.lang(), "deck-file-forgotten");
        Ok((Self::of(call, &deck).ok_or_else(forgotten)?, deck))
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
        let options = self.options.clone();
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
        let lang = call.lang();
        let import = self.clone();
        let (outcome, reading) = offload::run(move || match read {
            Ok(mut reading) => {
                if import.swapped {
                    reading = reading.reversed();
                }
                (import.outcome_of(lang, &reading), Some(reading))
            }
            Err(error) => (import.outcome_of_refusal(lang, &error), None),
        })
        .await;
        self.outcome = Arc::new(outcome);
        let mut reading = reading.filter(|reading| !reading.deck.cards.is_empty());
        if let Some(Reading { deck, .. }) = &mut reading {
            deck.languages = self.languages.clone().or(deck.languages.take());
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
        let mut deck = reading.deck;
        let media = reading.media;
        let is_edit = self.is_edit;
        let reread = move |old: &Deck| {
            match is_edit {
                true => deck.inherit(old),
                false => deck.inherit_ids(old),
            }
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

    /// The tables of the original, the way round that the deck now has them.
    pub fn tables(&self) -> Vec<Table> {
        let mut tables = self.outcome.outline.tables.clone();
        for table in tables.iter_mut().filter(|_| self.swapped) {
            table.read = table.read.map(Columns::swapped);
            table.cards = table.cards.drain(..).map(Card::reversed).collect();
        }
        tables
    }

    /// Reads one `table` by these columns, and the others as the deck now has them.
    pub fn pick_columns(&mut self, table: TableId, columns: Columns) {
        if self.swapped {
            let as_shown = |table: &Table| Some((table.id, table.read?));
            self.options.picked = self.tables().iter().filter_map(as_shown).collect();
            self.swapped = false;
        }
        self.options.picked.insert(table, columns);
    }

    /// Leaves a table out, or takes it back in.
    pub fn turn_table(&mut self, table: TableId) {
        if !self.options.left_out.remove(&table) {
            self.options.left_out.insert(table);
        }
    }

    /// Columns that were picked before mean nothing now.
    pub fn pick_separator(&mut self, separator: Separator) {
        self.options.separator = Some(separator);
        self.options.columns = None;
        self.options.picked.clear();
        self.options.left_out.clear();
        self.swapped = false;
    }

    /// Roughly the bytes taken in memory.
    pub fn weight(&self) -> usize {
        let pasted = match &self.original {
            Original::Upload(_) => 0,
            Original::Pasted(text) => text.len(),
        };
        DRAFT_BYTES + pasted + self.outcome.outline.weight() + self.outcome.remarks.weight()
    }

    fn file_name(&self) -> &str {
        match &self.original {
            Original::Upload(file) => &file.name,
            Original::Pasted(_) => &self.name,
        }
    }

    /// Slow for a file of many bad lines.
    fn outcome_of(&self, lang: Lang, reading: &Reading) -> Outcome {
        let cards = reading.deck.cards.len();
        let none = (cards == 0).then(|| t!(lang, "no-cards", file = label(self.file_name())));
        let warning = explain::heavy_loss(lang, reading).map(|loss| Findings::warning(&loss));
        let Findings { text, file } = Findings::without_warnings(lang, reading);
        Outcome {
            cards,
            remarks: Remarks {
                warning: warning.unwrap_or_default(),
                text: paragraphs(none.into_iter().chain([text])),
                file,
            },
            outline: reading.outline.clone(),
            first_row: reading.first_row,
            has_sheets: !reading.sheets.is_empty(),
            calls_for_columns: reading.calls_for_columns(),
            calls_for_first_row: reading.calls_for_first_row(),
            ..Outcome::default()
        }
    }

    /// The earlier outline stays, so that a pick that led here can be taken back.
    fn outcome_of_refusal(&self, lang: Lang, error: &ReadError) -> Outcome {
        Outcome {
            remarks: Remarks::plain(explain::error_in_markdown(lang, self.file_name(), error)),
            outline: self.outcome.outline.clone(),
            retry: self.options.past(error),
            may_be_word_list: *error == ReadError::WordList,
            ..Outcome::default()
        }
    }
}

impl Outcome {
    /// Whether the file can be read another way. Wordhall's own exports cannot.
    pub fn has_columns(&self) -> bool {
        !self.outline.tables.is_empty() || self.retry.is_some()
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
