//! The outermost level of an answer: what its semicolons, commas and dashes list.

use super::phrase::Context;
use super::{Node, commas, endings, slashes, split};
use crate::card::Commas;
use crate::card::furigana::Furigana;
use crate::card::marking::small_words::{self, Kind};

/// Reads a stored answer whose commas have been resolved, to a prompt with so many `gaps`.
pub fn parse(stored: &str, commas: Commas, gaps: usize) -> Node {
    let read = |text: &str| match gap_fillers(text, gaps) {
        Some(fillers) => forms(fillers, Context::default()),
        None => senses(text, commas),
    };
    match Furigana::of(stored) {
        Some(Furigana { written, kana }) => {
            Node::OneOf(vec![read(&written), read(&kana), Node::text(stored)])
        }
        None => read(stored),
    }
}

/// All that an answer lists, without what stands in brackets.
pub fn plain_items(stored: &str) -> Vec<String> {
    let items = split::senses(stored).into_iter().flat_map(split::at_commas);
    items.map(split::without_brackets).collect()
}

/// What goes in each of several gaps, where semicolons or slashes divide that and commas do not.
fn gap_fillers(stored: &str, gaps: usize) -> Option<Vec<&str>> {
    if gaps < 2 || split::at_commas(stored).len() > 1 {
        return None;
    }
    let mut divisions = [split::senses(stored), split::at_slashes(stored)].into_iter();
    divisions.find(|parts| parts.len() == gaps)
}

fn senses(stored: &str, commas: Commas) -> Node {
    let first_word = stored.split_once(' ').unwrap_or_default().0;
    let context = Context {
        is_infinitive: small_words::bare(first_word) == "to",
    };
    let senses = split::senses(stored);
    let join = match senses.len() > 1 && commas::belong_together(&senses) {
        true => Node::AllOf,
        false => Node::AnyOf,
    };
    let sense = |sense: &str| match commas {
        Commas::Required => forms(split::at_commas(sense), context),
        Commas::Headword => headword(sense, context),
        Commas::Synonyms | Commas::Inferred => synonyms(sense, context),
    };
    Node::group(join, senses.into_iter().map(sense))
}

fn forms(items: Vec<&str>, context: Context) -> Node {
    let forms = items.into_iter().flat_map(split::at_dashes);
    Node::group(Node::AllOf, forms.map(|form| item(form, context)))
}

/// The first item, alone or with the forms after it.
fn headword(text: &str, context: Context) -> Node {
    let items = split::at_commas(text);
    let first = |count: usize| forms(items.iter().copied().take(count).collect(), context);
    // Only a gender may be left off the forms: `rex, regis, m`.
    let has_label = (items.last()).is_some_and(|last| small_words::is(Kind::Label, last));
    let counts = [1, items.len(), items.len() - usize::from(has_label)];
    Node::OneOf(counts.map(first).into())
}

fn synonyms(text: &str, context: Context) -> Node {
    let mut synonyms: Vec<String> = Vec::new();
    let mut is_inflected = false;
    for item in split::at_commas(text) {
        is_inflected = (is_inflected && endings::is_further(item))
            || synonyms.last().is_some_and(|last| is_ending(last, item));
        match synonyms.last_mut() {
            Some(last) if is_inflected => last.extend(["/", item]),
            Some(last) if is_note(last, item) => last.extend([", ", item]),
            _ => synonyms.push(item.to_owned()),
        }
    }
    let read = |synonym: &String| forms(vec![synonym], context);
    Node::group(Node::AnyOf, synonyms.iter().map(read))
}

/// Whether an item only inflects the synonym before it: `alto, a`.
fn is_ending(synonym: &str, item: &str) -> bool {
    let word = synonym.rsplit(' ').next().unwrap_or_default();
    !endings::is_marked(item) && endings::inflect(word, item).is_some()
}

/// Whether an item only says more about the synonym before it: `Hund, -e`, `chat, m.`
fn is_note(synonym: &str, item: &str) -> bool {
    let is_list_of_letters = synonym.chars().count() == 1;
    (endings::is_marked(item) && !endings::is_marked(synonym))
        || (small_words::is(Kind::Label, item) && !is_list_of_letters)
        || split::without_brackets(item).is_empty()
}

/// One synonym or form, which may always be typed just as it is written.
pub fn item(text: &str, context: Context) -> Node {
    let read = slashes::parse(without_usage(without_label(without_sound(text))), context);
    if text.chars().all(|c| c.is_alphanumeric() || c == ' ') {
        read
    } else {
        Node::OneOf(vec![read, Node::text(text)])
    }
}

/// Takes the pronunciation off `cat /kæt/`.
fn without_sound(text: &str) -> &str {
    let open = text.strip_suffix('/').unwrap_or_default();
    open.rsplit_once(" /").map_or(text, |(answer, _)| answer)
}

/// Takes the label off `here: shore`.
fn without_label(text: &str) -> &str {
    match text.split_once(": ").or_else(|| text.split_once('：')) {
        Some((label, answer)) if label.chars().all(|c| c.is_lowercase() || c == '.') => answer,
        _ => text,
    }
}

/// Takes the note on usage off `warten auf + Akk.`, but leaves `a + b` and `Na + Cl` whole.
fn without_usage(text: &str) -> &str {
    let is_words = |text: &str| {
        text.chars()
            .all(|c| c.is_alphabetic() || " ./'".contains(c))
    };
    let is_symbol =
        |text: &str| text.len() == 1 || (text.len() == 2 && text.starts_with(char::is_uppercase));
    match text.split_once(" +") {
        Some((answer, usage)) if !is_symbol(answer) && is_words(answer) && is_words(usage) => {
            answer
        }
        _ => text,
    }
}
