//! Grades the built-in words for guessing, by the misses of a player who tries common letters first.
//!
//! Length is no guide: a long word soon gives itself away, while `jazz` does not.

use std::cmp::Reverse;
use std::sync::Arc;

use super::file::{BuiltIn, File};
use super::{ByDifficulty, Word, plain_letters};
use crate::model::Difficulty;
use crate::model::language::Language;

/// How many letters a player tries blindly, before what is showing starts to guide them.
const OPENING: usize = 12;

/// The cheapest quarter is easy and the dearest quarter hard, which leaves the most for the normal
/// list and so for the daily word.
pub(super) fn graded(language: Language) -> ByDifficulty<Arc<[Word]>> {
    let lists = BuiltIn::of(language).lists.map(File::built_in);
    // English hard words are not only long but rare, so they suit no easier game.
    let (everyday, rare) = lists.split_at(if language == Language::English { 2 } else { 3 });
    let everyday = spelled(language, everyday);
    let guesser = Guesser::knowing(language, &everyday);

    let mut costs: Vec<Cost> = everyday.iter().map(|(_, has)| guesser.cost(*has)).collect();
    costs.sort_unstable();
    let cheap = costs[costs.len() / 4];
    let dear = costs[costs.len() * 3 / 4];
    let grade = |letters| match guesser.cost(letters) {
        cost if cost < cheap => Difficulty::Easy,
        cost if cost > dear => Difficulty::Hard,
        _ => Difficulty::Normal,
    };

    let mut rare = spelled(language, rare);
    rare.retain(|(_, letters)| grade(*letters) == Difficulty::Hard);
    let mut graded = ByDifficulty::<Vec<Word>>::default();
    for (word, letters) in everyday.into_iter().chain(rare) {
        graded[grade(letters) as usize].push(word);
    }
    graded.map(Arc::from)
}

fn spelled(language: Language, files: &[File]) -> Vec<(Word, Letters)> {
    let with_letters = |word: Word| {
        let letters = Letters::of(language, &word.text);
        (word, letters)
    };
    let words = files.iter().flat_map(File::words);
    words.map(with_letters).collect()
}

/// The letters in a word: a bit for each place in its language's alphabet.
#[derive(Clone, Copy)]
struct Letters(u64);

impl Letters {
    fn of(language: Language, word: &str) -> Self {
        let place = |letter| language.alphabet().chars().position(|c| c == letter);
        let word = plain_letters(language, word);
        let places = word.chars().filter_map(place);
        Self(places.fold(0, |bits, place| bits | 1 << place))
    }

    fn has(self, place: usize) -> bool {
        self.0 & 1 << place != 0
    }
}

/// Misses. Those of the opening decide, and the rest break ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    in_opening: usize,
    to_finish: usize,
}

struct Guesser {
    /// Places in the alphabet, the commonest letter first.
    order: Vec<usize>,
}

impl Guesser {
    fn knowing(language: Language, words: &[(Word, Letters)]) -> Self {
        let words_with = |place| words.iter().filter(|(_, has)| has.has(place)).count();
        let mut order: Vec<usize> = (0..language.alphabet().chars().count()).collect();
        order.sort_by_cached_key(|&place| Reverse(words_with(place)));
        Self { order }
    }

    fn cost(&self, word: Letters) -> Cost {
        let misses = |tried: &[usize]| tried.iter().filter(|&&place| !word.has(place)).count();
        let last_found = self.order.iter().rposition(|&place| word.has(place));
        Cost {
            in_opening: misses(&self.order[..OPENING]),
            to_finish: misses(&self.order[..last_found.unwrap_or(0)]),
        }
    }
}
