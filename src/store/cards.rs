//! Cards on their way to and from SQL, a whole deck as one JSON text.
//!
//! SQLite and a worker thread then do all the work, and the game thread none. A card is
//! `[id, prompt, answer, commas, media]`.

use serde::{Deserialize, Serialize};

use super::json;
use crate::card::{Card, Commas, Media, Side};
use crate::model::{CardId, MediaId};

#[derive(Serialize, Deserialize)]
pub(super) struct CardRow(
    Option<CardId>,
    String,
    String,
    u8,
    Option<[Option<MediaId>; 4]>,
);

impl From<&Card> for CardRow {
    fn from(card: &Card) -> Self {
        let (prompt, answer) = (card.prompt.media(), card.answer.media());
        let media = [
            prompt.picture,
            prompt.recording,
            answer.picture,
            answer.recording,
        ];
        Self(
            card.id,
            card.prompt.stored().to_owned(),
            card.answer.stored().to_owned(),
            card.commas as u8,
            Some(media).filter(|media| media.iter().any(Option::is_some)),
        )
    }
}

impl From<CardRow> for Card {
    fn from(CardRow(id, prompt, answer, commas, media): CardRow) -> Self {
        let media = media.unwrap_or_default();
        let side = |text, picture, recording| {
            Side::from_stored(text).with_media(Media { picture, recording })
        };
        Self {
            id,
            prompt: side(prompt, media[0], media[1]),
            answer: side(answer, media[2], media[3]),
            commas: match commas {
                1 => Commas::Synonyms,
                2 => Commas::Required,
                _ => Commas::Inferred,
            },
        }
    }
}

/// Slow for a large deck.
pub(super) fn to_json<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    let rows: Vec<CardRow> = cards.into_iter().map(CardRow::from).collect();
    json::encode(&rows)
}
