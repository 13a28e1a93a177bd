//! `/deck add`.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Call, DECK, Drafts, screens};
use crate::card::Commas;
use crate::command::{Handler, Show, Text, command};
use crate::front::Audience;
use crate::import::{ReadOptions, Reading};
use crate::model::{Control, DraftId, MAX_NAME, Refusal, Upload};
use crate::render::text::tidy_name;
use crate::render::wording::refusal;
use crate::service::library;
use crate::store::decks::{DeckSaved, MAX_DECKS, NewDeck};

/// What a draft weighs besides its cards.
const DRAFT_BYTES: usize = 1024;

#[derive(Clone)]
pub enum Draft {
    /// The form is open.
    Pasting(Wishes),
    /// Its name is taken.
    Replacing(Arc<Candidate>),
}

/// What the teacher asked for.
#[derive(Clone, Default)]
pub struct Wishes {
    name: Option<String>,
    /// Left out, a deck is as hidden as the one that it replaces.
    hidden: Option<bool>,
    options: ReadOptions,
}

pub struct Candidate {
    name: String,
    hidden: bool,
    reading: Reading,
}

command! {
    path: DECK.sub("add");
    pub struct Add {
        file: Option<Upload>,
        name: Option<Text<MAX_NAME>>,
        hidden: Option<bool>,
        columns: Option<Text<10>>,
        commas: bool,
    }
}

impl Handler<Drafts> for Add {
    fn audience(&self) -> Audience {
        match self.file {
            Some(_) => Audience::Private,
            None => Audience::Immediate,
        }
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let columns = self.columns.map(|text| text.parse()).transpose();
        let options = ReadOptions {
            columns: columns.map_err(|_| refusal!(lang, "bad-columns"))?,
            commas: if self.commas {
                Commas::Synonyms
            } else {
                Commas::Inferred
            },
            ..ReadOptions::default()
        };
        let (name, hidden) = (self.name.map(|name| name.0), self.hidden);
        let Some(upload) = self.file else {
            let asks_name = name.is_none();
            let paste = Paste {
                draft: keep(
                    call,
                    Draft::Pasting(Wishes {
                        name,
                        hidden,
                        options,
                    }),
                    0,
                ),
                hidden: hidden == Some(true),
            };
            return Ok(screens::paste_form(lang, paste, asks_name).into());
        };
        let reading = call
            .services
            .library
            .read_upload(lang, &upload, options)
            .await?;
        let stem = Path::new(&upload.name).file_stem().unwrap_or_default();
        let name = name.unwrap_or_else(|| stem.to_string_lossy().into_owned());
        add(call, &upload.name, &name, hidden, reading).await
    }
}

/// The form. `hidden` travels here too, since the draft does not outlast a restart.
#[derive(Serialize, Deserialize)]
pub struct Paste {
    draft: DraftId,
    hidden: bool,
}

impl Control for Paste {
    const NAME: &str = "deck-paste";
    const NUMBER: Option<&[u8]> = Some(&[4, 1, 0]);
}

impl Handler<Drafts> for Paste {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let wishes = match call.state.take(&self.draft) {
            Some(Draft::Pasting(wishes)) => wishes,
            _ => Wishes {
                hidden: self.hidden.then_some(true),
                ..Wishes::default()
            },
        };
        let name = wishes
            .name
            .as_deref()
            .or(call.input.field(screens::NAME_FIELD));
        let name = tidy_name(call.lang(), name.unwrap_or_default());
        let cards = call.input.text().to_owned();
        let reading = library::read(call.lang(), &name, cards.into(), wishes.options).await?;
        add(call, &name, &name, wishes.hidden, reading).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct Replace(pub DraftId);

impl Control for Replace {
    const NAME: &str = "deck-replace";
    const NUMBER: Option<&[u8]> = Some(&[4, 1, 1]);
}

impl Handler<Drafts> for Replace {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        match call.state.get(&self.0) {
            Some(Draft::Replacing(candidate)) => save(call, candidate, true).await,
            _ => Err(refusal!(call.lang(), "forgotten")),
        }
    }
}

async fn add(
    call: &Call,
    source: &str,
    name: &str,
    hidden: Option<bool>,
    reading: Reading,
) -> Result<Show, Refusal> {
    if reading.deck.cards.is_empty() {
        return Ok(screens::nothing_to_add(call.lang(), source, &reading).into());
    }
    let name = tidy_name(call.lang(), name);
    let replaced = call.store().deck_named(call.caller.space(), &name).await?;
    let hidden = hidden.unwrap_or(replaced.is_some_and(|old| old.hidden));
    save(
        call,
        Arc::new(Candidate {
            name,
            hidden,
            reading,
        }),
        false,
    )
    .await
}

async fn save(call: &Call, candidate: Arc<Candidate>, replace: bool) -> Result<Show, Refusal> {
    let (
        lang,
        Candidate {
            name,
            hidden,
            reading,
        },
    ) = (call.lang(), &*candidate);
    let deck = NewDeck {
        name: name.clone(),
        hidden: *hidden,
        deck: reading.deck.clone(),
    };
    match call.store().save_deck(&call.caller, deck, replace).await? {
        DeckSaved::As(id) => Ok(screens::added(lang, id, name, *hidden, reading).into()),
        DeckSaved::NoRoom => Err(refusal!(lang, "too-many-decks", max = MAX_DECKS)),
        DeckSaved::NameTaken => {
            let weight = reading.deck.weight() + DRAFT_BYTES * reading.bad_lines.len();
            let draft = keep(call, Draft::Replacing(Arc::clone(&candidate)), weight);
            Ok(screens::confirm_replace(lang, draft, name, *hidden, reading).into())
        }
    }
}

fn keep(call: &Call, draft: Draft, weight: usize) -> DraftId {
    let id = DraftId(call.services.random());
    call.state.put(id, draft, DRAFT_BYTES + weight);
    id
}
