//! Examples and laws of marking. `PROPTEST_CASES` lengthens the run.

mod decks;
mod doubts;
mod english;
mod meanings;
mod notation;
mod properties;
mod spelling;

use super::{AnswerKey, Marking, Verdict};
use crate::card::{Card, Side};

fn card(prompt: &str, answer: &str) -> Card {
    Card::new(
        Side::from_stored(prompt.into()),
        Side::from_stored(answer.into()),
    )
}

/// The key to a deck of these answers, each with a prompt of its own.
fn key(answers: &[&str]) -> AnswerKey {
    key_in(None, answers)
}

fn key_in(language: Option<&str>, answers: &[&str]) -> AnswerKey {
    let cards = answers
        .iter()
        .zip(1..)
        .map(|(answer, n)| card(&format!("prompt {n}"), answer));
    AnswerKey::new(&cards.collect::<Vec<_>>(), language)
}

/// Checks a table whose rows read `stored => typed | typed != typed | typed`. What comes before
/// `!=` gets the verdict `taken`, and what comes after it is wrong.
#[track_caller]
fn assert_marks(marking: Marking, taken: Verdict, table: &str) {
    assert_marks_in(None, marking, taken, table);
}

#[track_caller]
fn assert_marks_in(language: Option<&str>, marking: Marking, taken: Verdict, table: &str) {
    let mut faults = Vec::new();
    for row in table.lines().filter(|row| !row.trim().is_empty()) {
        let (stored, tries) = row.split_once("=>").unwrap();
        let (right, wrong) = tries.split_once("!=").unwrap_or((tries, ""));
        let key = key_in(language, &[stored.trim()]);
        for (tries, expected) in [(right, taken), (wrong, Verdict::Wrong)] {
            for typed in tries
                .split('|')
                .map(str::trim)
                .filter(|typed| !typed.is_empty())
            {
                let given = key.mark(0, typed, marking);
                if given != expected {
                    faults.push(format!("{typed:?} for {:?} is {given:?}", stored.trim()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{marking:?}:\n{}", faults.join("\n"));
}
