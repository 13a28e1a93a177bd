//! Draws words and cards so that a channel does not see one again until many others have come up.

use std::collections::VecDeque;

use crate::cache::Cache;
use crate::card::Part;
use crate::game::GameSettings;
use crate::model::{ChannelId, UserId, fingerprint};
use crate::wordlist::Word;

const CHANNELS: usize = 10_000;
const WORDS_A_CHANNEL: usize = 300;
/// A typing game draws more words than it is likely to show, and only these count as seen.
const SEEN_A_GAME: usize = 40;

pub struct Recent {
    /// Each channel's latest words, as fingerprints, newest first.
    words: Cache<ChannelId, VecDeque<u32>>,
    deals: Cache<Table, Deal>,
}

/// A deck in a channel, or in one player's private quizzes there.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Table {
    channel: ChannelId,
    player: Option<UserId>,
    deck: Option<(u32, Option<Part>)>,
}

/// How a deck was shuffled, and how many cards have been dealt from it since.
#[derive(Clone, Copy)]
pub struct Deal {
    pub seed: u64,
    pub dealt: usize,
}

impl Recent {
    pub fn new() -> Self {
        Self {
            words: Cache::new(CHANNELS),
            deals: Cache::new(CHANNELS),
        }
    }

    /// Where a quiz's `size` cards begin in its deck, which `seed` shuffles on the first deal.
    pub fn deal(&self, quiz: &GameSettings, size: usize, seed: u64) -> Deal {
        let table = Table {
            channel: quiz.place.channel,
            player: quiz.setup.is_private().then_some(quiz.starter.id),
            deck: (quiz.cards.as_ref()).map(|deck| (fingerprint(&deck.name), deck.part)),
        };
        let deal = self.deals.get(&table).unwrap_or(Deal { seed, dealt: 0 });
        let dealt = deal.dealt + size;
        self.deals.put(table, Deal { dealt, ..deal }, 1);
        deal
    }

    /// Takes `words` in random order, and returns the places of up to `count`, unseen ones first.
    pub fn draw(
        &self,
        channel: ChannelId,
        words: impl Iterator<Item = (u32, Word)>,
        count: usize,
    ) -> Vec<u32> {
        let mut seen = self.words.take(&channel).unwrap_or_default();
        let mut drawn = Vec::new();
        let mut repeats = Vec::new();
        for (place, word) in words {
            let print = fingerprint(&word.text);
            match seen.iter().position(|&recent| recent == print) {
                Some(age) => repeats.push((age, (place, print))),
                None => drawn.push((place, print)),
            }
            if drawn.len() == count {
                break;
            }
        }
        // Avoiding nearly all of a short list would make its order predictable.
        let avoided = (drawn.len() + repeats.len()) * 3 / 4;
        repeats.sort_by_key(|&(age, _)| age < avoided);
        drawn.extend(repeats.into_iter().map(|(_, word)| word));
        drawn.truncate(count);

        for &(_, print) in drawn.iter().take(SEEN_A_GAME) {
            seen.truncate(WORDS_A_CHANNEL - 1);
            seen.push_front(print);
        }
        self.words.put(channel, seen, 1);
        drawn.iter().map(|&(place, _)| place).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::WordSource;

    #[test]
    fn no_word_returns_until_most_of_a_short_list_has_come_up() {
        let words = (0..20).map(|n| Word::from_line(&format!("word{n}")));
        let recent = Recent::new();
        let list = WordSource::List(words.collect());
        let drawn: Vec<u32> = (0..200)
            .flat_map(|seed| recent.draw(ChannelId(1), list.shuffled(seed), 1))
            .collect();
        for stretch in drawn.windows(16) {
            assert_eq!(stretch.iter().collect::<HashSet<_>>().len(), 16);
        }
    }

    #[test]
    fn no_more_words_are_read_than_it_takes() {
        let endless = (0..).map(|n| (n, Word::from_line(&format!("word{n}"))));
        let recent = Recent::new();
        assert_eq!(recent.draw(ChannelId(1), endless.clone(), 2), [0, 1]);
        assert_eq!(recent.draw(ChannelId(1), endless, 2), [2, 3]);
    }
}
