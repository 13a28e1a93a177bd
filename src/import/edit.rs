//! A deck as bare lines for its teacher to edit, and the deck that the edited lines make.

use std::collections::{HashMap, VecDeque};

use super::collector::Collector;
use super::section::bounded;
use super::{Format, Location, ReadError, Reading, native, text};
use crate::card::{Card, Deck, Side, tidy};

impl Deck {
    /// A `prompt:answer` line a card, or a word a line in a word list.
    pub fn editable_text(&self) -> String {
        let is_word_list = has_only_answers(self);
        let line = |card: &Card| match is_word_list {
            true => native::escape(card.answer.stored()),
            false => native::join(card.prompt.stored(), card.answer.stored()),
        };
        Vec::from_iter(self.cards.iter().map(line)).join("\n")
    }
}

/// Reads what was made of `old`'s [`Deck::editable_text`]. Nothing is guessed.
///
/// A card of which one side is unchanged is still the same card, and keeps its id, its media and
/// what its commas mean.
pub fn read_edited(edited: &str, old: &Deck) -> Result<Reading, ReadError> {
    let edited = text::with_plain_line_ends(edited);
    let is_word_list = has_only_answers(old);
    let lines = (1..).zip(edited.lines().map(str::trim));
    let lines = bounded(lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')))?;
    let texts: Vec<Option<Sides>> = (lines.iter())
        .map(|(_, line)| sides(line, is_word_list))
        .collect();
    let origins = origins(&texts, &old.cards);

    let mut collector = Collector::default();
    if let Some(languages) = &old.languages {
        collector.add_languages(languages.clone(), None);
    }
    // A new card follows what has been said of the whole deck, but not of single cards.
    let mut stated = old.cards.iter().map(|card| card.commas);
    let of_all = stated
        .next()
        .filter(|&first| stated.all(|other| other == first));
    let blank = Card {
        commas: of_all.unwrap_or_default(),
        ..Card::default()
    };
    for (((line, source), sides), origin) in lines.into_iter().zip(texts).zip(origins) {
        let origin = origin.map(|index| &old.cards[index]);
        let may_lack_prompt = is_word_list || origin.is_some_and(has_no_prompt);
        let card = sides
            .filter(|(prompt, _)| may_lack_prompt || !prompt.is_empty())
            .map(|sides| rewritten(origin.unwrap_or(&blank), sides));
        collector.add_row(Vec::from_iter(card), source, Location::line(line))?;
    }
    Ok(Reading {
        is_exact: true,
        ..collector.finish(Format::Native)
    })
}

/// The text of a prompt and of its answer.
type Sides = (String, String);

fn has_no_prompt(card: &Card) -> bool {
    card.prompt.stored().is_empty()
}

fn has_only_answers(deck: &Deck) -> bool {
    !deck.cards.is_empty() && deck.cards.iter().all(has_no_prompt)
}

fn sides(line: &str, is_word_list: bool) -> Option<Sides> {
    let sides = match native::split(line).count() {
        1 if is_word_list => (String::new(), tidy(&native::unescape(line))),
        _ => native::sides(line)?,
    };
    Some(sides).filter(|(_, answer)| !answer.is_empty())
}

fn rewritten(card: &Card, (prompt, answer): Sides) -> Card {
    Card {
        prompt: Side::from_stored(prompt).with_media(card.prompt.media()),
        answer: Side::from_stored(answer).with_media(card.answer.media()),
        ..*card
    }
}

/// For each line, the index of the old card that it is.
fn origins(lines: &[Option<Sides>], old: &[Card]) -> Vec<Option<usize>> {
    type Key = for<'a> fn(&'a str, &'a str) -> Option<(&'a str, &'a str)>;
    let keys: [Key; 3] = [
        |prompt, answer| Some((prompt, answer)),
        |prompt, _| (!prompt.is_empty()).then_some((prompt, "")),
        |_, answer| Some(("", answer)),
    ];
    let mut origins = vec![None; lines.len()];
    let mut is_taken = vec![false; old.len()];
    for key in keys {
        let mut waiting = HashMap::<_, VecDeque<usize>>::new();
        for (index, card) in old.iter().enumerate().filter(|&(at, _)| !is_taken[at]) {
            if let Some(key) = key(card.prompt.stored(), card.answer.stored()) {
                waiting.entry(key).or_default().push_back(index);
            }
        }
        for (origin, line) in origins.iter_mut().zip(lines) {
            if let (None, Some((prompt, answer))) = (*origin, line)
                && let Some(key) = key(prompt, answer)
                && let Some(index) = waiting.get_mut(&key).and_then(VecDeque::pop_front)
            {
                (*origin, is_taken[index]) = (Some(index), true);
            }
        }
    }
    // A corrected word that has no prompt, or only a picture, is known by where it stands.
    let mut next = 0;
    for (origin, line) in origins.iter_mut().zip(lines) {
        if let (None, Some((prompt, _))) = (*origin, line)
            && prompt.is_empty()
            && old.get(next).is_some_and(has_no_prompt)
            && !is_taken[next]
        {
            (*origin, is_taken[next]) = (Some(next), true);
        }
        next = origin.map_or(next, |index| index + 1);
    }
    origins
}
