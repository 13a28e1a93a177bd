//! One test, with everyone on the class list and their attempts at it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::card::{Card, Marks, Score, commonest_first};
use crate::feature::class::teacher::Teacher;
use crate::model::AttemptId;
use crate::school::{Attempt, Kind, StudentResult, Test, TestResults};
use crate::store::StoreError;
use crate::store::class::MarkedAnswer;

pub struct Results {
    pub class: TestResults,
    /// The cards that were asked.
    pub cards: Vec<Card>,
    /// The positions of the cards that do not count.
    dropped: HashSet<u32>,
    answers: HashMap<AttemptId, Vec<MarkedAnswer>>,
}

/// How the class did on one card.
pub struct WordResult<'a> {
    pub card: &'a Card,
    pub dropped: bool,
    /// Out of those who were asked it.
    pub score: Score,
    /// Answers short of a full mark and how many gave each, commonest first.
    pub mistakes: Vec<(&'a str, u32)>,
}

impl Results {
    pub async fn load(teacher: &Teacher<'_>, test: &Arc<Test>) -> Result<Self, StoreError> {
        let store = teacher.store();
        let mut cards = store.test_cards(test.id).await?;
        cards.truncate(test.length as usize);
        let class = store.results(&teacher.class, test, teacher.now()).await?;
        let mut answers = HashMap::new();
        for result in &class.students {
            for attempt in result.sitting.attempts() {
                answers.insert(attempt.id, store.answers_of(attempt.id).await?);
            }
        }
        Ok(Self {
            class,
            cards,
            dropped: store.dropped_cards(test.id).await?,
            answers,
        })
    }

    pub fn test(&self) -> &Test {
        &self.class.test
    }

    fn answers_of(&self, attempt: &Attempt) -> &[MarkedAnswer] {
        self.answers.get(&attempt.id).map_or(&[], Vec::as_slice)
    }

    /// Earlier attempts included.
    pub fn answers(&self) -> impl Iterator<Item = (&StudentResult, &Attempt, &MarkedAnswer)> {
        self.class.students.iter().flat_map(move |result| {
            let attempts = result.sitting.attempts();
            attempts.flat_map(move |attempt| {
                self.answers_of(attempt)
                    .iter()
                    .map(move |answer| (result, attempt, answer))
            })
        })
    }

    /// The cards that anyone was asked, by the share of the marks won, lowest first.
    pub fn hardest_first(&self) -> Vec<WordResult<'_>> {
        let mut given: Vec<Vec<&MarkedAnswer>> = vec![Vec::new(); self.cards.len()];
        // A blank on a paper is not stored, but whoever handed it in was asked.
        let mut asked = vec![0; self.cards.len()];
        let mut papers = 0;
        for result in &self.class.students {
            let Some(attempt) = result.counted() else {
                continue;
            };
            let is_paper = self.test().kind == Kind::PagedExam && result.finished.is_some();
            papers += u32::from(is_paper);
            for answer in self.answers_of(attempt) {
                let card = answer.card as usize;
                if let Some(answers) = given.get_mut(card) {
                    answers.push(answer);
                    asked[card] += u32::from(!is_paper);
                }
            }
        }
        let result = |((position, card), (answers, asked)): ((u32, _), (Vec<_>, u32))| WordResult {
            card,
            dropped: self.dropped.contains(&position),
            mistakes: mistakes(&answers),
            score: Score {
                marks: answers.iter().map(|answer| answer.mark).sum(),
                out_of: asked + papers,
            },
        };
        let cards = (0..).zip(&self.cards).zip(given.into_iter().zip(asked));
        let mut words: Vec<WordResult<'_>> = cards.map(result).collect();
        words.retain(|word| word.score.out_of > 0);
        words.sort_by_key(|word| 500 * word.score.marks.0 / word.score.out_of);
        words
    }
}

fn mistakes<'a>(answers: &[&'a MarkedAnswer]) -> Vec<(&'a str, u32)> {
    let wrong = answers.iter().filter(|answer| answer.mark < Marks::RIGHT);
    commonest_first(wrong.map(|answer| answer.typed.as_str()))
}
