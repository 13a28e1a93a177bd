//! The sizes and shapes that Discord accepts.

use std::collections::HashSet;

use serde_json::Value;
use serenity::model::channel::MessageFlags;

use super::Message;
use super::json::{Lenient, components, has_flag};
use super::refusal::Refusal;
use super::request::Upload;

pub const MAX_FILE_BYTES: usize = 10 << 20;

pub fn check_message(message: &Message) -> Result<(), Refusal> {
    let parts = message.embeds.len() + message.rows.len() + message.files.len();
    require(
        parts > 0 || !message.content.trim().is_empty(),
        "the message is empty",
    )?;
    at_most(
        2000,
        "characters of content",
        message.content.chars().count(),
    )?;
    at_most(10, "embeds", message.embeds.len())?;
    at_most(
        6000,
        "characters in all embeds",
        message.embed_texts().flat_map(str::chars).count(),
    )?;
    message.embeds.iter().try_for_each(check_embed)?;
    at_most(10, "files", message.files.len())?;
    let bytes = message.files.iter().map(|file| file.bytes.len()).sum();
    at_most(MAX_FILE_BYTES, "bytes in all files", bytes)?;
    for embed in &message.embeds {
        let name = embed["image"]["url"].text().strip_prefix("attachment://");
        let is_there = |name| message.files.iter().any(|file| file.name == name);
        require(
            name.is_none_or(is_there),
            "an embed's picture is not attached",
        )?;
    }
    if message.is_voice {
        let is_alone = parts == 1 && message.files.len() == 1 && message.content.is_empty();
        require(is_alone, "a voice message holds one clip and nothing else")?;
    }
    check_rows(&message.rows, 80)
}

pub fn check_uploads(body: &Value, uploads: &[Upload]) -> Result<(), Refusal> {
    let listed = body["attachments"].items();
    require(listed.len() == uploads.len(), "the files are not as listed")?;
    listed.iter().zip(uploads).try_for_each(|(about, upload)| {
        let part = format!("files[{}]", about["id"]);
        require(upload.part == part, "a file has another's number")?;
        let is_described = about["duration_secs"].is_number() && about["waveform"].is_string();
        require(
            !has_flag(body, MessageFlags::IS_VOICE_MESSAGE) || upload.is_audio && is_described,
            "a voice message needs an audio type, a duration and a waveform",
        )
    })
}

pub fn check_form(form: &Value) -> Result<(), Refusal> {
    at_most(45, "characters in a form's title", length(&form["title"]))?;
    check_rows(form["components"].items(), 45)
}

pub fn check_suggestions(suggestions: &[Value]) -> Result<(), Refusal> {
    at_most(25, "suggestions or menu entries", suggestions.len())?;
    suggestions.iter().try_for_each(|entry| {
        let longest = ["name", "label", "value", "description"].map(|key| length(&entry[key]));
        at_most(
            100,
            "characters in an entry",
            longest.into_iter().fold(0, usize::max),
        )
    })
}

/// Discord would send this, but no member would thank the bot for it.
pub fn check_pings(body: &Value) -> Result<(), Refusal> {
    let may_ping = body
        .get("allowed_mentions")
        .is_none_or(|allowed| !allowed["parse"].items().is_empty());
    require(
        !(may_ping && body["content"].text().contains('@')),
        "the message may ping",
    )
}

fn check_embed(embed: &Value) -> Result<(), Refusal> {
    at_most(256, "characters in a title", length(&embed["title"]))?;
    at_most(
        4096,
        "characters in a description",
        length(&embed["description"]),
    )?;
    at_most(
        2048,
        "characters in a footer",
        length(&embed["footer"]["text"]),
    )?;
    at_most(25, "fields", embed["fields"].items().len())?;
    embed["fields"].items().iter().try_for_each(|field| {
        at_most(256, "characters in a field's name", length(&field["name"]))?;
        at_most(1024, "characters in a field", length(&field["value"]))
    })
}

fn check_rows(rows: &[Value], longest_label: usize) -> Result<(), Refusal> {
    at_most(5, "rows", rows.len())?;
    for row in rows {
        at_most(5, "components in a row", row["components"].items().len())?;
    }
    let mut ids = HashSet::new();
    components(rows).try_for_each(|component| {
        let id = &component["custom_id"];
        require(id.is_null() || ids.insert(id), "a custom id is used twice")?;
        at_most(100, "characters in a custom id", length(id))?;
        at_most(
            longest_label,
            "characters in a label",
            length(&component["label"]),
        )?;
        check_suggestions(component["options"].items())
    })
}

fn length(text: &Value) -> usize {
    text.text().chars().count()
}

fn at_most(limit: usize, what: &str, found: usize) -> Result<(), Refusal> {
    if found > limit {
        return Err(Refusal::Invalid(format!("{found} {what}, over {limit}")));
    }
    Ok(())
}

fn require(holds: bool, otherwise: &str) -> Result<(), Refusal> {
    if !holds {
        return Err(Refusal::Invalid(otherwise.to_owned()));
    }
    Ok(())
}
