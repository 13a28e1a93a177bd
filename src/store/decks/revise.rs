//! Changes a saved deck, and what has been copied from it.

use std::collections::HashSet;

use super::contents::{Contents, Limit, make_room};
use crate::card::Deck;
use crate::media::Prepared;
use crate::model::{CardId, DeckId, Space, name_key};
use crate::offload;
use crate::store::media::Uploader;
use crate::store::statement::{statement, values};
use crate::store::{Result, Store};

/// The next version of a deck.
pub struct Revision {
    pub deck: Deck,
    /// The pictures and recordings that may not be stored yet.
    pub media: Vec<Prepared>,
    pub change: RevisionKind,
}

#[derive(PartialEq, Eq)]
pub enum RevisionKind {
    /// Whoever is learning a card gets its correction.
    Corrected,
    /// Tests and memories stay the way round that they were.
    Swapped,
}

impl Revision {
    /// A card that has changed on both sides becomes a new one, of which nothing is learnt yet.
    /// Slow for a large deck.
    pub fn of(old: &Deck, mut deck: Deck) -> Self {
        let replaced = old
            .same_cards(&deck)
            .filter(|(old, new)| !old.is_version_of(new));
        let replaced: HashSet<CardId> = replaced.filter_map(|(_, new)| new.id).collect();
        for card in &mut deck.cards {
            card.id.take_if(|id| replaced.contains(id));
        }
        Self {
            deck,
            media: Vec::new(),
            change: RevisionKind::Corrected,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Revised {
    Done,
    /// The deck has been changed or removed since it was read.
    Outdated,
    NoRoom(Limit),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Renamed {
    Done,
    NameTaken,
    Gone,
}

impl Store {
    /// Replaces the cards of the deck `id`, unless it is no longer at revision `base`.
    pub async fn revise_deck(
        &self,
        space: Space,
        id: DeckId,
        base: u32,
        revision: Revision,
    ) -> Result<Revised> {
        let contents = offload::run(move || Contents::new(&revision.deck, revision.media)).await;
        let transaction = self.begin().await?;
        let is_personal = values!(
            bool,
            "SELECT owner IS NOT NULL FROM deck WHERE space = {space} AND id = {deck} AND revision = {revision}",
            space,
            deck = id,
            revision = base,
        );
        let owner = match is_personal.optional(&transaction).await? {
            Some(true) => Uploader::Person(space),
            Some(false) => Uploader::Server(space),
            None => return Ok(Revised::Outdated),
        };
        if let Err(limit) = make_room(&transaction, owner, &[&contents], &[id]).await? {
            return Ok(Revised::NoRoom(limit));
        }
        contents.write(&transaction, id).await?;
        if revision.change == RevisionKind::Swapped {
            // In two steps, since someone may be learning it both ways round.
            let turn = statement!(
                "UPDATE course SET reversed = reversed + 2 WHERE deck = {deck};
                 UPDATE course SET reversed = 3 - reversed WHERE deck = {deck}",
                deck = id,
            );
            turn.run(&transaction).await?;
            transaction.turn_tests_on(id).await?;
        }
        transaction.sweep_media().await?;
        transaction.commit().await.map(|()| Revised::Done)
    }

    /// A trigger carries the name to the deck's tests and results.
    pub async fn rename_deck(&self, space: Space, deck: DeckId, name: String) -> Result<Renamed> {
        let transaction = self.begin().await?;
        let namesake = transaction.deck_named(space, &name).await?;
        if namesake.is_some_and(|other| other.id != deck) {
            return Ok(Renamed::NameTaken);
        }
        let update = statement!(
            "UPDATE deck SET name = {name}, name_key = {key}, revision = revision + 1
             WHERE space = {space} AND id = {deck}",
            key = name_key(&name),
            name,
            space,
            deck,
        );
        let renamed = match update.run(&transaction).await? {
            0 => Renamed::Gone,
            _ => Renamed::Done,
        };
        transaction.commit().await.map(|()| renamed)
    }
}
