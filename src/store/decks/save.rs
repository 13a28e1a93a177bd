//! Saves new decks, perhaps in place of old ones.

use sqlx::SqliteConnection;

use super::contents::{Contents, Limit, Room, make_room};
use super::find;
use crate::card::Deck;
use crate::media::Prepared;
use crate::model::{Caller, DeckId, name_key};
use crate::offload;
use crate::store::{Result, Store, media, remember};

#[derive(Clone, Debug)]
pub struct NewDeck {
    pub name: String,
    /// Left out, it is as hidden as the deck that it replaces.
    pub hidden: Option<bool>,
    pub deck: Deck,
    /// The pictures and recordings that may not be stored yet.
    pub media: Vec<Prepared>,
}

/// What may make way for new decks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Replacing {
    /// The decks that have their names. Each keeps its id, as do its unchanged cards.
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
                new.deck.inherit_ids(&old);
                Ready {
                    contents: Contents::new(&new.deck, new.media),
                    name: new.name,
                    hidden: new.hidden,
                }
            };
            ready.push(offload::run(prepare).await);
        }
        let caller = caller.clone();
        self.writer
            .write(move |db| Box::pin(save(db, caller, ready, replacing)))
            .await
    }
}

struct Ready {
    name: String,
    hidden: Option<bool>,
    contents: Contents,
}

async fn save(
    db: &mut SqliteConnection,
    caller: Caller,
    decks: Vec<Ready>,
    replacing: Replacing,
) -> sqlx::Result<Saved> {
    let space = caller.space();
    let mut replaced = Vec::from_iter(replacing.deck);
    for new in &decks {
        match find(db, space, &new.name).await? {
            Some(old) if replacing.namesakes => replaced.push(old.id),
            Some(old) => return Ok(Saved::NameTaken(old.name)),
            None => {}
        }
    }
    let owner = caller.place.guild.is_none().then_some(&caller.player);
    let contents: Vec<&Contents> = decks.iter().map(|new| &new.contents).collect();
    if let Room::Lacking(limit) = make_room(db, (&caller).into(), &contents, &replaced).await? {
        return Ok(Saved::NoRoom(limit));
    }
    if let Some(owner) = owner {
        remember(db, space, owner).await?;
    }
    let mut removed = replacing.deck;
    for new in &decks {
        let id = sqlx::query_scalar(
            "INSERT INTO deck (space, owner, name_key, name, hidden, size)
             VALUES (?1, ?2, ?3, ?4, coalesce(?5, 0), 0)
             ON CONFLICT DO UPDATE SET name = ?4, hidden = coalesce(?5, hidden)
             RETURNING id",
        )
        .bind(space)
        .bind(owner.map(|owner| owner.id))
        .bind(name_key(&new.name))
        .bind(&new.name)
        .bind(new.hidden)
        .fetch_one(&mut *db)
        .await?;
        new.contents.write(db, id).await?;
        removed.take_if(|removed| *removed == id);
    }
    let query = sqlx::query("DELETE FROM deck WHERE space = ? AND id = ?");
    query.bind(space).bind(removed).execute(&mut *db).await?;
    media::sweep(db).await?;
    Ok(Saved::Done)
}
