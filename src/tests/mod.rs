//! The whole application on real SQLite and a fake clock, behind a front end that only records.

mod boards;
mod classes;
mod decks;
mod guess;
mod hangman;
mod limits;
mod personal;
mod quiz;
mod releases;
mod room;
mod sessions;
mod simulation;
pub mod stage;
mod transcript;
mod typing;

use proptest::test_runner::{Config, RngSeed};

/// For every property test: the same cases in each run, and no files left behind.
pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}
