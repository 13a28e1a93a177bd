//! What is shown: screens, forms, text, charts, spreadsheets and their wording.
//!
//! Users' text reaches a body only through [`text::literal`].

pub mod chart;
mod form;
pub mod question;
mod refusal;
mod screen;
pub mod sheet;
pub mod text;
pub mod wording;

pub use form::{Field, Form, Input};
pub use refusal::{overrun, refusal, refusal_to};
pub use screen::{Button, Emphasis, Entry, File, Menu, Picture, Row, Screen, Tone, Voice};
