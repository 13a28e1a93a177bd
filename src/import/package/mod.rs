//! Reads an Anki package: its notes, and the pictures and recordings that they name.

mod database;
mod field;
mod files;
mod note_type;

use std::collections::HashMap;

use super::archive::Archive;
use super::collector::Collector;
use super::columns::Span;
use super::{Format, Location, Note, ReadError, Reading, cloze, rows};
use crate::card::{Card, Commas, Media, Side};
use field::Field;
pub use files::{Package, is_package};
use note_type::Sides;

pub fn read(archive: &mut Archive, mut collector: Collector) -> Result<Reading, ReadError> {
    let mut package = Package::open(archive)?;
    let collection = database::read(package.collection()?)?;
    let mut by_type = HashMap::<i64, Vec<&[Field]>>::new();
    for (type_id, fields) in &collection.notes {
        by_type.entry(*type_id).or_default().push(fields);
    }
    let chosen = collector.options.columns;
    let widest = collection
        .notes
        .iter()
        .map(|(_, fields)| fields.len())
        .max();
    if let Some(width) = widest.filter(|&width| chosen.is_some_and(|c| c.last() >= width)) {
        return Err(ReadError::NoSuchColumn { width });
    }

    let mut sides = HashMap::new();
    for (number, (type_id, fields)) in (1..).zip(&collection.notes) {
        let note_type = collection.types.get(type_id).ok_or(ReadError::Damaged)?;
        let sides = sides.entry(type_id).or_insert_with(|| match chosen {
            Some(columns) => Sides::of_columns(columns),
            None => note_type.sides(&by_type[type_id], &mut collector),
        });
        let cards = cards(fields, sides, &mut package, &mut collector);
        let texts = fields.iter().map(|field| field.text.as_str());
        let source = Vec::from_iter(texts.filter(|text| !text.is_empty())).join(" | ");
        collector.add_row(cards, &source, Location::line(number))?;
    }
    Ok(collector.finish(Format::AnkiPackage))
}

fn cards(
    fields: &[Field],
    sides: &Sides,
    package: &mut Package,
    collector: &mut Collector,
) -> Vec<Card> {
    let mut media_of = |indices: &[usize]| {
        let mut media = Media::default();
        let fields = indices.iter().filter_map(|&index| fields.get(index));
        for name in fields.flat_map(|field| &field.files) {
            collector.attachments.attach(&mut media, name, package);
        }
        media
    };
    let (front, back) = (media_of(&sides.front), media_of(&sides.back));

    let texts = || fields.iter().map(|field| field.text.as_str());
    if texts().any(cloze::is_cloze) {
        // A recording of the sentence would speak the missing word, and is not the word alone.
        let picture = |media: Media| Media {
            recording: None,
            ..media
        };
        let with_pictures = |card: Card| Card {
            prompt: card.prompt.with_media(picture(front)),
            answer: card.answer.with_media(picture(back)),
            ..card
        };
        return collector
            .gap_fills(texts())
            .into_iter()
            .map(with_pictures)
            .collect();
    }

    let mut side = |span: Option<Span>| {
        let span = span?;
        if (span.indices()).any(|at| fields.get(at).is_some_and(|field| field.has_more_lines)) {
            collector.note(Note::FirstLines);
        }
        collector.side(&rows::joined(
            |at| texts().nth(at).unwrap_or_default(),
            span,
        ))
    };
    let (prompt, answer) = (side(sides.prompt), side(sides.answer));
    let is_word_list = sides.front.is_empty();
    let card = match (prompt, answer) {
        (Some(prompt), Some(answer)) => {
            Card::new(prompt.with_media(front), answer.with_media(back))
        }
        (None, Some(answer)) if is_word_list || front != Media::default() => {
            Card::new(Side::default().with_media(front), answer.with_media(back))
        }
        // Nobody can type a picture, so it asks for the word.
        (Some(word), None) if back.picture.is_some() => {
            Card::new(Side::default().with_media(back), word.with_media(front))
        }
        _ => return Vec::new(),
    };
    let commas = match sides.answer.is_some_and(Span::is_joined) {
        true => Commas::Required,
        false => Commas::Inferred,
    };
    vec![Card { commas, ..card }]
}
