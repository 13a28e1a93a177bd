//! Listing, showing, exporting, turning and removing decks.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Call, DECK, Drafts, screens};
use crate::card::{DeckRef, LoadedDeck};
use crate::command::{Handler, Show, all_decks, command};
use crate::model::{Control, DeckId, Refusal};
use crate::offload;
use crate::render::text::label;
use crate::render::wording::refusal;
use crate::service::library::Use;
use crate::store::decks::NewDeck;

async fn find(call: &Call, wanted: DeckRef) -> Result<Arc<LoadedDeck>, Refusal> {
    call.services
        .library
        .deck(&call.caller, &wanted, Use::Manage, false)
        .await
}

command! {
    path: DECK.sub("list");
    pub struct List {}
}

impl Handler<Drafts> for List {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let saved = call.store().decks(call.caller.space()).await?;
        let built_in = call.services.words.decks.keys().map(String::as_str);
        Ok(screens::list(call.lang(), &saved, built_in).into())
    }
}

command! {
    path: DECK.sub("show");
    pub struct ShowDeck {
        deck: String => all_decks,
    }
}

impl Handler<Drafts> for ShowDeck {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, found) = (call.lang(), find(call, DeckRef::Named(self.deck)).await?);
        let show = move || screens::shown(lang, found.id(), &found.name, found.hidden, &found.deck);
        Ok(offload::run(show).await.into())
    }
}

command! {
    path: DECK.sub("export");
    pub struct Export {
        deck: String => all_decks,
    }
}

impl Handler<Drafts> for Export {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, found) = (call.lang(), find(call, DeckRef::Named(self.deck)).await?);
        Ok(
            offload::run(move || screens::exported(lang, &found.name, &found.deck))
                .await
                .into(),
        )
    }
}

command! {
    path: DECK.sub("remove");
    pub struct Remove {
        deck: String => all_decks,
    }
}

impl Handler<Drafts> for Remove {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, found) = (call.lang(), find(call, DeckRef::Named(self.deck)).await?);
        let id = found
            .id()
            .ok_or_else(|| refusal!(lang, "built-in-deck", deck = label(&found.name)))?;
        Ok(screens::confirm_remove(lang, id, &found.name, found.cards().len()).into())
    }
}

#[derive(Serialize, Deserialize)]
pub struct ConfirmRemove(pub DeckId);

impl Control for ConfirmRemove {
    const NAME: &str = "deck-remove";
    const NUMBER: Option<&[u8]> = Some(&[4, 1, 3]);
}

impl Handler<Drafts> for ConfirmRemove {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        if !call
            .store()
            .remove_deck(call.caller.space(), self.0)
            .await?
        {
            return Err(refusal!(call.lang(), "deck-gone"));
        }
        Ok(screens::removed(call.lang()).into())
    }
}

#[derive(Serialize, Deserialize)]
pub struct SwapSides(pub DeckId);

impl Control for SwapSides {
    const NAME: &str = "deck-swap";
    const NUMBER: Option<&[u8]> = Some(&[4, 1, 2]);
}

impl Handler<Drafts> for SwapSides {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let found = find(call, DeckRef::Saved(self.0)).await?;
        let swapped = NewDeck {
            name: found.name.clone(),
            hidden: found.hidden,
            deck: found.deck.clone().reversed(),
        };
        let screen = screens::swapped(
            call.lang(),
            self.0,
            &found.name,
            found.hidden,
            &swapped.deck,
        );
        call.store().save_deck(&call.caller, swapped, true).await?;
        Ok(screen.into())
    }
}
