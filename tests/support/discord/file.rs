//! Attachments, whether a person or the bot uploaded them.

use hyper::body::Bytes;
use serde_json::{Value, json};

use super::Id;

#[derive(Clone)]
pub struct File {
    pub id: Id,
    pub name: String,
    pub bytes: Bytes,
}

impl File {
    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes).expect("the file should be UTF-8")
    }

    pub(super) fn to_json(&self) -> Value {
        let url = format!("https://cdn.discordapp.com/attachments/{}", self.id);
        json!({
            "id": self.id,
            "filename": self.name,
            "size": self.bytes.len(),
            "url": url,
            "proxy_url": url,
        })
    }
}
