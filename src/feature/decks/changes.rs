//! Says what an edit, or a file that replaces a deck, changes in the deck.

use crate::card::{Card, Deck};
use crate::model::Lang;
use crate::render::question::card_row;
use crate::render::text::dotted;
use crate::render::wording::t;

pub struct Changes {
    /// Such as `1 card corrected · 2 cards added`.
    pub summary: String,
    /// A row for each corrected card.
    pub corrected: Vec<String>,
}

impl Changes {
    /// Cards are the same by their ids. Slow for a large deck.
    pub fn between(lang: Lang, old: &Deck, new: &Deck) -> Self {
        let is_rewritten =
            |(old, new): &(&Card, &Card)| old.prompt != new.prompt || old.answer != new.answer;
        let corrected = old.same_cards(new).filter(is_rewritten);
        let corrected = Vec::from_iter(corrected.map(|(_, card)| card_row(card)));
        let kept = old.same_cards(new).count();
        let count = corrected.len();
        let added = new.cards.len() - kept;
        let removed = old.cards.len() - kept;
        let counts = [
            (count > 0).then(|| t!(lang, "deck-edit-corrected", count = count)),
            (added > 0).then(|| t!(lang, "deck-edit-added", count = added)),
            (removed > 0).then(|| t!(lang, "deck-edit-removed", count = removed)),
        ];
        let mut summary = dotted(counts.into_iter().flatten());
        if summary.is_empty() {
            summary = t!(lang, "deck-edit-unchanged");
        }
        Self { summary, corrected }
    }
}
