//! What keeping a deck asks about it, and about two versions of it.

use std::collections::HashMap;

use super::marking::resolve_commas;
use super::{Card, Commas, Deck, Side};
use crate::model::MediaId;

impl Card {
    /// Whether the two have a side in common. With both sides changed, a card is a new one.
    pub fn is_version_of(&self, other: &Self) -> bool {
        let is_kept = |old: &Side, new: &Side| match old.stored() {
            "" => !old.is_blank() && old.media() == new.media(),
            text => text == new.stored(),
        };
        // A word list's cards have one side, which can only be corrected.
        self.prompt.is_blank()
            || is_kept(&self.prompt, &other.prompt)
            || is_kept(&self.answer, &other.answer)
    }
}

impl Deck {
    /// Its pictures and recordings, each as often as it is used.
    pub fn media_ids(&self) -> impl Iterator<Item = MediaId> {
        self.cards.iter().flat_map(Card::media_ids)
    }

    pub fn is_word_list(&self) -> bool {
        self.cards.iter().all(|card| card.prompt.is_blank())
    }

    /// Whether every card would still have an answer to type.
    pub fn can_be_reversed(&self) -> bool {
        self.cards
            .iter()
            .all(|card| !card.prompt.stored().is_empty())
    }

    /// Gives each card the id of the `earlier` version's card that has the same text.
    pub fn inherit_ids(&mut self, earlier: &Self) {
        let text = |card: &Card| {
            (
                card.prompt.stored().to_owned(),
                card.answer.stored().to_owned(),
            )
        };
        let mut ids: HashMap<_, _> = earlier
            .cards
            .iter()
            .map(|card| (text(card), card.id))
            .collect();
        for card in &mut self.cards {
            card.id = ids.remove(&text(card)).flatten();
        }
    }

    /// Keeps the commas of unchanged cards read as they were in an `earlier` version.
    ///
    /// They are judged by the whole deck, so an edit to one card could tip the others.
    pub fn inherit_commas(&mut self, earlier: &Self) {
        let before: HashMap<&Card, Commas> =
            (earlier.cards.iter().zip(resolve_commas(&earlier.cards))).collect();
        let wanted = Vec::from_iter(self.cards.iter().map(|card| before.get(card).copied()));
        self.settle_commas(wanted);
    }

    /// Stores what is `wanted` for each card's commas, where they would be read otherwise.
    pub fn settle_commas(&mut self, wanted: impl IntoIterator<Item = Option<Commas>>) {
        let readings = resolve_commas(&self.cards).into_iter().zip(wanted);
        for (card, (judged, wanted)) in self.cards.iter_mut().zip(readings) {
            if let Some(wanted) = wanted.filter(|&wanted| wanted != judged) {
                card.commas = wanted;
            }
        }
    }

    /// The cards that are also in a `later` version, each before and after.
    pub fn same_cards<'a>(&'a self, later: &'a Self) -> impl Iterator<Item = (&'a Card, &'a Card)> {
        let by_id: HashMap<_, _> = self
            .cards
            .iter()
            .filter_map(|card| Some((card.id?, card)))
            .collect();
        later
            .cards
            .iter()
            .filter_map(move |card| Some((*by_id.get(&card.id?)?, card)))
    }

    /// Those of them that have changed.
    pub fn corrections<'a>(
        &'a self,
        later: &'a Self,
    ) -> impl Iterator<Item = (&'a Card, &'a Card)> {
        self.same_cards(later)
            .filter(|(before, after)| before != after)
    }
}
