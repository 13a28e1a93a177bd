//! Turns events and records into neutral [`Screen`](crate::model::Screen)s.
//!
//! All wording is in `wording/`. Users' text reaches a body only through [`text::literal`].

pub mod board;
mod chart;
pub mod class;
pub mod decks;
pub mod games;
mod gradebook;
pub mod personal;
mod question;
pub mod reader;
mod refusal;
pub mod report;
mod sheet;
pub mod stats;
mod text;
pub mod wording;

pub use refusal::{refusal, refusal_to};
pub use text::{clip, one_line};
