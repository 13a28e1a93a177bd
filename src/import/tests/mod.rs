//! Tests of the reader through [`read`], on small files written here.

mod documents;
mod exports;
mod formats;
mod headers;
mod layouts;
mod native;
mod outlines;
mod packages;
mod properties;
mod quizzes;
mod refusals;
mod word_lists;
mod workbooks;

use super::*;
use crate::card::*;

/// Two cards, for tests that write them in some format.
const PETS: [&str; 2] = ["koira → dog", "kissa → cat"];

#[track_caller]
fn reading(file: impl AsRef<[u8]>) -> Reading {
    let reading = read(file.as_ref(), ReadOptions::default()).unwrap();
    let names = Vec::from_iter(reading.named_files.iter().map(|file| file.name.clone()));
    let mut outcomes = Vec::new();
    if !names.is_empty() {
        let prepare = |part: Result<Vec<u8>, _>| {
            outcomes.push(crate::media::prepare(&part.unwrap()));
            Ok(())
        };
        load_files(file.as_ref(), &names, prepare).unwrap();
    }
    reading.checked().unwrap().with_media(outcomes)
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> ReadError {
    read(file.as_ref(), ReadOptions::default()).unwrap_err()
}

#[track_caller]
fn cards(file: impl AsRef<[u8]>) -> Vec<String> {
    shown(&reading(file))
}

fn with_columns(file: impl AsRef<[u8]>, columns: &str) -> Result<Reading, ReadError> {
    let options = ReadOptions {
        columns: columns.parse().ok(),
        ..ReadOptions::default()
    };
    read(file.as_ref(), options)
}

fn shown(reading: &Reading) -> Vec<String> {
    let show = |card: &Card| format!("{} → {}", card.prompt, card.answer);
    reading.deck.cards.iter().map(show).collect()
}

fn bad_line_numbers(reading: &Reading) -> Vec<usize> {
    reading
        .bad_lines
        .iter()
        .map(|bad| bad.location.line)
        .collect()
}

/// The warnings that `/quiz file:` and `wordhall check` open with.
fn warnings(reading: &Reading) -> Vec<String> {
    explain::warnings(crate::model::Lang::ENGLISH, reading).collect()
}

fn line(line: usize) -> Location {
    Location::line(line)
}
