//! A message in its current state.

use serde_json::{Value, json};
use serenity::model::channel::MessageFlags;

use super::json::Lenient;
use super::{BOT_ID, File, Id, User};

#[derive(Clone)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub author: User,
    pub only_for: Option<Id>,
    pub content: String,
    pub embeds: Vec<Value>,
    pub rows: Vec<Value>,
    pub files: Vec<File>,
    pub is_voice: bool,
    /// Those whom it notified when it appeared. An edit notifies nobody.
    pub pinged: Vec<Id>,
    pub edited: Option<Id>,
}

impl Message {
    pub(super) fn blank(id: Id, channel: Id, author: User) -> Self {
        Self {
            id,
            channel,
            author,
            only_for: None,
            content: String::new(),
            embeds: Vec::new(),
            rows: Vec::new(),
            files: Vec::new(),
            is_voice: false,
            pinged: Vec::new(),
            edited: None,
        }
    }

    /// Replaces the parts that `body` names and keeps the others.
    pub(super) fn apply(&mut self, body: &Value, uploads: Vec<File>) {
        if let Some(content) = body.get("content") {
            self.content = content.text().to_owned();
        }
        if let Some(embeds) = body.get("embeds") {
            self.embeds = embeds.items().to_vec();
        }
        if let Some(rows) = body.get("components") {
            self.rows = rows.items().to_vec();
        }
        if let Some(kept) = body.get("attachments") {
            self.files
                .retain(|file| kept.items().iter().any(|kept| kept["id"] == json!(file.id)));
        }
        self.files.extend(uploads);
    }

    /// Every piece of text in the embeds, in reading order.
    pub(super) fn embed_texts(&self) -> impl Iterator<Item = &str> {
        let texts = self.embeds.iter().flat_map(|embed| {
            let fields = embed["fields"].items().iter();
            [
                &embed["author"]["name"],
                &embed["title"],
                &embed["description"],
            ]
            .into_iter()
            .chain(fields.flat_map(|field| [&field["name"], &field["value"]]))
            .chain([&embed["footer"]["text"]])
        });
        texts.filter_map(Value::as_str)
    }

    fn mentions_the_bot(&self) -> bool {
        self.content.contains(&format!("<@{BOT_ID}>"))
    }

    pub(super) fn to_json(&self) -> Value {
        let mut flags = MessageFlags::empty();
        flags.set(MessageFlags::EPHEMERAL, self.only_for.is_some());
        json!({
            "id": self.id,
            "type": 0,
            "channel_id": self.channel,
            "author": self.author.to_json(),
            "timestamp": self.id.timestamp(),
            "edited_timestamp": self.edited.map(Id::timestamp),
            "flags": flags,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.rows,
            "attachments": self.files.iter().map(File::to_json).collect::<Value>(),
            "mentions": Vec::from_iter(self.mentions_the_bot().then(|| User::bot().to_json())),
            "mention_roles": [],
            "mention_everyone": false,
            "pinned": false,
            "tts": false,
        })
    }
}
