//! Lenient reading of JSON, where a missing part counts as an empty one.

use serde_json::Value;
use serenity::model::channel::MessageFlags;

pub trait Lenient {
    fn items(&self) -> &[Value];
    fn text(&self) -> &str;
}

impl Lenient for Value {
    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }
}

/// The buttons, menus or text boxes in a list of action rows.
pub fn components(rows: &[Value]) -> impl Iterator<Item = &Value> {
    rows.iter().flat_map(|row| row["components"].items())
}

pub fn has_flag(message: &Value, flag: MessageFlags) -> bool {
    MessageFlags::from_bits_truncate(message["flags"].as_u64().unwrap_or(0)).contains(flag)
}
