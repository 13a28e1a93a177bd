//! Turns events and records into neutral [`Screen`](crate::model::Screen)s.
//!
//! All wording is in `wording/`. Users' text reaches a body only through [`text::literal`].

pub mod board;
pub mod class;
pub mod decks;
pub mod games;
mod gradebook;
pub mod personal;
mod question;
mod refusal;
pub mod report;
pub mod stats;

pub use crate::render::text::{clip, one_line};
pub use refusal::{refusal, refusal_to};
