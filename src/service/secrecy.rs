//! The one rule of what a student may not see yet.
//!
//! - From its opening to its release, an exam **seals** its deck in the whole server: no game plays
//!   it, and no other test or review card from it is shown.
//! - While a student is **sitting** an exam, whatever has one of its prompts on either side is
//!   withheld from them, everywhere. Its answers are never compared, or a refusal would confirm a guess.
//! - An exam gives no marks until it is both released and handed in, nor a live round until it ends.

use std::sync::Arc;

use crate::cache::SharedCache;
use crate::card::{Card, LoadedDeck, SideSet};
use crate::front::Front;
use crate::model::{Caller, ChannelId, Lang, Refusal, Space, TestId, Time, UserId, name_key};
use crate::offload;
use crate::render::text::{channel, label};
use crate::render::wording::refusal;
use crate::session::Sessions;
use crate::store::class::Test;
use crate::store::review::ReviewCard;
use crate::store::secrets::Exam;
use crate::store::{Store, StoreError};

const KEPT_PROMPTS_BYTES: usize = 4 << 20;

pub struct Secrecy {
    store: Store,
    front: Arc<dyn Front>,
    sessions: Arc<Sessions>,
    /// By test, revision and number of cards.
    prompts: SharedCache<(TestId, u32, u32), SideSet>,
}

/// How much of a test one student may see.
#[derive(Clone, Debug)]
pub enum Disclosure {
    Everything,
    /// Its questions, and what they typed. No mark and no answer.
    Questions,
    /// Not even its questions, because of an exam that the refusal names.
    Nothing(Refusal),
}

/// The review cards that a player may see.
pub struct Reviewable {
    /// Those due first.
    pub cards: Vec<ReviewCard>,
    /// Some exam or live round holds cards back. Whether this player has any would give marks away.
    pub withholding: bool,
}

/// The prompts of the exams that one student is sitting.
pub struct OwnExams(Vec<(Exam, Arc<SideSet>)>);

impl OwnExams {
    pub fn withholds(&self, card: &Card) -> bool {
        self.0
            .iter()
            .any(|(_, prompts)| has_either_side(prompts, card))
    }
}

impl Secrecy {
    pub fn new(store: Store, front: Arc<dyn Front>, sessions: Arc<Sessions>) -> Self {
        Self {
            store,
            front,
            sessions,
            prompts: SharedCache::new(KEPT_PROMPTS_BYTES, SideSet::weight),
        }
    }

    /// The [`name_key`] of each deck that is sealed where the caller is.
    pub async fn sealed_names(&self, caller: &Caller) -> Result<Vec<String>, StoreError> {
        let seals = self.store.seals(caller.space(), caller.at).await?;
        Ok(seals.into_iter().map(|exam| exam.deck).collect())
    }

    pub async fn check_unsealed(&self, caller: &Caller, deck: &LoadedDeck) -> Result<(), Refusal> {
        let key = name_key(&deck.name);
        let is_on_deck =
            |exam: &Exam| exam.deck == key || exam.deck_id.is_some() && exam.deck_id == deck.id();
        let seals = self.store.seals(caller.space(), caller.at).await?;
        match self
            .first_standing(seals.into_iter().filter(is_on_deck).collect())
            .await?
        {
            Some(exam) => Err(refusal!(
                caller.lang,
                "deck-in-exam",
                deck = label(&deck.name),
                channel = channel(exam.channel)
            )),
            None => Ok(()),
        }
    }

    pub async fn check_against_own_exams(
        &self,
        caller: &Caller,
        deck: &LoadedDeck,
    ) -> Result<(), Refusal> {
        let own = self.own_exams(caller.player.id, caller.at).await?;
        match self.first_sharing(own, deck).await? {
            Some(exam) => Err(sitting_refusal(caller.lang, &exam)),
            None => Ok(()),
        }
    }

    /// Ask it after every change to the student's attempt, since handing in may change it.
    pub async fn disclosure(
        &self,
        student: &Caller,
        test: &Test,
        deck: &LoadedDeck,
    ) -> Result<Disclosure, StoreError> {
        if test.sealed || test.live && !test.closed {
            return Ok(Disclosure::Questions);
        }
        let own = self.own_exams(student.player.id, student.at).await?;
        if own.0.iter().any(|(exam, _)| exam.id == test.id) {
            return Ok(Disclosure::Questions);
        }
        if let Some(exam) = self.first_sharing(own, deck).await? {
            return Ok(Disclosure::Nothing(sitting_refusal(student.lang, &exam)));
        }
        Ok(match self.exam_sealing(test, student.at).await? {
            Some(exam) => Disclosure::Nothing(refusal!(
                student.lang,
                "test-sealed",
                channel = channel(exam.channel)
            )),
            None => Disclosure::Everything,
        })
    }

    /// An exam that seals the deck of `test`.
    pub async fn exam_sealing(&self, test: &Test, now: Time) -> Result<Option<Exam>, StoreError> {
        let mut seals = self.store.seals(test.space, now).await?;
        seals.retain(|exam| exam.deck == test.deck);
        self.first_standing(seals).await
    }

    pub async fn review_cards(&self, user: UserId, now: Time) -> Result<Reviewable, StoreError> {
        let own = self.own_exams(user, now).await?;
        let seals = self
            .with_prompts(self.store.seals_around(user, now).await?)
            .await?;
        let withholding = !own.0.is_empty() || !seals.is_empty();
        let mut cards = self.store.review_cards(user).await?;
        let is_sealed = move |review: &ReviewCard| {
            seals.iter().any(|(exam, prompts)| match review.deck {
                Some(deck) if !exam.live && exam.deck_id.is_some() => exam.deck_id == Some(deck),
                // Where it came from is unknown. Hiding only true pairs would tell which they are.
                _ => has_either_side(prompts, &review.card),
            })
        };
        if withholding {
            cards = offload::run_urgent(move || {
                cards.retain(|review| !own.withholds(&review.card) && !is_sealed(review));
                cards
            })
            .await;
        }
        Ok(Reviewable { cards, withholding })
    }

    pub async fn own_exams(&self, user: UserId, now: Time) -> Result<OwnExams, StoreError> {
        let exams = self.store.exams_being_sat(user, now).await?;
        Ok(OwnExams(self.with_prompts(exams).await?))
    }

    /// Ends the games on the deck of an exam that has just opened.
    pub fn exam_opened(&self, test: &Test, now: Time) {
        let (space, key, id): (Space, _, _) = (test.space, test.deck.clone(), test.deck_id);
        self.sessions.interrupt(now, move |game| {
            let by_name = game
                .deck
                .as_deref()
                .is_some_and(|name| name_key(name) == key);
            let by_id = id.is_some() && game.cards.as_ref().and_then(|deck| deck.id()) == id;
            game.space() == space && (by_name || by_id)
        });
    }

    /// Ends the student's own games on the words of an exam that they have just begun.
    pub async fn exam_begun(&self, student: &Caller) -> Result<(), StoreError> {
        let user = student.player.id;
        let OwnExams(exams) = self.own_exams(user, student.at).await?;
        if !exams.is_empty() {
            self.sessions.interrupt(student.at, move |game| {
                let shares = |deck: &Arc<LoadedDeck>| {
                    exams.iter().any(|(_, prompts)| deck.sides.meets(prompts))
                };
                game.starter.id == user && game.cards.as_ref().is_some_and(shares)
            });
        }
        Ok(())
    }

    /// A test is managed only in its channel, so one whose channel is deleted would stand for ever.
    /// This closes and unseals such tests, and says whether the channel was gone.
    pub async fn clear_if_deleted(&self, channel: ChannelId) -> Result<bool, StoreError> {
        let is_deleted = self.front.is_deleted(channel).await;
        if is_deleted {
            self.store.abandon_tests(channel).await?;
        }
        Ok(is_deleted)
    }

    async fn first_sharing(
        &self,
        own: OwnExams,
        deck: &LoadedDeck,
    ) -> Result<Option<Exam>, StoreError> {
        let sharing = own
            .0
            .into_iter()
            .filter(|(_, prompts)| deck.sides.meets(prompts));
        self.first_standing(sharing.map(|(exam, _)| exam).collect())
            .await
    }

    async fn first_standing(&self, exams: Vec<Exam>) -> Result<Option<Exam>, StoreError> {
        for exam in exams {
            if !self.clear_if_deleted(exam.channel).await? {
                return Ok(Some(exam));
            }
        }
        Ok(None)
    }

    async fn with_prompts(
        &self,
        exams: Vec<Exam>,
    ) -> Result<Vec<(Exam, Arc<SideSet>)>, StoreError> {
        let mut all = Vec::new();
        for exam in exams {
            let (id, length) = (exam.id, exam.length);
            let load = async {
                let cards = self.store.test_cards(id).await?;
                let prompts = move || {
                    SideSet::of(cards.iter().take(length as usize).map(|card| &card.prompt))
                };
                Ok::<_, StoreError>(offload::run_urgent(prompts).await)
            };
            let prompts = self
                .prompts
                .get_or_load((id, exam.revision, length), load)
                .await?;
            all.push((exam, prompts));
        }
        Ok(all)
    }
}

fn has_either_side(prompts: &SideSet, card: &Card) -> bool {
    prompts.contains(&card.prompt) || prompts.contains(&card.answer)
}

fn sitting_refusal(lang: Lang, exam: &Exam) -> Refusal {
    refusal!(
        lang,
        "sitting-an-exam",
        test = label(&exam.name),
        channel = channel(exam.channel)
    )
}
