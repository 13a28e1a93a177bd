//! Forms, and what comes back from a form, a menu or a button.

use crate::model::ControlId;

/// Text boxes that only their user sees. Titles and labels are plain text.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub title: String,
    pub control: ControlId,
    /// Markdown above the boxes. On Discord it takes the room of one box.
    pub text: Option<String>,
    pub fields: Vec<Field>,
}

impl Form {
    pub fn new(
        title: String,
        control: impl Into<ControlId>,
        fields: impl IntoIterator<Item = Field>,
    ) -> Self {
        Self {
            title,
            control: control.into(),
            text: None,
            fields: fields.into_iter().collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// The key by which [`Input::field`] finds the box's text.
    pub name: String,
    pub label: String,
    pub placeholder: Option<String>,
    /// What the box holds when the form opens.
    pub initial: String,
    pub max_length: u16,
    pub multiline: bool,
    pub required: bool,
}

impl Field {
    /// An empty box of one line that must be filled in.
    pub fn line(name: impl Into<String>, label: String, max_length: u16) -> Self {
        Self {
            name: name.into(),
            label,
            placeholder: None,
            initial: String::new(),
            max_length,
            multiline: false,
            required: true,
        }
    }
}

/// What a person sent along with a control.
#[derive(Clone, Debug, Default)]
pub enum Input {
    #[default]
    Nothing,
    /// The label of the button.
    Pressed(String),
    /// The button said yes to the question with this stamp.
    Agreed(u32),
    /// The values of a menu's chosen entries.
    Chosen(Vec<String>),
    /// The name and text of each box of a form.
    Filled(Vec<(String, String)>),
}

impl Input {
    /// `None` if the form had no such box.
    pub fn field(&self, name: &str) -> Option<&str> {
        let Self::Filled(fields) = self else {
            return None;
        };
        let (_, text) = fields.iter().find(|(field, _)| field == name)?;
        Some(text)
    }

    /// The label, the one choice, or the text of a form's first box.
    pub fn text(&self) -> &str {
        match self {
            Self::Nothing | Self::Agreed(_) => "",
            Self::Pressed(label) => label,
            Self::Chosen(values) => values.first().map_or("", String::as_str),
            Self::Filled(fields) => fields.first().map_or("", |(_, text)| text),
        }
    }
}
