//! Writes a deck as native text, and reads such text back.
//!
//! An export opens with a line that turns every guess off, so that no card can be taken for a
//! header, a list item or a row of some other table. Its settings are comments to other readers.

use super::collector::Collector;
use super::table::bounded;
use super::{Place, ReadError, native};
use crate::card::{Card, Commas, Deck, Languages, Side, tidy};

const FIRST_LINE: &str = "#format:wordhall";
const LANGUAGES: &str = "#languages:";
/// Holds for the cards below it, since a deck of missed cards mixes both kinds.
const COMMAS: &str = "#commas:";

impl Deck {
    /// Native text that reads back as this same deck.
    pub fn export(&self) -> String {
        let mut lines = vec![FIRST_LINE.to_owned()];
        if let Some(Languages { prompt, answer }) = &self.languages {
            lines.push(format!("{LANGUAGES}{}", native::join(prompt, answer)));
        }
        let mut commas = Commas::Inferred;
        for card in &self.cards {
            if card.commas != commas {
                commas = card.commas;
                lines.push(format!("{COMMAS}{}", commas == Commas::Synonyms));
            }
            lines.push(native::join(card.prompt.stored(), card.answer.stored()));
        }
        lines.join("\n") + "\n"
    }
}

pub fn is_export(text: &str) -> bool {
    text.lines().next().map(str::trim) == Some(FIRST_LINE)
}

pub fn read(text: &str, collector: &mut Collector) -> Result<(), ReadError> {
    let lines = (1..).zip(text.lines().map(str::trim));
    let mut commas = Commas::Inferred;
    for (line, source) in bounded(lines.filter(|(_, source)| !source.is_empty()))? {
        let place = Place { sheet: None, line };
        if let Some((prompt, answer)) = source.strip_prefix(LANGUAGES).and_then(sides) {
            collector.add_languages(Languages { prompt, answer });
        } else if let Some(setting) = source.strip_prefix(COMMAS) {
            commas = if setting.trim() == "true" {
                Commas::Synonyms
            } else {
                Commas::Inferred
            };
        } else if source.starts_with('#') {
            continue;
        } else if let Some((prompt, answer)) = sides(source) {
            let card = Card {
                id: None,
                prompt: Side::from_stored(prompt),
                answer: Side::from_stored(answer),
                commas,
            };
            collector.add_card(card, place)?;
        } else {
            collector.add_bad_line(source, place);
        }
    }
    Ok(())
}

fn sides(line: &str) -> Option<(String, String)> {
    let mut sides = native::split(line).map(|side| tidy(&native::unescape(side.trim())));
    let (prompt, answer) = (sides.next()?, sides.next()?);
    let is_card = !prompt.is_empty() && !answer.is_empty() && sides.next().is_none();
    is_card.then_some((prompt, answer))
}
