//! Judges whether the commas of an answer list synonyms, by the card and by its deck.

use std::collections::HashMap;

use super::inflection::{Headwords, cites_form};
use super::split;
use crate::card::marking::small_words::{self, Kind};
use crate::card::{Card, Commas, Side, language_code};

/// So many lists of one length must look like forms before the others are taken for forms too.
const MIN_EXAMPLES: usize = 3;

/// An item of this many words is a clause, unless the other items are built like it.
const CLAUSE_WORDS: usize = 6;

/// How each card's commas are read. It stays `Inferred` only for an answer that has none.
pub fn resolve_commas(cards: &[Card], language: Option<&str>) -> Vec<Commas> {
    let is_latin = language.and_then(language_code) == Some("la");
    let word_list = |card: &Card| Headwords::new(&comma_items(&card.answer));
    let lists: Vec<Option<Headwords>> = cards.iter().map(word_list).collect();
    // For each length, how many lists the deck has, and how many of them look like forms.
    let mut by_length: HashMap<usize, (usize, usize)> = HashMap::new();
    for list in lists.iter().flatten() {
        let (all, akin) = by_length.entry(list.len()).or_default();
        *all += 1;
        *akin += usize::from(list.is_akin());
    }
    let is_forms = |(all, akin): (usize, usize)| akin >= MIN_EXAMPLES && akin * 3 >= all * 2;
    let resolve = |(card, list): (&Card, &Option<Headwords>)| match (card.commas, list) {
        (Commas::Inferred, Some(list)) if is_forms(by_length[&list.len()]) => Commas::Required,
        (Commas::Inferred, _) => by_itself(card, is_latin),
        (stated, _) => stated,
    };
    cards.iter().zip(&lists).map(resolve).collect()
}

/// What an answer's commas divide it into.
pub fn comma_items(answer: &Side) -> Vec<&str> {
    split::at_commas(answer.stored())
}

/// How many `___` a prompt has to fill in.
pub fn count_gaps(prompt: &Side) -> usize {
    let strokes = prompt.stored().split(|c| !matches!(c, '_' | '＿'));
    strokes.filter(|stroke| stroke.chars().count() > 1).count()
}

fn by_itself(card: &Card, is_latin: bool) -> Commas {
    let senses = split::senses(card.answer.stored());
    let mut lists: Vec<Vec<&str>> = senses.into_iter().map(split::at_commas).collect();
    lists.retain(|items| items.len() > 1);
    let prompt = card.prompt.stored();
    // The translation of a sentence with a comma, or the answer to a question that is spelled out.
    let asks_for_all = is_sentence(prompt)
        && (prompt.contains(split::COMMAS)
            || (prompt.ends_with('?') && length(prompt) >= CLAUSE_WORDS));
    let is_one_answer = |items: &Vec<&str>| belong_together(items) || is_remark(items);
    // Latin cites forms too irregular to know, but not two long words with different initials.
    let has_forms = |items: &Vec<&str>| {
        let are_unrelated = matches!(items[..], [one, other]
            if one.len().min(other.len()) > 3 && one.chars().next() != other.chars().next());
        (is_latin && !are_unrelated) || cites_form(items[0], items[1])
    };
    if lists.is_empty() {
        Commas::Inferred
    } else if asks_for_all || count_gaps(&card.prompt) > 1 || lists.iter().any(is_one_answer) {
        Commas::Required
    } else if lists.iter().any(has_forms) {
        Commas::Headword
    } else {
        Commas::Synonyms
    }
}

/// Whether the items of a list are the forms of one word, or the clauses of one sentence.
pub fn belong_together(items: &[&str]) -> bool {
    let plain = without_brackets(items);
    let [earlier @ .., last] = plain.as_slice() else {
        return false;
    };
    let stands_apart = |item: &String| ends_sentence(item) || first_word(item) == first_word(last);
    let is_one_sentence = is_sentence(&plain.join(", ")) && !earlier.iter().any(stands_apart);
    is_one_sentence || Headwords::new(items).is_some_and(|list| list.is_forms())
}

/// Whether the items read as running text, although it is not punctuated as a sentence.
fn is_remark(items: &[&str]) -> bool {
    let plain = without_brackets(items);
    let [first, second, ..] = plain.as_slice() else {
        return false;
    };
    let goes_on_with = |kind| small_words::is(kind, &first_word(second));
    let is_reply = small_words::is(Kind::Opener, first)
        && items.len() == 2
        && (length(second) > 3
            || (goes_on_with(Kind::Pronoun) && length(second) > 1)
            || goes_on_with(Kind::Courtesy));
    let is_clause = |item: &String| length(item) >= CLAUSE_WORDS && first_word(item) != "to";
    let has_clause = (goes_on_with(Kind::Conjunction) && length(first) > 1 && length(second) > 1)
        || plain.iter().any(is_clause);
    let has_dots = |item: &String| item.contains('…') || item.contains("...");
    let trails_off = plain.iter().position(has_dots) == Some(items.len() - 1);
    let addresses = goes_on_with(Kind::Abbreviation) && length(second) > 1;
    let are_parallel = first_word(first) == first_word(second);
    let are_numbers = plain.iter().all(|item| item.contains(char::is_numeric));
    let runs_on = is_reply || addresses || trails_off || (has_clause && items.len() == 2);
    are_numbers || (runs_on && !are_parallel)
}

pub fn is_sentence(text: &str) -> bool {
    let first_letter = text.chars().find(|c| c.is_alphabetic());
    first_letter.is_some_and(|letter| !letter.is_lowercase()) && ends_sentence(text)
}

pub fn ends_sentence(text: &str) -> bool {
    let last_word = text.split_whitespace().next_back().unwrap_or_default();
    let is_shortened = small_words::is(Kind::Abbreviation, last_word)
        || small_words::is(Kind::Label, last_word)
        || small_words::is_shorthand(last_word)
        || last_word.matches('.').count() > 1;
    last_word.ends_with(['!', '?', '。', '！', '？', '؟', '।'])
        || (last_word.ends_with('.') && !is_shortened)
}

fn without_brackets(items: &[&str]) -> Vec<String> {
    Vec::from_iter(items.iter().copied().map(split::without_brackets))
}

fn first_word(text: &str) -> String {
    small_words::bare(text.split(' ').next().unwrap_or_default())
}

fn length(text: &str) -> usize {
    text.split_whitespace().count()
}
