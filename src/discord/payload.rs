//! Screens and forms as Discord's JSON.
//!
//! One message body serves callbacks, follow-ups, posts and edits. serenity has a builder for
//! each, none of which can be sent with a receipt or outside its shared rate-limit bucket.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed,
    CreateInputText, CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    InputTextStyle, MessageFlags,
};

use crate::model::limits;
use crate::render::text::clip;
use crate::render::{Button, Emphasis, Entry, Field, Form, Menu, Row, Screen, Tone};

#[derive(Serialize)]
pub struct Message<'a> {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    /// Always sent, so that an edit drops the files of the screen before.
    pub attachments: Vec<Attachment<'a>>,
    /// Always sent, since an edit does not inherit it.
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    once: Option<Once>,
}

#[derive(Serialize)]
pub struct Attachment<'a> {
    pub id: usize,
    pub filename: &'a str,
    #[serde(skip)]
    pub bytes: &'a [u8],
}

#[derive(Serialize)]
struct Once {
    nonce: String,
    enforce_nonce: bool,
}

impl<'a> Message<'a> {
    /// The views keep within Discord's limits. Clipping here is only the last line of defence.
    pub fn of(screen: &'a Screen) -> Self {
        let is_remark = screen.title.is_empty();
        Self {
            content: if is_remark {
                clip(&screen.body, limits::CONTENT)
            } else {
                String::new()
            },
            embeds: (!is_remark).then(|| embed(screen)).into_iter().collect(),
            components: screen.rows.iter().map(row).collect(),
            attachments: screen
                .attachments()
                .enumerate()
                .map(|(id, (filename, bytes))| Attachment {
                    id,
                    filename,
                    bytes,
                })
                .collect(),
            allowed_mentions: CreateAllowedMentions::new(),
            flags: None,
            once: None,
        }
    }

    pub fn private(mut self, private: bool) -> Self {
        self.flags = private.then_some(MessageFlags::EPHEMERAL);
        self
    }

    /// Makes Discord post it only once, however often the request is repeated.
    pub fn once(mut self) -> Self {
        self.once = Some(Once {
            nonce: format!("{:x}", rand::random::<u64>()),
            enforce_nonce: true,
        });
        self
    }
}

fn embed(screen: &Screen) -> CreateEmbed {
    let colour: u32 = match screen.tone {
        Tone::Neutral => 0x58_65F2,
        Tone::Good => 0x23_A55A,
        Tone::Bad => 0xDA_373C,
        Tone::Waiting => 0xF0_B232,
    };
    let embed = CreateEmbed::new()
        .colour(colour)
        .title(&screen.title)
        .description(clip(&screen.body, limits::EMBED_DESCRIPTION));
    match screen.picture {
        Some(_) => embed.attachment(Screen::PICTURE),
        None => embed,
    }
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(options) => CreateActionRow::SelectMenu(menu(options)),
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.emphasis {
        Emphasis::Main => ButtonStyle::Primary,
        Emphasis::Plain => ButtonStyle::Secondary,
        Emphasis::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(button.control.to_string())
        .label(visible(&button.label, limits::BUTTON_LABEL))
        .style(style)
}

fn menu(menu: &Menu) -> CreateSelectMenu {
    let option = |entry: &Entry| {
        CreateSelectMenuOption::new(visible(&entry.label, limits::ENTRY_TEXT), &entry.value)
            .default_selection(entry.chosen)
    };
    let options = menu.entries.iter().map(option).collect();
    CreateSelectMenu::new(
        menu.control.to_string(),
        CreateSelectMenuKind::String { options },
    )
    .placeholder(&menu.placeholder)
}

pub fn modal(form: &Form) -> CreateModal {
    let input = |field: &Field| {
        let style = if field.multiline {
            InputTextStyle::Paragraph
        } else {
            InputTextStyle::Short
        };
        let input = CreateInputText::new(
            style,
            visible(&field.label, limits::FIELD_LABEL),
            &field.name,
        )
        .max_length(field.max_length)
        .required(field.required);
        CreateActionRow::InputText(match &field.placeholder {
            Some(placeholder) => input.placeholder(placeholder),
            None => input,
        })
    };
    CreateModal::new(
        form.control.to_string(),
        clip(&form.title, limits::FORM_TITLE),
    )
    .components(form.fields.iter().map(input).collect())
}

/// Discord refuses an empty label.
fn visible(label: &str, most: usize) -> String {
    if label.trim().is_empty() {
        "…".to_owned()
    } else {
        clip(label, most)
    }
}
