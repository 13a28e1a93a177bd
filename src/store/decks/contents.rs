//! Writes a deck's cards and media, within the quota of its server or owner.

use std::collections::HashSet;

use sqlx::SqliteConnection;

use crate::card::{Card, Deck, Languages};
use crate::media::{MAX_DECK_BYTES, Prepared};
use crate::model::{DeckId, MediaId};
use crate::store::media::{self, MediaStored, Uploader};
use crate::store::{cards, json};

pub const MAX_DECKS: u32 = 200;

/// Bytes of cards' text. A thousand ordinary cards take some 20 KiB.
const PERSON_QUOTA: i64 = 20 << 20;
const SERVER_QUOTA: i64 = 100 << 20;

/// The limit that a save would pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Decks,
    Text { mib: i64 },
    Media,
    MediaOfDeck,
}

#[must_use]
pub(super) enum Room {
    Made,
    Lacking(Limit),
}

/// A deck made ready for SQL, so that the writer has little left to do.
pub(super) struct Contents {
    cards: String,
    count: i64,
    languages: Option<Languages>,
    text_bytes: i64,
    /// Those of its media that come with it.
    files: Vec<Prepared>,
    /// The ids of the rest, as JSON.
    stored_files: String,
}

impl Contents {
    /// Slow for a large deck.
    pub fn new(deck: &Deck, mut files: Vec<Prepared>) -> Self {
        let text = |card: &Card| card.prompt.stored().len() + card.answer.stored().len();
        let mut used = deck.media_ids().collect::<HashSet<MediaId>>();
        files.retain(|file| used.remove(&file.id));
        Self {
            cards: cards::to_json(&deck.cards),
            count: deck.cards.len() as i64,
            languages: deck.languages.clone(),
            text_bytes: deck.cards.iter().map(text).sum::<usize>() as i64,
            files,
            stored_files: json::encode(&used),
        }
    }

    async fn media_bytes(&self, db: &mut SqliteConnection) -> sqlx::Result<usize> {
        let query = sqlx::query_scalar(
            "SELECT coalesce(sum(size), 0) FROM media WHERE id IN (SELECT value FROM json_each(?))",
        );
        let stored: u32 = query.bind(&self.stored_files).fetch_one(db).await?;
        Ok(stored as usize
            + self
                .files
                .iter()
                .map(|file| file.bytes.len())
                .sum::<usize>())
    }

    /// Makes these the deck's cards. Those that have their ids keep them.
    pub async fn write(&self, db: &mut SqliteConnection, deck: DeckId) -> sqlx::Result<()> {
        let languages = self.languages.as_ref();
        sqlx::query(
            "UPDATE deck
             SET size = ?3, prompt_language = ?4, answer_language = ?5,
                 text_bytes = ?6, revision = revision + 1
             WHERE id = ?1;
             UPDATE card SET position = -1 WHERE deck = ?1;
             INSERT INTO card (id, deck, position, prompt, answer, commas, media)
             SELECT (SELECT id FROM card WHERE id = value ->> 0 AND deck = ?1),
                    ?1, key, value ->> 1, value ->> 2, value ->> 3, value ->> 4
             FROM json_each(?2) WHERE true
             ON CONFLICT DO UPDATE
             SET position = excluded.position, prompt = excluded.prompt, answer = excluded.answer,
                 commas = excluded.commas, media = excluded.media;
             DELETE FROM card WHERE deck = ?1 AND position = -1",
        )
        .bind(deck)
        .bind(&self.cards)
        .bind(self.count)
        .bind(languages.map(|languages| &languages.prompt))
        .bind(languages.map(|languages| &languages.answer))
        .bind(self.text_bytes)
        .execute(db)
        .await?;
        Ok(())
    }
}

/// Stores the files of `new` decks that take the place of the `replaced` ones, unless a limit
/// stands in the way.
///
/// What is already saved may be over the quota, and can be changed so long as it does not grow.
pub(super) async fn make_room(
    db: &mut SqliteConnection,
    owner: Uploader,
    new: &[&Contents],
    replaced: &[DeckId],
) -> sqlx::Result<Room> {
    let (space, quota) = match owner {
        Uploader::Person(space) => (space, PERSON_QUOTA),
        Uploader::Server(space) => (space, SERVER_QUOTA),
    };
    let query = sqlx::query_as("SELECT id, text_bytes FROM deck WHERE space = ?");
    let mut decks: Vec<(DeckId, i64)> = query.bind(space).fetch_all(&mut *db).await?;
    let total = |decks: &[(DeckId, i64)]| decks.iter().map(|(_, bytes)| bytes).sum::<i64>();
    let allowed = quota.max(total(&decks));
    decks.retain(|(id, _)| !replaced.contains(id));
    if decks.len() + new.len() > MAX_DECKS as usize {
        return Ok(Room::Lacking(Limit::Decks));
    }
    if total(&decks) + new.iter().map(|deck| deck.text_bytes).sum::<i64>() > allowed {
        return Ok(Room::Lacking(Limit::Text { mib: quota >> 20 }));
    }
    for deck in new {
        if deck.media_bytes(db).await? > MAX_DECK_BYTES {
            return Ok(Room::Lacking(Limit::MediaOfDeck));
        }
    }
    let files: Vec<Prepared> = new.iter().flat_map(|deck| deck.files.clone()).collect();
    if !files.is_empty() && media::store(db, owner, &files).await? == MediaStored::NoRoom {
        return Ok(Room::Lacking(Limit::Media));
    }
    Ok(Room::Made)
}
