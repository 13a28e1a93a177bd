//! Measures the release binary from outside, on the loopback Discord. Linux only.
//!
//! `cargo bench` runs everything, and `cargo bench -- cost decks` the benchmarks named.
//! `docs/performance.md` has the method and the current figures.

mod arcade;
mod boards;
mod class;
mod cost;
mod decks;
mod fixtures;
mod learn;
mod limits;
mod meter;
mod neighbours;
mod scale;
#[path = "../../tests/support/mod.rs"]
pub mod support;
mod table;
mod uploads;

use std::env;

const BENCHMARKS: &[(&str, fn())] = &[
    ("cost", cost::against_a_bare_bot),
    ("games", scale::more_games),
    ("memory", scale::more_moves),
    ("rush", scale::rush),
    ("decks", decks::reading),
    ("limits", limits::game_thread),
    ("quizzes", limits::quiz_memory),
    ("exam", class::exam_pages),
    ("learn", learn::larger_memory),
    ("forms", learn::forms),
    ("uploads", uploads::worst),
    ("neighbours", neighbours::longest_waits),
    ("pictures", class::pictures),
    ("reports", class::reports),
    ("boards", boards::with_a_million_results),
];

fn main() {
    let (flags, names): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this program too, but without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    for (name, run) in BENCHMARKS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}
