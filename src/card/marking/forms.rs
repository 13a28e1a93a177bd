//! The normal forms that a card's answer may be typed in.

use super::{brackets, normal_form, synonyms};
use crate::card::{Card, Side};

/// The forms of the whole answer as written, and then those of each synonym.
pub fn all(card: &Card) -> impl Iterator<Item = String> {
    of_text(card.answer.stored()).chain(of_synonyms(card))
}

pub fn of_synonyms(card: &Card) -> impl Iterator<Item = String> {
    let synonyms = synonyms::split(
        card.answer.stored(),
        card.commas == crate::card::Commas::Synonyms,
    );
    synonyms.into_iter().flat_map(|synonym| of_text(&synonym))
}

/// A piece of stored text as a person reads it.
pub fn unescaped(stored: String) -> String {
    Side::from_stored(stored).to_string()
}

fn of_text(stored: &str) -> impl Iterator<Item = String> + use<> {
    let readings = brackets::readings(stored).into_iter();
    readings.map(|reading| normal_form(&unescaped(reading)))
}
