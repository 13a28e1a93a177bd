//! One test with every attempt at it.

use std::collections::BTreeMap;

use crate::card::{Answer, Card, CardSummary};
use crate::store::class::Test;
use crate::store::marks::Attempt;

/// All that a teacher can know about one test.
#[derive(Clone, Debug)]
pub struct Report {
    pub test: Test,
    /// The cards that were asked.
    pub cards: Vec<Card>,
    /// By student's name, then by number.
    pub attempts: Vec<Attempt>,
}

impl Report {
    /// One for each student.
    pub fn counted(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(|attempt| attempt.counts)
    }

    /// In a live round, a question that was let pass is simply wrong.
    pub fn is_finished(&self, attempt: &Attempt) -> bool {
        self.test.live || attempt.answers.len() >= self.cards.len()
    }

    /// The cards that anyone answered, by the share who were right, lowest first.
    pub fn hardest_first(&self) -> Vec<(&Card, CardSummary)> {
        let mut by_card: BTreeMap<u32, Vec<&Answer>> = BTreeMap::new();
        for answer in self.counted().flat_map(|attempt| &attempt.answers) {
            by_card.entry(answer.card).or_default().push(answer);
        }
        let mut summaries: Vec<(&Card, CardSummary)> = by_card
            .into_iter()
            .filter_map(|(card, answers)| {
                Some((self.cards.get(card as usize)?, CardSummary::of(answers)))
            })
            .collect();
        summaries.sort_by_key(|(_, summary)| 1000 * summary.right / summary.answered);
        summaries
    }
}
