//! The options of every command that asks a deck's cards.

use super::{Number, Text, option_set};
use crate::card::marking::Marking;
use crate::card::{DeckRef, MAX_CARDS, QuizOptions};
use crate::model::{Lang, Refusal};
use crate::render::text::label;
use crate::render::wording::refusal;

/// Such as `21-40`.
pub type CardRange = Text<20>;

option_set! {
    #[derive(Clone)]
    pub struct Asking {
        cards: Option<CardRange>,
        count: Option<Number<1, { MAX_CARDS as u16 }>>,
        shuffle: Option<bool>,
        reverse: bool,
        marking: Option<Marking>,
    }
}

impl Asking {
    pub fn deck(&self, lang: Lang, deck: DeckRef) -> Result<DeckRef, Refusal> {
        deck_part(lang, deck, self.cards.as_ref())
    }

    pub fn quiz_options(&self) -> QuizOptions {
        QuizOptions {
            shuffle: self.shuffle == Some(true),
            reverse: self.reverse,
            marking: self.marking.unwrap_or_default(),
            count: self.count.map(u16::from),
            ..QuizOptions::default()
        }
    }
}

pub fn deck_part(lang: Lang, deck: DeckRef, cards: Option<&CardRange>) -> Result<DeckRef, Refusal> {
    let read = |cards: &CardRange| {
        cards
            .parse()
            .map_err(|()| refusal!(lang, "bad-range", given = label(cards)))
    };
    Ok(deck.with_part(cards.map(read).transpose()?))
}
