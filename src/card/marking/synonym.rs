//! Adds a synonym to an answer in a way that leaves the rest of it as it was.

use super::grammar::count_gaps;
use super::{AnswerKey, Examples, Marking, normal_form, resolve_commas};
use crate::card::{Card, Commas, Side, tidy};

/// The card at `position`, now also accepting `synonym`. `None` if it cannot be made to.
pub fn with_synonym(cards: &[Card], position: usize, synonym: &str) -> Option<Card> {
    let old = &cards[position];
    // The deck's evidence would not reach a longer answer.
    let commas = match resolve_commas(cards)[position] {
        Commas::Required => Commas::Required,
        Commas::Synonyms | Commas::Inferred => old.commas,
    };
    let with_answer = |text: String| Card {
        answer: Side::from_stored(text).with_media(old.answer.media()),
        commas,
        ..old.clone()
    };
    let key = |card: &Card| AnswerKey::new(std::slice::from_ref(card), None);
    let stored = old.answer.stored();
    let before = key(&with_answer(stored.to_owned()));
    if before.mark(0, synonym, Marking::Strict).is_right() {
        return Some(old.clone());
    }
    let (main, escaped) = (before.main_answer(0), tidy(synonym).replace('/', r"\/"));
    // One more item must not turn the fillers of two gaps into three synonyms.
    let mut refused = Examples::of(old, &before, 0).refused;
    refused.retain(|part| count_gaps(&old.prompt) > 1 && normal_form(part) != normal_form(synonym));
    let fits = |card: &Card| {
        let after = key(card);
        !card.answer.is_too_long()
            && !refused
                .iter()
                .any(|part| after.mark(0, part, Marking::Strict).is_right())
            && [&main, synonym]
                .iter()
                .all(|typed| after.mark(0, typed, Marking::Strict).is_right())
    };
    let listed = ["; ", " / "].map(|divider| with_answer([stored, divider, &escaped].concat()));
    listed.into_iter().find(fits)
}
