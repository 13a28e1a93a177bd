//! The preview's buttons that switch something about a whole deck.

use std::sync::Arc;

use super::controls::{SetHidden, SwapSides, TurnCommas, TurnFirstRow};
use super::importing::{Import, Remarks};
use super::saving::OwnDeck;
use super::{Call, State, preview};
use crate::card::{Commas, Deck, DeckRef};
use crate::command::{Handler, Show};
use crate::import::FirstRow;
use crate::model::Refusal;
use crate::offload;
use crate::render::wording::{refusal, t};
use crate::store::decks::{Revision, RevisionKind};

impl Handler<State> for SwapSides {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let old = OwnDeck::find(call, DeckRef::Saved(self.0)).await?;
        if !old.loaded.deck.can_be_reversed() {
            return Err(refusal!(lang, "deck-one-sided"));
        }
        let swap = |deck: &Deck| Revision {
            deck: deck.clone().reversed(),
            media: Vec::new(),
            change: RevisionKind::Swapped,
        };
        let new = old.revise(call, swap).await?;
        Import::follow(call, &old, &new, |import| {
            import.swapped = !import.swapped;
            if import.languages.is_some() {
                import.languages.clone_from(&new.loaded.deck.languages);
            }
        });
        preview::show(call, t!(lang, "deck-swapped"), &new, Remarks::default()).await
    }
}

impl Handler<State> for TurnCommas {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let old = OwnDeck::find(call, DeckRef::Saved(self.0)).await?;
        let loaded = Arc::clone(&old.loaded);
        let examples = offload::run(move || preview::comma_examples(&loaded)).await;
        let commas = match examples.first().map(|&first| old.loaded.key.commas(first)) {
            Some(Commas::Required) => Commas::Synonyms,
            _ => Commas::Required,
        };
        let turn = move |old: &Deck| {
            let mut deck = old.clone();
            deck.cards.iter_mut().for_each(|card| card.commas = commas);
            Revision::of(old, deck)
        };
        let new = old.revise(call, turn).await?;
        Import::follow(call, &old, &new, |import| import.options.commas = commas);
        let title = t!(call.lang(), "deck-commas-changed");
        preview::show(call, title, &new, Remarks::default()).await
    }
}

impl Handler<State> for TurnFirstRow {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let (mut import, old) = Import::saved(call, self.0).await?;
        import.options.first_row = import.outcome.first_row.map(FirstRow::other);
        let reading = import.read(call).await?.ok_or_else(|| import.refusal())?;
        let title = match import.options.first_row {
            Some(FirstRow::Header) => t!(lang, "deck-first-row-header"),
            _ => t!(lang, "deck-first-row-card"),
        };
        let new = import.revise(call, &old, reading).await?;
        preview::show(call, title, &new, import.outcome.remarks.clone()).await
    }
}

impl Handler<State> for SetHidden {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let Self { deck, hidden } = self;
        let old = OwnDeck::find(call, DeckRef::Saved(deck)).await?;
        let store = call.store();
        store.set_deck_hidden(&call.caller, deck, hidden).await?;
        let new = OwnDeck::find(call, DeckRef::Saved(deck)).await?;
        Import::follow(call, &old, &new, |_| {});
        let title = match hidden {
            true => t!(lang, "deck-now-hidden"),
            false => t!(lang, "deck-now-open"),
        };
        let remarks = Remarks::plain(preview::next_step(lang, &new.loaded));
        preview::show(call, title, &new, remarks).await
    }
}
