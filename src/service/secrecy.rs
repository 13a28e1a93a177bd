//! Gathers the [`Secrets`] that are kept from someone, and words their refusals.
//!
//! Gathering asks no front end and writes nothing, since a form waits for it.

use std::sync::Arc;

use crate::cache::SharedCache;
use crate::card::{CardSet, Compare, Identity};
use crate::front::Front;
use crate::game::{GameSettings, Setup};
use crate::model::{Caller, GuildId, Lang, Player, Refusal, Space, TestId, Time};
use crate::offload;
use crate::render::text::{channel, label};
use crate::render::wording::refusal;
use crate::school::{Disclosure, Hold, Kind, Seal, Secrets, Sitting, Test};
use crate::session::Sessions;
use crate::store::{Store, StoreError};

const KEPT_BYTES: usize = 8 << 20;

/// Which of a test's cards.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Extent {
    All,
    First(u32),
    /// As far as the homework and live rounds up to this one go.
    Untaught(Option<TestId>),
}

pub struct Secrecy {
    store: Store,
    front: Arc<dyn Front>,
    sessions: Arc<Sessions>,
    /// By test and revision.
    cards: SharedCache<(TestId, u32, Extent), CardSet>,
}

impl Secrecy {
    pub fn new(store: Store, front: Arc<dyn Front>, sessions: Arc<Sessions>) -> Self {
        Self {
            store,
            front,
            sessions,
            cards: SharedCache::new(KEPT_BYTES, CardSet::weight),
        }
    }

    pub async fn secrets(&self, caller: &Caller) -> Result<Secrets, StoreError> {
        self.kept_from(&caller.player, caller.space(), caller.at)
            .await
    }

    /// The secrets of the tests in `space`, and in every server that knows the person.
    pub async fn kept_from(
        &self,
        person: &Player,
        space: Space,
        now: Time,
    ) -> Result<Secrets, StoreError> {
        let mut tests = self.store.possible_secrets(space, Some(person.id)).await?;
        tests.retain(|test| !self.has_left(test.deck.server));
        let for_everyone = self.seals_among(&tests, now).await?;
        tests.retain(|test| test.kind.is_exam() && test.has_opened(now));
        let mut seals = Vec::new();
        for sitting in self.store.sittings_of(person, &tests).await? {
            if sitting.is_writing_an_exam(now) {
                seals.push(self.seal(&sitting.test, Hold::Writing).await?);
            }
        }
        seals.extend(for_everyone);
        Ok(Secrets { seals })
    }

    /// The seals that hold for everyone in a server.
    pub async fn seals(&self, space: Space, now: Time) -> Result<Vec<Seal>, StoreError> {
        self.seals_among(&self.store.possible_secrets(space, None).await?, now)
            .await
    }

    async fn seals_among(&self, tests: &[Arc<Test>], now: Time) -> Result<Vec<Seal>, StoreError> {
        let mut seals = Vec::new();
        for test in tests {
            if let Some(hold) = test.hold(now) {
                seals.push(self.seal(test, hold).await?);
            }
        }
        seals.retain(|seal| !seal.cards.cards.is_empty());
        Ok(seals)
    }

    pub async fn seal(&self, test: &Arc<Test>, hold: Hold) -> Result<Seal, StoreError> {
        let extent = match hold {
            Hold::Early => Extent::Untaught(test.early_seal),
            Hold::Open => Extent::All,
            Hold::Writing => Extent::First(test.length),
        };
        Ok(Seal {
            cards: self.cards_of(test, extent).await?,
            test: Arc::clone(test),
            hold,
        })
    }

    pub async fn asked_in(&self, test: &Test) -> Result<Arc<CardSet>, StoreError> {
        self.cards_of(test, Extent::First(test.length)).await
    }

    async fn cards_of(&self, test: &Test, extent: Extent) -> Result<Arc<CardSet>, StoreError> {
        let load = async {
            let cards = match extent {
                Extent::All => self.store.test_cards(test.id).await?,
                Extent::First(count) => self.store.some_test_cards(test.id, count, true).await?,
                Extent::Untaught(_) => self.store.some_test_cards(test.id, u32::MAX, false).await?,
            };
            Ok(offload::run_urgent(move || CardSet::of(&cards)).await)
        };
        self.cards
            .get_or_load((test.id, test.revision, extent), load)
            .await
    }

    /// [`Secrets::disclosure`], which loads the test's cards only if something may hide them.
    pub async fn disclosure(
        &self,
        secrets: &Secrets,
        sitting: &Sitting,
        now: Time,
    ) -> Result<Disclosure, StoreError> {
        let cards = match secrets.is_empty() {
            true => Arc::default(),
            false => self.asked_in(&sitting.test).await?,
        };
        Ok(secrets.disclosure(sitting, &cards, now))
    }

    /// Lifts a server's early seals from the cards that its homework and live rounds have used.
    pub async fn note_taught(&self, space: Space, now: Time) -> Result<(), StoreError> {
        for exam in self.store.possible_secrets(space, None).await? {
            let Some(compared) = exam.early_seal.filter(|_| !exam.has_opened(now)) else {
                continue;
            };
            let lessons = self.store.lessons_after(space, compared).await?;
            let Some(newest) = lessons.first() else {
                continue;
            };
            let own = self.cards_of(&exam, Extent::All).await?;
            let mut taught = vec![false; own.cards.len()];
            for lesson in &lessons {
                if !taught.contains(&false) {
                    break;
                }
                let used = self.cards_of(lesson, Extent::All).await?;
                let own = Arc::clone(&own);
                let compare = match lesson.id < exam.id || lesson.author == exam.author {
                    true => Compare::PromptsAndAnswers,
                    false => Compare::Prompts,
                };
                taught = offload::run(move || {
                    let cards = taught.into_iter().zip(&own.cards);
                    cards
                        .map(|(taught, card)| taught || used.has(card, compare))
                        .collect()
                })
                .await;
            }
            let positions = (0..)
                .zip(taught)
                .filter_map(|(position, taught)| taught.then_some(position));
            self.store
                .note_taught(exam.id, positions.collect(), newest.id)
                .await?;
        }
        Ok(())
    }

    /// Ends the games on the cards that a test has just sealed. Only an exam ends a live round.
    pub async fn seal_begun(&self, test: TestId, now: Time) -> Result<(), StoreError> {
        let test = Vec::from_iter(self.store.test(test).await?);
        for seal in self.seals_among(&test, now).await? {
            self.sessions.interrupt(now, move |game| {
                let is_near = game.space() == seal.test.space
                    || game.cards.as_ref().is_some_and(|deck| deck.id().is_some());
                let may_end = game.setup != Setup::Live || seal.test.kind.is_exam();
                is_near && may_end && has_cards_of(game, &seal)
            });
        }
        Ok(())
    }

    /// Ends the student's own games on the words of an exam that they have just begun.
    pub async fn exam_begun(&self, student: &Caller, exam: &Arc<Test>) -> Result<(), StoreError> {
        let user = student.player.id;
        let seal = self.seal(exam, Hold::Writing).await?;
        self.sessions.interrupt(student.at, move |game| {
            game.starter.id == user && has_cards_of(game, &seal)
        });
        Ok(())
    }

    /// The tests and decks of a server that has removed the bot wait as they are, and bind nobody.
    pub fn has_left(&self, server: Option<GuildId>) -> bool {
        server.is_some_and(|server| self.front.has_left(server))
    }
}

fn has_cards_of(game: &GameSettings, seal: &Seal) -> bool {
    let mut decks = game.cards.iter();
    decks.any(|deck| deck.likenesses.iter().any(|card| seal.holds(deck, card)))
}

/// For a deck whose cards `seal` holds.
pub fn sealed_deck(lang: Lang, identity: &Identity, seal: &Seal) -> Refusal {
    let deck = label(&identity.name);
    let channel = channel(seal.test.channel);
    let tested = &seal.test.deck;
    let own_part = tested.part.filter(|_| tested.source == identity.source);
    match (seal.hold, seal.test.kind, own_part) {
        (Hold::Writing, ..) => sealed_test(lang, seal),
        (_, Kind::Live, _) => refusal!(lang, "deck-in-live-round", deck = deck, channel = channel),
        (.., Some(part)) => refusal!(
            lang,
            "part-in-exam",
            cards = part.to_string(),
            deck = deck,
            channel = channel
        ),
        (.., None) => refusal!(lang, "deck-in-exam", deck = deck, channel = channel),
    }
}

/// For another test whose cards `seal` holds.
pub fn sealed_test(lang: Lang, seal: &Seal) -> Refusal {
    let channel = channel(seal.test.channel);
    match (seal.hold, seal.test.kind) {
        (Hold::Writing, _) => refusal!(
            lang,
            "sitting-an-exam",
            test = label(&seal.test.name),
            channel = channel
        ),
        (_, Kind::Live) => refusal!(lang, "test-in-live-round", channel = channel),
        _ => refusal!(lang, "test-sealed", channel = channel),
    }
}
