//! `/daily`: one secret word a day for a whole server.
//!
//! A try takes no seat and has no session. Each guess is written to the store and shown from it, so
//! everyone can play at once and a crash loses nothing.

pub mod morning;
mod play;
mod screens;
mod word;

pub use screens::{button, play_button};
pub use word::has_words;

use crate::command::{Feature, Routes};

pub fn routes() -> Routes {
    Feature::new(())
        .command::<play::Daily>()
        .control::<play::Play>()
        .control::<play::OpenForm>()
        .control::<play::MakeGuess>()
        .control::<play::GiveUp>()
        .control::<play::Share>()
        .job::<morning::MorningPost>()
        .job::<play::EndDay>()
        .routes()
}
