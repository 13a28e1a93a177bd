//! Recognises a card in any deck, without keeping its text.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::marking::normal_form;
use super::{Card, Side};
use crate::model::CardId;

/// Words that begin with as many letters in common count as one: `book` and `books`.
const STEM: usize = 3;

/// What a card is recognised by.
#[derive(Clone, Copy, Debug)]
pub struct Likeness {
    id: Option<CardId>,
    prompt: SideLikeness,
    answer: SideLikeness,
}

impl Likeness {
    pub fn of(card: &Card) -> Self {
        Self {
            id: card.id,
            prompt: SideLikeness::of(&card.prompt),
            answer: SideLikeness::of(&card.answer),
        }
    }

    /// Whether either side is the answer of `other`.
    pub fn shows_answer_of(&self, other: &Self) -> bool {
        let mut shown = self.prompt.hashes().chain(self.answer.hashes());
        shown.any(|own| other.answer.hashes().any(|hash| hash == own))
    }
}

#[derive(Clone, Copy, Debug)]
struct SideLikeness {
    /// Of the text whatever its case or spacing, the picture and the recording. Zero for none.
    hashes: [u64; 3],
    /// A bit for each word, or all bits for none. A shared bit errs on the side of secrecy.
    words: u64,
}

impl SideLikeness {
    fn of(side: &Side) -> Self {
        let text = normal_form(&side.to_string());
        let media = side.media();
        let words = text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let bit = |word: &str| 1 << (hash(String::from_iter(word.chars().take(STEM))) % 64);
        let words = words.map(bit).reduce(|all, bit| all | bit);
        let hashes = [
            (!text.is_empty()).then(|| hash(&text)),
            media.picture.map(hash),
            media.recording.map(hash),
        ];
        Self {
            hashes: hashes.map(Option::unwrap_or_default),
            words: words.unwrap_or(u64::MAX),
        }
    }

    fn hashes(self) -> impl Iterator<Item = u64> {
        self.hashes.into_iter().filter(|&hash| hash != 0)
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// How a card is compared with a [`CardSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compare {
    /// For a card that may be someone's guess, which a match must not confirm.
    Prompts,
    /// Either side matches beside a word of the other, and in a word list by itself.
    PromptsAndAnswers,
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum Key {
    Card(CardId),
    Prompt(u64),
    Answer(u64),
}

#[derive(Debug, Default)]
pub struct CardSet {
    pub cards: Vec<Likeness>,
    /// Each side with the words of its card's other side.
    keys: HashMap<Key, u64>,
}

impl CardSet {
    pub fn of(cards: &[Card]) -> Self {
        let cards = Vec::from_iter(cards.iter().map(Likeness::of));
        let mut keys = HashMap::<Key, u64>::new();
        let mut add = |key: Key, words: u64| *keys.entry(key).or_default() |= words;
        for &Likeness { id, prompt, answer } in &cards {
            for hash in prompt.hashes() {
                add(Key::Prompt(hash), answer.words);
            }
            for hash in answer.hashes() {
                add(Key::Answer(hash), prompt.words);
            }
            if let Some(id) = id {
                add(Key::Card(id), 0);
            }
        }
        Self { cards, keys }
    }

    /// Whether `card` is one of these: the same saved card, or a copy either way round.
    pub fn has(&self, card: &Likeness, compare: Compare) -> bool {
        let has = |key| self.keys.contains_key(&key);
        let words_beside = |key: Key| self.keys.get(&key).copied().unwrap_or(0);
        let matches = |hash, other: SideLikeness| match compare {
            Compare::Prompts => has(Key::Prompt(hash)),
            Compare::PromptsAndAnswers => {
                let words = words_beside(Key::Prompt(hash)) | words_beside(Key::Answer(hash));
                words & other.words != 0
            }
        };
        card.id.map(Key::Card).is_some_and(has)
            || card.prompt.hashes().any(|hash| matches(hash, card.answer))
            || card.answer.hashes().any(|hash| matches(hash, card.prompt))
    }

    pub fn weight(&self) -> usize {
        size_of_val(&*self.cards) + self.keys.capacity() * size_of::<(Key, u64)>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card(line: &str) -> Card {
        let (prompt, answer) = line.split_once(':').unwrap();
        Card::new(
            Side::from_stored(prompt.into()),
            Side::from_stored(answer.into()),
        )
    }

    #[test]
    fn a_copy_is_recognised_and_a_guess_is_never_confirmed() {
        let set = CardSet::of(&["kirja:book", ":necessary"].map(card));
        for (line, by_prompts, by_both) in [
            ("Kirja:a book", true, true),
            ("books:kirja", true, true),
            ("kirja:livre", true, false),
            ("bok:book", false, false),
            ("kirjat:book", false, true),
            (":book", false, true),
            (":necessary", false, true),
            ("tarpeen:necessary", false, true),
            (":neccessary", false, false),
        ] {
            let has = |compare| set.has(&Likeness::of(&card(line)), compare);
            assert_eq!(
                [Compare::Prompts, Compare::PromptsAndAnswers].map(has),
                [by_prompts, by_both],
                "{line}"
            );
        }
    }
}
