//! Which decks a caller may reach.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Library, Use};
use crate::card::{DeckRef, Identity, LoadedDeck};
use crate::model::{Caller, Refusal, name_key};
use crate::render::text::label;
use crate::render::wording::refusal;
use crate::school::{Closed, DeckRights};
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
            self.check_rights(caller, &deck.identity).await?;
        }
        Ok(deck)
    }

    /// The names of the space's own decks, then of the built-in ones.
    pub async fn names(&self, caller: &Caller, purpose: Use) -> Result<Vec<String>, Refusal> {
        let here = self.store.decks(caller.space()).await?;
        let mut saved = self.visible(caller, here, purpose).await?;
        saved.extend(self.elsewhere(caller, purpose).await?);
        let rights = match purpose {
            Use::Teach | Use::Manage => Some(self.rights(caller).await?),
            Use::Play | Use::Study => None,
        };
        let secrets = self.secrets(caller, purpose).await?;
        let saved = saved.iter().map(SavedDeck::identity);
        let built_in = self.words.decks.keys().map(|name| Identity::built_in(name));
        let mut seen = HashSet::new();
        let offered = saved.chain(built_in).filter(|deck| {
            seen.insert(name_key(&deck.name))
                && rights
                    .as_ref()
                    .is_none_or(|rights| rights.check(deck).is_ok())
                && !secrets.seals_all_of(&deck.source)
        });
        Ok(offered.map(|deck| deck.name).collect())
    }

    /// The caller's rights to the decks of their space.
    pub async fn rights(&self, caller: &Caller) -> Result<DeckRights, StoreError> {
        let user = caller.player.id;
        let classes = self.store.classes_of(caller.space(), user).await?;
        let tests = self.store.tests_around(user, None).await?;
        Ok(DeckRights::of(caller, &classes, &tests))
    }

    /// Refuses a name that belongs to a deck that the caller may not replace.
    pub async fn check_name(&self, caller: &Caller, name: &str) -> Result<(), Refusal> {
        let saved = self.store.deck_named(caller.space(), name).await?;
        let deck = saved.map_or_else(|| Identity::built_in(name), |saved| saved.identity());
        self.check_rights(caller, &deck).await
    }

    async fn check_rights(&self, caller: &Caller, deck: &Identity) -> Result<(), Refusal> {
        let name = label(&deck.name);
        let rights = self.rights(caller).await?;
        rights.check(deck).map_err(|why| match why {
            Closed::Studied => refusal!(caller.lang, "deck-of-own-class", deck = name),
            Closed::Hidden => refusal!(caller.lang, "deck-hidden-from-you", deck = name),
        })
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
        let mut here = self.visible(caller, Vec::from_iter(here), purpose).await?;
        if let Some(deck) = here.pop() {
            return Ok(Some(deck));
        }
        let is_wanted = |deck: &SavedDeck| match wanted {
            DeckRef::Named(name) => name_key(name) == name_key(&deck.name),
            wanted => *wanted == DeckRef::Saved(deck.id),
        };
        let elsewhere = self.elsewhere(caller, purpose).await?;
        Ok(elsewhere.into_iter().find(is_wanted))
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
        match purpose {
            Use::Play => decks.retain(|deck| !deck.hidden),
            Use::Study if decks.iter().any(|deck| deck.hidden) => {
                let rights = self.rights(caller).await?;
                // Rights reach no further than the caller's server, but authorship does.
                let is_in_reach = |deck: &SavedDeck| {
                    deck.space == caller.space() || deck.author == Some(caller.player.id)
                };
                decks.retain(|deck| {
                    !deck.hidden || is_in_reach(deck) && rights.check(&deck.identity()).is_ok()
                });
            }
            // Those who manage decks are told why one is closed to them.
            Use::Study | Use::Teach | Use::Manage => {}
        }
        Ok(decks)
    }
}
