//! Reads a deck's file, and reads it again another way: "First row" and "One deck a sheet".

use serde::{Deserialize, Serialize};

use super::preview::{self, Remarks};
use super::saving::{OwnDeck, is_secret, no_room};
use super::{Call, State};
use crate::card::{Deck, DeckRef};
use crate::command::{Handler, Show};
use crate::feature::cancel;
use crate::import::{self, FirstRow, ReadError, ReadOptions, Reading, explain};
use crate::model::{Control, DeckId, Lang, MAX_NAME, Refusal, Upload, name_key};
use crate::offload;
use crate::render::text::{clip, fitted, label, length, tidy_name};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen, Tone};
use crate::store::decks::{NewDeck, Replacing, Revision, Saved};

/// Where a deck's cards come from. An upload is fetched again when it is needed again.
#[derive(Clone)]
pub enum Source {
    Upload(Upload),
    Pasted { name: String, text: String },
}

impl Source {
    pub fn name(&self) -> &str {
        let (Self::Upload(Upload { name, .. }) | Self::Pasted { name, .. }) = self;
        name
    }

    pub fn weight(&self) -> usize {
        match self {
            Self::Upload(_) => 0,
            Self::Pasted { text, .. } => text.len(),
        }
    }

    pub async fn read(
        &self,
        call: &Call,
        options: ReadOptions,
    ) -> Result<Result<(Reading, Remarks), ReadError>, Refusal> {
        let (lang, uploads) = (call.lang(), &call.services.uploads);
        let reading = match self.clone() {
            Self::Upload(file) => {
                let read = uploads.read_deck(&call.caller, &file, options, &call.progress);
                read.await?
            }
            Self::Pasted { text, .. } => {
                offload::run(move || import::read(text.as_bytes(), options)).await
            }
        };
        let remarked = move |reading| {
            let remarks = Remarks::on(lang, &reading);
            (reading, remarks)
        };
        Ok(offload::run(move || reading.map(remarked)).await)
    }

    pub fn explain(&self, lang: Lang, error: &ReadError) -> String {
        explain::error_in_markdown(lang, self.name(), error)
    }
}

/// A source, with all that it takes to make a saved deck from it again.
#[derive(Clone)]
pub struct Kept {
    source: Source,
    pub options: ReadOptions,
    pub swapped: bool,
    first_row: Option<FirstRow>,
    has_sheets: bool,
    /// Of the deck. Reading again would undo any later edit.
    revision: u32,
}

impl Kept {
    /// `None` if there is no other way to read it.
    pub fn new(source: Source, options: ReadOptions, reading: &Reading) -> Option<Self> {
        let (first_row, has_sheets) = (reading.first_row, !reading.sheets.is_empty());
        (first_row.is_some() || has_sheets).then_some(Self {
            source,
            options,
            swapped: false,
            first_row,
            has_sheets,
            revision: 0,
        })
    }

    pub fn of(call: &Call, deck: &OwnDeck) -> Option<Self> {
        call.state
            .sources
            .get(&deck.id)
            .filter(|kept| kept.revision == deck.revision)
    }

    pub fn keep_for(self, call: &Call, deck: &OwnDeck) {
        let weight = self.weight();
        call.state.sources.put(
            deck.id,
            Self {
                revision: deck.revision,
                ..self
            },
            weight,
        );
    }

    /// Hands a deck's source on to its next version, with the `change` that led there.
    pub fn follow(call: &Call, old: &OwnDeck, new: &OwnDeck, change: impl FnOnce(&mut Self)) {
        if let Some(mut kept) = Self::of(call, old) {
            change(&mut kept);
            kept.keep_for(call, new);
        }
    }

    pub fn weight(&self) -> usize {
        super::DRAFT_BYTES + self.source.weight()
    }

    pub fn buttons(&self, lang: Lang, deck: DeckId) -> impl Iterator<Item = Button> + use<> {
        let first_row = self
            .first_row
            .map(|_| Button::plain(t!(lang, "button-first-row"), TurnFirstRow(deck)));
        let split = SplitSheets {
            deck,
            replace: false,
        };
        let sheets = self
            .has_sheets
            .then(|| Button::plain(t!(lang, "button-split-sheets"), split));
        first_row.into_iter().chain(sheets)
    }

    async fn find(call: &Call, id: DeckId) -> Result<(OwnDeck, Self), Refusal> {
        let deck = OwnDeck::find(call, DeckRef::Saved(id)).await?;
        let kept =
            Self::of(call, &deck).ok_or_else(|| refusal!(call.lang(), "deck-file-forgotten"))?;
        Ok((deck, kept))
    }

    async fn read(&self, call: &Call) -> Result<(Reading, Remarks), Refusal> {
        let read = self.source.read(call, self.options).await?;
        read.map_err(|error| Refusal::Worded(self.source.explain(call.lang(), &error)))
    }

    fn turned(&self, deck: Deck) -> Deck {
        if self.swapped { deck.reversed() } else { deck }
    }
}

/// Makes a header of a first row that was read as a card, or the other way round.
#[derive(Serialize, Deserialize)]
pub struct TurnFirstRow(DeckId);

impl Control for TurnFirstRow {
    const NAME: &str = "deck-first-row";
}

impl Handler<State> for TurnFirstRow {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, (old, mut kept)) = (call.lang(), Kept::find(call, self.0).await?);
        kept.first_row = kept.first_row.map(FirstRow::other);
        kept.options.first_row = kept.first_row;
        let (reading, remarks) = kept.read(call).await?;
        if reading.deck.cards.is_empty() {
            return Err(refusal!(lang, "no-cards", file = label(kept.source.name())));
        }
        let title = match kept.first_row {
            Some(FirstRow::Header) => t!(lang, "deck-first-row-header"),
            _ => t!(lang, "deck-first-row-card"),
        };
        let (mut deck, media) = (kept.turned(reading.deck), reading.media);
        let reread = move |old: &Deck| {
            deck.inherit_ids(old);
            Revision {
                media,
                ..Revision::of(old, deck)
            }
        };
        let new = old.revise(call, reread).await?;
        kept.keep_for(call, &new);
        Ok(preview::screen(call, title, &new, remarks).await.into())
    }
}

/// Puts a deck for each sheet in place of the one that has them all.
#[derive(Serialize, Deserialize)]
pub struct SplitSheets {
    deck: DeckId,
    /// The teacher has agreed to replace decks of the same names.
    replace: bool,
}

impl Control for SplitSheets {
    const NAME: &str = "deck-sheets";
}

impl Handler<State> for SplitSheets {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, (whole, kept)) = (call.lang(), Kept::find(call, self.deck).await?);
        let hidden = is_secret(call, &whole.loaded).await?.then_some(true);
        let (reading, _) = kept.read(call).await?;
        let decks: Vec<NewDeck> = (reading.sheets.into_iter())
            .map(|sheet| NewDeck {
                name: sheet_name(lang, &whole.loaded.name, &sheet.name),
                hidden,
                deck: kept.turned(sheet.deck),
                media: Vec::new(),
            })
            .collect();
        let mut names: Vec<String> = decks.iter().map(|new| name_key(&new.name)).collect();
        names.sort();
        if decks.is_empty() || names.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(refusal!(lang, "deck-sheets-alike"));
        }
        let row = |new: &NewDeck| {
            format!(
                "• {}",
                preview::heading(lang, &new.name, hidden.is_some(), &new.deck)
            )
        };
        let list = fitted(lang, decks.iter().map(row), 3000);
        let replacing = Replacing {
            namesakes: self.replace,
            deck: Some(self.deck),
        };
        match call
            .store()
            .save_decks(&call.caller, decks, replacing)
            .await?
        {
            Saved::Done => Ok(Screen::new(Tone::Good, t!(lang, "deck-sheets-saved"), list).into()),
            Saved::NoRoom(limit) => Err(no_room(call, limit)),
            Saved::NameTaken(name) => {
                let body = t!(lang, "deck-sheets-taken", deck = label(&name), decks = list);
                let replace = Button::danger(
                    t!(lang, "button-replace"),
                    Self {
                        replace: true,
                        ..self
                    },
                );
                let screen = Screen::new(Tone::Waiting, t!(lang, "deck-replace"), body);
                Ok(screen.with_buttons([replace, cancel::button(lang)]).into())
            }
        }
    }
}

/// The workbook's name gives way to the sheet's, which is what tells the decks apart.
fn sheet_name(lang: Lang, workbook: &str, sheet: &str) -> String {
    let room = usize::from(MAX_NAME).saturating_sub(length(sheet) + 1);
    tidy_name(lang, &format!("{} {sheet}", clip(workbook, room)))
}
