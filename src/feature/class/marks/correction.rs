//! "Update tests", which carries a deck's corrections into the tests that were set on it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use crate::card::marking::Marking;
use crate::card::{Card, Deck, LoadedDeck, Paper};
use crate::command::{Call, Handler, Show};
use crate::feature::class::action::Action;
use crate::feature::class::naming::{named, real_name};
use crate::feature::class::teacher::{ClassRef, Teacher};
use crate::feature::confirm::Question;
use crate::model::{DeckId, Refusal, Time, control};
use crate::offload;
use crate::render::text::{channel, dotted};
use crate::render::wording::t;
use crate::render::{Body, Button, Screen, Tone};
use crate::school::{Change, Test, Topic, UpdateTests, Via};
use crate::service::outdated::{Correction, Outdated};
use crate::service::regrade::MarksBefore;
use crate::store::class::MarkedAnswer;

/// How long an answer may take to reach the disk.
const LATENESS: Duration = Duration::from_mins(1);

impl Handler for UpdateTests {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        update_tests(call, self.0, false).await
    }
}

control! {
    name: "keep-marks";
    /// "Keep their marks": updates the tests, and lowers no answer that has been given.
    pub struct KeepMarks(DeckId);
}

impl Handler for KeepMarks {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        update_tests(call, self.0, true).await
    }
}

async fn update_tests(call: &Call, deck: DeckId, keeps_marks: bool) -> Result<Show, Refusal> {
    let lang = call.lang();
    let Outdated { own, others } = call.services.outdated(&call.caller, deck).await?;
    let left = (others > 0).then(|| t!(lang, "deck-tests-of-colleagues", count = others));
    let Some(first) = own.first() else {
        return Ok(Screen::untitled(left.unwrap_or_else(|| t!(lang, "deck-tests-current"))).into());
    };
    let teacher = Teacher::admit(call, ClassRef::Class(first.test.class), Via::Other).await?;
    let mut updates = Vec::new();
    for correction in own {
        updates.push(Update::prepare(call, correction).await?);
    }
    let action = Action::begin(&teacher).await?;
    let mut rows = Vec::new();
    let mut losers = Vec::new();
    for update in updates {
        let test = Arc::clone(&update.marker.test);
        let cards = update.cards.len();
        let changes = update.apply(call, &action, keeps_marks).await?;
        let name = named(lang, &test);
        let row = t!(
            lang,
            "deck-test-updated",
            test = name.as_str(),
            cards = cards,
            marks = changes.len()
        );
        rows.push(dotted([row, channel(test.channel)]));
        let lowered = changes.iter().filter(|change| change.lowers_a_mark());
        let lowered: HashSet<_> = lowered.filter_map(|change| change.student).collect();
        let class = action.class(test.class).await?.ok_or(Refusal::Stale)?;
        let students = class
            .members
            .iter()
            .filter(|member| lowered.contains(&member.id));
        losers.extend(
            students.map(|student| dotted([format!("• {}", real_name(student)), name.clone()])),
        );
    }
    if !losers.is_empty() {
        let text = Body::new(lang)
            .headed(t!(lang, "update-lowers"), losers)
            .finish();
        let lower = Button::danger(t!(lang, "button-lower-marks"), UpdateTests(deck));
        let keep = Button::main(t!(lang, "button-keep-marks"), KeepMarks(deck));
        let question = Question::new(t!(lang, "button-update-tests"), text, lower).after(keep);
        if let Some(ask) = question.unless_agreed(call) {
            return Ok(ask);
        }
    }
    action.commit().await?;
    let body = Body::new(lang).list(rows).text(left);
    Ok(Screen::new(Tone::Good, t!(lang, "deck-tests-updated"), body.finish()).into())
}

/// One test's correction, with the marking that can be done before every other write has to wait.
struct Update {
    cards: Vec<(u32, Card)>,
    positions: Vec<u32>,
    marker: Arc<Marker>,
    flips: Vec<MarkedAnswer>,
}

impl Update {
    async fn prepare(call: &Call, Correction { test, cards }: Correction) -> Result<Self, Refusal> {
        let positions = Vec::from_iter(cards.iter().map(|&(position, _)| position));
        let answers = call
            .store()
            .answers_to(test.id, &positions, Time(0))
            .await?;
        let old = call.services.library.test_deck(&test).await?;
        let corrections = cards.clone();
        let marker = Arc::new(offload::run(move || Marker::new(test, old, corrections)).await);
        let flips = marker.flips(answers).await;
        Ok(Self {
            cards,
            positions,
            marker,
            flips,
        })
    }

    /// Rulings stand. Returns a change for each mark that has moved.
    async fn apply(
        mut self,
        call: &Call,
        action: &Action<'_>,
        keeps_marks: bool,
    ) -> Result<Vec<Change>, Refusal> {
        let Marker { test, old, new } = &*self.marker;
        let current = action.test(test.id).await?;
        if current.is_none_or(|current| current.revision != test.revision) {
            return Err(Refusal::Stale);
        }
        let late = action
            .answers_to(test.id, &self.positions, call.caller.at - LATENESS)
            .await?;
        self.flips.extend(self.marker.flips(late).await);
        self.flips.retain(|flip| flip.correct || !keeps_marks);
        let flipped = self.flips.iter().map(|flip| flip.card).collect();
        let before = MarksBefore::take(action, test, flipped).await?;
        action.replace_test_cards(test.id, &self.cards).await?;
        action.set_automatic_marks(&self.flips).await?;
        let marks = before.settle(&call.services, action, test, new).await?;
        let text = |card: &Card| format!("{} → {}", card.prompt, card.answer);
        let line = |(position, card): &(u32, Card)| {
            let before = text(&old.cards()[*position as usize]);
            Change::new(Topic::Card, &before, &text(card)).in_test(test.id)
        };
        let asked = self
            .cards
            .iter()
            .filter(|(position, _)| *position < test.length);
        action
            .log(test.class, &Vec::from_iter(asked.map(line)))
            .await?;
        action.log(test.class, &marks).await.map(|()| marks)
    }
}

/// Marks a test's answers again, by its corrected cards.
struct Marker {
    test: Arc<Test>,
    old: Arc<LoadedDeck>,
    new: Arc<LoadedDeck>,
}

impl Marker {
    /// Slow for a large test.
    fn new(test: Arc<Test>, old: Arc<LoadedDeck>, corrections: Vec<(u32, Card)>) -> Self {
        let mut deck = Deck::clone(&old.deck);
        for (position, card) in corrections {
            deck.cards[position as usize] = card;
        }
        let new = Arc::new(LoadedDeck::new(test.name.clone(), deck));
        Self { test, old, new }
    }

    /// The answers whose automatic mark changes, each with its new mark.
    async fn flips(self: &Arc<Self>, mut answers: Vec<MarkedAnswer>) -> Vec<MarkedAnswer> {
        let marker = Arc::clone(self);
        offload::run_urgent(move || {
            answers.retain(|answer| !answer.typed.is_empty());
            let mut verdicts = HashMap::new();
            answers.retain_mut(|answer| {
                let marking = marker.marking_of(answer);
                answer.marking = Some(marking);
                let likeness = (
                    answer.card,
                    answer.typed.clone(),
                    marking as u8,
                    answer.correct,
                );
                let right = *verdicts
                    .entry(likeness)
                    .or_insert_with(|| marker.is_right(answer, marking));
                std::mem::replace(&mut answer.correct, right) != right
            });
            answers
        })
        .await
    }

    /// Where no marking is stored with an answer, the marking that explains its mark.
    fn marking_of(&self, answer: &MarkedAnswer) -> Marking {
        let explains = |&marking: &Marking| {
            let card = answer.card as usize;
            self.old.key.mark(card, &answer.typed, marking).is_right() == answer.correct
        };
        let others = [Marking::Standard, Marking::Lenient, Marking::Strict];
        let likely = || [self.test.marking].into_iter().chain(others).find(explains);
        answer.marking.or_else(likely).unwrap_or(self.test.marking)
    }

    fn is_right(&self, answer: &MarkedAnswer, marking: Marking) -> bool {
        let card = answer.card as usize;
        let accepts = |text: &str| {
            text == self.new.cards()[card].answer.to_string()
                || self.new.key.mark(card, text, marking).is_right()
        };
        // Where the corrected answer was not on offer, the old one was the best that could be pressed.
        let was_best = || self.offered(answer.card).iter().all(|text| !accepts(text));
        accepts(&answer.typed) || self.test.choices && answer.correct && was_best()
    }

    fn offered(&self, card: u32) -> Vec<String> {
        let questions = self.test.questions([card].into(), 0);
        let deck = Arc::clone(&self.old);
        let choices = Paper { deck, questions }.choices(0).into_iter();
        choices
            .map(|card| self.old.cards()[card].answer.to_string())
            .collect()
    }
}
