//! Writes a deck's cards and media, within the quota of its server or owner.

use std::collections::HashSet;

use crate::card::{Card, Deck, Languages};
use crate::media::{MAX_DECK_BYTES, Prepared};
use crate::model::{DeckId, MediaId};
use crate::store::cards::{self, StoredCard};
use crate::store::json::JsonParam;
use crate::store::media::{MediaStored, Uploader};
use crate::store::statement::{rows, statement};
use crate::store::{Result, Store};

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

/// A deck made ready for SQL, so that the writer has little left to do.
pub(super) struct Contents {
    cards: JsonParam<[StoredCard]>,
    count: u32,
    languages: Option<Languages>,
    text_bytes: i64,
    /// The pictures and recordings that come with the deck.
    files: Vec<Prepared>,
    /// The deck's other media, which should be stored already.
    stored_files: Vec<MediaId>,
}

impl Contents {
    /// Slow for a large deck.
    pub fn new(deck: &Deck, mut files: Vec<Prepared>) -> Self {
        let text = |card: &Card| card.prompt.stored().len() + card.answer.stored().len();
        let mut used = deck.media_ids().collect::<HashSet<MediaId>>();
        files.retain(|file| used.remove(&file.id));
        Self {
            cards: cards::to_json(&deck.cards),
            count: deck.cards.len() as u32,
            languages: deck.languages.clone(),
            text_bytes: deck.cards.iter().map(text).sum::<usize>() as i64,
            files,
            stored_files: used.into_iter().collect(),
        }
    }

    async fn media_bytes(&self, store: &Store) -> Result<usize> {
        let stored = store.media_sizes(&self.stored_files).await?.into_values();
        let new = self.files.iter().map(|file| file.bytes.len());
        Ok(stored.map(|size| size as usize).chain(new).sum())
    }

    /// Replaces the deck's cards. A card that has an id keeps it.
    pub async fn write(&self, store: &Store, deck: DeckId) -> Result<()> {
        let languages = self.languages.as_ref();
        // The old cards go first, so that what was learnt of them keeps their language.
        let write = statement!(
            "DELETE FROM card WHERE deck = {deck}
                 AND id NOT IN (SELECT coalesce(value ->> 'card', 0) FROM json_each({cards}));
             UPDATE deck SET size = {count}, prompt_language = {prompt_language},
                 answer_language = {answer_language}, text_bytes = {size}, revision = revision + 1
             WHERE id = {deck};
             INSERT INTO card (id, deck, position, prompt, answer, commas, media)
             SELECT (SELECT id FROM card WHERE id = value ->> 'card' AND deck = {deck}), {deck}, key,
                    value ->> 'prompt', value ->> 'answer', value ->> 'commas', value ->> 'media'
             FROM json_each({cards}) WHERE true
             ON CONFLICT DO UPDATE SET position = excluded.position, prompt = excluded.prompt,
                 answer = excluded.answer, commas = excluded.commas, media = excluded.media",
            deck, cards = self.cards, count = self.count, size = self.text_bytes,
            prompt_language = languages.map(|languages| languages.prompt.as_str()),
            answer_language = languages.map(|languages| languages.answer.as_str()),
        );
        write.run(store).await.map(drop)
    }
}

/// Stores the files of `new` decks that take the place of the `replaced` ones, unless a limit
/// stands in the way.
///
/// What is already saved may be over the quota, and can be changed so long as it does not grow.
pub(super) async fn make_room(
    store: &Store,
    owner: Uploader,
    new: &[&Contents],
    replaced: &[DeckId],
) -> Result<Result<(), Limit>> {
    let (space, quota) = match owner {
        Uploader::Person(space) => (space, PERSON_QUOTA),
        Uploader::Server(space) => (space, SERVER_QUOTA),
    };
    let decks = rows!(
        (DeckId, i64),
        "SELECT id, text_bytes FROM deck WHERE space = {space}",
        space
    );
    let mut decks = decks.all(store).await?;
    let total = |decks: &[(DeckId, i64)]| decks.iter().map(|(_, bytes)| bytes).sum::<i64>();
    let allowed = quota.max(total(&decks));
    decks.retain(|(id, _)| !replaced.contains(id));
    if decks.len() + new.len() > MAX_DECKS as usize {
        return Ok(Err(Limit::Decks));
    }
    if total(&decks) + new.iter().map(|deck| deck.text_bytes).sum::<i64>() > allowed {
        return Ok(Err(Limit::Text { mib: quota >> 20 }));
    }
    for deck in new {
        if deck.media_bytes(store).await? > MAX_DECK_BYTES {
            return Ok(Err(Limit::MediaOfDeck));
        }
    }
    let files: Vec<Prepared> = new.iter().flat_map(|deck| deck.files.clone()).collect();
    if !files.is_empty() && store.store_media(owner, &files).await? == MediaStored::NoRoom {
        return Ok(Err(Limit::Media));
    }
    Ok(Ok(()))
}
