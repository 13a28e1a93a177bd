//! `/class mark`: the marking desk, where a teacher rules on wrong answers.

mod accept;
mod pile;
mod screen;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use accept::Accept;

use super::student::{listed, still_listed};
use super::taught_test;
use crate::card::{LoadedDeck, Marks};
use crate::command::{Call, Handler, Show, command};
use crate::feature::class::{CLASS, find_test, suggest_tests};
use crate::model::{Control, ControlId, Lang, Player, Refusal, RulingId, TestId, Time, UserId};
use crate::offload;
use crate::render::text::{label, short_side};
use crate::render::wording::{refusal, t};
use crate::store::class::Test;
use crate::store::decks::SynonymAdded;
use crate::store::marks::{NewRuling, Student, Subject};
use pile::{Pile, Spot};

command! {
    path: CLASS.sub("mark");
    pub struct Mark {
        test: Option<String> => suggest_tests,
        student: Option<Player>,
    }
}

impl Handler for Mark {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let test = find_test(call, self.test.as_deref()).await?;
        let student = match &self.student {
            Some(person) => Some(listed(call, person).await?),
            None => None,
        };
        let view = DeskView::load(call, test, student).await?;
        Ok(view.show_after(None, String::new()).await)
    }
}

/// A button or menu of the desk.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Desk {
    test: TestId,
    student: Option<UserId>,
    act: Act,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Act {
    Open,
    Show(Spot),
    /// The chosen entry's value is the id of an [`Act::Show`].
    PickAnswer,
    PickQuestion,
    Rule(Spot, Marks),
    Drop(u32),
    Undo(RulingId),
    SaveToDeck(RulingId),
}

impl Desk {
    /// "Mark".
    pub fn open(test: TestId) -> Self {
        Self {
            test,
            student: None,
            act: Act::Open,
        }
    }
}

impl Control for Desk {
    const NAME: &str = "desk";
}

impl Handler for Desk {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let test = taught_test(call, self.test).await?;
        let student = match self.student {
            Some(id) => Some(still_listed(call, id).await?),
            None => None,
        };
        let picked = ControlId::parse(call.input.text()).and_then(|id| id.read::<Self>());
        let view = DeskView::load(call, test, student).await?;
        match (self.act, picked.map(|picked| picked.act)) {
            (Act::Open, _) => Ok(view.show_after(None, String::new()).await),
            (Act::Show(spot), _) | (Act::PickAnswer | Act::PickQuestion, Some(Act::Show(spot))) => {
                Ok(view.show(spot, String::new()).await)
            }
            (Act::PickAnswer | Act::PickQuestion, _) => Err(Refusal::Stale),
            (Act::Rule(spot, mark), _) => view.rule(call, spot, mark).await,
            (Act::Drop(card), _) => view.drop_question(call, card).await,
            (Act::Undo(ruling), _) => view.undo(call, ruling).await,
            (Act::SaveToDeck(ruling), _) => view.save_to_deck(call, ruling).await,
        }
    }
}

/// The desk as it stands. Showing it consumes it, so a large pile is freed off the game thread.
struct DeskView {
    lang: Lang,
    now: Time,
    test: Test,
    deck: Arc<LoadedDeck>,
    /// Rulings are for this one alone.
    student: Option<Student>,
    pile: Pile,
}

impl DeskView {
    async fn load(call: &Call, test: Test, student: Option<Student>) -> Result<Self, Refusal> {
        let (id, marking) = (student.as_ref().map(|student| student.id), test.marking);
        let answers = call.store().wrong_answers(&test, id).await?;
        let rulings = call.store().rulings(test.id, id).await?;
        Ok(Self {
            lang: call.lang(),
            now: call.caller.at,
            deck: call.services.library.test_deck(&test).await?,
            pile: offload::run(move || Pile::new(answers, rulings, id, marking)).await,
            test,
            student,
        })
    }

    async fn reload(self, call: &Call) -> Result<Self, Refusal> {
        let Self {
            test,
            student,
            pile,
            ..
        } = self;
        offload::run(move || drop(pile)).await;
        Self::load(call, test, student).await
    }

    fn student_id(&self) -> Option<UserId> {
        self.student.as_ref().map(|student| student.id)
    }

    /// Shows what is at `spot`, or the first waiting answer if that is gone.
    async fn show(self, spot: Spot, news: String) -> Show {
        let screen = move || {
            let is_there = spot.is_question() || self.pile.index_of(spot).is_some();
            let spot = is_there
                .then_some(spot)
                .or_else(|| self.pile.next_waiting(None));
            self.screen(spot, news)
        };
        offload::run(screen).await.into()
    }

    async fn show_after(self, done: Option<Spot>, news: String) -> Show {
        let screen = move || self.screen(self.pile.next_waiting(done), news);
        offload::run(screen).await.into()
    }

    async fn rule(self, call: &Call, spot: Spot, mark: Marks) -> Result<Show, Refusal> {
        let index = self.pile.index_of(spot);
        let index = index.ok_or_else(|| refusal!(self.lang, "desk-answer-gone"))?;
        let ruling = NewRuling {
            student: self.student_id(),
            subjects: vec![Subject {
                card: spot.card,
                typed: Some(self.pile.items[index].typed.clone()),
            }],
            mark: Some(mark),
        };
        let changed = call.store().rule(&self.test, ruling).await?.changed;
        let news = t!(self.lang, "desk-changed", count = changed);
        Ok(self.reload(call).await?.show_after(Some(spot), news).await)
    }

    async fn drop_question(self, call: &Call, card: u32) -> Result<Show, Refusal> {
        let is_last = self.pile.dropped_count() + 1 >= self.test.length as usize;
        if is_last && !self.pile.is_dropped(card) {
            return Err(refusal!(self.lang, "desk-last-question"));
        }
        let ruling = NewRuling {
            student: None,
            subjects: vec![Subject { card, typed: None }],
            mark: None,
        };
        call.store().rule(&self.test, ruling).await?;
        let view = self.reload(call).await?;
        let out_of = (view.test.length as usize).saturating_sub(view.pile.dropped_count());
        let news = t!(view.lang, "desk-out-of", total = out_of);
        Ok(view.show_after(None, news).await)
    }

    async fn undo(self, call: &Call, ruling: RulingId) -> Result<Show, Refusal> {
        let parts = self.pile.ruling(ruling);
        let spot = parts.first().map(|part| self.pile.spot_of(&part.subject));
        let undone = call.store().undo_ruling(self.test.id, ruling).await?;
        let Some((spot, undone)) = spot.zip(undone) else {
            return Err(refusal!(self.lang, "desk-ruling-gone"));
        };
        let news = if spot.is_question() {
            t!(self.lang, "desk-counts-again")
        } else {
            t!(self.lang, "desk-undone", count = undone.changed)
        };
        Ok(self.reload(call).await?.show(spot, news).await)
    }

    async fn save_to_deck(self, call: &Call, ruling: RulingId) -> Result<Show, Refusal> {
        let (lang, test, parts) = (self.lang, &self.test, self.pile.ruling(ruling));
        if parts.is_empty() {
            return Err(refusal!(lang, "desk-ruling-gone"));
        }
        let mut saved = None;
        for Subject { card, typed } in parts.iter().map(|part| &part.subject) {
            let card = self.deck.cards().get(*card as usize);
            let Some((card, typed)) = card.zip(typed.as_ref()) else {
                continue;
            };
            let added = match card.id {
                Some(id) => {
                    call.store()
                        .add_synonym(test.space, id, test.reversed, typed)
                        .await?
                }
                None => SynonymAdded::CardGone,
            };
            let prompt = short_side(&card.prompt);
            match added {
                SynonymAdded::Added => saved = Some(t!(lang, "desk-saved", prompt = prompt)),
                SynonymAdded::CardGone => {
                    return Err(refusal!(lang, "desk-card-gone", prompt = prompt));
                }
                SynonymAdded::TooLong => {
                    return Err(refusal!(lang, "desk-card-full", answer = label(typed)));
                }
            }
        }
        Ok(self.show_after(None, saved.unwrap_or_default()).await)
    }
}
