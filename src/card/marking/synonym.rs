//! Adds a synonym to an answer in a way that leaves the rest of it as it was.

use super::grammar::count_gaps;
use super::{AnswerKey, Examples, Marking, normal_form, resolve_commas};
use crate::card::{Card, Commas, Deck, Side, tidy};

/// The card at `position`, now also accepting `synonym`. `None` if the synonym cannot be added.
pub fn with_synonym(deck: &Deck, position: usize, synonym: &str) -> Option<Card> {
    let old = &deck.cards[position];
    // The deck's evidence would not reach a longer answer.
    let commas = match resolve_commas(&deck.cards, deck.language())[position] {
        Commas::Synonyms | Commas::Inferred => old.commas,
        forms => forms,
    };
    let with_answer = |text: String| Card {
        answer: Side::from_stored(text).with_media(old.answer.media()),
        commas,
        ..old.clone()
    };
    let key = |card: &Card| AnswerKey::new(std::slice::from_ref(card), deck.language());
    let stored = old.answer.stored();
    let before = key(&with_answer(stored.to_owned()));
    if before.mark(0, synonym, Marking::Strict).is_right() {
        return Some(old.clone());
    }
    let main = before.main_answer(0);
    let escaped = tidy(synonym).replace('/', r"\/");
    // One more item must not turn the fillers of two gaps into three synonyms.
    let mut refused = Examples::of(old, &before, 0).refused;
    refused.retain(|part| count_gaps(&old.prompt) > 1 && normal_form(part) != normal_form(synonym));
    let fits = |card: &Card| {
        let after = key(card);
        let takes = |typed: &str| after.mark(0, typed, Marking::Strict).is_right();
        let is_widened = takes(&main) && takes(synonym) && !refused.iter().any(|part| takes(part));
        is_widened && !card.answer.is_too_long()
    };
    let listed = ["; ", " / "].map(|divider| with_answer([stored, divider, &escaped].concat()));
    listed.into_iter().find(fits)
}
