//! The real binary, with real serenity and SQLite, against a Discord on loopback.
//!
//! The rules of the games are tested on a fake clock under `src/`. These tests are for what only
//! a whole process can show: the wire, signals, the disk and Discord's failures.

#![cfg(unix)]

mod changes;
mod command_line;
mod crash;
mod disk;
mod gateway;
mod input;
mod jobs;
mod journeys;
mod log;
mod outages;
mod output;
mod restart;
#[path = "../support/mod.rs"]
pub mod support;
mod upgrade;
#[cfg(target_os = "linux")]
mod uploads;
mod welcome;

use support::{Person, Stage};

const DECK: &str = "omena:apple\nikkuna:window\nsilta:bridge\n";

/// Saves [`DECK`] under the name `week1`.
async fn add_deck(teacher: &mut Person) {
    teacher.uploads("week1.txt", DECK);
    teacher.runs("/deck add file:week1.txt").await;
    teacher.sees_privately("3 cards").await;
}

async fn guessing_lantern() -> (Stage, Person) {
    let stage = Stage::with_word("lantern").await;
    let mut ada = stage.member("Ada");
    ada.runs("/guess").await;
    ada.sees("secret word").await;
    (stage, ada)
}
