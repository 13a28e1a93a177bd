//! Finds the deck that a caller means, among those that they may use, and loads each only once.

use std::collections::HashSet;
use std::convert::Infallible;
use std::ops::Range;
use std::sync::Arc;

use super::attached::AttachedDecks;
use super::secrecy::{Secrecy, being_written, sealed_deck};
use crate::cache::{Cache, SharedCache};
use crate::card::{Deck, DeckRef, Languages, LoadedDeck, Origin, Paper, Part, QuizOptions};
use crate::model::{Caller, Lang, Refusal, Space, TestId, name_key};
use crate::offload;
use crate::render::text::label;
use crate::render::wording::refusal;
use crate::school::{Kind, Seal, Test};
use crate::store::decks::SavedDeck;
use crate::store::{Store, StoreError};
use crate::wordlist::Wordlists;

/// For decks that no game holds just now.
const KEPT_BYTES: usize = 24 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// In a game: neither a hidden deck nor a sealed one.
    Play,
    /// As for a game, but from anywhere, and a hidden deck for those who may manage it.
    Study,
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
    Part(Box<Key>, Part),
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
        let (lang, (whole, part)) = (caller.lang, wanted.split());
        let (deck, only, space) = match whole {
            DeckRef::Named(_) | DeckRef::Saved(_) => {
                let (deck, space) = self.unchecked(caller, whole, purpose, reversed).await?;
                (deck, None, space)
            }
            _ => {
                let (deck, only) = self
                    .kept
                    .get(whole)
                    .ok_or_else(|| refusal!(lang, "forgotten"))?;
                (deck, only, caller.space())
            }
        };
        let deck = match part {
            Some(part) => self.part_of(lang, deck, part).await?,
            None => deck,
        };
        self.check_secrecy(caller, &deck, space, purpose).await?;
        Ok((deck, only))
    }

    /// A whole deck that the caller has the right to, and its space. It may hold sealed cards.
    pub async fn unchecked(
        &self,
        caller: &Caller,
        wanted: &DeckRef,
        purpose: Use,
        reversed: bool,
    ) -> Result<(Arc<LoadedDeck>, Space), Refusal> {
        let (deck, space) = match (self.find_saved(caller, wanted, purpose).await?, wanted) {
            (Some(saved), _) => {
                let space = saved.space;
                (self.saved(saved, reversed).await?, space)
            }
            (None, DeckRef::Named(name)) => {
                let deck = self.built_in(name, reversed).await;
                let deck =
                    deck.ok_or_else(|| refusal!(caller.lang, "no-such-deck", deck = label(name)))?;
                (deck, caller.space())
            }
            (None, _) => return Err(refusal!(caller.lang, "deck-gone")),
        };
        if matches!(purpose, Use::Teach | Use::Manage) {
            self.check_not_studied(caller, &deck.name).await?;
        }
        Ok((deck, space))
    }

    /// Refuses a deck to which the caller has only a student's rights.
    pub async fn check_not_studied(&self, caller: &Caller, deck: &str) -> Result<(), Refusal> {
        if self.studied(caller).await?.contains(&name_key(deck)) {
            return Err(refusal!(
                caller.lang,
                "deck-of-own-class",
                deck = label(deck)
            ));
        }
        Ok(())
    }

    /// The keys of those decks.
    pub async fn studied(&self, caller: &Caller) -> Result<Vec<String>, StoreError> {
        self.store
            .studied_decks(caller.space(), caller.player.id, None)
            .await
    }

    async fn find_saved(
        &self,
        caller: &Caller,
        wanted: &DeckRef,
        purpose: Use,
    ) -> Result<Option<SavedDeck>, StoreError> {
        let here = match wanted {
            DeckRef::Named(name) => self.store.deck_named(caller.space(), name).await?,
            DeckRef::Saved(id) => self.store.deck(caller.space(), *id).await?,
            _ => None,
        };
        if let Some(deck) = self
            .visible(caller, Vec::from_iter(here), purpose)
            .await?
            .pop()
        {
            return Ok(Some(deck));
        }
        let is_wanted = |deck: &SavedDeck| match wanted {
            DeckRef::Named(name) => name_key(name) == name_key(&deck.name),
            wanted => *wanted == DeckRef::Saved(deck.id),
        };
        Ok(self
            .elsewhere(caller, purpose)
            .await?
            .into_iter()
            .find(is_wanted))
    }

    /// A learner's decks follow them, but no game brings one into a server.
    async fn elsewhere(&self, caller: &Caller, purpose: Use) -> Result<Vec<SavedDeck>, StoreError> {
        if !(purpose == Use::Study || purpose == Use::Play && caller.place.guild.is_none()) {
            return Ok(Vec::new());
        }
        let mut decks = self.store.decks_of_learner(caller.player.id).await?;
        decks.retain(|deck| deck.space != caller.space() && !self.secrecy.has_left(deck.space));
        self.visible(caller, decks, purpose).await
    }

    /// Leaves out the hidden decks that are not for this caller and purpose.
    async fn visible(
        &self,
        caller: &Caller,
        mut decks: Vec<SavedDeck>,
        purpose: Use,
    ) -> Result<Vec<SavedDeck>, StoreError> {
        let may_manage_hidden =
            caller.moderator && purpose == Use::Study && decks.iter().any(|deck| deck.hidden);
        let studied = match may_manage_hidden {
            true => self.studied(caller).await?,
            false => Vec::new(),
        };
        let is_managed = |deck: &SavedDeck| {
            may_manage_hidden
                && deck.space == caller.space()
                && !studied.contains(&name_key(&deck.name))
        };
        decks.retain(|deck| match purpose {
            Use::Play => !deck.hidden,
            Use::Study => !deck.hidden || deck.author == Some(caller.player.id) || is_managed(deck),
            Use::Teach | Use::Manage => true,
        });
        Ok(decks)
    }

    async fn check_secrecy(
        &self,
        caller: &Caller,
        deck: &LoadedDeck,
        space: Space,
        purpose: Use,
    ) -> Result<(), Refusal> {
        let in_server = caller.place.guild.is_some();
        // In a server, only teachers manage decks.
        if purpose == Use::Manage && in_server {
            return Ok(());
        }
        let (secrets, key) = (self.secrecy.secrets(caller).await?, name_key(&deck.name));
        let binds = |test: &Test| match purpose {
            Use::Manage => false,
            Use::Teach => test.space == space && test.kind != Kind::Live,
            Use::Play => test.space == space || !in_server,
            Use::Study => true,
        };
        let seals = |seal: &&Seal| {
            binds(&seal.test) && seal.is_on(space, &key, deck.id()) && seal.reaches(&deck.sides)
        };
        if let Some(seal) = secrets.seals.iter().find(seals) {
            return Err(sealed_deck(caller.lang, &deck.name, &seal.test));
        }
        secrets
            .exam_sharing(&deck.sides)
            .map_or(Ok(()), |exam| Err(being_written(caller.lang, exam)))
    }

    /// A deck of its own, so that neither a choice nor a copy has a card from outside it.
    pub async fn part_of(
        &self,
        lang: Lang,
        whole: Arc<LoadedDeck>,
        part: Part,
    ) -> Result<Arc<LoadedDeck>, Refusal> {
        let positions = positions_in(lang, &whole, part)?;
        let (reversed, name) = (whole.reversed, whole.name.clone());
        let key = whole
            .origin
            .map(Key::Saved)
            .or(whole.built_in.then_some(Key::BuiltIn { name, reversed }));
        let cut = offload::run(move || {
            let cards = positions
                .map(|position| whole.standalone(position))
                .collect();
            let deck = Deck {
                cards,
                languages: whole.deck.languages.clone(),
            };
            LoadedDeck {
                origin: whole.origin,
                built_in: whole.built_in,
                hidden: whole.hidden,
                reversed,
                part: Some(part),
                ..LoadedDeck::new(whole.name.clone(), deck)
            }
        });
        match key {
            Some(key) => {
                self.loaded
                    .get_or_load(Key::Part(Box::new(key), part), async { Ok(cut.await) })
                    .await
            }
            None => Ok(Arc::new(cut.await)),
        }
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

    /// It does not ask who is reading.
    pub async fn built_in(&self, wanted: &str, reversed: bool) -> Option<Arc<LoadedDeck>> {
        let name = name_key(wanted);
        let deck = self.words.decks.get(&name)?;
        let key = Key::BuiltIn {
            name: name.clone(),
            reversed,
        };
        let load = async {
            let loaded = prepare(name, deck.clone(), reversed).await;
            Ok::<_, Infallible>(LoadedDeck {
                built_in: true,
                ..loaded
            })
        };
        self.loaded.get_or_load(key, load).await.ok()
    }

    /// The saved or built-in deck that a test was set on, if it is still there.
    pub fn deck_of(&self, test: &Test) -> Option<DeckRef> {
        let built_in = || {
            self.words
                .decks
                .contains_key(&test.deck)
                .then(|| DeckRef::Named(test.deck.clone()))
        };
        test.deck_id.map(DeckRef::Saved).or_else(built_in)
    }

    /// A test's own cards. [`crate::school::Secrets::disclosure`] says what a student may see of them.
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
        let here = self.store.decks(caller.space()).await?;
        let mut saved = self.visible(caller, here, purpose).await?;
        saved.extend(self.elsewhere(caller, purpose).await?);
        let mut passed_over = HashSet::new();
        if purpose != Use::Manage {
            passed_over.extend(self.secrecy.sealed_names(caller).await?);
        }
        if matches!(purpose, Use::Teach | Use::Manage) {
            passed_over.extend(self.studied(caller).await?);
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
    let turned = move || if reversed { deck.reversed() } else { deck };
    offload::run(move || LoadedDeck {
        reversed,
        ..LoadedDeck::new(name, turned())
    })
    .await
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
