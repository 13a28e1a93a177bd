//! The meanings that each prompt lists, as `big/large` does in a reversed deck.

use std::hash::{BuildHasher, RandomState};

use super::grammar::resolve_commas;
use super::key::right_readings;
use crate::card::{Card, Commas};

/// Meanings are compared exactly, because `Sie` and `sie` are different words.
#[derive(Debug)]
pub struct Meanings {
    /// Hashes, of which each card has at least one.
    of_card: Vec<Box<[u64]>>,
    /// Each hash and its card's position, in order.
    index: Vec<(u64, usize)>,
}

impl Meanings {
    pub fn new(cards: &[Card]) -> Self {
        let hasher = RandomState::new();
        let reversed = Vec::from_iter(cards.iter().cloned().map(Card::reversed));
        let hashes = |(position, (card, commas)): (usize, (&Card, Commas))| {
            let prompt = card.prompt.stored();
            let wordless = prompt.is_empty().then_some(position);
            let hash = |meaning| hasher.hash_one((meaning, card.prompt.media(), wordless));
            listed(prompt, commas).into_iter().map(hash).collect()
        };
        let read = cards.iter().zip(resolve_commas(&reversed, None));
        let of_card: Vec<Box<[u64]>> = read.enumerate().map(hashes).collect();
        let mut index = Vec::new();
        for (position, hashes) in of_card.iter().enumerate() {
            index.extend(hashes.iter().map(|&hash| (hash, position)));
        }
        index.sort_unstable();
        Self { of_card, index }
    }

    /// Whether the card at `position` has every meaning of the one that is asked, and so answers it.
    pub fn covers(&self, position: usize, asked: usize) -> bool {
        let has = |meaning| self.of_card[position].contains(meaning);
        self.of_card[asked].iter().all(has)
    }

    /// The other cards that answer the one that is asked.
    pub fn covering(&self, asked: usize) -> impl Iterator<Item = usize> + Clone {
        let meaning = self.of_card[asked][0];
        let later = &self.index[self.index.partition_point(|&(hash, _)| hash < meaning)..];
        let alike = later.iter().take_while(move |&&(hash, _)| hash == meaning);
        let alike = alike.map(|&(_, position)| position);
        alike.filter(move |&position| position != asked && self.covers(position, asked))
    }

    pub fn are_shared(&self, one: usize, other: usize) -> bool {
        let has = |meaning| self.of_card[one].contains(meaning);
        self.of_card[other].iter().any(has)
    }

    /// Roughly the bytes taken in memory.
    pub fn weight(&self) -> usize {
        size_of_val(&*self.of_card)
            + size_of_val(&*self.index)
            + self.index.len() * size_of::<u64>()
    }
}

/// A prompt with a note, such as `go (past)`, is one meaning, since the note is what tells it apart.
fn listed(prompt: &str, commas: Commas) -> Vec<String> {
    const DIVIDERS: [char; 3] = ['/', ';', ','];
    const MARKS: [char; 4] = ['/', ';', ',', '('];
    let has_note = prompt
        .split(DIVIDERS)
        .any(|part| part.trim().contains(" ("));
    if !has_note && prompt.contains(MARKS) {
        // The list as it is written is among its readings, but is no meaning.
        let readings = right_readings(prompt, commas, 0);
        let readings = Vec::from_iter(readings.filter(|reading| !reading.contains(MARKS)));
        let is_kept = |word: &str| readings.iter().any(|reading| reading.contains(word));
        if !readings.is_empty() && prompt.split(|c: char| !c.is_alphanumeric()).all(is_kept) {
            return readings;
        }
    }
    vec![prompt.to_owned()]
}
