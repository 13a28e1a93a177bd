//! Words that the bot does not repeat in public.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::entries;
use crate::card::marking::without_accents;

pub struct Blocklist {
    phrases: HashSet<String>,
    longest_phrase: usize,
}

impl Blocklist {
    pub fn new(text: &str) -> Self {
        let phrases: Vec<Vec<String>> = entries(text).map(|(_, line)| words_of(line)).collect();
        Self {
            longest_phrase: phrases.iter().map(Vec::len).max().unwrap_or(0),
            phrases: phrases.iter().map(|words| words.join(" ")).collect(),
        }
    }

    /// Matches whole words only, so that an innocent word is never caught by a part of it.
    pub fn catches(&self, text: &str) -> bool {
        let holds_phrase = |words: Vec<String>| {
            (1..=self.longest_phrase)
                .flat_map(|length| words.windows(length))
                .any(|phrase| self.phrases.contains(&phrase.join(" ")))
        };
        holds_phrase(words_of(text)) || holds_phrase(words_of(&without_accents(text)))
    }
}

fn words_of(text: &str) -> Vec<String> {
    let text: String = text.to_lowercase().nfkc().collect();
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_blocklist_matches_whole_words_and_phrases() {
        let blocklist = Blocklist::new("darn\nold goat\n");
        for text in ["DARN", "oh, dárn it", "you old-goat"] {
            assert!(blocklist.catches(text), "{text}");
        }
        for text in ["darning", "old", "goat old"] {
            assert!(!blocklist.catches(text), "{text}");
        }
    }
}
