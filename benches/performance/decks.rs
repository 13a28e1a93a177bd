//! How the time to read a deck grows with its size.

use std::process::Stdio;
use std::time::{Duration, Instant};

use rust_xlsxwriter::{Workbook, XlsxError};

use crate::meter::median;
use crate::support::Host;
use crate::support::discord::Discord;
use crate::table::{Table, millis, times};

const RUNS: usize = 31;

/// The smallest deck stands for the time that it takes to start the process.
const SIZES: [u32; 3] = [3, 1000, 10_000];

#[tokio::main(flavor = "current_thread")]
pub async fn reading() {
    let host = Host::new(&Discord::start());
    let header = ["Format", "Start-up", "1,000 cards", "10,000 cards", "Ratio"];
    let mut table = Table::new("`wordhall check`, with start-up taken off", header);
    for format in ["txt", "csv", "xlsx"] {
        let names = SIZES.map(|cards| format!("{cards}.{format}"));
        for (name, cards) in names.iter().zip(SIZES) {
            match format {
                "txt" => host.write(name, text(cards, ':')),
                "csv" => host.write(name, text(cards, ',')),
                _ => host.write(
                    name,
                    workbook(cards).expect("the workbook should be written"),
                ),
            }
        }
        let mut samples = [const { Vec::new() }; 3];
        for _ in 0..RUNS {
            for (name, samples) in names.iter().zip(&mut samples) {
                samples.push(time_check(&host, name).await);
            }
        }
        let [start_up, small, large] = samples.map(|samples| median(&samples));
        let small = small.saturating_sub(start_up);
        let large = large.saturating_sub(start_up);
        let ratio = times(large.div_duration_f64(small));
        table.add([
            format,
            &millis(start_up),
            &millis(small),
            &millis(large),
            &ratio,
        ]);
    }
    table.print();
}

async fn time_check(host: &Host, name: &str) -> Duration {
    let mut command = host.command(Host::WORDHALL);
    command
        .args(["check", name])
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let started = Instant::now();
    let status = command.status().await.expect("wordhall should start");
    assert!(status.success(), "{name} was refused");
    started.elapsed()
}

fn card(number: u32) -> [String; 2] {
    [format!("pöytä {number:05}"), format!("table {number:05}")]
}

fn text(cards: u32, separator: char) -> String {
    let line = |[prompt, answer]: [String; 2]| format!("{prompt}{separator}{answer}\n");
    (0..cards).map(card).map(line).collect()
}

fn workbook(cards: u32) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    workbook
        .add_worksheet()
        .write_row_matrix(0, 0, (0..cards).map(card))?;
    workbook.save_to_buffer()
}
