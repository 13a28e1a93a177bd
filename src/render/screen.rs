//! What a front end shows, in terms that suit Discord and a terminal alike.

use crate::model::Control;

/// One message.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    pub tone: Tone,
    /// Plain text, and never a user's. A screen without one is a short remark.
    pub title: String,
    /// Discord's Markdown, with users' text escaped.
    pub body: String,
    pub rows: Vec<Row>,
    pub files: Vec<File>,
    /// A PNG to show under the body.
    pub picture: Option<Vec<u8>>,
}

impl Screen {
    /// The name that the picture is attached under.
    pub const PICTURE: &str = "picture.png";

    pub fn new(tone: Tone, title: String, body: String) -> Self {
        Self {
            tone,
            title,
            body,
            ..Self::default()
        }
    }

    pub fn remark(body: String) -> Self {
        Self::new(Tone::Neutral, String::new(), body)
    }

    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        if !buttons.is_empty() {
            self.rows.push(Row::Buttons(buttons));
        }
        self
    }

    pub fn with_files(mut self, files: impl IntoIterator<Item = File>) -> Self {
        self.files.extend(files);
        self
    }

    /// The name and bytes of each file, and then of the picture.
    pub fn attachments(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let files = self.files.iter().map(|file| (&*file.name, &*file.bytes));
        files.chain(self.picture.as_deref().map(|bytes| (Self::PICTURE, bytes)))
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(|row| match row {
            Row::Buttons(buttons) => buttons.as_slice(),
            Row::Menu(_) => &[],
        })
    }
}

/// A screen's colour. Its words always say the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    Good,
    Bad,
    /// Something waits for a person.
    Waiting,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    pub control: Control,
    pub emphasis: Emphasis,
}

impl Button {
    pub fn main(label: String, control: Control) -> Self {
        Self {
            emphasis: Emphasis::Main,
            ..Self::plain(label, control)
        }
    }

    pub fn plain(label: String, control: Control) -> Self {
        Self {
            label,
            control,
            emphasis: Emphasis::Plain,
        }
    }

    pub fn danger(label: String, control: Control) -> Self {
        Self {
            emphasis: Emphasis::Danger,
            ..Self::plain(label, control)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Main,
    Plain,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub placeholder: String,
    pub control: Control,
    /// Each is shown as it is, and comes back as the control's text.
    pub options: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Text boxes that only their user sees. All wording is plain text.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub title: String,
    pub control: Control,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub label: String,
    pub placeholder: Option<String>,
    pub max_length: u16,
    pub multiline: bool,
    pub required: bool,
}

impl Field {
    pub fn line(label: String, max_length: u16) -> Self {
        Self {
            label,
            placeholder: None,
            max_length,
            multiline: false,
            required: true,
        }
    }
}

/// One entry of an option's autocomplete list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}
