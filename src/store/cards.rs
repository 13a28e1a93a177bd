//! Cards on their way to and from SQL.

use serde::{Deserialize, Serialize};
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::json::JsonParam;
use crate::card::{Card, Media, Side};
use crate::model::CardId;

/// A card as a table has it.
#[derive(Serialize)]
pub struct StoredCard {
    card: Option<CardId>,
    prompt: String,
    answer: String,
    commas: u8,
    media: Option<StoredMedia>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct StoredMedia {
    prompt: Media,
    answer: Media,
}

impl From<&Card> for StoredCard {
    fn from(card: &Card) -> Self {
        let media = StoredMedia {
            prompt: card.prompt.media(),
            answer: card.answer.media(),
        };
        Self {
            card: card.id,
            prompt: card.prompt.stored().to_owned(),
            answer: card.answer.stored().to_owned(),
            commas: card.commas as u8,
            media: Some(media).filter(|media| *media != StoredMedia::default()),
        }
    }
}

/// Reads the columns that [`StoredCard`] has fields for.
impl FromRow<'_, SqliteRow> for Card {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let media: Option<sqlx::types::Json<StoredMedia>> = row.try_get("media")?;
        let media = media.map(|json| json.0).unwrap_or_default();
        Ok(Self {
            id: row.try_get("card")?,
            prompt: Side::from_stored(row.try_get("prompt")?).with_media(media.prompt),
            answer: Side::from_stored(row.try_get("answer")?).with_media(media.answer),
            commas: row.try_get("commas")?,
        })
    }
}

/// Slow for a large deck.
pub fn to_json<'a>(cards: impl IntoIterator<Item = &'a Card>) -> JsonParam<[StoredCard]> {
    JsonParam::list(cards.into_iter().map(StoredCard::from))
}
