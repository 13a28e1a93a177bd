//! Which cards are asked, in what order, with which choices, and how an answer is marked.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::marking::{Marking, Verdict};
use super::{Card, LoadedDeck, shuffled};

/// How a deck's cards are to be asked. It travels in button ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuizOptions {
    pub shuffle: bool,
    pub reverse: bool,
    pub choices: bool,
    pub marking: Marking,
    pub count: Option<u16>,
    /// Dictation: the answer is spoken, and typed.
    #[serde(default)]
    pub listen: bool,
}

/// Questions on a deck. It stays small, however large the deck.
#[derive(Clone, Debug)]
pub struct Paper {
    pub deck: Arc<LoadedDeck>,
    pub questions: Questions,
}

/// All of a paper but its deck. It is stored with a suspended quiz.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Questions {
    pub order: Order,
    pub length: usize,
    pub marking: Marking,
    pub choices: bool,
    pub listen: bool,
    /// Picks the wrong choices. A whole class shares it, or the answer would be the one in common.
    pub seed: u64,
    /// Orders the choices, for each student in their own way.
    pub own_seed: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Order {
    /// The cards that can be asked, as the deck has them.
    Deck,
    /// The same, shuffled by this seed.
    Shuffled(u64),
    /// The cards at these positions.
    Listed(Arc<[u32]>),
}

#[derive(Clone, Copy, Debug)]
pub enum Given<'a> {
    Typed(&'a str),
    /// A button's place in its row, and its label.
    Chose(u8, &'a str),
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked {
    /// What was typed or chosen. Empty for a skip.
    pub text: String,
    pub verdict: Verdict,
}

impl Paper {
    /// Asks from the cards at `only`, or else from the whole deck. It may come out empty.
    pub fn new(
        deck: Arc<LoadedDeck>,
        only: Option<&[u32]>,
        options: QuizOptions,
        seed: u64,
    ) -> Self {
        let order = match (only, options.shuffle) {
            (None, false) => Order::Deck,
            (None, true) => Order::Shuffled(seed),
            (Some(only), false) => Order::Listed(only.into()),
            (Some(only), true) => Order::Listed(shuffled(only.iter().copied(), seed).collect()),
        };
        let askable = only.map_or_else(|| askable(&deck, options.listen).count(), <[u32]>::len);
        let questions = Questions {
            order,
            length: askable.min(options.count.map_or(askable, usize::from)),
            marking: options.marking,
            choices: options.choices,
            listen: options.listen,
            seed: seed.rotate_left(21),
            own_seed: seed.rotate_left(42),
        };
        Self { deck, questions }
    }

    pub fn length(&self) -> usize {
        self.questions.length
    }

    /// Where each question's card is in the deck.
    pub fn positions(&self) -> impl Iterator<Item = usize> {
        let askable = askable(&self.deck, self.questions.listen);
        let positions: Box<dyn Iterator<Item = usize> + Send> = match &self.questions.order {
            Order::Deck => Box::new(askable),
            Order::Shuffled(seed) => Box::new(shuffled(askable, *seed)),
            Order::Listed(listed) => Box::new(listed.iter().map(|&position| position as usize)),
        };
        positions.take(self.length())
    }

    /// `question` counts from 0. For many questions, go through [`Self::positions`] instead.
    pub fn position(&self, question: usize) -> usize {
        self.positions().nth(question).unwrap_or_default()
    }

    pub fn card(&self, question: usize) -> &Card {
        &self.deck.cards()[self.position(question)]
    }

    /// The positions of the cards whose answers are offered. Empty without choices.
    pub fn choices(&self, question: usize) -> Vec<usize> {
        let Questions { seed, own_seed, .. } = self.questions;
        if !self.questions.choices {
            return Vec::new();
        }
        let asked = self.position(question);
        let offered = self.deck.choices(asked, seed.wrapping_add(asked as u64));
        shuffled(offered, own_seed.wrapping_add(asked as u64)).collect()
    }

    pub fn mark(&self, question: usize, given: Given<'_>) -> Marked {
        let asked = self.position(question);
        let (text, verdict) = match given {
            Given::Typed(text) => (
                text.trim().to_owned(),
                self.deck.key.mark(asked, text, self.questions.marking),
            ),
            Given::Chose(place, label) => match self.chosen(question, place, label) {
                Some(card) if card == asked => (self.answer(card), Verdict::Right),
                Some(card) => (self.answer(card), Verdict::Wrong),
                None => (label.to_owned(), Verdict::Wrong),
            },
            Given::Skipped => (String::new(), Verdict::Wrong),
        };
        Marked { text, verdict }
    }

    /// The label decides, so a button means what it says even if the choices have changed under it.
    fn chosen(&self, question: usize, place: u8, label: &str) -> Option<usize> {
        let in_place = self.choices(question).get(usize::from(place)).copied();
        let candidates = in_place.into_iter().chain([self.position(question)]);
        self.deck.find_labelled(label, candidates)
    }

    fn answer(&self, position: usize) -> String {
        self.deck.cards()[position].answer.to_string()
    }
}

/// A question needs an answer to type and, outside dictation, something to ask with.
fn askable(deck: &LoadedDeck, listen: bool) -> impl Iterator<Item = usize> + Send {
    let cards = deck.cards().iter().enumerate();
    cards
        .filter(move |(_, card)| {
            !card.answer.stored().is_empty() && (listen || !card.prompt.is_blank())
        })
        .map(|(position, _)| position)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::card::{Deck, Side};

    fn with_choices(lines: &str, seed: u64) -> Paper {
        let side = |text: &str| Side::from_stored(text.to_owned());
        let pairs = lines.lines().map(|line| line.split_once(':').unwrap());
        let deck = Deck {
            cards: pairs
                .map(|(prompt, answer)| Card::new(side(prompt), side(answer)))
                .collect(),
            languages: None,
        };
        let options = QuizOptions {
            choices: true,
            ..QuizOptions::default()
        };
        Paper::new(
            Arc::new(LoadedDeck::new("deck".into(), deck)),
            None,
            options,
            seed,
        )
    }

    #[test]
    fn rare_answers_are_found_for_choices() {
        let common: String = (0..300).map(|n| format!("Wort{n}:der\n")).collect();
        let paper = with_choices(&(common + "Frau:die\nKind:das"), 1);
        assert!((0..10).all(|question| paper.choices(question).len() == 3));
    }

    #[test]
    fn exactly_one_choice_is_right_and_none_is_a_synonym() {
        let lines =
            "iso:big/large\nsuuri:large\niso:huge\npieni:small\npikku:Small\nkissa:cat\nkoira:dog";
        for seed in 0..20 {
            let paper = with_choices(lines, seed);
            let labels: Vec<String> = paper
                .choices(0)
                .into_iter()
                .map(|card| paper.deck.key.main_answer(card))
                .collect();
            let is_right = |&(place, label): &(u8, &String)| {
                paper.mark(0, Given::Chose(place, label)).verdict.is_right()
            };
            assert_eq!((0..).zip(&labels).filter(is_right).count(), 1);
            let mut offered: Vec<String> =
                labels.iter().map(|label| label.to_lowercase()).collect();
            offered.sort();
            assert_eq!(offered, ["big", "cat", "dog", "small"]);
        }
    }

    #[test]
    fn a_button_means_its_label_wherever_it_stands() {
        let paper = with_choices("a:a long answer\nb:two\nc:three\nd:four\ne:five", 1);
        for place in 0..4 {
            for (label, right) in [
                ("a long answer", true),
                ("C: a long…", true),
                ("five", false),
            ] {
                let marked = paper.mark(0, Given::Chose(place, label));
                assert_eq!(marked.verdict.is_right(), right, "{label}");
            }
        }
    }
}
