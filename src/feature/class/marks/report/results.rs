//! One test, with everyone on the class list and their attempts at it.

use std::collections::{HashMap, HashSet};

use crate::card::{Card, MarkedAnswer, Marks, Score, commonest_first};
use crate::model::{Time, UserId};
use crate::store::class::Test;
use crate::store::marks::{Attempt, Student};
use crate::store::{Store, StoreError};

pub struct Results {
    pub test: Test,
    /// The cards that were asked.
    pub cards: Vec<Card>,
    /// The positions of those that do not count.
    pub dropped: HashSet<u32>,
    /// By name.
    pub students: Vec<StudentResult>,
}

pub struct StudentResult {
    pub student: Student,
    /// Oldest first.
    pub attempts: Vec<Attempt>,
}

impl StudentResult {
    /// `None` if they were absent.
    pub fn counted(&self) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.counts)
    }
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
    pub async fn load(store: &Store, test: Test, now: Time) -> Result<Self, StoreError> {
        let mut cards = store.test_cards(test.id).await?;
        cards.truncate(test.length as usize);
        let rulings = store.rulings(test.id, None).await?;
        let drops = rulings.iter().filter(|ruling| ruling.mark.is_none());
        let dropped = drops.map(|ruling| ruling.subject.card).collect();
        let roster = store.roster(test.channel).await?;
        let mut attempts: HashMap<UserId, Vec<Attempt>> = HashMap::new();
        for attempt in store.attempts(test.id, now).await? {
            attempts.entry(attempt.student).or_default().push(attempt);
        }
        let result = |student: Student| StudentResult {
            attempts: attempts.remove(&student.id).unwrap_or_default(),
            student,
        };
        Ok(Self {
            students: roster.into_iter().map(result).collect(),
            test,
            cards,
            dropped,
        })
    }

    pub fn out_of(&self) -> u32 {
        self.test.length.saturating_sub(self.dropped.len() as u32)
    }

    pub fn score(&self, attempt: &Attempt) -> Score {
        let counting = attempt.answers.iter().filter(|answer| !answer.dropped);
        Score {
            marks: counting.map(|answer| answer.mark).sum(),
            out_of: self.out_of(),
        }
    }

    /// One for each student who was not absent.
    pub fn counted(&self) -> impl Iterator<Item = (&Student, &Attempt)> {
        let results = self.students.iter();
        results.filter_map(|result| Some((&result.student, result.counted()?)))
    }

    /// Earlier attempts included.
    pub fn answers(&self) -> impl Iterator<Item = (&Student, &Attempt, &MarkedAnswer)> {
        self.students.iter().flat_map(|result| {
            result.attempts.iter().flat_map(move |attempt| {
                let answers = attempt.answers.iter();
                answers.map(move |answer| (&result.student, attempt, answer))
            })
        })
    }

    /// The cards that anyone was asked, by the share of the marks won, lowest first.
    pub fn hardest_first(&self) -> Vec<WordResult<'_>> {
        let mut given: Vec<Vec<&MarkedAnswer>> = vec![Vec::new(); self.cards.len()];
        // A blank on a paper is not stored, but whoever handed it in was asked.
        let mut asked = vec![0; self.cards.len()];
        let mut papers = 0;
        for (_, attempt) in self.counted() {
            let is_paper = self.test.paged && attempt.finished.is_some();
            papers += u32::from(is_paper);
            for answer in &attempt.answers {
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
