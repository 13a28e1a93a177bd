//! What each card of a deck accepts.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::grammar::{parse, resolve_commas};
use super::keyboard::comparable;
use super::letter::{Fault, Letter};
use super::matcher::Typed;
use super::pattern::Pattern;
use super::{Marking, Verdict, lenient};
use crate::card::{Card, Commas, Side, tidy};

/// Made once for a deck, off the game thread. Cards are named by their position in it.
#[derive(Debug)]
pub struct AnswerKey {
    cards: Vec<Entry>,
    /// Each card's question and position, in order.
    by_question: Vec<(Question, usize)>,
    /// The typical readings of all the answers, in order.
    readings: Vec<(Reading, Question)>,
}

#[derive(Debug)]
struct Entry {
    answer: Side,
    commas: Commas,
    question: Question,
    pattern: Pattern,
    readings: Box<[Reading]>,
}

/// Shared by the cards that have one prompt, which accept each other's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Question(u32);

/// The hashes of one way to type an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Reading {
    /// Without accents or a leading word.
    loose: u32,
    exact: u32,
}

impl AnswerKey {
    pub fn new(cards: &[Card]) -> Self {
        // Prompts are compared exactly, because `Sie` and `sie` are different words.
        let mut questions: HashMap<&Side, Question> = HashMap::new();
        let mut entries = Vec::with_capacity(cards.len());
        for ((card, commas), own) in cards.iter().zip(resolve_commas(cards)).zip(0..) {
            let question = match card.prompt.stored() {
                "" => Question(own),
                _ => *questions.entry(&card.prompt).or_insert(Question(own)),
            };
            entries.push(Entry::new(&card.answer, commas, question));
        }
        let by_question = entries.iter().map(|entry| entry.question).zip(0..);
        let readings = entries.iter().flat_map(|entry| {
            entry
                .readings
                .iter()
                .map(|&reading| (reading, entry.question))
        });
        Self {
            by_question: sorted(by_question),
            readings: sorted(readings),
            cards: entries,
        }
    }

    pub fn mark(&self, position: usize, typed: &str, marking: Marking) -> Verdict {
        let card = &self.cards[position];
        let text = comparable(&tidy(typed));
        if text.is_empty() {
            return Verdict::Wrong;
        }
        let as_written = Pattern::literal(&tidy(&card.answer.to_string()));
        let patterns = [&as_written, &card.pattern]
            .into_iter()
            .chain(self.namesakes(position));
        // Greek is written in capitals to do without its accents.
        let is_greek_capitals = text.chars().all(|c| matches!(c, 'Α'..='Ϋ' | ' '));
        let tolerance = match marking {
            Marking::Strict if !is_greek_capitals => Fault::None,
            _ => Fault::Capitals,
        };
        if Typed::new(&text, tolerance)
            .best_fit(patterns.clone())
            .is_some()
        {
            return Verdict::Right;
        }
        if marking != Marking::Lenient {
            return Verdict::Wrong;
        }
        match lenient::best_fit(&text, &card.pattern, patterns) {
            Some(fault) if !self.is_another_answer(&text, fault, card.question) => {
                Verdict::Forgiven
            }
            _ => Verdict::Wrong,
        }
    }

    /// Whether two cards share a synonym or a prompt, so that a student could defend either.
    pub fn overlap(&self, one: usize, other: usize) -> bool {
        let (one, other) = (&self.cards[one], &self.cards[other]);
        let answers = |giver: &Entry, taker: &Entry| {
            let is_taken = |&reading| {
                self.readings
                    .binary_search(&(reading, taker.question))
                    .is_ok()
            };
            giver.readings.iter().any(is_taken)
        };
        one.question == other.question || answers(one, other) || answers(other, one)
    }

    /// The one word or phrase that stands for a card's answer in a game or in dictation.
    pub fn main_answer(&self, position: usize) -> String {
        let card = &self.cards[position];
        let main = right_readings(card.answer.stored(), card.commas).next();
        main.unwrap_or_else(|| card.answer.to_string())
    }

    /// How a card's commas are read, for a copy of it that is marked away from its deck.
    /// It is `Inferred` only if nobody has said and the answer has no commas.
    pub fn forms_wanted(&self, _position: usize) -> usize {
        1
    } // MERGE
    pub fn commas(&self, position: usize) -> Commas {
        self.cards[position].commas
    }

    /// Roughly the bytes that it takes in memory.
    pub fn weight(&self) -> usize {
        let held = |card: &Entry| card.pattern.as_str().len() + size_of_val(&*card.readings);
        self.cards.iter().map(held).sum::<usize>()
            + size_of_val(&*self.cards)
            + size_of_val(&*self.by_question)
            + size_of_val(&*self.readings)
    }

    /// The patterns of the other cards with this one's prompt.
    fn namesakes(&self, position: usize) -> impl Iterator<Item = &Pattern> + Clone {
        let question = self.cards[position].question;
        let first = self
            .by_question
            .partition_point(|&(other, _)| other < question);
        self.by_question[first..]
            .iter()
            .take_while(move |&&(other, _)| other == question)
            .filter(move |&&(_, other)| other != position)
            .map(|&(_, other)| &self.cards[other].pattern)
    }

    /// Whether a near miss is really what another question of the deck asks for.
    fn is_another_answer(&self, text: &str, fault: Fault, asked: Question) -> bool {
        let typed = Reading::new(text);
        let first = self
            .readings
            .partition_point(|(reading, _)| reading.loose < typed.loose);
        let alike = self.readings[first..]
            .iter()
            .take_while(|(reading, _)| reading.loose == typed.loose);
        let mut others = alike.filter(|(_, question)| *question != asked);
        match fault {
            Fault::None | Fault::Capitals => false,
            Fault::Spelling => others.any(|(reading, _)| *reading == typed),
            Fault::HalfSwap | Fault::Slip => others.next().is_some(),
        }
    }
}

/// The plain answers that notation such as `big/large` stands for. Commas divide nothing here.
pub fn readings(answer: &str) -> Vec<String> {
    sorted(right_readings(&tidy(answer), Commas::Required))
}

/// The typical readings of an answer that could be typed for it, the barest first.
fn right_readings(stored: &str, commas: Commas) -> impl Iterator<Item = String> + use<> {
    let grammar = parse(stored, commas);
    let pattern = Pattern::new(&grammar);
    let tidied = grammar.readings().into_iter().map(|reading| tidy(&reading));
    tidied.filter(move |reading| {
        let typed = Typed::new(&comparable(reading), Fault::None);
        reading.contains(char::is_alphanumeric) && typed.best_fit([&pattern].into_iter()).is_some()
    })
}

impl Entry {
    fn new(answer: &Side, commas: Commas, question: Question) -> Self {
        let grammar = parse(answer.stored(), commas);
        let texts = sorted(grammar.readings().into_iter().chain([answer.to_string()])).into_iter();
        let texts = texts
            .map(|text| comparable(&text))
            .filter(|text| !text.is_empty());
        Self {
            answer: answer.clone(),
            commas,
            question,
            pattern: Pattern::new(&grammar),
            readings: sorted(texts.map(|text| Reading::new(&text))).into(),
        }
    }
}

impl Reading {
    fn new(text: &str) -> Self {
        let hash = |text: &str, form: fn(Letter) -> char| {
            let mut hasher = DefaultHasher::new();
            String::from_iter(text.chars().map(Letter::new).map(form)).hash(&mut hasher);
            hasher.finish() as u32
        };
        Self {
            loose: hash(lenient::without_leading_word(text), |letter| letter.plain),
            exact: hash(text, |letter| letter.lower),
        }
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.dedup();
    items.shrink_to_fit();
    items
}
