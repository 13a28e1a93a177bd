//! Wordhall: a self-hosted Discord bot for word games and class vocabulary tests.
//!
//! `ARCHITECTURE.md` says how the modules fit together.

mod app;
mod cache;
mod card;
mod cli;
mod command;
mod discord;
mod fair;
mod feature;
mod front;
mod game;
mod import;
mod media;
mod memory;
mod model;
mod offload;
mod private_file;
mod render;
mod school;
mod service;
mod session;
mod store;
mod terminal;
#[cfg(test)]
mod tests;
mod wordlist;
mod worker;

use std::process::ExitCode;

/// serenity parses each event through a tree of small allocations, which is much of a move's cost.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("wordhall: {error}");
            ExitCode::FAILURE
        }
    }
}
