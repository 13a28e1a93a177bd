//! The whole application on real SQLite and a fake clock, behind a front end that only records.

mod admin;
mod boards;
mod classes;
mod commands;
mod daily;
mod decks;
mod decks_reading;
mod decks_upkeep;
mod exams;
mod files;
mod formats;
mod grades;
mod guess;
mod hangman;
mod help;
mod layers;
mod learn;
mod limits;
mod live;
mod marks;
mod offers;
mod parallel;
mod personal;
mod quiz;
mod releases;
pub mod room;
mod screens;
mod seals;
mod secrecy;
mod sessions;
mod simulation;
pub mod source;
pub mod stage;
mod study;
mod terms;
pub mod transcript;
mod typing;
mod week;
mod who_teaches;

use proptest::test_runner::{Config, RngSeed};

/// For every property test: the same cases in each run, and no files left behind.
pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}
