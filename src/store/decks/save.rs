//! Saves new decks, perhaps in place of old ones.

use super::contents::{Contents, Limit, make_room};
use crate::card::Deck;
use crate::media::Prepared;
use crate::model::{Caller, DeckId, name_key};
use crate::offload;
use crate::store::statement::values;
use crate::store::{Result, Store};

#[derive(Clone, Debug)]
pub struct NewDeck {
    pub name: String,
    /// `None` leaves the deck as hidden as the one that it replaces.
    pub hidden: Option<bool>,
    pub deck: Deck,
    /// The pictures and recordings that may not be stored yet.
    pub media: Vec<Prepared>,
}

/// What may make way for new decks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Replacing {
    /// The saved decks of the same names. Each is [edited](Deck::inherit), and keeps its id.
    pub namesakes: bool,
    /// A deck to remove.
    pub deck: Option<DeckId>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Saved {
    Done,
    NameTaken(String),
    NoRoom(Limit),
}

impl Store {
    /// Saves all of the decks or none.
    pub async fn save_decks(
        &self,
        caller: &Caller,
        decks: Vec<NewDeck>,
        replacing: Replacing,
    ) -> Result<Saved> {
        let mut ready = Vec::new();
        for mut new in decks {
            let old = match self.deck_named(caller.space(), &new.name).await? {
                Some(old) if replacing.namesakes => self.deck_cards(old.id).await?,
                _ => Deck::default(),
            };
            let prepare = move || {
                new.deck.inherit(&old);
                new.deck.inherit_commas(&old);
                Ready {
                    contents: Contents::new(&new.deck, new.media),
                    name: new.name,
                    hidden: new.hidden,
                }
            };
            ready.push(offload::run(prepare).await);
        }
        let transaction = self.begin().await?;
        let saved = save(&transaction, caller, ready, replacing).await?;
        transaction.commit().await.map(|()| saved)
    }
}

struct Ready {
    name: String,
    hidden: Option<bool>,
    contents: Contents,
}

async fn save(
    store: &Store,
    caller: &Caller,
    decks: Vec<Ready>,
    replacing: Replacing,
) -> Result<Saved> {
    let space = caller.space();
    let author = caller.player.id;
    let mut replaced = Vec::from_iter(replacing.deck);
    for new in &decks {
        match store.deck_named(space, &new.name).await? {
            Some(old) if replacing.namesakes => replaced.push(old.id),
            Some(old) => return Ok(Saved::NameTaken(old.name)),
            None => {}
        }
    }
    let contents: Vec<&Contents> = decks.iter().map(|new| &new.contents).collect();
    if let Err(limit) = make_room(store, caller.into(), &contents, &replaced).await? {
        return Ok(Saved::NoRoom(limit));
    }
    store.note_name(space, &caller.player).await?;
    let mut removed = replacing.deck;
    for new in &decks {
        let id = values!(
            DeckId,
            "INSERT INTO deck (space, owner, author, name_key, name, hidden, size)
             VALUES ({space}, {owner}, {author}, {key}, {name}, coalesce({hidden}, 0), 0)
             ON CONFLICT DO UPDATE SET name = {name}, author = {author}, hidden = coalesce({hidden}, hidden)
             RETURNING id",
            space,
            owner = caller.place.guild.is_none().then_some(author),
            author,
            key = name_key(&new.name),
            name = new.name,
            hidden = new.hidden,
        )
        .one(store)
        .await?;
        new.contents.write(store, id).await?;
        removed.take_if(|removed| *removed == id);
    }
    if let Some(deck) = removed {
        store.remove_deck(space, deck).await?;
    }
    store.sweep_media().await.map(|()| Saved::Done)
}
