//! What is shown: screens, forms, text, charts, spreadsheets and their wording.
//!
//! Users' text reaches a body only through [`text::literal`].

pub mod chart;
mod screen;
pub mod sheet;
pub mod text;
pub mod wording;

pub use screen::{Button, Emphasis, Field, File, Form, Menu, Row, Screen, Suggestion, Tone};
