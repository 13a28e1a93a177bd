//! Gives a caller the deck that they mean, without the cards that are sealed from them.

mod reach;
mod shelf;

use std::ops::Range;
use std::sync::Arc;

use self::shelf::Shelf;
pub use self::shelf::prepare;
use super::attached::AttachedDecks;
use super::secrecy::{Secrecy, sealed_deck};
use crate::cache::Cache;
use crate::card::{DeckRef, LoadedDeck, Paper, Part, QuizOptions};
use crate::model::{Caller, Lang, Refusal};
use crate::offload;
use crate::render::text::label;
use crate::render::wording::refusal;
use crate::school::{Hold, Kind, Seal, Secrets, Test};
use crate::store::{Store, StoreError};
use crate::wordlist::Wordlists;

/// For decks that no game holds just now.
const KEPT_BYTES: usize = 24 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// In a game: no hidden deck, and no sealed card.
    Play,
    /// As for a game, but from anywhere, and a hidden deck for those who may manage it.
    Study,
    /// Before a class that will see the answers: no sealed card.
    Teach,
    /// By a teacher alone, or as another exam.
    Manage,
}

/// A deck that only a button leads to, and the positions to ask if not all.
type Kept = (Arc<LoadedDeck>, Option<Arc<[u32]>>);

pub struct Library {
    store: Store,
    secrecy: Arc<Secrecy>,
    words: Arc<Wordlists>,
    pub shelf: Shelf,
    /// Attached files and missed cards, for "Play again" and "Retry missed".
    kept: Cache<DeckRef, Kept>,
    attached: AttachedDecks,
}

impl Library {
    pub fn new(store: Store, secrecy: Arc<Secrecy>, words: Arc<Wordlists>) -> Self {
        Self {
            shelf: Shelf::new(store.clone(), Arc::clone(&words)),
            store,
            secrecy,
            words,
            kept: Cache::new(KEPT_BYTES),
            attached: AttachedDecks::default(),
        }
    }

    /// Refuses a deck of which nothing is left for the caller.
    pub async fn deck(
        &self,
        caller: &Caller,
        wanted: &DeckRef,
        purpose: Use,
        reversed: bool,
    ) -> Result<Arc<LoadedDeck>, Refusal> {
        let (deck, _) = self.find(caller, wanted, purpose, reversed).await?;
        Ok(deck)
    }

    /// As [`Self::deck`], with at least one question on it.
    pub async fn paper(
        &self,
        caller: &Caller,
        wanted: &DeckRef,
        purpose: Use,
        options: QuizOptions,
        seed: i64,
    ) -> Result<Paper, Refusal> {
        let (deck, only) = self.find(caller, wanted, purpose, options.reverse).await?;
        let paper = Paper::new(deck, only.as_deref(), options, seed.cast_unsigned());
        let name = label(&paper.deck.name);
        if paper.length() == 0 {
            return Err(refusal!(caller.lang, "no-questions", deck = name));
        }
        if options.choices && !paper.deck.has_choices() {
            return Err(refusal!(caller.lang, "too-few-for-choices", deck = name));
        }
        if matches!(wanted, DeckRef::Attached(_))
            && !self.attached.admit(caller.player.id, &paper.deck)
        {
            return Err(refusal!(caller.lang, "too-many-attached"));
        }
        Ok(paper)
    }

    async fn find(
        &self,
        caller: &Caller,
        wanted: &DeckRef,
        purpose: Use,
        reversed: bool,
    ) -> Result<Kept, Refusal> {
        let (source, part) = wanted.split();
        let (deck, only) = match source {
            DeckRef::Attached(_) | DeckRef::Missed(_) => {
                let kept = self.kept.get(source);
                kept.ok_or_else(|| refusal!(caller.lang, "forgotten"))?
            }
            _ => (
                self.unchecked(caller, source, purpose, reversed).await?,
                None,
            ),
        };
        let range = match part {
            Some(part) => positions_in(caller.lang, &deck, part)?,
            None => 0..deck.cards().len(),
        };
        let secrets = self.secrets(caller, purpose).await?;
        let positions = match secrets.is_empty() {
            true if part.is_none() => return Ok((deck, only)),
            true => range.collect(),
            false => {
                let deck = Arc::clone(&deck);
                let lang = caller.lang;
                let needs_all = only.is_some();
                offload::run_urgent(move || {
                    let open = unsealed(&secrets, &deck, range, part.is_some(), needs_all);
                    open.map_err(|seal| sealed_deck(lang, &deck, seal))
                })
                .await?
            }
        };
        if part.is_none() && positions.len() == deck.cards().len() {
            return Ok((deck, only));
        }
        Ok((self.shelf.excerpt(deck, part, positions).await, None))
    }

    /// The secrets that bind this use of a deck.
    async fn secrets(&self, caller: &Caller, purpose: Use) -> Result<Secrets, StoreError> {
        let in_server = caller.place.guild.is_some();
        // In a server, only teachers manage decks.
        if purpose == Use::Manage && in_server {
            return Ok(Secrets::default());
        }
        let mut secrets = self.secrecy.secrets(caller).await?;
        secrets.seals.retain(|Seal { test, hold, .. }| {
            let is_here = test.space == caller.space();
            match (purpose, hold) {
                (Use::Study, _) | (_, Hold::Writing) => true,
                (Use::Manage, _) => false,
                (Use::Play, _) => is_here || !in_server,
                // Teaching the cards of one's own coming exam lifts its seal.
                (Use::Teach, Hold::Early) => is_here && test.author != Some(caller.player.id),
                (Use::Teach, Hold::Open) => is_here && test.kind != Kind::Live,
            }
        });
        Ok(secrets)
    }

    pub async fn test_deck(&self, test: &Test) -> Result<Arc<LoadedDeck>, StoreError> {
        self.shelf.of_test(test).await
    }

    /// Lets `reference` find this deck, or these of its cards, for as long as there is room.
    pub fn keep(&self, reference: DeckRef, deck: Arc<LoadedDeck>, only: Option<Arc<[u32]>>) {
        let weight = deck.weight();
        self.kept.put(reference, (deck, only), weight);
    }
}

/// The positions in `range` that no seal holds, or else the seal that refuses them all.
///
/// A range that was asked for must begin and end on cards that can be had. Someone who is writing
/// an exam gets nothing of a deck that has its words.
fn unsealed<'a>(
    secrets: &'a Secrets,
    deck: &LoadedDeck,
    range: Range<usize>,
    needs_ends: bool,
    needs_all: bool,
) -> Result<Vec<usize>, &'a Seal> {
    let mut open = Vec::new();
    let mut sealed = None;
    for position in range.clone() {
        let is_end = position == range.start || position + 1 == range.end;
        match secrets.seal_on(deck, &deck.likenesses[position]) {
            Some(seal) if needs_all || needs_ends && is_end || seal.hold == Hold::Writing => {
                return Err(seal);
            }
            Some(seal) => sealed = Some(seal),
            None => open.push(position),
        }
    }
    sealed.filter(|_| open.is_empty()).map_or(Ok(open), Err)
}

/// Refuses a part that the deck does not have.
pub fn positions_in(lang: Lang, deck: &LoadedDeck, part: Part) -> Result<Range<usize>, Refusal> {
    let size = deck.cards().len();
    let outside = || {
        refusal!(
            lang,
            "range-outside",
            deck = label(&deck.name),
            size = size,
            cards = part.to_string()
        )
    };
    part.positions(size).ok_or_else(outside)
}
