//! Finds the tests whose cards have been corrected in their deck since they were set.

use std::collections::HashMap;
use std::sync::Arc;

use super::Services;
use super::library::Use;
use crate::card::{Card, Commas, DeckRef, LoadedDeck};
use crate::model::{Caller, DeckId, Refusal};
use crate::offload;
use crate::school::{Kind, Role, Test, Via};

/// A live round that is running is left alone.
#[derive(Default)]
pub struct Outdated {
    /// Oldest first.
    pub own: Vec<Correction>,
    /// How many such tests are in classes that the caller does not teach.
    pub others: usize,
}

pub struct Correction {
    pub test: Arc<Test>,
    /// The deck's versions, by their positions in the test.
    pub cards: Vec<(u32, Card)>,
}

impl Services {
    pub async fn outdated(&self, caller: &Caller, deck: DeckId) -> Result<Outdated, Refusal> {
        let saved = DeckRef::Saved(deck);
        let mut found = Outdated::default();
        for test in self.store.tests_on(deck).await?.into_iter().rev() {
            let deck = self
                .library
                .deck(caller, &saved, Use::Manage, test.deck.reversed);
            let deck = deck.await?;
            let copies = self.store.test_cards(test.id).await?;
            let cards = offload::run(move || corrected(&copies, &deck)).await;
            if cards.is_empty() || test.kind == Kind::Live && test.closed.is_none() {
                continue;
            }
            let class = self.store.class(test.class).await?.ok_or(Refusal::Stale)?;
            // Manage Server alone must not change the marks of every class in the server.
            let is_theirs = class.member(&caller.player).role == Role::Teacher
                || test.channel == caller.place.channel;
            match class.admit(caller, Via::Other) {
                Ok(()) if is_theirs => found.own.push(Correction { test, cards }),
                _ => found.others += 1,
            }
        }
        Ok(found)
    }
}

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
