//! Prints results as aligned tables, which are also valid Markdown.

use std::time::Duration;

pub struct Table<const COLUMNS: usize> {
    title: String,
    rows: Vec<[String; COLUMNS]>,
}

impl<const COLUMNS: usize> Table<COLUMNS> {
    pub fn new(title: &str, header: [&str; COLUMNS]) -> Self {
        Self {
            title: title.to_owned(),
            rows: vec![
                header.map(str::to_owned),
                ["---"; COLUMNS].map(str::to_owned),
            ],
        }
    }

    pub fn add(&mut self, row: [&str; COLUMNS]) {
        self.rows.push(row.map(str::to_owned));
    }

    pub fn print(&self) {
        println!("\n{}\n", self.title);
        for row in &self.rows {
            for (column, cell) in row.iter().enumerate() {
                print!("| {cell:width$} ", width = self.width(column));
            }
            println!("|");
        }
    }

    fn width(&self, column: usize) -> usize {
        let widths = self.rows.iter().map(|row| row[column].chars().count());
        widths.max().unwrap_or_default()
    }
}

pub fn micros(time: Duration) -> String {
    format!("{} µs", time.as_micros())
}

pub fn millis(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

pub fn mebibytes(size: f64) -> String {
    format!("{size:.1} MiB")
}

pub fn times(ratio: f64) -> String {
    format!("{ratio:.2}x")
}
