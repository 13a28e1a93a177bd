//! What users do with the bot. Each feature holds its commands, controls, handlers and screens.

pub mod admin;
pub mod boards;
pub mod class;
pub mod confirm;
pub mod daily;
pub mod decks;
pub mod help;
pub mod learn;
pub mod play;
pub mod privacy;
