//! Writes a deck so that it reads back as the same deck, and reads it back.
//!
//! An export opens with a line that turns every guess off, so that no card can be taken for a
//! header, a list item or a row of some other table. Its settings are comments to other readers.

mod csv;
mod zip;

pub use self::zip::{is_zip_export, read_zip};

use std::collections::HashMap;
use std::mem;

use super::attachments::Files;
use super::collector::Collector;
use super::section::bounded;
use super::{Location, ReadError, Reading, native};
use crate::card::{Card, Commas, Deck, Languages, Media, Side};
use crate::model::MediaId;

const FIRST_LINE: &str = "#format:wordhall";
const LANGUAGES: &str = "#languages:";
/// This setting holds for the cards below, since a merged deck mixes the kinds.
const COMMAS: &str = "#commas:";
/// Each media setting names a file of the card below.
const PROMPT_MEDIA: &str = "#prompt-media:";
const ANSWER_MEDIA: &str = "#answer-media:";

const COMMAS_WORDS: [(Commas, &str); 4] = [
    (Commas::Inferred, "false"),
    (Commas::Synonyms, "true"),
    (Commas::Required, "required"),
    (Commas::Headword, "first"),
];

impl Deck {
    /// Native text that reads back as the same cards, without their pictures and recordings.
    pub fn export(&self) -> String {
        self.native_text(&HashMap::new())
    }

    fn native_text(&self, file_names: &HashMap<MediaId, String>) -> String {
        let mut lines = vec![FIRST_LINE.to_owned()];
        if let Some(Languages { prompt, answer }) = &self.languages {
            lines.push(format!("{LANGUAGES}{}", native::join(prompt, answer)));
        }
        for (setting, card) in with_commas_settings(&self.cards) {
            lines.extend(setting);
            for (key, side) in [(PROMPT_MEDIA, &card.prompt), (ANSWER_MEDIA, &card.answer)] {
                let names = side.media().ids().filter_map(|id| file_names.get(&id));
                lines.extend(names.map(|name| format!("{key}{name}")));
            }
            lines.push(native::join(card.prompt.stored(), card.answer.stored()));
        }
        lines.join("\n") + "\n"
    }
}

/// Each card, after the line that says what its commas mean where that changes.
fn with_commas_settings(cards: &[Card]) -> impl Iterator<Item = (Option<String>, &Card)> {
    let mut commas = Commas::Inferred;
    cards.iter().map(move |card| {
        let changes = mem::replace(&mut commas, card.commas) != card.commas;
        let word = COMMAS_WORDS
            .iter()
            .find(|(kind, _)| changes && *kind == commas);
        (word.map(|(_, word)| format!("{COMMAS}{word}")), card)
    })
}

/// Excel pads the first line with separators when it saves a CSV export again.
pub fn is_export(text: &str) -> bool {
    let first = text.lines().next().unwrap_or_default();
    first.trim().trim_end_matches([',', ';']) == FIRST_LINE
}

/// What a line of an export says.
enum Line {
    Languages(String, String),
    Comment(String),
    Card(String, String),
    Bad,
}

/// A line's number, its text and what it says.
type NumberedLine = (usize, String, Line);

pub fn read(
    text: &str,
    files: &mut impl Files,
    mut collector: Collector,
) -> Result<Reading, ReadError> {
    let lines = match csv::delimiter(text) {
        Some(delimiter) => csv::lines(text, delimiter)?,
        None => native_lines(text)?,
    };
    let mut commas = Commas::Inferred;
    let [mut front, mut back] = [Media::default(); 2];
    for (number, source, line) in lines {
        match line {
            Line::Languages(prompt, answer) if !prompt.is_empty() || !answer.is_empty() => {
                collector.add_languages(Languages { prompt, answer }, None);
            }
            Line::Languages(..) => {}
            Line::Comment(comment) => {
                if let Some(word) = comment.strip_prefix(COMMAS) {
                    let known = COMMAS_WORDS.iter().find(|(_, known)| *known == word.trim());
                    commas = known.map_or(Commas::Inferred, |&(kind, _)| kind);
                } else if let Some(name) = comment.strip_prefix(PROMPT_MEDIA) {
                    collector.attachments.attach(&mut front, name, files);
                } else if let Some(name) = comment.strip_prefix(ANSWER_MEDIA) {
                    collector.attachments.attach(&mut back, name, files);
                }
            }
            Line::Card(prompt, answer) if !answer.is_empty() => {
                let card = Card {
                    id: None,
                    prompt: Side::from_stored(prompt).with_media(mem::take(&mut front)),
                    answer: Side::from_stored(answer).with_media(mem::take(&mut back)),
                    commas,
                };
                collector.add_row(vec![card], &source, Location::line(number))?;
            }
            Line::Card(..) | Line::Bad => {
                (front, back) = Default::default();
                collector.add_row(Vec::new(), &source, Location::line(number))?;
            }
        }
    }
    Ok(collector.finish())
}

fn native_lines(text: &str) -> Result<Vec<NumberedLine>, ReadError> {
    let parse = |source: &str| {
        if let Some((prompt, answer)) = source.strip_prefix(LANGUAGES).and_then(native::sides) {
            Line::Languages(prompt, answer)
        } else if source.starts_with('#') {
            Line::Comment(source.to_owned())
        } else {
            native::sides(source).map_or(Line::Bad, |(prompt, answer)| Line::Card(prompt, answer))
        }
    };
    let lines = (1..).zip(text.lines().map(str::trim));
    let lines = lines.filter(|(_, source)| !source.is_empty());
    bounded(lines.map(|(number, source)| (number, source.to_owned(), parse(source))))
}
