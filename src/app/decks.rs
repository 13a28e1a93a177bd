//! The `/deck` commands and their buttons.

use std::path::Path;
use std::sync::Arc;

use super::App;
use super::errands::Served;
use super::library::{self, Use};
use crate::front::Response;
use crate::game::quiz::weight_of;
use crate::import::{ReadOptions, Reading};
use crate::model::{Caller, DeckAct, DeckCommand, DeckRef, DraftId, NewDeck, Refusal, deck_key};
use crate::render::Screen;
use crate::store::{DeckSaved, NamedDeck};
use crate::view::decks as screens;

/// What a draft weighs besides its cards.
const DRAFT_BYTES: usize = 1024;

/// A deck that waits for its teacher.
#[derive(Clone)]
pub enum Draft {
    /// The form is open.
    Pasting(NewDeck),
    /// Its name is taken.
    Replacing(Arc<Candidate>),
}

pub struct Candidate {
    name: String,
    hidden: bool,
    reading: Reading,
}

impl App {
    pub(super) async fn manage_decks(
        &self,
        caller: &Caller,
        command: DeckCommand,
    ) -> Result<Served, Refusal> {
        let lang = caller.lang;
        let find = async |name| self.deck(caller, &DeckRef::Named(name), Use::Manage).await;
        Ok(Served::Private(match command {
            DeckCommand::Add(Some(upload), new) => {
                let reading = self
                    .read_upload(&upload, read_options(&new), caller.lang)
                    .await?;
                let stem = Path::new(&upload.name)
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy();
                let name = new.name.unwrap_or_else(|| stem.into_owned());
                self.add(caller, &upload.name, &name, new.hidden, reading)
                    .await?
            }
            DeckCommand::Add(None, new) => {
                let draft = self.keep(Draft::Pasting(new.clone()), 0);
                return Ok(Served::Other(Response::Form(screens::paste_form(
                    lang, draft, &new,
                ))));
            }
            DeckCommand::List => {
                let saved = self.store.decks(caller.space()).await?;
                screens::list(lang, &saved, self.words.decks.keys().map(String::as_str))
            }
            DeckCommand::Show(name) => {
                let (id, found) = find(name).await?;
                screens::shown(lang, id, &found.name, found.hidden, &found.deck)
            }
            DeckCommand::Export(name) => {
                let (_, found) = find(name).await?;
                screens::exported(lang, &found.name, &found.deck)
            }
            DeckCommand::Remove(name) => match find(name).await? {
                (Some(id), found) => {
                    screens::confirm_remove(lang, id, &found.name, found.deck.cards.len())
                }
                (None, found) => return Err(Refusal::BuiltInDeck(found.name)),
            },
        }))
    }

    pub(super) async fn press_deck(
        &self,
        caller: &Caller,
        act: DeckAct,
        texts: Vec<String>,
    ) -> Result<Screen, Refusal> {
        match act {
            DeckAct::Paste { draft, hidden } => {
                let new = match self.drafts.take(&draft) {
                    Some(Draft::Pasting(new)) => new,
                    _ => NewDeck {
                        hidden: hidden.then_some(true),
                        ..NewDeck::default()
                    },
                };
                self.add_pasted(caller, new, texts).await
            }
            DeckAct::Replace(draft) => match self.drafts.get(&draft) {
                Some(Draft::Replacing(candidate)) => self.save(caller, candidate, true).await,
                _ => Err(Refusal::Forgotten),
            },
            DeckAct::Swap(id) => {
                self.store.swap_sides(caller.space(), id).await?;
                let found = self
                    .store
                    .deck(caller.space(), id)
                    .await?
                    .ok_or(Refusal::DeckGone)?;
                Ok(screens::swapped(
                    caller.lang,
                    id,
                    &found.name,
                    found.hidden,
                    &found.deck,
                ))
            }
            DeckAct::Remove(id) => {
                let removed = self.store.remove_deck(caller.space(), id).await?;
                removed
                    .then(|| screens::removed(caller.lang))
                    .ok_or(Refusal::DeckGone)
            }
        }
    }

    async fn add_pasted(
        &self,
        caller: &Caller,
        new: NewDeck,
        texts: Vec<String>,
    ) -> Result<Screen, Refusal> {
        let (options, mut texts) = (read_options(&new), texts.into_iter());
        let cards = texts.next().unwrap_or_default();
        let name = screens::deck_name(caller.lang, &new.name.or(texts.next()).unwrap_or_default());
        let reading = library::read(&name, cards.into(), options).await?;
        self.add(caller, &name, &name, new.hidden, reading).await
    }

    async fn add(
        &self,
        caller: &Caller,
        source: &str,
        name: &str,
        hidden: Option<bool>,
        reading: Reading,
    ) -> Result<Screen, Refusal> {
        if reading.deck.cards.is_empty() {
            return Ok(screens::nothing_to_add(caller.lang, source, &reading));
        }
        let name = screens::deck_name(caller.lang, name);
        let decks = self.store.decks(caller.space()).await?;
        let replaced = decks
            .iter()
            .find(|old| deck_key(&old.name) == deck_key(&name));
        let hidden = hidden.unwrap_or(replaced.is_some_and(|old| old.hidden));
        self.save(
            caller,
            Arc::new(Candidate {
                name,
                hidden,
                reading,
            }),
            false,
        )
        .await
    }

    async fn save(
        &self,
        caller: &Caller,
        candidate: Arc<Candidate>,
        replace: bool,
    ) -> Result<Screen, Refusal> {
        let Candidate {
            name,
            hidden,
            reading,
        } = &*candidate;
        let deck = NamedDeck {
            name: name.clone(),
            hidden: *hidden,
            deck: reading.deck.clone(),
        };
        match self.store.save_deck(caller, deck, replace).await? {
            DeckSaved::As(id) => Ok(screens::added(caller.lang, id, name, *hidden, reading)),
            DeckSaved::NoRoom => Err(Refusal::TooManyDecks),
            DeckSaved::NameTaken => {
                let weight = weight_of(&reading.deck.cards) + DRAFT_BYTES * reading.bad_lines.len();
                let draft = self.keep(Draft::Replacing(Arc::clone(&candidate)), weight);
                Ok(screens::confirm_replace(
                    caller.lang,
                    draft,
                    name,
                    *hidden,
                    reading,
                ))
            }
        }
    }

    fn keep(&self, draft: Draft, weight: usize) -> DraftId {
        let id = DraftId(self.random_id());
        self.drafts.put(id, draft, DRAFT_BYTES + weight);
        id
    }
}

fn read_options(new: &NewDeck) -> ReadOptions {
    ReadOptions {
        columns: new.columns,
        commas: if new.commas {
            crate::card::Commas::Synonyms
        } else {
            crate::card::Commas::Inferred
        },
        ..ReadOptions::default()
    }
}
