//! Which decks a caller may reach.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Library, Use};
use crate::card::{DeckRef, LoadedDeck};
use crate::model::{Caller, Refusal, name_key};
use crate::render::text::label;
use crate::render::wording::refusal;
use crate::store::StoreError;
use crate::store::decks::SavedDeck;

impl Library {
    /// A whole deck that the caller has the right to. It may hold sealed cards.
    pub async fn unchecked(
        &self,
        caller: &Caller,
        wanted: &DeckRef,
        purpose: Use,
        reversed: bool,
    ) -> Result<Arc<LoadedDeck>, Refusal> {
        let deck = match (self.find_saved(caller, wanted, purpose).await?, wanted) {
            (Some(saved), _) => self.shelf.saved(&saved, reversed).await?,
            (None, DeckRef::Named(name) | DeckRef::BuiltIn(name)) => {
                let deck = self.shelf.built_in(name, reversed).await;
                deck.ok_or_else(|| refusal!(caller.lang, "no-such-deck", deck = label(name)))?
            }
            (None, _) => return Err(refusal!(caller.lang, "deck-gone")),
        };
        if matches!(purpose, Use::Teach | Use::Manage) {
            self.check_not_studied(caller, &deck.name).await?;
        }
        Ok(deck)
    }

    /// The names of the space's own decks, then of the built-in ones.
    pub async fn names(&self, caller: &Caller, purpose: Use) -> Result<Vec<String>, Refusal> {
        let here = self.store.decks(caller.space()).await?;
        let mut saved = self.visible(caller, here, purpose).await?;
        saved.extend(self.elsewhere(caller, purpose).await?);
        let mut passed_over = HashSet::new();
        if matches!(purpose, Use::Teach | Use::Manage) {
            passed_over.extend(self.studied(caller).await?);
        }
        let secrets = self.secrets(caller, purpose).await?;
        let saved = saved
            .into_iter()
            .map(|deck| (DeckRef::Saved(deck.id), deck.name));
        let built_in = self
            .words
            .decks
            .keys()
            .map(|name| (DeckRef::BuiltIn(name.clone()), name.clone()));
        let offered = saved.chain(built_in).filter(|(deck, name)| {
            passed_over.insert(name_key(name)) && !secrets.seals_all_of(deck)
        });
        Ok(offered.map(|(_, name)| name).collect())
    }

    /// Refuses a deck to which the caller has only a student's rights.
    pub async fn check_not_studied(&self, caller: &Caller, deck: &str) -> Result<(), Refusal> {
        if self.studied(caller).await?.contains(&name_key(deck)) {
            return Err(refusal!(
                caller.lang,
                "deck-of-own-class",
                deck = label(deck)
            ));
        }
        Ok(())
    }

    /// The keys of those decks.
    pub async fn studied(&self, caller: &Caller) -> Result<Vec<String>, StoreError> {
        self.store
            .studied_decks(caller.space(), caller.player.id, None)
            .await
    }

    async fn find_saved(
        &self,
        caller: &Caller,
        wanted: &DeckRef,
        purpose: Use,
    ) -> Result<Option<SavedDeck>, StoreError> {
        let here = match wanted {
            DeckRef::Named(name) => self.store.deck_named(caller.space(), name).await?,
            DeckRef::Saved(id) => self.store.deck(caller.space(), *id).await?,
            _ => None,
        };
        if let Some(deck) = self
            .visible(caller, Vec::from_iter(here), purpose)
            .await?
            .pop()
        {
            return Ok(Some(deck));
        }
        let is_wanted = |deck: &SavedDeck| match wanted {
            DeckRef::Named(name) => name_key(name) == name_key(&deck.name),
            wanted => *wanted == DeckRef::Saved(deck.id),
        };
        Ok(self
            .elsewhere(caller, purpose)
            .await?
            .into_iter()
            .find(is_wanted))
    }

    /// A learner's decks follow them, but no game brings one into a server.
    async fn elsewhere(&self, caller: &Caller, purpose: Use) -> Result<Vec<SavedDeck>, StoreError> {
        if !(purpose == Use::Study || purpose == Use::Play && caller.place.guild.is_none()) {
            return Ok(Vec::new());
        }
        let mut decks = self.store.decks_of_learner(caller.player.id).await?;
        decks.retain(|deck| deck.space != caller.space() && !self.secrecy.has_left(deck.server()));
        self.visible(caller, decks, purpose).await
    }

    /// Leaves out the hidden decks that are not for this caller and purpose.
    async fn visible(
        &self,
        caller: &Caller,
        mut decks: Vec<SavedDeck>,
        purpose: Use,
    ) -> Result<Vec<SavedDeck>, StoreError> {
        let may_manage_hidden =
            caller.moderator && purpose == Use::Study && decks.iter().any(|deck| deck.hidden);
        let studied = match may_manage_hidden {
            true => self.studied(caller).await?,
            false => Vec::new(),
        };
        let is_managed = |deck: &SavedDeck| {
            may_manage_hidden
                && deck.space == caller.space()
                && !studied.contains(&name_key(&deck.name))
        };
        decks.retain(|deck| match purpose {
            Use::Play => !deck.hidden,
            Use::Study => !deck.hidden || deck.author == Some(caller.player.id) || is_managed(deck),
            Use::Teach | Use::Manage => true,
        });
        Ok(decks)
    }
}
