//! "Update tests", which carries a deck's corrections into the tests that were set on it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::saving::OwnDeck;
use super::{Call, State};
use crate::card::marking::Marking;
use crate::card::{Card, Commas, Deck, DeckRef, LoadedDeck, Paper};
use crate::command::{Handler, Show};
use crate::model::{DeckId, Player, Refusal, Time, control};
use crate::offload;
use crate::render::text::{channel, dotted, label, paragraphs};
use crate::render::wording::t;
use crate::render::{Body, Button, Screen, Tone};
use crate::school::{Change, Kind, Role, Test, Topic, Via};
use crate::service::library::Use;
use crate::service::regrade::MarksBefore;
use crate::store::class::GivenAnswer;

/// How long after it was given an answer may reach the disk.
const LATENESS: Duration = Duration::from_mins(1);

/// Adds the button to a screen, if a test of the caller's has an older version of a card.
pub async fn offer(call: &Call, mut screen: Screen, deck: &OwnDeck) -> Result<Screen, Refusal> {
    let (lang, Outdated { own, others }) = (call.lang(), Outdated::find(call, deck.id).await?);
    let note = match (own.len(), others) {
        (0, 0) => return Ok(screen),
        (0, count) => t!(lang, "deck-tests-of-colleagues", count = count),
        (count, _) => t!(lang, "deck-tests-outdated", count = count),
    };
    screen.body = paragraphs([screen.body, note]);
    let update = Button::main(t!(lang, "button-update-tests"), UpdateTests(deck.id));
    Ok(screen.with_buttons((!own.is_empty()).then_some(update)))
}

control! { name: "deck-update-tests"; pub struct UpdateTests(DeckId); }

impl Handler<State> for UpdateTests {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, Outdated { own, others }) = (call.lang(), Outdated::find(call, self.0).await?);
        let mut rows = Vec::new();
        for correction in own {
            let (test, cards) = (Arc::clone(&correction.test), correction.cards.len());
            let marks = correction.apply(call).await?;
            let row = t!(
                lang,
                "deck-test-updated",
                test = label(&test.name),
                cards = cards,
                marks = marks
            );
            rows.push(dotted([row, channel(test.channel)]));
        }
        let left = (others > 0).then(|| t!(lang, "deck-tests-of-colleagues", count = others));
        if rows.is_empty() {
            return Ok(
                Screen::remark(left.unwrap_or_else(|| t!(lang, "deck-tests-current"))).into(),
            );
        }
        let body = Body::new(lang).list(rows).text(left);
        Ok(Screen::new(Tone::Good, t!(lang, "deck-tests-updated"), body.finish()).into())
    }
}

/// The tests whose copies have fallen behind their deck. A live round that is running is left alone.
#[derive(Default)]
struct Outdated {
    own: Vec<Correction>,
    /// How many are in classes that the caller does not teach.
    others: usize,
}

impl Outdated {
    async fn find(call: &Call, deck: DeckId) -> Result<Self, Refusal> {
        let (caller, library, mut found) = (&call.caller, &call.services.library, Self::default());
        for test in call.store().tests_on(deck).await?.into_iter().rev() {
            let deck = library
                .deck(caller, &DeckRef::Saved(deck), Use::Manage, test.reversed)
                .await?;
            let copies = call.store().test_cards(test.id).await?;
            let cards = offload::run(move || corrected(&copies, &deck)).await;
            if cards.is_empty() || test.kind == Kind::Live && test.closed.is_none() {
                continue;
            }
            let class = call
                .store()
                .class(test.class)
                .await?
                .ok_or(Refusal::Stale)?;
            let member = class.member(&caller.player);
            let is_theirs = member.role == Role::Teacher || test.channel == caller.place.channel;
            match class.admit(caller, Via::Other) {
                Ok(()) if is_theirs => found.own.push(Correction {
                    test,
                    cards,
                    author: member.player(),
                }),
                _ => found.others += 1,
            }
        }
        Ok(found)
    }
}

/// The deck's versions of those of a test's cards that differ, by their positions in the test.
fn corrected(copies: &[Card], deck: &LoadedDeck) -> Vec<(u32, Card)> {
    let positions: HashMap<_, usize> = deck.cards().iter().map(|card| card.id).zip(0..).collect();
    let correct = |(place, copy): (u32, &Card)| {
        let position = *positions.get(&copy.id)?;
        let card = &deck.cards()[position];
        // Commas that were inferred when the test was set are no difference.
        let has_other_commas = ![Commas::Inferred, copy.commas].contains(&card.commas)
            && card.answer.stored().contains([',', '、', '，', '،']);
        let differs =
            (&card.prompt, &card.answer) != (&copy.prompt, &copy.answer) || has_other_commas;
        (differs && copy.is_version_of(card)).then(|| (place, deck.standalone(position)))
    };
    (0..).zip(copies).filter_map(correct).collect()
}

struct Correction {
    test: Arc<Test>,
    cards: Vec<(u32, Card)>,
    author: Player,
}

impl Correction {
    /// Rulings stand. Returns how many marks have changed.
    async fn apply(self, call: &Call) -> Result<usize, Refusal> {
        let (test, now) = (&self.test, call.caller.at);
        let (old, cards) = (
            call.services.library.test_deck(test).await?,
            self.cards.clone(),
        );
        let positions = Vec::from_iter(cards.iter().map(|&(position, _)| position));
        let marker = Marker {
            test: Arc::clone(test),
            new: Arc::clone(&old),
            old,
        };
        let marker = Arc::new(offload::run(move || marker.with_cards(cards)).await);
        // Most of the marking is done before the transaction, which every other write waits for.
        let mut flips = marker
            .flips(
                call.store()
                    .given_answers(test, &positions, Time(0))
                    .await?,
            )
            .await;
        let store = call.store().begin().await?;
        if store
            .test(test.id)
            .await?
            .is_none_or(|current| current.revision != test.revision)
        {
            return Err(Refusal::Stale);
        }
        flips.extend(
            marker
                .flips(
                    store
                        .given_answers(test, &positions, now - LATENESS)
                        .await?,
                )
                .await,
        );
        let before =
            MarksBefore::take(&store, test, flips.iter().map(|flip| flip.card).collect()).await?;
        store.replace_test_cards(test.id, &self.cards).await?;
        store.remark(&flips).await?;
        let marks = before
            .settle(&call.services, &store, test, &marker.new)
            .await?;
        let text = |card: &Card| format!("{} → {}", card.prompt, card.answer);
        let line = |(position, card): &(u32, Card)| {
            Change::new(
                Topic::Card,
                &text(&marker.old.cards()[*position as usize]),
                &text(card),
            )
            .in_test(test.id)
        };
        let asked = self
            .cards
            .iter()
            .filter(|(position, _)| *position < test.length);
        let changed = marks.len();
        store.note_name(test.space, &call.caller.player).await?;
        store
            .record(
                test.class,
                Some(&self.author),
                now,
                &Vec::from_iter(asked.map(line).chain(marks)),
            )
            .await?;
        store.commit().await?;
        Ok(changed)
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
    fn with_cards(self, corrections: Vec<(u32, Card)>) -> Self {
        let mut deck = Deck::clone(&self.old.deck);
        for (position, card) in corrections {
            deck.cards[position as usize] = card;
        }
        Self {
            new: Arc::new(LoadedDeck::new(self.test.name.clone(), deck)),
            ..self
        }
    }

    /// Those whose automatic mark changes, each with its new one.
    async fn flips(self: &Arc<Self>, mut answers: Vec<GivenAnswer>) -> Vec<GivenAnswer> {
        let marker = Arc::clone(self);
        offload::run_urgent(move || {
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

    /// Releases before 1.2 did not note it, and there it is the one that explains the mark.
    fn marking_of(&self, answer: &GivenAnswer) -> Marking {
        let explains = |&marking: &Marking| {
            self.old
                .key
                .mark(answer.card as usize, &answer.typed, marking)
                .is_right()
                == answer.correct
        };
        let likely = || {
            [
                self.test.marking,
                Marking::Standard,
                Marking::Lenient,
                Marking::Strict,
            ]
            .into_iter()
            .find(explains)
        };
        answer.marking.or_else(likely).unwrap_or(self.test.marking)
    }

    fn is_right(&self, answer: &GivenAnswer, marking: Marking) -> bool {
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
        let choices = Paper {
            deck: Arc::clone(&self.old),
            questions,
        }
        .choices(0)
        .into_iter();
        choices
            .map(|card| self.old.cards()[card].answer.to_string())
            .collect()
    }
}
