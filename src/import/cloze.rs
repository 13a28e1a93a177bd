//! Makes gap-fill cards of Anki's cloze notes: `The {{c1::horse::animal}} eats hay`.

use std::collections::BTreeSet;

use crate::card::Commas;

const GAP: &str = "___";

/// A note is read once for each of its gaps, so both are bounded.
const MAX_NOTE_BYTES: usize = 8 * 1024;
const MAX_GAPS: usize = 50;

/// The text of one card.
pub struct GapFill {
    pub prompt: String,
    pub answer: String,
    pub commas: Commas,
}

enum Piece<'a> {
    Text(&'a str),
    Open(u16),
    Close { hint: &'a str },
}

pub fn is_cloze(text: &str) -> bool {
    let mut starts = text.match_indices("{{c");
    starts.any(|(at, _)| opening(&text[at..]).is_some())
}

/// A card for each gap number of the note's sentence. A broken note has none.
pub fn cards<'a>(fields: impl IntoIterator<Item = &'a str>) -> Vec<GapFill> {
    let fields = fields.into_iter().filter(|field| is_cloze(field));
    let notes: Vec<Vec<Piece>> = fields.filter_map(parse).collect();
    // Some notes have the bare word in one field and its sentence in the next.
    let sentence = notes.iter().find(|pieces| pieces.len() > 3);
    let Some(pieces) = sentence.or(notes.first()) else {
        return Vec::new();
    };
    let numbers = pieces.iter().filter_map(|piece| match piece {
        Piece::Open(number) => Some(*number),
        _ => None,
    });
    let numbers: BTreeSet<u16> = numbers.collect();
    numbers
        .into_iter()
        .filter_map(|n| card(pieces, n))
        .collect()
}

/// Hides the gaps of one number and shows the others. `None` if nothing is left to go by.
fn card(pieces: &[Piece], asked: u16) -> Option<GapFill> {
    let mut prompt = String::new();
    let mut hints = Vec::new();
    let mut answers = Vec::<String>::new();
    let mut hidden_depth = 0;
    for piece in pieces {
        match *piece {
            Piece::Open(_) if hidden_depth > 0 => hidden_depth += 1,
            Piece::Open(number) if number == asked => {
                hidden_depth = 1;
                prompt.push_str(GAP);
                answers.push(String::new());
            }
            Piece::Close { hint } if hidden_depth > 0 => {
                hidden_depth -= 1;
                hints.extend(Some(hint.trim()).filter(|h| hidden_depth == 0 && !h.is_empty()));
            }
            Piece::Text(text) if hidden_depth > 0 => answers.last_mut()?.push_str(text),
            Piece::Text(text) => prompt.push_str(text),
            Piece::Open(_) | Piece::Close { .. } => {}
        }
    }
    answers.dedup();
    hints.dedup();
    if !hints.is_empty() {
        prompt = format!("{prompt} ({})", hints.join(", "));
    }
    prompt.contains(char::is_alphanumeric).then(|| GapFill {
        prompt,
        commas: match answers.len() {
            1 => Commas::Inferred,
            _ => Commas::Required,
        },
        answer: answers.join(", "),
    })
}

/// `None` if a gap is left open, or hides part of a picture and so has no words.
fn parse(mut text: &str) -> Option<Vec<Piece<'_>>> {
    if text.len() > MAX_NOTE_BYTES || text.contains("::image-occlusion:") {
        return None;
    }
    let mut pieces = Vec::new();
    let mut depth = 0;
    let mut gaps = 0;
    text = text.trim();
    while !text.is_empty() {
        if let Some((number, rest)) = opening(text) {
            pieces.push(Piece::Open(number));
            (depth, gaps, text) = (depth + 1, gaps + 1, rest);
        } else if depth > 0 && (text.starts_with("::") || text.starts_with("}}")) {
            let (hint, rest) = text.split_once("}}")?;
            let hint = hint.trim_start_matches(':');
            pieces.push(Piece::Close { hint });
            (depth, text) = (depth - 1, rest);
        } else {
            let mut marks = text.match_indices(['{', '}', ':']).map(|(at, _)| at);
            let (plain, rest) = text.split_at(marks.find(|&at| at > 0).unwrap_or(text.len()));
            pieces.push(Piece::Text(plain));
            text = rest;
        }
    }
    (depth == 0 && gaps <= MAX_GAPS).then_some(pieces)
}

/// The number of the gap that the text opens with, and what follows `{{c1::`.
fn opening(text: &str) -> Option<(u16, &str)> {
    let text = text.strip_prefix("{{c")?;
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    Some((digits.parse().ok()?, rest.strip_prefix("::")?))
}
