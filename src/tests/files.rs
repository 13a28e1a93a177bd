//! Reads the files that the bot has attached.

use std::io::Cursor;

use calamine::{Reader, Xlsx};

use super::stage::Stage;

/// The rows of the last CSV file, each cut down to these columns and joined by bars.
pub fn columns(stage: &Stage, wanted: &[&str]) -> Vec<String> {
    let file = stage.attached(".csv").bytes;
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(file.as_slice());
    let rows = reader
        .records()
        .map(|row| row.unwrap().iter().map(str::to_owned).collect());
    cut(&Vec::from_iter(rows), wanted)
}

/// The same, of one tab of the last workbook.
pub fn tab_columns(stage: &Stage, name: &str, wanted: &[&str]) -> Vec<String> {
    cut(&whole_tab(stage, name), wanted)
}

/// One tab of the last workbook, without its header.
pub fn tab(stage: &Stage, name: &str) -> Vec<Vec<String>> {
    whole_tab(stage, name).split_off(1)
}

pub async fn export_of(stage: &mut Stage, name: &str) -> serde_json::Value {
    stage.play(&format!("{name}: /mydata export")).await;
    serde_json::from_slice(&stage.attached(".json").bytes).unwrap()
}

fn whole_tab(stage: &Stage, name: &str) -> Vec<Vec<String>> {
    let mut workbook = Xlsx::new(Cursor::new(stage.attached(".xlsx").bytes)).unwrap();
    let cells = workbook.worksheet_range(name).unwrap();
    cells
        .rows()
        .map(|row| row.iter().map(ToString::to_string).collect())
        .collect()
}

fn cut(table: &[Vec<String>], wanted: &[&str]) -> Vec<String> {
    let place = |name: &&str| {
        let place = table[0].iter().position(|title| title.starts_with(name));
        place.unwrap_or_else(|| panic!("no column {name} in {:?}", table[0]))
    };
    let places = Vec::from_iter(wanted.iter().map(place));
    let row =
        |row: &Vec<String>| Vec::from_iter(places.iter().map(|&place| &*row[place])).join("|");
    table[1..].iter().map(row).collect()
}
