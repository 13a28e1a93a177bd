//! Which cards are asked, in what order, with which choices, and how an answer is marked.

use std::collections::HashSet;
use std::sync::Arc;

use rand::rngs::StdRng;
use rand::seq::{SliceRandom, index};
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::card::marking::{Marking, Verdict, main_answer, mark, normal_form};
use crate::card::{Card, Deck};
use crate::model::Asking;

const MAX_CHOICES: usize = 4;
/// How many different answers are looked through for wrong choices.
const CANDIDATES: usize = 48;

/// A deck as one game plays it: named, and the right way round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Material {
    pub name: String,
    pub cards: Arc<[Card]>,
    /// The language to answer in.
    pub language: Option<String>,
    /// The cards that may be asked. The others still supply choices and synonyms.
    pub askable: Vec<usize>,
}

impl Material {
    pub fn new(name: String, deck: Deck, reverse: bool) -> Self {
        let deck = if reverse { deck.reversed() } else { deck };
        Self {
            name,
            askable: (0..deck.cards.len()).collect(),
            cards: deck.cards.into(),
            language: deck.languages.map(|languages| languages.answer),
        }
    }

    /// Whether a question can have a wrong choice at all.
    pub fn has_choices(&self) -> bool {
        let mut answers = self.cards.iter().map(|card| &card.answer);
        answers
            .next()
            .is_some_and(|first| answers.any(|other| other != first))
    }
}

/// Roughly the bytes that `cards` take in memory.
pub fn weight_of(cards: &[Card]) -> usize {
    let text = |card: &Card| card.prompt.stored().len() + card.answer.stored().len();
    cards
        .iter()
        .map(|card| size_of::<Card>() + text(card))
        .sum()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Paper {
    /// Its `askable` cards are the questions, in order.
    pub material: Material,
    pub marking: Marking,
    pub has_choices: bool,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug)]
pub enum Given<'a> {
    Typed(&'a str),
    Chose(u8),
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked {
    /// What was typed or chosen. Empty for a skip.
    pub text: String,
    pub verdict: Verdict,
}

impl Paper {
    pub fn new(mut material: Material, asking: Asking, rng: &mut impl Rng) -> Self {
        if asking.shuffle {
            material.askable.shuffle(rng);
        }
        if let Some(count) = asking.count {
            material.askable.truncate(count.into());
        }
        Self {
            material,
            marking: asking.marking,
            has_choices: asking.choices,
            seed: rng.random(),
        }
    }

    /// Moves the asked cards to the front of the deck, which is how a test is stored.
    pub fn questions_first(mut self) -> Self {
        let Material { cards, askable, .. } = &mut self.material;
        let asked: HashSet<usize> = askable.iter().copied().collect();
        let rest = (0..cards.len()).filter(|index| !asked.contains(index));
        let order = askable.iter().copied().chain(rest);
        *cards = order.map(|index| cards[index].clone()).collect();
        *askable = (0..asked.len()).collect();
        self
    }

    pub fn questions(&self) -> usize {
        self.material.askable.len()
    }

    pub fn card(&self, question: usize) -> &Card {
        &self.material.cards[self.material.askable[question]]
    }

    /// The cards whose answers are offered, of which exactly one is right. Empty without choices.
    ///
    /// They follow from the seed, so a button needs to carry only its place in the row.
    pub fn choices(&self, question: usize) -> Vec<&Card> {
        if !self.has_choices {
            return Vec::new();
        }
        let (cards, asked) = (&self.material.cards, self.card(question));
        let position = self.material.askable[question] as u64;
        let mut rng = StdRng::seed_from_u64(self.seed.wrapping_add(position));
        let mut spellings = HashSet::from([&asked.answer]);
        let mut seen = HashSet::from([normal_form(&asked.answer.to_string())]);
        let mut choices: Vec<&Card> = index::sample(&mut rng, cards.len(), cards.len())
            .into_iter()
            .map(|index| &cards[index])
            .filter(|other| spellings.insert(&other.answer))
            .take(CANDIDATES)
            .filter(|other| self.is_wrong_for(asked, other))
            .filter(|other| seen.insert(normal_form(&other.answer.to_string())))
            .take(MAX_CHOICES - 1)
            .chain([asked])
            .collect();
        choices.shuffle(&mut rng);
        choices
    }

    /// False where the two share a synonym, or a prompt, and a student could defend either.
    fn is_wrong_for(&self, asked: &Card, other: &Card) -> bool {
        let answers = |giver: &Card, taker: &Card| {
            let whole = giver.answer.to_string();
            let main = main_answer(&giver.answer, giver.commas == crate::card::Commas::Synonyms);
            [whole, main].iter().any(|answer| {
                mark(answer, taker, &self.material.cards, Marking::Standard).is_right()
            })
        };
        !answers(other, asked) && !answers(asked, other)
    }

    pub fn mark(&self, question: usize, given: Given<'_>) -> Marked {
        let card = self.card(question);
        let (text, verdict) = match given {
            Given::Typed(text) => (
                text.trim().to_owned(),
                mark(text, card, &self.material.cards, self.marking),
            ),
            Given::Chose(choice) => match self.choices(question).get(usize::from(choice)) {
                Some(&chosen) if chosen == card => (chosen.answer.to_string(), Verdict::Right),
                Some(chosen) => (chosen.answer.to_string(), Verdict::Wrong),
                None => (String::new(), Verdict::Wrong),
            },
            Given::Skipped => (String::new(), Verdict::Wrong),
        };
        Marked { text, verdict }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::{ReadOptions, read};

    #[test]
    fn rare_answers_are_found_for_choices() {
        let common: String = (0..300).map(|n| format!("Wort{n}:der\n")).collect();
        let deck = read(
            (common + "Frau:die\nKind:das").as_bytes(),
            ReadOptions::default(),
        )
        .unwrap()
        .deck;
        let asking = Asking {
            choices: true,
            ..Asking::default()
        };
        let paper = Paper::new(
            Material::new("genders".into(), deck, false),
            asking,
            &mut StdRng::seed_from_u64(1),
        );
        assert!((0..10).all(|question| paper.choices(question).len() == 3));
    }

    #[test]
    fn exactly_one_choice_is_right_and_none_is_a_synonym() {
        let text =
            "iso:big/large\nsuuri:large\niso:huge\npieni:small\npikku:Small\nkissa:cat\nkoira:dog";
        let deck = read(text.as_bytes(), ReadOptions::default()).unwrap().deck;
        let asking = Asking {
            choices: true,
            ..Asking::default()
        };
        for seed in 0..20 {
            let material = Material::new("sizes".into(), deck.clone(), false);
            let paper = Paper::new(material, asking, &mut StdRng::seed_from_u64(seed));
            let offered = paper.choices(0);
            let mut offered: Vec<String> = offered
                .iter()
                .map(|c| c.answer.to_string().to_lowercase())
                .collect();
            offered.sort();
            assert_eq!(offered, ["big/large", "cat", "dog", "small"]);
            let is_right = |&choice: &u8| paper.mark(0, Given::Chose(choice)).verdict.is_right();
            assert_eq!((0..5).filter(is_right).count(), 1);
        }
    }
}
