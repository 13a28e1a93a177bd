//! Mastery homework: Learn on a test's cards, where only answers typed in the homework count.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::outcome;
use super::sitter::Sitter;
use crate::card::marking::Verdict;
use crate::card::{Answer, Marks};
use crate::command::{Call, Handler, Show};
use crate::feature::class::naming::due;
use crate::feature::learn::{
    Accents, MarkedCard, Session, SessionCard, Step, Style, Syllabus, ending, progress,
};
use crate::front::Audience;
use crate::memory::{Needs, Recall};
use crate::model::{AttemptId, ControlId, Refusal, TestId, control};
use crate::render::text::lines;
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen};
use crate::school::{Ruling, Subject};
use crate::store::class::Try;
use crate::store::memory::Recalled;
use crate::store::{Store, StoreError};

control! {
    name: "mastery-step";
    #[derive(Clone, Debug)]
    pub struct MasteryStep {
        test: TestId,
        attempt: AttemptId,
        step: Step,
    }
}

impl Handler for MasteryStep {
    fn audience(&self) -> Audience {
        self.step.audience()
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let sitter = Sitter::find(call, self.test, self.attempt).await?;
        match (sitter.is_open(), sitter.attempt.handed_in) {
            (true, _) => take(sitter, self.step).await,
            (false, Some(_)) => Err(refusal!(call.lang(), "learn-earlier-round")),
            (false, None) => Err(refusal!(call.lang(), "test-closed")),
        }
    }
}

pub async fn resume(sitter: Sitter<'_>) -> Result<Show, Refusal> {
    let style = if sitter.test().listen {
        Style::Dictation
    } else {
        Style::Typing
    };
    take(sitter, Session::learning(style).into()).await
}

async fn take(sitter: Sitter<'_>, step: Step) -> Result<Show, Refusal> {
    let store = sitter.call.store();
    let student = sitter.call.caller.player.id;
    let tries = tries_of(store, sitter.attempt.id).await?;
    let mut homework = Mastery {
        tries,
        rulings: store.rulings(sitter.test().id, Some(student)).await?,
        sitter,
    };
    Ok(match step.take(&mut homework).await? {
        Show::Screen(screen) => homework.sitter.show(screen),
        other => other,
    })
}

async fn tries_of(store: &Store, attempt: AttemptId) -> Result<HashMap<u32, Try>, StoreError> {
    let tries = store.tries(attempt).await?.into_iter();
    Ok(tries.map(|own| (own.card, own)).collect())
}

/// An item's key is its card's position in the test.
struct Mastery<'a> {
    sitter: Sitter<'a>,
    tries: HashMap<u32, Try>,
    rulings: Vec<Ruling>,
}

impl Mastery<'_> {
    fn item(&self, card: u32) -> SessionCard {
        let tries = self.tries.get(&card);
        SessionCard {
            key: card.into(),
            turn: tries.map_or(0, |own| own.tries),
            last_try: tries
                .filter(|own| own.needs != Needs::KNOWN)
                .map(|own| own.last_tried),
            deck: Arc::clone(&self.sitter.paper.deck),
            position: card as usize,
            marking: self.sitter.sitting.marking(),
            accents: Accents::Required,
        }
    }

    fn needs(&self, card: u32) -> Needs {
        self.tries.get(&card).map_or(Needs::NEW, |own| own.needs)
    }

    fn ruling(&self, card: u32, typed: Option<&str>) -> Option<&Ruling> {
        Subject {
            card,
            typed: typed.map(str::to_owned),
        }
        .ruling(&self.rulings, self.sitter.test().marking)
    }

    /// The cards that count, in the student's order: those that have been shown, or the rest.
    fn cards(&self, shown: bool) -> impl Iterator<Item = u32> {
        let order = &self.sitter.order;
        let (before, after) =
            order.split_at(order.len().min(self.sitter.attempt.introduced as usize));
        let cards = if shown { before } else { after };
        cards
            .iter()
            .copied()
            .filter(|&card| self.ruling(card, None).is_none())
    }

    fn known(&self) -> u32 {
        self.cards(true)
            .filter(|&card| self.needs(card) == Needs::KNOWN)
            .count() as u32
    }

    fn is_done(&self) -> bool {
        self.known() >= self.sitter.test().out_of()
    }
}

impl Syllabus for Mastery<'_> {
    const TRUSTS_LEARNER: bool = false;

    fn call(&self) -> &Call {
        self.sitter.call
    }

    fn title(&self) -> String {
        self.sitter.title()
    }

    fn subject(&self) -> (String, Option<&str>) {
        let test = self.sitter.test();
        (test.name.clone(), test.deck.language.as_deref())
    }

    fn control(&self, step: Step) -> ControlId {
        MasteryStep {
            test: self.sitter.test().id,
            attempt: self.sitter.attempt.id,
            step,
        }
        .into()
    }

    async fn due(&self, _: Style) -> Result<Vec<SessionCard>, Refusal> {
        let mut due = Vec::from_iter(
            self.cards(true)
                .filter(|&card| self.needs(card) != Needs::KNOWN),
        );
        due.sort_by_key(|card| Reverse(self.tries.get(card).map(|own| own.last_tried)));
        Ok(due.into_iter().map(|card| self.item(card)).collect())
    }

    async fn items(&self, keys: &[i64]) -> Result<Vec<SessionCard>, Refusal> {
        let wanted = self.cards(true).filter(|&card| keys.contains(&card.into()));
        Ok(wanted.map(|card| self.item(card)).collect())
    }

    async fn unseen(&self, count: usize, _: Style) -> Result<Vec<SessionCard>, Refusal> {
        let next = self.cards(false).take(count);
        Ok(next.map(|card| self.item(card)).collect())
    }

    async fn introduce(&mut self, items: &[SessionCard]) -> Result<(), Refusal> {
        let sitter = &mut self.sitter;
        let question = |item: &SessionCard| sitter.question_of(item.position as u32);
        if let Some(last) = items.last().and_then(question) {
            let shown = last as u32 + 1;
            sitter.attempt.introduced = shown;
            let store = sitter.call.store();
            store.note_introduced(sitter.attempt.id, shown).await?;
        }
        Ok(())
    }

    async fn record(&mut self, answers: &mut [MarkedCard]) -> Result<(), Refusal> {
        let call = self.sitter.call;
        let now = self.sitter.now();
        let attempt = self.sitter.attempt.id;
        let store = self.sitter.begin_saving().await?.ok_or(Refusal::Stale)?;
        // Another device may have sent the same form since this press began.
        self.tries = tries_of(&store, attempt).await?;
        let is_current =
            |answer: &MarkedCard| self.item(answer.item.position as u32).turn == answer.item.turn;
        if !answers.iter().all(is_current) {
            return Err(refusal!(call.lang(), "learn-earlier-round"));
        }
        let mut tries = Vec::new();
        let mut recalled = Vec::new();
        for answer in answers {
            let card = answer.item.position as u32;
            *answer = self.item(card).mark(&answer.typed);
            let marking = answer.item.marking;
            let first = Answer {
                card,
                typed: answer.typed.clone(),
                right: answer.verdict.is_right(),
                at: now,
            };
            if answer.item.turn == 0 {
                store.add_answer(attempt, &first, marking).await?;
            }
            if !first.right
                && self
                    .ruling(card, Some(&first.typed))
                    .is_some_and(|ruling| ruling.mark == Some(Marks::RIGHT))
            {
                answer.verdict = Verdict::Right;
            }
            // A card that a ruling has made known meanwhile stays known.
            let needs = match self.needs(card) {
                Needs::KNOWN => Needs::KNOWN,
                needs => needs.after(answer.verdict.is_right()),
            };
            tries.push(Try {
                card,
                needs,
                tries: answer.item.turn + 1,
                last_tried: now,
            });
            recalled.push(Recalled {
                card: answer.item.card().clone(),
                recall: Recall::of(answer.verdict.is_right()),
                at: now,
                marking: Some(marking),
                enters: true,
            });
        }
        store.save_tries(attempt, &tries, now).await?;
        self.tries
            .extend(tries.into_iter().map(|own| (own.card, own)));
        if self.sitter.remembers_at_once() {
            self.sitter.remember(&store, recalled).await?;
        }
        if self.is_done() {
            store.hand_in(attempt, now).await?;
        }
        Ok(store.commit().await?)
    }

    async fn progress(&self) -> Result<(u32, u32), Refusal> {
        Ok((self.known(), self.sitter.test().out_of()))
    }

    async fn ending(&self, session: Session) -> Result<Screen, Refusal> {
        let sitter = &self.sitter;
        let lang = sitter.lang();
        let known = progress(lang, self.progress().await?);
        if self.is_done() {
            // A ruling or a dropped question may have been what finished the homework.
            let store = sitter.call.store();
            store.hand_in(sitter.attempt.id, sitter.now()).await?;
            let screen = ending(self, session, lines([known, t!(lang, "mastery-done")]));
            return Ok(screen.with_buttons(outcome::next_step(sitter).await?));
        }
        let deadline = sitter.ends().map(|end| due(lang, end)).unwrap_or_default();
        let body = lines([known, t!(lang, "mastery-pause"), deadline]);
        let again = self.control(Session::learning(session.style).into());
        let more = Button::main(t!(lang, "button-more"), again);
        Ok(ending(self, session, body).with_buttons([more]))
    }
}
