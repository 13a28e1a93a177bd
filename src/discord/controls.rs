//! Buttons, menus, forms and suggestions as Discord's JSON.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle,
};

use crate::model::limits;
use crate::render::text::clip;
use crate::render::{Button, Emphasis, Entry, Field, Form, Menu, Row};

/// A kind of component that serenity has no builder for.
const TEXT_DISPLAY: u8 = 10;

pub fn row(row: &Row) -> CreateActionRow {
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
        let label = visible(&entry.label, limits::ENTRY_TEXT);
        let option =
            CreateSelectMenuOption::new(label, &entry.value).default_selection(entry.chosen);
        match &entry.description {
            Some(text) => option.description(visible(text, limits::ENTRY_TEXT)),
            None => option,
        }
    };
    let options = menu.entries.iter().map(option).collect();
    let select = CreateSelectMenu::new(
        menu.control.to_string(),
        CreateSelectMenuKind::String { options },
    )
    .placeholder(clip(&menu.placeholder, limits::MENU_PLACEHOLDER));
    match u8::try_from(menu.entries.len()) {
        Ok(all) if menu.multiple => select.min_values(0).max_values(all),
        _ => select,
    }
}

pub fn form(form: &Form) -> Value {
    // A phone shows what was last typed in a form with the same id, so no two are the same.
    let mut id = format!("{}:{:x}", form.control, rand::random::<u64>());
    id.truncate(limits::CONTROL_ID);
    let text = form.text.iter().map(
        |text| json!({ "type": TEXT_DISPLAY, "content": clip(text, limits::FIELD_TEXT.into()) }),
    );
    let boxes = form.fields.iter().map(|one| json!(field(one)));
    json!({
        "custom_id": id,
        "title": visible(&form.title, limits::FORM_TITLE),
        "components": text.chain(boxes).collect::<Value>(),
    })
}

fn field(field: &Field) -> CreateActionRow {
    let style = if field.multiline {
        InputTextStyle::Paragraph
    } else {
        InputTextStyle::Short
    };
    let label = visible(&field.label, limits::FIELD_LABEL);
    let mut input = CreateInputText::new(style, label, &field.name)
        .max_length(field.max_length)
        .required(field.required);
    if let Some(placeholder) = &field.placeholder {
        input = input.placeholder(clip(placeholder, limits::FIELD_PLACEHOLDER));
    }
    if !field.initial.is_empty() {
        input = input.value(&field.initial);
    }
    CreateActionRow::InputText(input)
}

pub fn suggestions(entries: &[Entry]) -> Value {
    let choice = |entry: &Entry| json!({ "name": visible(&entry.label, limits::ENTRY_TEXT), "value": entry.value });
    json!({ "choices": entries.iter().take(limits::ENTRIES).map(choice).collect::<Value>() })
}

/// Never empty, which Discord would refuse.
fn visible(label: &str, most: usize) -> String {
    if label.trim().is_empty() {
        "…".to_owned()
    } else {
        clip(label, most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::ControlId;

    fn control() -> ControlId {
        ControlId::parse("page:AQ").unwrap()
    }

    #[test]
    fn a_form_has_its_text_its_initial_values_and_a_fresh_id() {
        let name = Field {
            initial: "Ada".into(),
            ..Field::line("name", "Name".into(), 20)
        };
        let shown = Form {
            text: Some("Missed: **x**".into()),
            ..Form::new("Join".into(), control(), [name])
        };
        let first = form(&shown);
        let second = form(&shown);
        assert_eq!(first["components"][0]["content"], "Missed: **x**");
        assert_eq!(first["components"][1]["components"][0]["value"], "Ada");
        assert_ne!(first["custom_id"], second["custom_id"]);
        let id = first["custom_id"].as_str().unwrap();
        assert_eq!(ControlId::parse(id), Some(control()));
    }

    #[test]
    fn a_menu_of_many_takes_from_none_to_all() {
        let entries = ["a", "b", "c"].map(|text| Entry::plain(text.into()));
        let sent = json!(menu(&Menu {
            multiple: true,
            ..Menu::new("Decks".into(), control(), entries)
        }));
        assert_eq!([&sent["min_values"], &sent["max_values"]], [0, 3]);
    }
}
