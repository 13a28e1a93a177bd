//! When a card comes back, by FSRS.

use chrono::DateTime;
use rs_fsrs::{FSRS, Parameters, Rating, State};
use serde::{Deserialize, Serialize};

use crate::model::Time;

/// What FSRS knows about how well a card is remembered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub due: Time,
    pub stability: f64,
    pub difficulty: f64,
    pub reviews: i32,
    pub lapses: i32,
    pub last_review: Option<Time>,
}

pub fn schedule(memory: Memory, remembered: bool, now: Time) -> Memory {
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
