//! `/review`: missed cards come back at growing intervals, scheduled by FSRS.

use chrono::DateTime;
use rs_fsrs::{FSRS, Parameters, Rating, State};

use crate::card::marking::{Marking, Verdict, mark};
use crate::game::quiz::Given;
use crate::model::personal::{Memory, ReviewCard};
use crate::model::{Caller, Refusal, ReviewId, Time};
use crate::render::Screen;
use crate::store::Store;
use crate::view::personal as screens;

pub async fn begin(store: &Store, caller: &Caller) -> Result<Screen, Refusal> {
    let queue = store.review_queue(caller.player.id, caller.at).await?;
    Ok(screens::review(caller.lang, None, &queue))
}

pub async fn export(store: &Store, caller: &Caller) -> Result<Screen, Refusal> {
    Ok(screens::review_export(
        caller.lang,
        store.review_cards(caller.player.id).await?,
    ))
}

/// The card that a button asks, unless it has been answered since.
pub async fn find(
    store: &Store,
    caller: &Caller,
    id: ReviewId,
    reviews: i32,
) -> Result<ReviewCard, Refusal> {
    let card = store.review_card(caller.player.id, id).await?;
    card.filter(|card| card.memory.reviews == reviews)
        .ok_or(Refusal::Stale)
}

pub async fn answer(
    store: &Store,
    caller: &Caller,
    asked: &ReviewCard,
    given: Given<'_>,
) -> Result<Screen, Refusal> {
    let verdict = match given {
        Given::Typed(text) => {
            let namesakes = store
                .review_cards_like(caller.player.id, &asked.card)
                .await?;
            mark(text, &asked.card, &namesakes, Marking::Standard)
        }
        Given::Chose(_) | Given::Skipped => Verdict::Wrong,
    };
    if !store
        .reschedule(asked, schedule(asked.memory, verdict.is_right(), caller.at))
        .await?
    {
        return Err(Refusal::Stale);
    }
    let queue = store.review_queue(caller.player.id, caller.at).await?;
    Ok(screens::review(
        caller.lang,
        Some((&asked.card, verdict)),
        &queue,
    ))
}

fn schedule(memory: Memory, remembered: bool, now: Time) -> Memory {
    let moment = |time: Time| DateTime::from_timestamp_millis(time.0).unwrap_or_default();
    let card = rs_fsrs::Card {
        due: moment(memory.due),
        stability: memory.stability,
        difficulty: memory.difficulty,
        reps: memory.reviews,
        lapses: memory.lapses,
        state: if memory.last_review.is_some() {
            State::Review
        } else {
            State::New
        },
        last_review: moment(memory.last_review.unwrap_or(now).min(now)),
        ..Default::default()
    };
    // Nobody returns to a chat command within minutes, so every interval is whole days.
    let scheduler = FSRS::new(Parameters {
        enable_short_term: false,
        ..Parameters::default()
    });
    let rating = if remembered {
        Rating::Good
    } else {
        Rating::Again
    };
    let card = scheduler.next(card, moment(now), rating).card;
    Memory {
        due: Time(card.due.timestamp_millis()),
        stability: card.stability,
        difficulty: card.difficulty,
        reviews: card.reps,
        lapses: card.lapses,
        last_review: Some(now),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_grow_while_a_card_is_remembered_and_shrink_when_it_is_not() {
        let mut memory = Memory {
            due: Time(1_800_000_000_000),
            stability: 0.0,
            difficulty: 0.0,
            reviews: 0,
            lapses: 0,
            last_review: None,
        };
        let [first, second, third, lapse] = [true, true, true, false].map(|remembered| {
            let now = memory.due;
            memory = schedule(memory, remembered, now);
            memory.due.since(now).as_secs() / 86_400
        });
        assert!(1 <= first && first < second && second < third);
        assert!(1 <= lapse && lapse < third);
        assert_eq!((memory.reviews, memory.lapses), (4, 1));
    }
}
