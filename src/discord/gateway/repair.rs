//! Events that serenity cannot read, and calls unknown without saying why.

use serde_json::{Value, json};
use serenity::all::{Event, Interaction, Message, Ready, UnknownEvent};

/// What members wear. Wordhall uses none of it, and Discord may leave out parts that serenity wants.
const COSMETICS: [&str; 3] = ["collectibles", "avatar_decoration_data", "primary_guild"];

/// An unknown event that can be read without its cosmetics. Logs why, if one that matters cannot.
pub fn repaired(event: &Event) -> Option<Event> {
    let Event::Unknown(UnknownEvent { kind, value, .. }) = event else {
        return None;
    };
    let check: fn(Value) -> Option<serde_json::Error> = match kind.as_str() {
        "INTERACTION_CREATE" => |value| serde_json::from_value::<Interaction>(value).err(),
        "MESSAGE_CREATE" => |value| serde_json::from_value::<Message>(value).err(),
        "READY" => |value| serde_json::from_value::<Ready>(value).err(),
        _ => return None,
    };
    let mut value = value.clone();
    remove_cosmetics(&mut value);
    if let Some(fault) = check(value.clone()) {
        let reason = without_quotes(&fault.to_string());
        tracing::warn!("the event {kind} cannot be read: {reason}");
        return None;
    }
    serde_json::from_value(json!({ "t": kind, "d": value })).ok()
}

fn remove_cosmetics(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !COSMETICS.contains(&name.as_str()));
            fields.values_mut().for_each(remove_cosmetics);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_cosmetics),
        _ => {}
    }
}

/// serde quotes the text that it did not expect, which may be a token or a hidden word.
fn without_quotes(reason: &str) -> String {
    match (reason.split_once('"'), reason.rsplit_once('"')) {
        (Some((before, _)), Some((_, after))) => format!("{before}…{after}"),
        _ => reason.to_owned(),
    }
}
