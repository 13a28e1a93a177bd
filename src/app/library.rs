//! Finds the deck that a caller means, among those that they may use.

use std::collections::HashSet;

use super::App;
use crate::game::quiz::{Material, Paper};
use crate::import::{self, ReadOptions, Reading};
use crate::model::{Asking, Caller, DeckId, DeckRef, Refusal, Upload, deck_key};
use crate::offload;
use crate::store::NamedDeck;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// In a game: neither a hidden deck nor one that is in an exam.
    Play,
    /// In a class that will see the answers: not one that is in an exam.
    Teach,
    /// By a teacher alone, or as another exam.
    Manage,
}

impl App {
    /// The id is `None` for a built-in deck.
    pub(super) async fn deck(
        &self,
        caller: &Caller,
        wanted: &DeckRef,
        purpose: Use,
    ) -> Result<(Option<DeckId>, NamedDeck), Refusal> {
        let space = caller.space();
        let id = match wanted {
            DeckRef::Named(name) => self.store.deck_named(space, name).await?,
            DeckRef::Saved(id) => Some(*id),
            DeckRef::Attached(_) | DeckRef::Missed(_) => None,
        };
        let saved = match id {
            Some(id) => self.store.deck(space, id).await?,
            None => None,
        };
        let (id, deck) = match (
            saved.filter(|saved| !saved.hidden || purpose != Use::Play),
            wanted,
        ) {
            (Some(saved), _) => (id, saved),
            (None, DeckRef::Named(name)) => (None, self.built_in(name)?),
            (None, _) => return Err(Refusal::DeckGone),
        };
        if purpose != Use::Manage {
            self.classes
                .check_unsealed(caller.space(), &deck.name)
                .await?;
        }
        Ok((id, deck))
    }

    fn built_in(&self, wanted: &str) -> Result<NamedDeck, Refusal> {
        let name = deck_key(wanted);
        let deck = self
            .words
            .decks
            .get(&name)
            .ok_or_else(|| Refusal::NoSuchDeck(wanted.to_owned()))?;
        Ok(NamedDeck {
            name,
            hidden: false,
            deck: deck.clone(),
        })
    }

    /// A deck's questions, and a reference to the deck that fits in a button.
    pub(super) async fn paper(
        &self,
        caller: &Caller,
        wanted: &DeckRef,
        purpose: Use,
        asking: Asking,
    ) -> Result<(DeckRef, Paper), Refusal> {
        let (found, material) = match wanted {
            DeckRef::Attached(_) | DeckRef::Missed(_) => {
                let material = self.hall.materials.get(wanted).ok_or(Refusal::Forgotten)?;
                self.classes
                    .check_unsealed(caller.space(), &material.name)
                    .await?;
                (wanted.clone(), material)
            }
            DeckRef::Named(_) | DeckRef::Saved(_) => {
                let (id, NamedDeck { name, deck, .. }) = self.deck(caller, wanted, purpose).await?;
                (
                    reference(id, &name),
                    Material::new(name, deck, asking.reverse),
                )
            }
        };
        if asking.choices && !material.has_choices() {
            return Err(Refusal::TooFewForChoices(material.name));
        }
        Ok((found, Paper::new(material, asking, &mut self.rng())))
    }

    /// The names of the space's own decks, then of the built-in ones.
    pub(super) async fn offered_decks(
        &self,
        caller: &Caller,
        purpose: Use,
    ) -> Result<Vec<String>, Refusal> {
        let mut saved = self.store.decks(caller.space()).await?;
        let mut passed_over = HashSet::new();
        if purpose == Use::Play {
            saved.retain(|deck| !deck.hidden);
            let sealed = self.store.sealed_decks(caller.space()).await?;
            passed_over.extend(sealed.into_iter().map(|(key, _)| key));
        }
        let names = saved
            .into_iter()
            .map(|deck| deck.name)
            .chain(self.words.decks.keys().cloned());
        Ok(names
            .filter(|name| passed_over.insert(deck_key(name)))
            .collect())
    }

    pub(super) async fn read_upload(
        &self,
        upload: &Upload,
        options: ReadOptions,
        lang: crate::model::Lang,
    ) -> Result<Reading, Refusal> {
        let bytes = self.hall.front.fetch(upload, import::MAX_FILE_BYTES, lang);
        read(&upload.name, bytes.await?, options).await
    }
}

pub async fn read(
    name: &str,
    bytes: bytes::Bytes,
    options: ReadOptions,
) -> Result<Reading, Refusal> {
    let reading = offload::run(move || import::read(&bytes, options)).await;
    reading.map_err(|error| Refusal::Unreadable(name.to_owned(), error))
}

pub fn reference(id: Option<DeckId>, name: &str) -> DeckRef {
    id.map_or_else(|| DeckRef::Named(name.to_owned()), DeckRef::Saved)
}
