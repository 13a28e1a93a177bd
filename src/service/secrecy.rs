//! Gathers the [`Secrets`] that are kept from someone, and words their refusals.

use std::sync::Arc;

use crate::cache::SharedCache;
use crate::card::{LoadedDeck, SideSet};
use crate::front::Front;
use crate::game::Setup;
use crate::model::{
    Caller, ChannelId, GuildId, Lang, Player, Refusal, Space, TestId, Time, name_key,
};
use crate::offload;
use crate::render::text::{channel, label};
use crate::render::wording::refusal;
use crate::school::{Allowance, Change, Kind, Seal, Secrets, Test};
use crate::session::Sessions;
use crate::store::{Store, StoreError};

const KEPT_PROMPTS_BYTES: usize = 4 << 20;

pub struct Secrecy {
    store: Store,
    front: Arc<dyn Front>,
    sessions: Arc<Sessions>,
    /// By test, revision and number of cards.
    prompts: SharedCache<(TestId, u32, u32), SideSet>,
}

impl Secrecy {
    pub fn new(store: Store, front: Arc<dyn Front>, sessions: Arc<Sessions>) -> Self {
        let prompts = SharedCache::new(KEPT_PROMPTS_BYTES, SideSet::weight);
        Self {
            store,
            front,
            sessions,
            prompts,
        }
    }

    pub async fn secrets(&self, caller: &Caller) -> Result<Secrets, StoreError> {
        self.kept_from(&caller.player, caller.space(), caller.at)
            .await
    }

    /// By the tests of `space`, and of every server that knows them.
    pub async fn kept_from(
        &self,
        person: &Player,
        space: Space,
        now: Time,
    ) -> Result<Secrets, StoreError> {
        let tests = self
            .store
            .possible_secrets(Some(space), Some(person.id))
            .await?;
        let mut tests = self.within_reach(tests, now).await?;
        let seals = self.seals_among(&tests, now).await?;
        tests.retain(|test| test.kind.is_exam() && test.has_opened(now));
        let mut writing = Vec::new();
        for sitting in self.store.sittings_of(person, &tests).await? {
            if sitting.is_writing_an_exam(now) {
                writing.push(self.prompts_of(&sitting.test, sitting.test.length).await?);
            }
        }
        Ok(Secrets { seals, writing })
    }

    /// Those that hold for everyone in a server.
    pub async fn seals(&self, space: Space, now: Time) -> Result<Vec<Seal>, StoreError> {
        let tests = self.store.possible_secrets(Some(space), None).await?;
        self.seals_among(&self.within_reach(tests, now).await?, now)
            .await
    }

    /// What `test` keeps secret while it is open, whether it is or not.
    pub async fn seal_of(&self, test: &Arc<Test>) -> Result<Seal, StoreError> {
        self.prompts_of(test, u32::MAX).await
    }

    /// The [`name_key`] of each deck that is sealed whole where the caller is.
    pub async fn sealed_names(&self, caller: &Caller) -> Result<Vec<String>, StoreError> {
        let seals = self.seals(caller.space(), caller.at).await?.into_iter();
        let whole = seals.filter(|seal| seal.test.part.is_none());
        Ok(whole.map(|seal| seal.test.deck.clone()).collect())
    }

    /// Ends the games on the cards of an exam or a live round that has just opened.
    pub async fn test_opened(&self, test: &Arc<Test>, now: Time) -> Result<(), StoreError> {
        if !test.seals(now) {
            return Ok(());
        }
        let seal = self.seal_of(test).await?;
        self.sessions.interrupt(now, move |game| {
            let (key, cards) = (game.deck.as_deref().map(name_key), game.cards.as_ref());
            let id = cards.and_then(|deck| deck.id());
            let is_near = id.is_some() || game.space() == seal.test.space;
            game.setup != Setup::Live
                && key.is_some_and(|key| is_near && seal.is_on(game.space(), &key, id))
                && cards.is_none_or(|deck| seal.reaches(&deck.sides))
        });
        Ok(())
    }

    /// Ends the student's own games on the words of an exam that they have just begun.
    pub async fn exam_begun(&self, student: &Caller) -> Result<(), StoreError> {
        let (user, secrets) = (student.player.id, self.secrets(student).await?);
        if !secrets.writing.is_empty() {
            self.sessions.interrupt(student.at, move |game| {
                let shares = |deck: &Arc<LoadedDeck>| secrets.exam_sharing(&deck.sides).is_some();
                game.starter.id == user && game.cards.as_ref().is_some_and(shares)
            });
        }
        Ok(())
    }

    /// Whether nobody can get at it any more. A test of a server that has removed the bot waits as
    /// it is, and binds nobody meanwhile.
    pub async fn is_out_of_reach(&self, test: &Test, now: Time) -> Result<bool, StoreError> {
        let is_over = test.released.is_some() && test.closed.is_some();
        Ok(self.has_left(test.space)
            || !is_over && self.clear_if_deleted(test.channel, now).await?)
    }

    pub fn has_left(&self, space: Space) -> bool {
        self.front.has_left(GuildId(space.0))
    }

    /// The tests of a deleted channel would stand for ever, so this closes and releases them.
    /// It says whether the channel was gone.
    pub async fn clear_if_deleted(
        &self,
        channel: ChannelId,
        now: Time,
    ) -> Result<bool, StoreError> {
        if !self.front.is_deleted(channel).await {
            return Ok(false);
        }
        let store = self.store.begin().await?;
        for test in store.tests_in(channel).await? {
            let end = |test: &mut Test| {
                test.closed.get_or_insert(now);
                test.released.get_or_insert(now);
            };
            if let Some(ended) = store.change_test(test.id, end).await? {
                store
                    .record(test.class, None, now, &Change::of_test(&test, &ended))
                    .await?;
            }
            let Some(class) = store.class(test.class).await? else {
                continue;
            };
            for sitting in store.sittings_in(&class, &test).await? {
                let ended = Allowance {
                    until: None,
                    retake: false,
                    ..sitting.allowance
                };
                if ended != sitting.allowance {
                    store
                        .save_allowance(test.id, sitting.member.id, ended)
                        .await?;
                }
            }
        }
        store.commit().await.map(|()| true)
    }

    async fn within_reach(
        &self,
        tests: Vec<Arc<Test>>,
        now: Time,
    ) -> Result<Vec<Arc<Test>>, StoreError> {
        let mut reached = Vec::new();
        for test in tests {
            if !self.is_out_of_reach(&test, now).await? {
                reached.push(test);
            }
        }
        Ok(reached)
    }

    async fn seals_among(&self, tests: &[Arc<Test>], now: Time) -> Result<Vec<Seal>, StoreError> {
        let mut seals = Vec::new();
        for test in tests.iter().filter(|test| test.seals(now)) {
            seals.push(self.seal_of(test).await?);
        }
        Ok(seals)
    }

    async fn prompts_of(&self, test: &Arc<Test>, count: u32) -> Result<Seal, StoreError> {
        let load = async {
            let cards = self.store.test_cards(test.id).await?;
            let prompts =
                move || SideSet::of(cards.iter().take(count as usize).map(|card| &card.prompt));
            Ok::<_, StoreError>(offload::run_urgent(prompts).await)
        };
        let prompts = self
            .prompts
            .get_or_load((test.id, test.revision, count), load)
            .await?;
        Ok(Seal {
            test: Arc::clone(test),
            prompts,
        })
    }
}

/// For a deck whose cards `test` seals.
pub fn sealed_deck(lang: Lang, deck: &str, test: &Test) -> Refusal {
    let (deck, channel) = (label(deck), channel(test.channel));
    match (test.kind, test.part) {
        (Kind::Live, _) => refusal!(lang, "deck-in-live-round", deck = deck, channel = channel),
        (_, Some(part)) => refusal!(
            lang,
            "part-in-exam",
            cards = part.to_string(),
            deck = deck,
            channel = channel
        ),
        (_, None) => refusal!(lang, "deck-in-exam", deck = deck, channel = channel),
    }
}

/// For another test whose cards `test` seals.
pub fn sealed_test(lang: Lang, test: &Test) -> Refusal {
    match test.kind {
        Kind::Live => refusal!(lang, "test-in-live-round", channel = channel(test.channel)),
        _ => refusal!(lang, "test-sealed", channel = channel(test.channel)),
    }
}

pub fn being_written(lang: Lang, exam: &Test) -> Refusal {
    refusal!(
        lang,
        "sitting-an-exam",
        test = label(&exam.name),
        channel = channel(exam.channel)
    )
}
