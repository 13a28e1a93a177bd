//! Tests of the reader through [`read`], on small files written here.

mod formats;
mod layouts;
mod native;
mod properties;
mod refusals;
mod workbooks;

use super::*;
use crate::card::*;

/// Two cards, for tests that write them in some format.
const PETS: [&str; 2] = ["koira → dog", "kissa → cat"];

#[track_caller]
fn reading(file: impl AsRef<[u8]>) -> Reading {
    read(file.as_ref(), ReadOptions::default()).unwrap()
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> ReadError {
    read(file.as_ref(), ReadOptions::default()).unwrap_err()
}

#[track_caller]
fn cards(file: impl AsRef<[u8]>) -> Vec<String> {
    shown(&reading(file))
}

fn shown(reading: &Reading) -> Vec<String> {
    let show = |card: &Card| format!("{} → {}", card.prompt, card.answer);
    reading.deck.cards.iter().map(show).collect()
}

fn bad_line_numbers(reading: &Reading) -> Vec<usize> {
    reading.bad_lines.iter().map(|bad| bad.place.line).collect()
}

fn line(line: usize) -> Place {
    Place { sheet: None, line }
}
