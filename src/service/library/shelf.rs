//! Loads each deck only once. Nothing here asks who is reading.

use std::convert::Infallible;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use super::KEPT_BYTES;
use crate::cache::SharedCache;
use crate::card::{Deck, Identity, Languages, LoadedDeck, Part};
use crate::model::TestId;
use crate::offload;
use crate::school::Test;
use crate::store::decks::SavedDeck;
use crate::store::{Store, StoreError};
use crate::wordlist::Wordlists;

/// Which of a deck's cards are loaded.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Cut {
    Whole,
    /// The hash of their positions.
    Excerpt(u64),
    /// The copies in one revision of a test.
    Test(TestId, u32),
}

pub struct Shelf {
    store: Store,
    words: Arc<Wordlists>,
    loaded: SharedCache<(Identity, Cut), LoadedDeck>,
    hasher: RandomState,
}

impl Shelf {
    pub fn new(store: Store, words: Arc<Wordlists>) -> Self {
        Self {
            store,
            words,
            loaded: SharedCache::new(KEPT_BYTES, LoadedDeck::weight),
            hasher: RandomState::new(),
        }
    }

    pub async fn saved(
        &self,
        saved: &SavedDeck,
        reversed: bool,
    ) -> Result<Arc<LoadedDeck>, StoreError> {
        let identity = Identity {
            reversed,
            ..saved.identity()
        };
        let key = (identity.clone(), Cut::Whole);
        let load = async { Ok(prepare(identity, self.store.deck_cards(saved.id).await?).await) };
        self.loaded.get_or_load(key, load).await
    }

    pub async fn built_in(&self, name: &str, reversed: bool) -> Option<Arc<LoadedDeck>> {
        let identity = Identity {
            reversed,
            ..Identity::built_in(name)
        };
        let deck = self.words.decks.get(&identity.name)?;
        let key = (identity.clone(), Cut::Whole);
        let load = async { Ok::<_, Infallible>(prepare(identity, deck.clone()).await) };
        self.loaded.get_or_load(key, load).await.ok()
    }

    /// [`LoadedDeck::excerpt`], for all who ask for the same cards.
    pub async fn excerpt(
        &self,
        whole: Arc<LoadedDeck>,
        part: Option<Part>,
        positions: Vec<usize>,
    ) -> Arc<LoadedDeck> {
        let cut = Cut::Excerpt(self.hasher.hash_one((part, &positions)));
        let key = (whole.identity.clone(), cut);
        let load = async {
            Ok::<_, Infallible>(offload::run(move || whole.excerpt(part, positions)).await)
        };
        let Ok(excerpt) = self.loaded.get_or_load(key, load).await;
        excerpt
    }

    /// A test's own cards. [`crate::school::Secrets::disclosure`] says what a student may see of them.
    pub async fn of_test(&self, test: &Test) -> Result<Arc<LoadedDeck>, StoreError> {
        let load = async {
            let deck = Deck {
                cards: self.store.test_cards(test.id).await?,
                languages: test.deck.language.clone().map(|answer| Languages {
                    prompt: String::new(),
                    answer,
                }),
            };
            let name = test.name.clone();
            Ok(offload::run_urgent(move || LoadedDeck::new(name, deck)).await)
        };
        let key = (test.deck.clone(), Cut::Test(test.id, test.revision));
        self.loaded.get_or_load(key, load).await
    }
}

/// Turns a deck the way round that `identity` says, and works out its answers off the game thread.
pub async fn prepare(identity: Identity, deck: Deck) -> LoadedDeck {
    offload::run(move || {
        let deck = if identity.reversed {
            deck.reversed()
        } else {
            deck
        };
        LoadedDeck::of(identity, deck)
    })
    .await
}
