//! The guesses that have been made at a hidden word.

use serde::{Deserialize, Serialize};

use super::secret::{Guess, Secret};

/// More than hangman has lives, and few enough for a phone.
const WRONG_WORDS_KEPT: usize = 8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tried {
    /// The letters that are in the word, in the order of their guesses.
    pub found: Vec<String>,
    /// The letters that are not, sorted.
    pub missed: Vec<String>,
    /// The latest ones, in lower case.
    pub wrong_words: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Right,
    Wrong,
    Repeated,
}

impl Tried {
    pub fn is_empty(&self) -> bool {
        self.letters().next().is_none() && self.wrong_words.is_empty()
    }

    pub fn has(&self, letter: &str) -> bool {
        self.letters().any(|tried| tried == letter)
    }

    pub fn letters(&self) -> impl Iterator<Item = &str> + Clone {
        self.found.iter().chain(&self.missed).map(String::as_str)
    }

    /// How many of the secret's letters are still hidden.
    pub fn blanks(&self, secret: &Secret) -> usize {
        secret.cells(&self.found).filter(Option::is_none).count()
    }

    pub fn note(&mut self, secret: &Secret, guess: &Guess) -> Effect {
        match guess {
            Guess::Letter(letter) if self.has(letter) => Effect::Repeated,
            Guess::Letter(letter) if secret.has(letter) => {
                let blanks = self.blanks(secret);
                self.found.push(letter.clone());
                // An accented letter may have been uncovered already by its plain form.
                if self.blanks(secret) < blanks {
                    Effect::Right
                } else {
                    Effect::Repeated
                }
            }
            Guess::Letter(letter) => {
                self.missed.push(letter.clone());
                self.missed.sort();
                Effect::Wrong
            }
            Guess::Word(word) if secret.is(word) => Effect::Right,
            Guess::Word(word) if self.wrong_words.contains(&word.to_lowercase()) => {
                Effect::Repeated
            }
            Guess::Word(word) => {
                if self.wrong_words.len() == WRONG_WORDS_KEPT {
                    self.wrong_words.remove(0);
                }
                self.wrong_words.push(word.to_lowercase());
                Effect::Wrong
            }
        }
    }
}
