//! The outermost level of an answer: what its semicolons, commas and dashes list.

use super::phrase::Context;
use super::{Node, commas, endings, slashes, split};
use crate::card::Commas;
use crate::card::marking::small_words::{self, Kind};

/// Reads a stored answer whose commas have been resolved.
pub fn parse(stored: &str, commas: Commas) -> Node {
    let first_word = stored
        .split_once(' ')
        .map(|(word, _)| small_words::bare(word));
    let context = Context {
        is_infinitive: first_word.is_some_and(|word| word == "to"),
    };
    let senses = split::at_semicolons(stored);
    let is_one_answer = senses.len() > 1 && commas::belong_together(&senses);
    let join = if is_one_answer {
        Node::AllOf
    } else {
        Node::AnyOf
    };
    let sense = |sense: &str| match commas {
        Commas::Required => forms(split::at_commas(sense), context),
        Commas::Synonyms | Commas::Inferred => synonyms(sense, context),
    };
    Node::group(join, senses.into_iter().map(sense))
}

fn forms(items: Vec<&str>, context: Context) -> Node {
    let forms = items.into_iter().flat_map(split::at_dashes);
    Node::group(Node::AllOf, forms.map(|form| item(form, context)))
}

fn synonyms(text: &str, context: Context) -> Node {
    let synonyms = split::at_commas_where(text, |before, after| !is_note(before, after));
    Node::group(
        Node::AnyOf,
        synonyms
            .into_iter()
            .map(|synonym| forms(vec![synonym], context)),
    )
}

/// Whether what follows a comma only says more about the word before it: `Hund, -e`, `chat, m.`
fn is_note(before: &str, after: &str) -> bool {
    let word = before.split_whitespace().next_back().unwrap_or_default();
    let note = after.split(split::COMMAS).next().unwrap_or_default().trim();
    let is_list_of_letters = word.chars().count() == 1;
    (endings::is_marked(note) && !endings::is_marked(before.trim()))
        || endings::inflect(word, note).is_some()
        || (small_words::is(Kind::Label, note) && !is_list_of_letters)
        || split::without_brackets(note).is_empty()
}

/// One synonym or form, which may always be typed just as it is written.
fn item(text: &str, context: Context) -> Node {
    // `hier: es geht so` and `avoir besoin + de` begin or end with a note on usage.
    let (label, rest) = match text.split_once(": ").or_else(|| text.split_once('：')) {
        Some((label, rest)) if label.chars().all(|c| c.is_lowercase() || c == '.') => {
            (Some(label), rest)
        }
        _ => (None, text),
    };
    let is_words = |text: &str| {
        text.len() > 1
            && text
                .chars()
                .all(|c| c.is_alphabetic() || " ./'".contains(c))
    };
    let answer = match rest.split_once(" + ") {
        Some((answer, usage))
            if is_words(answer) && is_words(usage) && !usage.starts_with(char::is_uppercase) =>
        {
            answer
        }
        _ => rest,
    };
    let read = slashes::parse(answer, context);
    let is_plain = label.is_none() && text.chars().all(|c| c.is_alphanumeric() || c == ' ');
    if is_plain {
        read
    } else {
        Node::OneOf(vec![read, Node::text(text)])
    }
}
