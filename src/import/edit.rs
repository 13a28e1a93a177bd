//! A deck as bare lines for its teacher to edit, and the deck that the edited lines make.

use super::collector::Collector;
use super::section::bounded;
use super::{Location, ReadError, Reading, native, text};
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

/// Reads what was made of `old`'s [`Deck::editable_text`], as its [next version](Deck::inherit).
/// Nothing is guessed.
pub fn read_edited(edited: &str, old: &Deck) -> Result<Reading, ReadError> {
    let edited = text::with_plain_line_ends(edited);
    let is_word_list = has_only_answers(old);
    let lines = (1..).zip(edited.lines().map(str::trim));
    let lines = bounded(lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')))?;
    let cards = lines.iter().map(|(_, line)| card(line, is_word_list));
    let mut deck = Deck {
        cards: cards.map(Option::unwrap_or_default).collect(),
        languages: None,
    };
    // Cards that differ only in their pictures would otherwise pass for duplicates.
    deck.inherit(old);

    let mut collector = Collector::default();
    if let Some(languages) = &old.languages {
        collector.add_languages(languages.clone(), None);
    }
    let may_lack_prompt = old.cards.iter().any(|card| card.prompt.is_blank());
    let is_whole = |card: &Card| {
        !card.answer.stored().is_empty() && (may_lack_prompt || !card.prompt.is_blank())
    };
    for ((line, source), card) in lines.into_iter().zip(deck.cards) {
        let cards = Vec::from_iter(Some(card).filter(is_whole));
        collector.add_row(cards, source, Location::line(line))?;
    }
    Ok(collector.finish())
}

fn has_only_answers(deck: &Deck) -> bool {
    !deck.cards.is_empty()
        && deck
            .cards
            .iter()
            .all(|card| card.prompt.stored().is_empty())
}

fn card(line: &str, is_word_list: bool) -> Option<Card> {
    let (prompt, answer) = match native::split(line).count() {
        1 if is_word_list => (String::new(), tidy(&native::unescape(line))),
        _ => native::sides(line)?,
    };
    Some(Card::new(
        Side::from_stored(prompt),
        Side::from_stored(answer),
    ))
}
