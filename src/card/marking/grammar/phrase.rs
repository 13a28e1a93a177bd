//! A run of words, with the brackets, endings and placeholders in them.

use super::endings::{follows, is_marked};
use super::split;
use super::split::Stretch::{Bracketed, Plain};
use super::{Node, endings, lists};
use crate::card::marking::small_words::{self, Kind};

/// What the whole answer says about each of its phrases.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The phrase opens with `to`, which then goes for every synonym.
    pub is_infinitive: bool,
}

#[derive(Default)]
pub struct Phrase {
    words: Vec<Word>,
}

/// One place in a phrase.
struct Word {
    /// Never empty.
    choices: Vec<String>,
    /// The word's choices are genders, and all such words of a phrase take the same gender.
    agrees: bool,
}

impl Phrase {
    pub fn new(words: &[&str]) -> Self {
        let mut phrase = Self::default();
        phrase.extend(words);
        phrase
    }

    pub fn extend(&mut self, words: &[&str]) {
        for &word in words {
            let last = self.words.last().map_or("", |word| &word.choices[0]);
            let (stem, ending) = split_ending(last, word).unzip();
            let stem = stem.unwrap_or(word);
            self.words.extend((!stem.is_empty()).then(|| Word {
                choices: vec![stem.to_owned()],
                agrees: false,
            }));
            if let Some(ending) = ending {
                self.add_ending(ending);
            }
        }
    }

    /// Adds to the spelling of the last word.
    pub fn lengthen_last(&mut self, text: &str) {
        let word = self.words.last_mut();
        if let Some(choice) = word.and_then(|word| word.choices.last_mut()) {
            choice.push_str(text);
        }
    }

    /// Offers another word in place of the last.
    pub fn add_choice(&mut self, choice: &str) {
        if let Some(word) = self.words.last_mut() {
            word.agrees = small_words::is(Kind::Article, choice);
            word.choices.push(choice.to_owned());
        }
    }

    /// Offers the form of the last word that an ending stands for.
    pub fn add_ending(&mut self, ending: &str) {
        let [earlier @ .., word] = self.words.as_mut_slice() else {
            return;
        };
        let stem = &word.choices[0];
        let Some(form) = endings::inflect(stem, ending).filter(|_| word.choices.len() < 4) else {
            return;
        };
        let is_german = |word: &Word| matches!(word.choices[0].as_str(), "der" | "die" | "das");
        // `der Hund, -e` gives the plural, which is no answer by itself.
        if earlier.last().is_some_and(is_german) && !form.ends_with("in") {
            word.choices.push(format!("{stem}, die {form}"));
        } else {
            word.agrees = true;
            word.choices.push(form);
        }
    }

    /// As [`Self::into_node`], with the `to` that an earlier synonym wrote for all.
    pub fn into_answer(self, context: Context) -> Node {
        let first = self.words.first();
        let has_to = first.is_none_or(|word| small_words::bare(&word.choices[0]) == "to");
        let node = self.into_node(context);
        if context.is_infinitive && !has_to {
            Node::Sequence(vec![Node::text("to ").optional(), node])
        } else {
            node
        }
    }

    pub fn into_node(self, context: Context) -> Node {
        let has_genders = |word: &Word| word.agrees && word.choices.len() == 2;
        let in_gender = |gender: Option<usize>| {
            Node::spaced(self.words.iter().enumerate().map(|(place, word)| {
                let choices = match gender {
                    Some(gender) if has_genders(word) => &word.choices[gender..=gender],
                    _ => &word.choices,
                };
                let node = |choice: &String| self.node(place, choice, context);
                Node::group(Node::AnyOf, choices.iter().map(node))
            }))
        };
        if self.words.iter().filter(|word| has_genders(word)).count() > 1 {
            Node::AnyOf(vec![in_gender(Some(0)), in_gender(Some(1))])
        } else {
            in_gender(None)
        }
    }

    fn node(&self, place: usize, word: &str, context: Context) -> Node {
        if self.words.len() > 1 && self.is_label(place, word) {
            return Node::text(word).optional();
        }
        let stretch = |stretch| match stretch {
            Bracketed(text) => bracketed(text),
            Plain(text) => match small_words::placeholder(text) {
                Some(spellings)
                    if small_words::is_shorthand(text) || (context.is_infinitive && place > 1) =>
                {
                    Node::OneOf(spellings.iter().copied().map(Node::text).collect()).optional()
                }
                // Dictionaries write `auf|stehen`.
                _ => Node::text(&text.replace('|', "")),
            },
        };
        let stretches = split::stretches(word).into_iter();
        Node::group(Node::Sequence, stretches.map(stretch))
    }

    /// Whether a word only says what sort of word the answer is: `n. house`, `maison f`.
    fn is_label(&self, place: usize, word: &str) -> bool {
        let letters = |word: &Word| word.choices[0].matches(char::is_alphabetic).count();
        let follows_word = place > 0 && letters(&self.words[place - 1]) > 2;
        let is_last = place + 1 == self.words.len();
        let is_label = word.starts_with(char::is_lowercase) && small_words::is(Kind::Label, word);
        let is_variety = matches!(word, "BE" | "AE" | "BrE" | "AmE");
        let can_trail = is_variety || (is_label && !small_words::is_function_word(word));
        (place == 0 && is_label && word.ends_with('.')) || (is_last && follows_word && can_trail)
    }
}

/// The stem and the ending of a word. The stem is empty where the ending is that of the `last` word.
fn split_ending<'a>(last: &str, word: &'a str) -> Option<(&'a str, &'a str)> {
    match *split::stretches(word) {
        [Plain(ending)] if is_marked(ending) && follows(last, ending) => Some(("", ending)),
        [Bracketed(ending)] if ending != "s" && follows(last, ending) => Some(("", ending)),
        [Plain(stem), Bracketed(ending)] if follows(stem, ending) => Some((stem, ending)),
        _ => endings::split_inclusive(word),
    }
}

/// What brackets hold may be left out. Brackets within them mean nothing more.
fn bracketed(text: &str) -> Node {
    if text.chars().all(char::is_alphanumeric) && small_words::placeholder(text).is_none() {
        return Node::text(text).optional();
    }
    let text = split::flattened(text);
    let items = split::at_commas(&text).into_iter();
    let items = items.map(|item| lists::item(item, Context::default()));
    Node::group(Node::AnyOf, items).optional()
}
