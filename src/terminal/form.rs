//! Fills in a form, one box after another.

use super::console::Console;
use crate::render::text::length;
use crate::render::wording::t;
use crate::render::{Field, Form, Input};

/// From a pipe an empty line keeps what a box holds, so this empties it.
const CLEAR: &str = "-";

pub enum Unfilled {
    /// A box that must be filled in was left empty.
    Cancelled,
    InputEnded,
}

/// A line that was `typed` before the form opened goes in its first box.
pub async fn fill_in(
    console: &Console,
    form: &Form,
    mut typed: Option<&str>,
) -> Result<Input, Unfilled> {
    if typed.is_none() {
        console.say_markdown(form.text.as_deref().unwrap_or_default());
    }
    let mut fields = Vec::new();
    for field in &form.fields {
        let text = match typed.take() {
            Some(line) => line.to_owned(),
            None => ask(console, field).await.ok_or(Unfilled::InputEnded)?,
        };
        if field.required && text.trim().is_empty() {
            return Err(Unfilled::Cancelled);
        }
        fields.push((field.name.clone(), text));
    }
    Ok(Input::Filled(fields))
}

async fn ask(console: &Console, field: &Field) -> Option<String> {
    let lang = console.lang();
    let keyboard = &console.keyboard;
    console.say(&match field.required {
        true => field.label.clone(),
        false => t!(lang, "terminal-optional", label = field.label.as_str()),
    });
    if let Some(placeholder) = &field.placeholder {
        console.hint(placeholder);
    }
    let keeps_by_default = !keyboard.can_edit() && !field.initial.is_empty();
    if keeps_by_default {
        console.say(&field.initial);
        console.hint(&t!(lang, "terminal-keep-or-clear", clear = CLEAR));
    }
    loop {
        let text = match field.multiline {
            true => paragraph(console, field).await?,
            false => keyboard.edited(&field.initial).await?,
        };
        match text.trim() {
            "" if keeps_by_default => return Some(field.initial.clone()),
            CLEAR if keeps_by_default => return Some(String::new()),
            // A long text is limited only by Discord, while a name's limit is the product's own.
            text if field.multiline || length(text) <= field.max_length.into() => {
                return Some(text.to_owned());
            }
            _ => console.say(&t!(lang, "terminal-too-long", most = field.max_length)),
        }
    }
}

/// At a keyboard, the lines that the box holds come up for editing first.
async fn paragraph(console: &Console, field: &Field) -> Option<String> {
    let keyboard = &console.keyboard;
    let mut lines = Vec::new();
    if keyboard.can_edit() && !field.initial.is_empty() {
        console.hint(&t!(console.lang(), "terminal-edit-lines"));
        for line in field.initial.lines() {
            lines.push(keyboard.edited(line).await?);
        }
    }
    console.hint(&t!(console.lang(), "terminal-end-of-text"));
    loop {
        match keyboard.line().await {
            Some(line) if !line.trim().is_empty() => lines.push(line),
            // Ctrl-C gives the form up, while a pipe may simply end with its text.
            None if keyboard.can_edit() => return None,
            _ => return Some(lines.join("\n")),
        }
    }
}
