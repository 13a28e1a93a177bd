//! The one way to ask "are you sure?".

use std::fmt::Debug;

use crate::command::{Call, Feature, Handler, Routes, Show};
use crate::model::{Lang, Refusal, control, fingerprint};
use crate::render::wording::t;
use crate::render::{Button, Input, Screen, Tone};

pub fn routes() -> Routes {
    Feature::new(()).control::<Cancel>().routes()
}

/// What a control asks before it acts. `yes` is that same control.
///
/// A yes holds only for the question that it answered, so changed facts are asked about again.
pub struct Question {
    title: String,
    text: String,
    safer: Option<Button>,
    yes: Vec<Button>,
    no: Option<Button>,
    facts: String,
}

impl Question {
    pub fn new(title: String, text: String, yes: Button) -> Self {
        Self {
            title,
            text,
            yes: vec![yes],
            safer: None,
            no: None,
            facts: String::new(),
        }
    }

    /// For facts that the text does not spell out.
    pub fn about(self, facts: impl Debug) -> Self {
        let facts = format!("{facts:?}");
        Self { facts, ..self }
    }

    /// Other ways to say yes, each a control that asks this same question.
    pub fn also(mut self, yes: impl IntoIterator<Item = Button>) -> Self {
        self.yes.extend(yes);
        self
    }

    /// In place of a "Cancel" that leads nowhere.
    pub fn or(self, no: Button) -> Self {
        let no = Some(no);
        Self { no, ..self }
    }

    /// A way on that loses nothing, which goes before the yes.
    pub fn after(self, safer: Button) -> Self {
        let safer = Some(safer);
        Self { safer, ..self }
    }

    /// `None` if the call is the yes.
    pub fn unless_agreed<S>(mut self, call: &Call<S>) -> Option<Show> {
        let stamp = fingerprint(&format!("{}{}", self.text, self.facts));
        if matches!(call.input, Input::Agreed(agreed) if agreed == stamp) {
            return None;
        }
        for yes in &mut self.yes {
            yes.control.agreed = Some(stamp);
        }
        let no = self.no.unwrap_or_else(|| cancel_button(call.lang()));
        let screen = Screen::new(Tone::Waiting, self.title, self.text);
        Some(Show::Private(screen.with_buttons(
            self.safer.into_iter().chain(self.yes).chain([no]),
        )))
    }
}

pub fn cancel_button(lang: Lang) -> Button {
    Button::plain(t!(lang, "button-cancel"), Cancel)
}

control! { name: "cancel"; struct Cancel; }

impl Handler for Cancel {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        Ok(Screen::untitled(t!(call.lang(), "cancelled")).into())
    }
}
