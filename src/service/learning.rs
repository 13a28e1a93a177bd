//! Carries answers from games and tests into their players' memories, as far as secrecy allows.

use std::collections::HashMap;

use super::Services;
use crate::card::{Card, Identity, LoadedDeck, Marks};
use crate::game::{GameScore, GameSettings};
use crate::memory::Recall;
use crate::model::{Caller, CourseId, Player, Space, Time, UserId};
use crate::offload;
use crate::school::{Attempt, Disclosure, Kind, Purpose, Sitting};
use crate::store::class::{MarkedAnswer, Unremembered};
use crate::store::memory::{Course, Recalled, Remembered};
use crate::store::{Store, StoreError, persistently};

/// A paper on a whole dictionary must not bury a student's practice.
const BLANKS_REMEMBERED: usize = 100;
/// So many cards are written at a time, so that a long quiz never holds the game thread.
const CARDS_A_STEP: usize = 200;

/// All of a person's remembered cards that they may see.
pub struct VisibleCards {
    /// Soonest due first.
    pub cards: Vec<Remembered>,
    pub courses: HashMap<CourseId, Course>,
    /// A test seals some cards. Saying whether this person missed one would give marks away.
    pub withholding: bool,
}

impl Services {
    /// Saves a game once, however long the database takes and however often this is called.
    /// Returns the players who set a personal best.
    pub async fn save_game(
        &self,
        settings: &GameSettings,
        scores: &[GameScore],
        at: Time,
    ) -> Result<Vec<Player>, StoreError> {
        if scores.is_empty() {
            return Ok(Vec::new());
        }
        persistently(|| self.write_game(settings, scores, at)).await
    }

    async fn write_game(
        &self,
        settings: &GameSettings,
        scores: &[GameScore],
        at: Time,
    ) -> Result<Vec<Player>, StoreError> {
        let store = self.store.begin().await?;
        let mut bests = Vec::new();
        for score in scores {
            if store.save_score(settings, score, at).await? {
                bests.push(score.player.clone());
            }
            let Some(deck) = &settings.cards else {
                continue;
            };
            let marking = settings.setup.marking();
            let recalled = |&(card, right): &(usize, bool)| {
                Recalled::in_passing(deck.standalone(card), Recall::of(right), at, marking)
            };
            for step in score.answers.chunks(CARDS_A_STEP) {
                let answers = step.iter().map(recalled).collect();
                self.remember(&store, score.player.id, deck, answers)
                    .await?;
            }
        }
        store.commit().await.map(|()| bests)
    }

    /// Counts answers that their giver may see the marks of. `store` may be a transaction.
    ///
    /// A deck's days are the same wherever it is learnt: those of its server, or else of the learner's.
    pub async fn remember(
        &self,
        store: &Store,
        user: UserId,
        deck: &Identity,
        answers: Vec<Recalled>,
    ) -> Result<(), StoreError> {
        let server = match deck.server {
            Some(server) => Some(server),
            None => store.server_with_zone(user).await?,
        };
        let zone = self.servers.zone(Space::of(server, user));
        for step in answers.chunks(CARDS_A_STEP) {
            store.remember(user, deck, step.to_vec(), &zone).await?;
        }
        Ok(())
    }

    /// Brings one person's memory up to date with the marks that they may see by now.
    pub async fn catch_up(&self, caller: &Caller) -> Result<(), StoreError> {
        let user = caller.player.id;
        let waiting = self.store.unremembered(None, Some(user)).await?;
        self.remember_attempts(waiting, caller.at).await
    }

    /// Each attempt has a transaction of its own, so that a whole class never holds the writer.
    pub async fn remember_attempts(
        &self,
        waiting: Vec<Unremembered>,
        now: Time,
    ) -> Result<(), StoreError> {
        for Unremembered { test, player } in waiting {
            let person = Player {
                id: player,
                name: String::new(),
            };
            let Some(sitting) = self.store.sitting(test, &person).await? else {
                continue;
            };
            let space = sitting.test.space;
            let secrets = self.secrecy.kept_from(&person, space, now).await?;
            let disclosure = self.secrecy.disclosure(&secrets, &sitting, now).await?;
            if let Disclosure::Everything = disclosure {
                let deck = self.library.test_deck(&sitting.test).await?;
                let is_waiting = |attempt: &&Attempt| {
                    !attempt.remembered && attempt.purpose != Purpose::Preview && attempt.has_work()
                };
                for attempt in sitting.all_attempts.iter().filter(is_waiting) {
                    self.remember_attempt(&sitting, attempt, &deck).await?;
                }
            }
        }
        Ok(())
    }

    async fn remember_attempt(
        &self,
        sitting: &Sitting,
        attempt: &Attempt,
        deck: &LoadedDeck,
    ) -> Result<(), StoreError> {
        let test = &sitting.test;
        let store = self.store.begin().await?;
        if !store.note_remembered(attempt.id).await? {
            return Ok(());
        }
        let marks = store.answers_of(attempt.id).await?;
        let mut answers = Vec::from_iter(marks.iter().filter_map(|mark| recalled(deck, mark)));
        if test.kind == Kind::PagedExam {
            let mut done = store.dropped_cards(test.id).await?;
            done.extend(marks.iter().map(|mark| mark.card));
            let blanks = (0..test.length)
                .zip(deck.cards())
                .filter(|(position, _)| !done.contains(position));
            let at = attempt.written.unwrap_or(attempt.started);
            let missed = |(_, card): (_, &Card)| {
                Recalled::in_passing(card.clone(), Recall::Wrong, at, Some(sitting.marking()))
            };
            answers.extend(blanks.take(BLANKS_REMEMBERED).map(missed));
        }
        self.remember(&store, sitting.member.id, &test.deck, answers)
            .await?;
        store.commit().await
    }

    pub async fn visible_cards(&self, caller: &Caller) -> Result<VisibleCards, StoreError> {
        self.catch_up(caller).await?;
        let user = caller.player.id;
        let secrets = self.secrecy.secrets(caller).await?;
        let courses = self.store.workloads(user, caller.at).await?.into_iter();
        let courses: HashMap<_, _> = courses.map(|load| (load.course.id, load.course)).collect();
        let mut cards = self.store.all_remembered(user).await?;
        let filter = move || {
            cards.retain(|own| {
                courses
                    .get(&own.course)
                    .is_some_and(|course| !secrets.withholds(&course.deck, &own.card))
            });
            VisibleCards {
                cards,
                courses,
                withholding: !secrets.is_empty(),
            }
        };
        Ok(offload::run(filter).await)
    }
}

/// What a marked answer tells the memory. `deck` has the test's cards.
pub fn recalled(deck: &LoadedDeck, mark: &MarkedAnswer) -> Option<Recalled> {
    let recall = match mark.dropped {
        true => Recall::Void,
        false => Recall::of(mark.mark == Marks::RIGHT),
    };
    let card = deck.cards().get(mark.card as usize)?.clone();
    Some(Recalled::in_passing(card, recall, mark.at, mark.marking))
}
