//! What a front end shows, in terms that suit Discord and a terminal alike.

use std::time::Duration;

use bytes::Bytes;

use super::text::{file_name, how_many_fit};
use crate::model::{ControlId, MediaId, UserId, limits};

/// One message.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    pub tone: Tone,
    /// Plain text, and never a user's. A screen without a title is a short note.
    pub title: String,
    /// Discord's Markdown, with users' text escaped.
    pub body: String,
    pub rows: Vec<Row>,
    pub files: Vec<File>,
    /// Shown under the body.
    pub picture: Option<Picture>,
    /// Makes the screen a voice message, in which the body shows only if the clip goes as a plain file.
    pub voice: Option<Voice>,
    /// The people who are mentioned above the body, and notified. Nobody else ever is.
    pub pings: Vec<UserId>,
    /// Posts that share a nonce within a few minutes appear once, even across a restart.
    pub nonce: Option<u64>,
}

impl Screen {
    pub fn new(tone: Tone, title: String, body: String) -> Self {
        Self {
            tone,
            title,
            body,
            ..Self::default()
        }
    }

    pub fn untitled(body: String) -> Self {
        Self::new(Tone::Neutral, String::new(), body)
    }

    /// Adds a row, or more if the buttons need them.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        let rows = buttons.chunks(limits::BUTTONS_A_ROW);
        self.rows.extend(rows.map(|row| Row::Buttons(row.to_vec())));
        self
    }

    /// A menu without entries is left out.
    pub fn with_menu(mut self, menu: Menu) -> Self {
        if !menu.entries.is_empty() {
            self.rows.push(Row::Menu(menu));
        }
        self
    }

    pub fn with_files(mut self, files: impl IntoIterator<Item = File>) -> Self {
        self.files.extend(files);
        self
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(|row| match row {
            Row::Buttons(buttons) => buttons.as_slice(),
            Row::Menu(_) => &[],
        })
    }

    pub fn menus(&self) -> impl Iterator<Item = &Menu> {
        self.rows.iter().filter_map(|row| match row {
            Row::Buttons(_) => None,
            Row::Menu(menu) => Some(menu),
        })
    }
}

/// A screen's colour. The words always say what the colour does.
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
    pub control: ControlId,
    pub emphasis: Emphasis,
    /// The button opens the form for an answer, which a terminal takes without the press.
    pub takes_answer: bool,
}

impl Button {
    pub fn plain(label: String, control: impl Into<ControlId>) -> Self {
        Self {
            label,
            control: control.into(),
            emphasis: Emphasis::Plain,
            takes_answer: false,
        }
    }

    pub fn main(label: String, control: impl Into<ControlId>) -> Self {
        Self {
            emphasis: Emphasis::Main,
            ..Self::plain(label, control)
        }
    }

    pub fn danger(label: String, control: impl Into<ControlId>) -> Self {
        Self {
            emphasis: Emphasis::Danger,
            ..Self::plain(label, control)
        }
    }

    pub fn answer(label: String, control: impl Into<ControlId>) -> Self {
        Self {
            takes_answer: true,
            ..Self::main(label, control)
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
    pub control: ControlId,
    pub entries: Vec<Entry>,
    /// Any number of entries can be chosen, none included.
    pub multiple: bool,
}

impl Menu {
    pub fn new(
        placeholder: String,
        control: impl Into<ControlId>,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Self {
        Self {
            placeholder,
            control: control.into(),
            entries: entries.into_iter().collect(),
            multiple: false,
        }
    }
}

/// One line of a menu or of an autocomplete list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub label: String,
    pub value: String,
    /// Shown in a menu, under the label.
    pub description: Option<String>,
    /// Shown in a menu as chosen already.
    pub chosen: bool,
}

impl Entry {
    pub fn new(label: String, value: String) -> Self {
        Self {
            label,
            value,
            description: None,
            chosen: false,
        }
    }

    /// An entry whose value is its label.
    pub fn plain(text: String) -> Self {
        Self::new(text.clone(), text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    /// A list as a text file, cut well short of Discord's limit on uploads.
    pub fn of_lines(stem: &str, rows: impl IntoIterator<Item = String>) -> Self {
        let mut rows: Vec<String> = rows.into_iter().collect();
        let fitting = how_many_fit(&rows, limits::UPLOAD_BYTES / 5);
        if fitting < rows.len() {
            rows.splice(fitting.., ["…".to_owned()]);
        }
        Self {
            name: file_name(stem, "txt"),
            bytes: (rows.join("\n") + "\n").into_bytes(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    /// A PNG.
    Drawn(Vec<u8>),
    /// A card's own, which the front end loads when it sends the screen.
    Stored(MediaId),
}

/// An Ogg Opus clip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub ogg: Bytes,
    pub duration: Duration,
    /// Loudness over time, from 0 to 255.
    pub waveform: Vec<u8>,
}
