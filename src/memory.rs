//! How well one person remembers one card in one direction, and when it comes back.

use jiff::tz::TimeZone;
use rs_fsrs::{Parameters, Rating};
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

/// Also stored as JSON, to take an answer back.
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
        let memory = match self.reviewed.map(|at| today.0 - Day::at(at, zone).0) {
            Some(..=0) => self,
            days_passed => self.reviewed_after(days_passed, right, now),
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

    /// FSRS-5, by the calendar days that have passed since the last review, if there was one.
    fn reviewed_after(self, days_passed: Option<i32>, right: bool, now: Time) -> Self {
        let fsrs = Parameters::default();
        let rating = if right { Rating::Good } else { Rating::Again };
        let chance =
            days_passed.map(|days| Parameters::forgetting_curve(days.into(), self.stability));
        let stability = match chance {
            None => fsrs.init_stability(rating),
            Some(chance) if right => {
                fsrs.next_recall_stability(self.difficulty, self.stability, chance, rating)
            }
            Some(chance) => fsrs.next_forget_stability(self.difficulty, self.stability, chance),
        };
        Self {
            reviewed: Some(now),
            days: fsrs.next_interval(stability, 0) as i32,
            stability,
            difficulty: match days_passed {
                None => fsrs.init_difficulty(rating),
                Some(_) => fsrs.next_difficulty(self.difficulty, rating),
            },
            reviews: self.reviews + 1,
            lapses: self.lapses + i32::from(days_passed.is_some() && !right),
            ..self
        }
    }
}

/// What became of a card that was put before someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// The card came with its answer.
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
    /// The memory before the last answer. `None` if that answer brought the card in.
    pub before: Option<Memory>,
}

/// An answer is known by its time. The last one can be marked again, and an older one changes
/// nothing, so a retry never counts twice. With `enters`, the answer may bring a new card in.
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
        let sure = after(&[true]);
        let relearnt = after(&[false, true, true, true, true]);
        assert_eq!((sure.reviews, relearnt.reviews), (1, 1));
        assert_eq!(relearnt.due, EVENING + Duration::from_hours(4));
        assert!(sure.due > relearnt.due);
    }

    /// The days since the last review and the answer, and then the stability, difficulty and
    /// interval that `fsrs` 3.1.0 from PyPI gives, with its learning steps passed over.
    type Review = (i32, bool, f64, f64, i32);

    const REFERENCE: [&[Review]; 4] = [
        &[
            (0, true, 3.1262, 5.3146, 3),
            (3, true, 11.3884, 5.2670, 11),
            (11, true, 36.3937, 5.2206, 36),
            (35, true, 103.4568, 5.1753, 103),
        ],
        &[
            (0, false, 0.4072, 7.2102, 1),
            (1, true, 2.6052, 7.1183, 3),
            (3, true, 8.3000, 7.0286, 8),
            (7, false, 1.8735, 9.0213, 2),
            (2, true, 3.9265, 8.8870, 4),
        ],
        &[
            (0, false, 0.4072, 7.2102, 1),
            (1, false, 0.2749, 9.1987, 1),
            (1, false, 0.2157, 10.0000, 1),
            (1, true, 0.7598, 9.8428, 1),
            (5, true, 3.0561, 9.6893, 3),
        ],
        &[
            (0, true, 3.1262, 5.3146, 3),
            (40, true, 57.0061, 5.2670, 57),
            (1, true, 58.9643, 5.2206, 59),
            (200, false, 7.0475, 7.2556, 7),
        ],
    ];

    #[test]
    fn schedules_agree_with_the_reference_at_any_hour_of_the_day() {
        let zone = TimeZone::get("Europe/Helsinki").unwrap();
        for schedule in REFERENCE {
            for hours in [[23, 0], [0, 23], [18, 17]] {
                let mut day = Day::at(EVENING, &zone);
                let mut memory = Memory::new(EVENING);
                for (review, hour) in schedule.iter().zip(hours.into_iter().cycle()) {
                    let &(gap, right, stability, difficulty, days) = review;
                    day = day.plus(gap);
                    memory = memory.after(right, day.hour(hour, &zone), &zone);
                    assert!(
                        (memory.stability - stability).abs() < 1e-4
                            && (memory.difficulty - difficulty).abs() < 1e-4
                            && memory.days == days,
                        "{memory:?} at {hour}:00 is not {review:?}"
                    );
                }
            }
        }
    }
}
