//! How well one person remembers one card in one direction, and when it comes back.

use chrono::DateTime;
use jiff::tz::TimeZone;
use rs_fsrs::{FSRS, Parameters, Rating, State};
use serde::{Deserialize, Serialize};

use crate::model::{Day, Time};

/// How many more right answers in a row a card needs before it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Needs(pub u8);

impl Needs {
    pub const KNOWN: Self = Self(0);
    /// Right at the first try is enough.
    pub const NEW: Self = Self(1);
    /// One right answer after a miss is too often luck or a fresh glimpse.
    const MISSED: Self = Self(2);

    pub fn after(self, right: bool) -> Self {
        match right {
            true => Self(self.0.saturating_sub(1)),
            false => Self::MISSED,
        }
    }
}

/// It is also stored as JSON, to take an answer back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub needs: Needs,
    /// 0 while the card has only been shown.
    pub answers: u32,
    pub answered: Option<Time>,
    /// A card that is not known is due from its last answer on.
    pub due: Time,

    // What FSRS knows. A review is a day's first answer.
    pub reviewed: Option<Time>,
    /// From that review to the next.
    pub days: i32,
    pub stability: f64,
    pub difficulty: f64,
    pub reviews: i32,
    pub lapses: i32,
}

impl Memory {
    pub fn new(now: Time) -> Self {
        Self {
            needs: Needs::NEW,
            answers: 0,
            answered: None,
            due: now,
            reviewed: None,
            days: 0,
            stability: 0.0,
            difficulty: 0.0,
            reviews: 0,
            lapses: 0,
        }
    }

    /// A known card comes back at the start of a day, so that any hour of that day will do.
    pub fn after(self, right: bool, now: Time, zone: &TimeZone) -> Self {
        let today = Day::at(now, zone);
        let is_first_today = self.reviewed.is_none_or(|at| Day::at(at, zone) < today);
        let memory = match is_first_today {
            true => self.reviewed_at(now, right),
            false => self,
        };
        let needs = self.needs.after(right);
        Self {
            needs,
            answers: self.answers + 1,
            answered: Some(now),
            due: match needs {
                Needs::KNOWN => today.plus(memory.days.max(1)).hour(0, zone),
                _ => now,
            },
            ..memory
        }
    }

    fn reviewed_at(self, now: Time, right: bool) -> Self {
        let moment = |time: Time| DateTime::from_timestamp_millis(time.0).unwrap_or_default();
        let card = rs_fsrs::Card {
            stability: self.stability,
            difficulty: self.difficulty,
            reps: self.reviews,
            lapses: self.lapses,
            state: self.reviewed.map_or(State::New, |_| State::Review),
            last_review: moment(self.reviewed.unwrap_or(now).min(now)),
            ..Default::default()
        };
        // Within a day, a card comes back until it is known. FSRS has only the days to set.
        let scheduler = FSRS::new(Parameters {
            enable_short_term: false,
            ..Parameters::default()
        });
        let rating = if right { Rating::Good } else { Rating::Again };
        let card = scheduler.next(card, moment(now), rating).card;
        Self {
            reviewed: Some(now),
            days: card.scheduled_days.try_into().unwrap_or(i32::MAX),
            stability: card.stability,
            difficulty: card.difficulty,
            reviews: card.reps,
            lapses: card.lapses,
            ..self
        }
    }
}

/// What became of a card that was put before someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// It came with its answer.
    Shown,
    Right,
    Wrong,
    /// The question was dropped, so the answer is to be forgotten.
    Void,
}

impl Recall {
    pub fn of(right: bool) -> Self {
        if right { Self::Right } else { Self::Wrong }
    }
}

/// A memory, with what it takes to mark its last answer again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trace {
    pub memory: Memory,
    /// How it stood before that answer. `None` if that brought the card into the memory.
    pub before: Option<Memory>,
}

/// An answer is known by its time. The last one can be marked again, and an older one changes
/// nothing, so a retry never counts twice. `enters` says whether it may bring a new card in.
pub fn record(
    old: Option<Trace>,
    recall: Recall,
    at: Time,
    enters: bool,
    zone: &TimeZone,
) -> Option<Trace> {
    let untouched = |memory| Trace {
        memory,
        before: None,
    };
    let before = match old {
        None => None,
        Some(_) if recall == Recall::Shown => return old,
        Some(Trace { memory, .. }) if memory.answered < Some(at) && recall != Recall::Void => {
            Some(memory)
        }
        Some(Trace { memory, before })
            if memory.answered == Some(at) && (before.is_some() || memory.answers == 1) =>
        {
            before
        }
        Some(_) => return old,
    };
    let start = before.or(enters.then(|| Memory::new(at)))?;
    match recall {
        Recall::Shown => Some(untouched(start)),
        Recall::Void => before.map(untouched),
        Recall::Right | Recall::Wrong => {
            let memory = start.after(recall == Recall::Right, at, zone);
            Some(Trace { memory, before })
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    const EVENING: Time = Time(1_800_043_200_000);

    fn after(answers: &[bool]) -> Memory {
        let answer = |memory: Memory, &right| memory.after(right, EVENING, &TimeZone::UTC);
        answers.iter().fold(Memory::new(EVENING), answer)
    }

    #[test]
    fn a_card_is_known_at_the_first_try_or_twice_running_after_a_miss() {
        for (answers, is_known) in [
            (&[true][..], true),
            (&[false, true], false),
            (&[false, true, true], true),
            (&[false, true, false, true], false),
            (&[true, false, true], false),
        ] {
            let memory = after(answers);
            assert_eq!(memory.needs == Needs::KNOWN, is_known, "{answers:?}");
            assert_eq!(memory.due > EVENING, is_known, "{answers:?}");
        }
    }

    #[test]
    fn the_last_answer_can_be_marked_again_and_no_answer_counts_twice() {
        let later = EVENING + Duration::from_mins(1);
        let note =
            |old, recall, at| record(old, recall, at, recall == Recall::Wrong, &TimeZone::UTC);
        assert_eq!(note(None, Recall::Right, EVENING), None);
        let missed = note(None, Recall::Wrong, EVENING);
        assert_eq!(note(missed, Recall::Wrong, EVENING), missed);
        assert_eq!(note(missed, Recall::Right, EVENING), None);
        assert_eq!(note(missed, Recall::Void, EVENING), None);
        let slip = note(missed, Recall::Wrong, later);
        assert_eq!(
            note(slip, Recall::Right, later),
            note(missed, Recall::Right, later)
        );
        assert_eq!(note(slip, Recall::Right, EVENING), slip);
    }

    #[test]
    fn only_a_days_first_answer_sets_the_days() {
        let (sure, relearnt) = (after(&[true]), after(&[false, true, true, true, true]));
        assert_eq!((sure.reviews, relearnt.reviews), (1, 1));
        assert_eq!(relearnt.due, EVENING + Duration::from_hours(4));
        assert!(sure.due > relearnt.due);
    }

    #[test]
    fn intervals_grow_while_a_card_is_remembered_and_shrink_when_it_is_not() {
        let mut memory = Memory::new(EVENING);
        let [first, second, third, lapse] = [true, true, true, false].map(|right| {
            memory = memory.after(right, memory.due, &TimeZone::UTC);
            memory.days
        });
        assert!(1 <= first && first < second && second < third);
        assert!(1 <= lapse && lapse < third);
        assert_eq!((memory.reviews, memory.lapses), (4, 1));
    }
}
