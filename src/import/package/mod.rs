//! Reads an Anki package: its notes, and the pictures and recordings that they name.

mod database;
mod field;
mod files;
mod note_type;

use std::collections::HashMap;

use super::archive::Archive;
use super::collector::Collector;
use super::{ColumnSet, Location, Note, ReadError, Reading, TableId, cloze, rows};
use crate::card::{Card, Commas, Media, Side};
use database::Collection;
use field::Field;
pub use files::{Package, is_package};
use note_type::{Notes, Sides};

pub fn read(archive: &mut Archive, mut collector: Collector) -> Result<Reading, ReadError> {
    let mut package = Package::open(archive)?;
    let collection = database::read(package.collection()?)?;
    let widths = collection.notes.iter().map(|(_, fields)| fields.len());
    collector.options.check_width(widths.max())?;
    let mut sides = HashMap::new();
    for (type_id, notes) in by_type(&collection)? {
        let found = notes.sides(collector.options.columns_of(notes.table));
        notes.report(found.text, &mut collector);
        sides.insert(type_id, (notes.table, found));
    }
    let mut count = 0;
    for (number, (type_id, fields)) in (1..).zip(&collection.notes) {
        let (table, sides) = &sides[type_id];
        if collector.options.left_out.contains(table) {
            continue;
        }
        collector.table = *table;
        let cards = cards(fields, sides, &mut package, &mut collector);
        let prompts = cards.iter().map(|card| &card.prompt);
        count += prompts.filter(|side| is_sound_only(side)).count();
        let texts = fields.iter().map(|field| field.text.as_str());
        let source = Vec::from_iter(texts.filter(|text| !text.is_empty())).join(" | ");
        collector.add_row(cards, &source, Location::line(number))?;
    }
    if count > 0 {
        collector.note(Note::SoundOnly(count));
    }
    Ok(collector.finish())
}

/// Each type's id and notes, in order of appearance.
fn by_type(collection: &Collection) -> Result<Vec<(i64, Notes<'_>)>, ReadError> {
    let mut types = Vec::new();
    let mut places = HashMap::new();
    for (type_id, fields) in &collection.notes {
        let place = *places.entry(type_id).or_insert(types.len());
        if place == types.len() {
            let notes = Notes {
                table: TableId(place),
                kind: collection.types.get(type_id).ok_or(ReadError::Damaged)?,
                fields: Vec::new(),
            };
            types.push((*type_id, notes));
        }
        types[place].1.fields.push(fields);
    }
    Ok(types)
}

fn is_sound_only(side: &Side) -> bool {
    let Media { picture, recording } = side.media();
    side.stored().is_empty() && picture.is_none() && recording.is_some()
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
    let front = media_of(&sides.front);
    let back = media_of(&sides.back);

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
        let cards = collector.gap_fills(texts());
        return cards.into_iter().map(with_pictures).collect();
    }

    let mut side = |columns: ColumnSet| {
        let mut read = columns.indices().filter_map(|at| fields.get(at));
        if read.any(|field| field.has_more_lines) {
            collector.note(Note::FirstLines);
        }
        let text = rows::joined(|at| texts().nth(at).unwrap_or_default(), columns);
        collector.side(&text)
    };
    let is_word_list = sides.text.is_word_list();
    let card = match (side(sides.text.prompt), side(sides.text.answer)) {
        (Some(prompt), Some(answer)) => {
            Card::new(prompt.with_media(front), answer.with_media(back))
        }
        (None, Some(answer)) if is_word_list || front != Media::default() => {
            Card::new(Side::default().with_media(front), answer.with_media(back))
        }
        // Nobody can type a picture, so the picture asks for the word.
        (Some(word), None) if back.picture.is_some() => {
            Card::new(Side::default().with_media(back), word.with_media(front))
        }
        _ => return Vec::new(),
    };
    let commas = match sides.text.answer.is_joined() {
        true => Commas::Required,
        false => Commas::Inferred,
    };
    vec![Card { commas, ..card }]
}
