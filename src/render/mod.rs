//! What is shown: screens, forms, text, charts, spreadsheets and their wording.
//!
//! Users' text reaches a body only through [`text::literal`].

mod body;
pub mod chart;
pub mod doubt;
mod form;
pub mod layout;
pub mod marked;
pub mod numbered;
mod pages;
pub mod question;
mod refusal;
mod screen;
pub mod sheet;
pub mod text;
pub mod wording;

pub use body::Body;
pub use form::{Field, Form, Input};
pub use pages::Pages;
pub use refusal::{overrun, refusal, refusal_to};
pub use screen::{Button, Emphasis, Entry, File, Menu, Picture, Row, Screen, Tone, Voice};
