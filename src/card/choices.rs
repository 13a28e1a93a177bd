//! The answer buttons of a question.

use std::collections::HashSet;

use super::{LoadedDeck, shuffled};

const MAX_CHOICES: usize = 4;
/// How many different answers are looked through for wrong choices.
const CANDIDATES: usize = 48;

impl LoadedDeck {
    /// Whether a question can have a wrong choice at all.
    pub fn has_choices(&self) -> bool {
        let answers = self.cards().iter().map(|card| card.answer.stored());
        let mut answers = answers.filter(|answer| !answer.is_empty());
        answers
            .next()
            .is_some_and(|first| answers.any(|other| other != first))
    }

    /// The card at `asked`, after other cards. No two of their answers mean the same.
    pub(super) fn choices(&self, asked: usize, seed: u64) -> Vec<usize> {
        let answer = |position: usize| self.cards()[position].answer.stored();
        let mut spellings = HashSet::from(["", answer(asked)]);
        let others = shuffled(0..self.cards().len(), seed);
        let others = others.filter(|&other| spellings.insert(answer(other)));
        let mut offered = vec![asked];
        for other in others.take(CANDIDATES) {
            if !offered.iter().any(|&one| self.key.overlap(one, other)) {
                offered.push(other);
            }
            if offered.len() == MAX_CHOICES {
                break;
            }
        }
        offered.rotate_left(1);
        offered
    }

    /// The first of `candidates` whose answer a button with this label shows.
    pub(super) fn find_labelled(
        &self,
        label: &str,
        candidates: impl Iterator<Item = usize> + Clone,
    ) -> Option<usize> {
        let answer = |card: usize| self.key.main_answer(card);
        let exact = candidates.clone().find(|&card| answer(card) == label);
        // A long answer stands after its letter, and may be cut short.
        let (_, long) = label.split_once(": ").unwrap_or_default();
        let shows = |answer: String| match long.strip_suffix('…') {
            Some(start) => answer.starts_with(start),
            None => !long.is_empty() && answer == long,
        };
        exact.or_else(|| candidates.into_iter().find(|&card| shows(answer(card))))
    }
}
