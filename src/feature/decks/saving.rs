//! Finding the deck that a teacher means, and saving a change to that deck.

use std::sync::Arc;

use super::Call;
use crate::card::{Card, Deck, DeckRef, LoadedDeck, MAX_SIDE_CHARS};
use crate::media::{MAX_DECK_BYTES, Prepared};
use crate::model::{CardId, DeckId, Lang, Refusal};
use crate::offload;
use crate::render::text::{label, lines};
use crate::render::wording::{refusal, t};
use crate::service::library::Use;
use crate::store::decks::{
    Limit, MAX_DECKS, NewDeck, Replacing, Revised, Revision, Saved, SavedDeck,
};

/// A saved or built-in deck.
pub async fn find<S>(
    call: &crate::command::Call<S>,
    wanted: DeckRef,
) -> Result<Arc<LoadedDeck>, Refusal> {
    let library = &call.services.library;
    library
        .deck(&call.caller, &wanted, Use::Manage, false)
        .await
}

/// The saved decks here that are open to the caller.
pub async fn managed(call: &Call) -> Result<Vec<SavedDeck>, Refusal> {
    let rights = call.services.library.rights(&call.caller).await?;
    let mut decks = call.store().decks(call.caller.space()).await?;
    decks.retain(|deck| rights.check(&deck.identity()).is_ok());
    Ok(decks)
}

/// For a question that would replace or remove these decks: says which are a colleague's.
pub async fn whose(call: &Call, names: impl IntoIterator<Item = &str>) -> Result<String, Refusal> {
    let lang = call.lang();
    let caller = &call.caller;
    let mut notes = Vec::new();
    let store = call.store();
    for name in Vec::from_iter(names) {
        let author = store.other_author(caller.space(), name, caller.player.id);
        if let Some(author) = author.await? {
            let deck = label(name);
            let name = label(&author);
            notes.push(t!(lang, "deck-of-colleague", deck = deck, name = name));
        }
    }
    Ok(lines(notes))
}

/// Saves new decks, unless one would take the name of a deck that is closed to the caller.
pub async fn save_decks(
    call: &Call,
    decks: Vec<NewDeck>,
    replacing: Replacing,
) -> Result<Saved, Refusal> {
    let caller = &call.caller;
    for deck in &decks {
        call.services.library.check_name(caller, &deck.name).await?;
    }
    Ok(call.store().save_decks(caller, decks, replacing).await?)
}

/// One version of a saved deck.
#[derive(Clone)]
pub struct OwnDeck {
    pub id: DeckId,
    pub revision: u32,
    pub loaded: Arc<LoadedDeck>,
}

impl OwnDeck {
    /// Refuses a built-in deck.
    pub async fn find(call: &Call, wanted: DeckRef) -> Result<Self, Refusal> {
        let loaded = find(call, wanted).await?;
        let built_in = || refusal!(call.lang(), "built-in-deck", deck = label(&loaded.name));
        Self::of(Arc::clone(&loaded)).ok_or_else(built_in)
    }

    /// `None` for a built-in deck.
    pub fn of(loaded: Arc<LoadedDeck>) -> Option<Self> {
        Some(Self {
            id: loaded.id()?,
            revision: loaded.revision,
            loaded,
        })
    }

    /// Saves `card` in place of the one at `position`, with any new files that it names.
    pub async fn replace_card(
        &self,
        call: &Call,
        position: usize,
        card: Card,
        media: Vec<Prepared>,
    ) -> Result<Self, Refusal> {
        let lang = call.lang();
        let before = &self.loaded.cards()[position];
        for (side, before) in [
            (&card.prompt, &before.prompt),
            (&card.answer, &before.answer),
        ] {
            if side.is_blank() && !before.is_blank() {
                return Err(refusal!(lang, "card-side-empty"));
            }
            if side.is_too_long() {
                return Err(refusal!(lang, "card-side-too-long", max = MAX_SIDE_CHARS));
            }
        }
        let replace = move |old: &Deck| {
            let mut deck = old.clone();
            deck.cards[position] = card;
            deck.inherit_commas(old);
            Revision {
                media,
                ..Revision::of(old, deck)
            }
        };
        self.revise(call, replace).await
    }

    /// Saves what `change` makes of the deck, off the game thread, and returns the new version.
    pub async fn revise(
        &self,
        call: &Call,
        change: impl FnOnce(&Deck) -> Revision + Send + 'static,
    ) -> Result<Self, Refusal> {
        let loaded = Arc::clone(&self.loaded);
        let revision = offload::run(move || change(&loaded.deck)).await;
        let store = call.store();
        let revising = store.revise_deck(call.caller.space(), self.id, self.revision, revision);
        match revising.await? {
            Revised::Done => Self::find(call, DeckRef::Saved(self.id)).await,
            Revised::Outdated => Err(refusal!(call.lang(), "deck-changed")),
            Revised::NoRoom(limit) => Err(no_room(call, limit)),
        }
    }
}

pub fn position_of(lang: Lang, deck: &LoadedDeck, card: CardId) -> Result<usize, Refusal> {
    let position = deck.cards().iter().position(|other| other.id == Some(card));
    position.ok_or_else(|| refusal!(lang, "card-gone"))
}

pub fn no_room<S>(call: &crate::command::Call<S>, limit: Limit) -> Refusal {
    let lang = call.lang();
    match limit {
        Limit::Decks => refusal!(lang, "too-many-decks", max = MAX_DECKS),
        Limit::Text { mib } => refusal!(lang, "deck-text-quota", max = mib),
        Limit::Media => crate::service::media::no_room(&call.caller),
        Limit::MediaOfDeck => refusal!(lang, "deck-media-limit", max = MAX_DECK_BYTES >> 20),
    }
}
