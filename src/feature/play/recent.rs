//! Draws words so that a channel does not see one again until many others have come up.

use std::collections::VecDeque;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::cache::Cache;
use crate::model::{ChannelId, fingerprint};
use crate::wordlist::Word;

const CHANNELS: usize = 10_000;
const WORDS_A_CHANNEL: usize = 300;
/// A typing game draws more words than it is likely to show, and only these count as seen.
const SEEN_A_GAME: usize = 40;

/// Each channel's latest words, as fingerprints, newest first.
pub struct Recent(Cache<ChannelId, VecDeque<u32>>);

impl Recent {
    pub fn new() -> Self {
        Self(Cache::new(CHANNELS))
    }

    /// The indexes of up to `count` words that `suit`, in random order, the unseen ones first.
    pub fn draw(
        &self,
        channel: ChannelId,
        words: &[Word],
        suits: fn(&Word) -> bool,
        count: usize,
        rng: &mut impl Rng,
    ) -> Vec<usize> {
        let mut seen = self.0.take(&channel).unwrap_or_default();
        let print_of = |index: usize| fingerprint(&words[index].text);
        // Avoiding nearly all of a short list would make its order predictable.
        let avoided = (words.len() * 3 / 4).min(seen.len());
        let is_fresh = |&index: &usize| {
            let word = print_of(index);
            !seen.range(..avoided).any(|&recent| recent == word)
        };
        let mut order: Vec<usize> = (0..words.len()).collect();
        order.shuffle(rng);
        let fresh = order.iter().copied().filter(is_fresh);
        let stale = order.iter().copied().filter(|index| !is_fresh(index));
        let drawn: Vec<usize> = fresh
            .chain(stale)
            .filter(|&index| suits(&words[index]))
            .take(count)
            .collect();

        for &index in drawn.iter().take(SEEN_A_GAME) {
            seen.truncate(WORDS_A_CHANNEL - 1);
            seen.push_front(print_of(index));
        }
        self.0.put(channel, seen, 1);
        drawn
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;

    use super::*;

    #[test]
    fn no_word_returns_until_most_of_a_short_list_has_come_up() {
        let words: Vec<Word> = (0..20)
            .map(|n| Word::from_line(&format!("word{n}")))
            .collect();
        let (recent, mut rng) = (Recent::new(), rand::rngs::StdRng::seed_from_u64(1));
        let drawn: Vec<usize> = (0..200)
            .flat_map(|_| recent.draw(ChannelId(1), &words, |_| true, 1, &mut rng))
            .collect();
        for stretch in drawn.windows(16) {
            assert_eq!(stretch.iter().collect::<HashSet<_>>().len(), 16);
        }
    }
}
