//! "Update tests", which carries a deck's corrections into this channel's tests on it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::saving::OwnDeck;
use super::{Call, State};
use crate::card::marking::AnswerKey;
use crate::card::{Card, DeckRef, LoadedDeck};
use crate::command::{Handler, Show};
use crate::model::{Control, DeckId, Refusal};
use crate::offload;
use crate::render::text::{fitted, label, paragraphs};
use crate::render::wording::t;
use crate::render::{Button, Screen, Tone};
use crate::service::library::Use;
use crate::store::decks::OutdatedTest;

/// Adds the button to a screen, if some test of this channel has an older version of a card.
pub async fn offer(call: &Call, mut screen: Screen, deck: &OwnDeck) -> Result<Screen, Refusal> {
    let count = call
        .store()
        .outdated_tests(call.caller.place.channel, deck.id)
        .await?
        .len();
    if count == 0 {
        return Ok(screen);
    }
    let lang = call.lang();
    screen.body = paragraphs([screen.body, t!(lang, "deck-tests-outdated", count = count)]);
    Ok(screen.with_buttons([Button::main(
        t!(lang, "button-update-tests"),
        UpdateTests(deck.id),
    )]))
}

#[derive(Serialize, Deserialize)]
pub struct UpdateTests(DeckId);

impl Control for UpdateTests {
    const NAME: &str = "deck-update-tests";
}

impl Handler<State> for UpdateTests {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, store, library) = (call.lang(), call.store(), &call.services.library);
        let mut rows = Vec::new();
        for outdated in store
            .outdated_tests(call.caller.place.channel, self.0)
            .await?
        {
            let OutdatedTest {
                id,
                name,
                reversed,
                positions,
            } = outdated;
            let deck = library
                .deck(&call.caller, &DeckRef::Saved(self.0), Use::Manage, reversed)
                .await?;
            let copies = store.test_cards(id).await?;
            let (changes, key) = offload::run(move || corrected(copies, &positions, &deck)).await;
            let cards = changes.len();
            let is_right = move |position: u32, typed: &str, marking| {
                key.mark(position as usize, typed, marking).is_right()
            };
            let marks = store.correct_test_cards(id, changes, is_right).await?;
            rows.push(t!(
                lang,
                "deck-test-updated",
                test = label(&name),
                cards = cards,
                marks = marks
            ));
        }
        if rows.is_empty() {
            return Ok(Screen::remark(t!(lang, "deck-tests-current")).into());
        }
        Ok(Screen::new(
            Tone::Good,
            t!(lang, "deck-tests-updated"),
            fitted(lang, rows, 3000),
        )
        .into())
    }
}

/// The deck's versions of a test's cards at `places`, and the test's key once it has them.
fn corrected(
    mut copies: Vec<Card>,
    places: &[u32],
    deck: &LoadedDeck,
) -> (Vec<(u32, Card)>, AnswerKey) {
    let positions: HashMap<_, usize> = deck.cards().iter().map(|card| card.id).zip(0..).collect();
    let correct = |&place: &u32| {
        let copy = copies.get_mut(place as usize)?;
        *copy = deck.standalone(*positions.get(&copy.id)?);
        Some((place, copy.clone()))
    };
    let changes = places.iter().filter_map(correct).collect();
    (changes, AnswerKey::new(&copies, deck.language()))
}
