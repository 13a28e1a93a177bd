//! Changes a saved deck, and what has been copied from it.

use sqlx::SqliteConnection;

use super::contents::{Contents, Limit, Room, make_room};
use super::{SavedDeck, find};
use crate::card::marking::with_synonym;
use crate::card::{Card, Deck};
use crate::media::Prepared;
use crate::model::{CardId, DeckId, Space, name_key};
use crate::offload;
use crate::store::cards::CardRow;
use crate::store::media::{self, Uploader};
use crate::store::{Result, Store, json};

/// The next version of a deck.
pub struct Revision {
    pub deck: Deck,
    /// The pictures and recordings that may not be stored yet.
    pub media: Vec<Prepared>,
    pub change: Change,
}

pub enum Change {
    /// These cards, each before and after, are corrected in everyone's review too.
    Corrected(Vec<(Card, Card)>),
    /// Tests and review cards stay the way round that they were.
    Swapped,
}

impl Revision {
    /// Slow for a large deck.
    pub fn of(old: &Deck, deck: Deck) -> Self {
        let corrected = old
            .corrections(&deck)
            .map(|(old, new)| (old.clone(), new.clone()));
        Self {
            change: Change::Corrected(corrected.collect()),
            deck,
            media: Vec::new(),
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

#[derive(Debug, PartialEq, Eq)]
pub enum SynonymAdded {
    Added,
    CardGone,
    /// The answer or the deck has no room for it, or it cannot be listed beside that answer.
    TooLong,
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
        let ready = offload::run(move || Ready::new(revision)).await;
        self.writer
            .write(move |db| Box::pin(revise(db, space, id, base, ready)))
            .await
    }

    /// Its tests and results follow, by a trigger.
    pub async fn rename_deck(&self, space: Space, id: DeckId, name: String) -> Result<Renamed> {
        self.writer
            .write(move |db| Box::pin(rename(db, space, id, name)))
            .await
    }

    /// Makes a card accept one more answer, or with `reversed` one more prompt.
    pub async fn add_synonym(
        &self,
        space: Space,
        card: CardId,
        reversed: bool,
        synonym: &str,
    ) -> Result<SynonymAdded> {
        loop {
            let query = sqlx::query_as(
                "SELECT * FROM deck WHERE space = ? AND id = (SELECT deck FROM card WHERE id = ?)",
            );
            let saved: Option<SavedDeck> = query
                .bind(space)
                .bind(card)
                .fetch_optional(&self.readers)
                .await?;
            let Some(saved) = saved else {
                return Ok(SynonymAdded::CardGone);
            };
            let (old, synonym) = (self.deck_cards(saved.id).await?, synonym.to_owned());
            let Some(position) = old.cards.iter().position(|other| other.id == Some(card)) else {
                return Ok(SynonymAdded::CardGone);
            };
            let revise = move || {
                let turned = |deck: Deck| if reversed { deck.reversed() } else { deck };
                let mut deck = turned(old.clone());
                deck.cards[position] = with_synonym(&deck.cards, position, &synonym)?;
                deck.inherit_commas(&turned(old.clone()));
                Some(Revision::of(&old, turned(deck)))
            };
            let Some(revision) = offload::run(revise).await else {
                return Ok(SynonymAdded::TooLong);
            };
            match self
                .revise_deck(space, saved.id, saved.revision, revision)
                .await?
            {
                Revised::Done => return Ok(SynonymAdded::Added),
                Revised::NoRoom(_) => return Ok(SynonymAdded::TooLong),
                Revised::Outdated => {}
            }
        }
    }
}

struct Ready {
    contents: Contents,
    /// Pairs of cards as JSON, each both ways round. `None` if the sides are swapped.
    corrections: Option<String>,
}

impl Ready {
    fn new(revision: Revision) -> Self {
        let row = |old: &Card, new: &Card| (CardRow::from(old), CardRow::from(new));
        let both_ways =
            |(old, new): (Card, Card)| [row(&old, &new), row(&old.reversed(), &new.reversed())];
        let corrections = match revision.change {
            Change::Corrected(cards) => {
                let rows: Vec<_> = cards.into_iter().flat_map(both_ways).collect();
                Some(json::encode(&rows))
            }
            Change::Swapped => None,
        };
        Self {
            contents: Contents::new(&revision.deck, revision.media),
            corrections,
        }
    }
}

async fn revise(
    db: &mut SqliteConnection,
    space: Space,
    id: DeckId,
    base: u32,
    ready: Ready,
) -> sqlx::Result<Revised> {
    let query = sqlx::query_scalar(
        "SELECT owner IS NOT NULL FROM deck WHERE space = ? AND id = ? AND revision = ?",
    );
    let owner = match query
        .bind(space)
        .bind(id)
        .bind(base)
        .fetch_optional(&mut *db)
        .await?
    {
        Some(true) => Uploader::Person(space),
        Some(false) => Uploader::Server(space),
        None => return Ok(Revised::Outdated),
    };
    if let Room::Lacking(limit) = make_room(db, owner, &[&ready.contents], &[id]).await? {
        return Ok(Revised::NoRoom(limit));
    }
    ready.contents.write(db, id).await?;
    let copies = match ready.corrections {
        Some(corrections) => sqlx::query(CORRECT_REVIEWS).bind(corrections).bind(space),
        None => sqlx::query("UPDATE test SET reversed = NOT reversed WHERE deck_id = ?").bind(id),
    };
    copies.execute(&mut *db).await?;
    media::sweep(db).await?;
    Ok(Revised::Done)
}

/// First links the copies that 1.0 made for this space's members, and then corrects all copies.
/// One from a test that was never updated may be out of date on one side already.
const CORRECT_REVIEWS: &str = "
    UPDATE review_card SET card = value ->> '$[0][0]', untraced = 0
    FROM json_each(?1)
    WHERE untraced = 1 AND card IS NULL
      AND prompt = value ->> '$[0][1]' AND answer = value ->> '$[0][2]'
      AND EXISTS (SELECT 1 FROM member WHERE player = review_card.player AND space = ?2);
    UPDATE OR REPLACE review_card
    SET prompt = value ->> '$[1][1]', answer = value ->> '$[1][2]', media = value ->> '$[1][4]',
        commas = iif(value ->> '$[1][3]' = 0 AND answer = value ->> '$[1][2]',
                     commas, value ->> '$[1][3]')
    FROM json_each(?1)
    WHERE card = value ->> '$[0][0]'
      AND (prompt = value ->> '$[0][1]' OR answer = value ->> '$[0][2]')";

async fn rename(
    db: &mut SqliteConnection,
    space: Space,
    id: DeckId,
    name: String,
) -> sqlx::Result<Renamed> {
    if find(db, space, &name)
        .await?
        .is_some_and(|other| other.id != id)
    {
        return Ok(Renamed::NameTaken);
    }
    let found: Option<DeckId> = sqlx::query_scalar(
        "UPDATE deck SET name = ?, name_key = ?, revision = revision + 1
         WHERE space = ? AND id = ? RETURNING id",
    )
    .bind(&name)
    .bind(name_key(&name))
    .bind(space)
    .bind(id)
    .fetch_optional(db)
    .await?;
    Ok(found.map_or(Renamed::Gone, |_| Renamed::Done))
}
