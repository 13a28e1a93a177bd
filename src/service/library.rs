//! Finds the deck that a caller means, among those that they may use, and loads each only once.

use std::collections::HashSet;
use std::sync::Arc;

use super::attached::AttachedDecks;
use super::secrecy::Secrecy;
use crate::cache::{Cache, SharedCache};
use crate::card::{Deck, DeckRef, Languages, LoadedDeck, Origin, Paper, QuizOptions};
use crate::model::{Caller, Lang, Refusal, TestId, name_key};
use crate::offload;
use crate::render::text::label;
use crate::render::wording::refusal;
use crate::store::class::Test;
use crate::store::decks::SavedDeck;
use crate::store::{Store, StoreError};
use crate::wordlist::Wordlists;

/// For decks that no game holds just now.
const KEPT_BYTES: usize = 24 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// In a game: neither a hidden deck nor a sealed one.
    Play,
    /// Before a class that will see the answers: not a sealed one.
    Teach,
    /// By a teacher alone, or as another exam.
    Manage,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Saved(Origin),
    BuiltIn { name: String, reversed: bool },
    Test { id: TestId, revision: u32 },
}

/// A deck that only a button leads to, and the positions to ask if not all.
type Kept = (Arc<LoadedDeck>, Option<Arc<[u32]>>);

pub struct Library {
    store: Store,
    secrecy: Arc<Secrecy>,
    words: Arc<Wordlists>,
    loaded: SharedCache<Key, LoadedDeck>,
    /// Attached files and missed cards, for "Play again" and "Retry missed".
    kept: Cache<DeckRef, Kept>,
    attached: AttachedDecks,
}

impl Library {
    pub fn new(store: Store, secrecy: Arc<Secrecy>, words: Arc<Wordlists>) -> Self {
        Self {
            store,
            secrecy,
            words,
            loaded: SharedCache::new(KEPT_BYTES, LoadedDeck::weight),
            kept: Cache::new(KEPT_BYTES),
            attached: AttachedDecks::default(),
        }
    }

    /// Refuses a deck that is withheld from the caller.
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
        let (lang, space) = (caller.lang, caller.space());
        let saved = match wanted {
            DeckRef::Named(name) => self.store.deck_named(space, name).await?,
            DeckRef::Saved(id) => self.store.deck(space, *id).await?,
            DeckRef::Attached(_) | DeckRef::Missed(_) => None,
        };
        let saved = saved.filter(|saved| !saved.hidden || purpose != Use::Play);
        let found = match (saved, wanted) {
            (Some(saved), _) => (self.saved(saved, reversed).await?, None),
            (None, DeckRef::Named(name)) => (self.built_in(lang, name, reversed).await?, None),
            (None, DeckRef::Saved(_)) => return Err(refusal!(lang, "deck-gone")),
            (None, _) => self
                .kept
                .get(wanted)
                .ok_or_else(|| refusal!(lang, "forgotten"))?,
        };
        if purpose != Use::Manage {
            self.secrecy.check_unsealed(caller, &found.0).await?;
        }
        // In a server, only teachers manage decks.
        if purpose != Use::Manage || caller.place.guild.is_none() {
            self.secrecy
                .check_against_own_exams(caller, &found.0)
                .await?;
        }
        Ok(found)
    }

    /// It does not ask who is reading.
    pub async fn saved(
        &self,
        saved: SavedDeck,
        reversed: bool,
    ) -> Result<Arc<LoadedDeck>, StoreError> {
        let origin = Origin {
            id: saved.id,
            revision: saved.revision,
            reversed,
        };
        let load = async {
            let deck = self.store.deck_cards(saved.id).await?;
            Ok(LoadedDeck {
                origin: Some(origin),
                hidden: saved.hidden,
                ..prepare(saved.name, deck, reversed).await
            })
        };
        self.loaded.get_or_load(Key::Saved(origin), load).await
    }

    async fn built_in(
        &self,
        lang: Lang,
        wanted: &str,
        reversed: bool,
    ) -> Result<Arc<LoadedDeck>, Refusal> {
        let name = name_key(wanted);
        let Some(deck) = self.words.decks.get(&name) else {
            return Err(refusal!(lang, "no-such-deck", deck = label(wanted)));
        };
        let key = Key::BuiltIn {
            name: name.clone(),
            reversed,
        };
        let load = async { Ok(prepare(name, deck.clone(), reversed).await) };
        self.loaded.get_or_load(key, load).await
    }

    /// A test's own cards. [`Secrecy::disclosure`] says what a student may see of them.
    pub async fn test_deck(&self, test: &Test) -> Result<Arc<LoadedDeck>, StoreError> {
        let key = Key::Test {
            id: test.id,
            revision: test.revision,
        };
        let load = async {
            let deck = Deck {
                cards: self.store.test_cards(test.id).await?,
                languages: test.language.clone().map(|answer| Languages {
                    prompt: String::new(),
                    answer,
                }),
            };
            let name = test.name.clone();
            Ok(offload::run_urgent(move || LoadedDeck::new(name, deck)).await)
        };
        self.loaded.get_or_load(key, load).await
    }

    /// Lets `reference` find this deck, or these of its cards, for as long as there is room.
    pub fn keep(&self, reference: DeckRef, deck: Arc<LoadedDeck>, only: Option<Arc<[u32]>>) {
        let weight = deck.weight();
        self.kept.put(reference, (deck, only), weight);
    }

    /// The names of the space's own decks, then of the built-in ones.
    pub async fn names(&self, caller: &Caller, purpose: Use) -> Result<Vec<String>, Refusal> {
        let mut saved = self.store.decks(caller.space()).await?;
        let mut passed_over = HashSet::new();
        if purpose == Use::Play {
            saved.retain(|deck| !deck.hidden);
        }
        if purpose != Use::Manage {
            passed_over.extend(self.secrecy.sealed_names(caller).await?);
        }
        let names = saved.into_iter().map(|deck| deck.name);
        let names = names.chain(self.words.decks.keys().cloned());
        Ok(names
            .filter(|name| passed_over.insert(name_key(name)))
            .collect())
    }
}

/// Works out a deck's answers off the game thread.
pub async fn prepare(name: String, deck: Deck, reversed: bool) -> LoadedDeck {
    offload::run(move || LoadedDeck::new(name, if reversed { deck.reversed() } else { deck })).await
}
