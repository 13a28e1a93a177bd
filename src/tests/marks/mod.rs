//! The class list, reports, the marking desk and the gradebook.

mod desk;
mod grades;
mod report;
mod roster;

use std::io::Cursor;

use calamine::{Reader, Xlsx};

use super::classes::sits;
use super::stage::Stage;
use super::transcript::play;

const RIGHT: [&str; 3] = ["book", "bookshelf", "cat"];

async fn class(transcript: &str) -> Stage {
    let transcript = format!("Teacher: /deck add file:week1.txt\n{transcript}");
    play("unused", &transcript).await
}

/// The rows of the last CSV file, each cut down to these columns and joined by bars.
fn columns(stage: &Stage, wanted: &[&str]) -> Vec<String> {
    let file = stage.attached(".csv").bytes;
    let mut reader = csv::Reader::from_reader(file.as_slice());
    let header = reader.headers().unwrap().clone();
    let place = |name: &&str| header.iter().position(|title| title.starts_with(name));
    let places: Vec<usize> = wanted.iter().map(|name| place(name).unwrap()).collect();
    let row = |row: csv::StringRecord| {
        let cells: Vec<&str> = places.iter().map(|&place| &row[place]).collect();
        cells.join("|")
    };
    reader.records().map(Result::unwrap).map(row).collect()
}

/// One tab of the last workbook, without its header.
fn tab(stage: &Stage, name: &str) -> Vec<Vec<String>> {
    let mut workbook = Xlsx::new(Cursor::new(stage.attached(".xlsx").bytes)).unwrap();
    let cells = workbook.worksheet_range(name).unwrap();
    let rows = cells.rows().skip(1);
    rows.map(|row| row.iter().map(ToString::to_string).collect())
        .collect()
}

async fn export_of(stage: &mut Stage, name: &str) -> serde_json::Value {
    stage.play(&format!("{name}: /mydata export")).await;
    serde_json::from_slice(&stage.attached(".json").bytes).unwrap()
}
