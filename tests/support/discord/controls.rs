//! The buttons, menus and forms that a client draws, and what using one sends.

use serde_json::{Value, json};
use serenity::model::application::{ComponentType, InteractionType};

use super::json::{Lenient, components};
use super::{Action, Id, Message};

/// A button or menu entry. As on a client that lags, it stays usable after its message changes.
pub struct Control {
    message: Id,
    data: Value,
}

impl Control {
    /// The enabled button or menu entry of `message` that has this label.
    pub fn find(message: &Message, label: &str) -> Option<Self> {
        let labelled = |part: &&Value| part["label"].text().eq_ignore_ascii_case(label);
        let data = components(&message.rows)
            .filter(|component| component["disabled"] != true)
            .find_map(|component| {
                let id = &component["custom_id"];
                if labelled(&component) {
                    return Some(json!({"component_type": ComponentType::Button, "custom_id": id}));
                }
                let entry = component["options"].items().iter().find(labelled)?;
                Some(json!({
                    "component_type": ComponentType::StringSelect,
                    "custom_id": id,
                    "values": [entry["value"]],
                }))
            })?;
        Some(Self {
            message: message.id,
            data,
        })
    }

    pub fn press(&self) -> Action {
        Action {
            kind: InteractionType::Component,
            data: self.data.clone(),
            source: Some(self.message),
        }
    }
}

/// An open form.
#[derive(Clone, Debug)]
pub struct Form {
    pub(super) layout: Value,
    /// The message whose button opened it.
    pub(super) source: Option<Id>,
}

impl Form {
    pub fn id(&self) -> &str {
        self.layout["custom_id"].text()
    }

    /// Submits the form with `text` in every box.
    pub fn submit(&self, text: &str) -> Action {
        let rows = components(self.layout["components"].items()).map(|input| {
            let filled =
                json!({"type": input["type"], "custom_id": input["custom_id"], "value": text});
            json!({"type": ComponentType::ActionRow, "components": [filled]})
        });
        // The text above the boxes comes back too, without its words.
        let parts = self.layout["components"].items().iter();
        let above = parts.filter(|part| part["content"].is_string());
        let rows = above
            .map(|part| json!({"type": part["type"], "id": 1}))
            .chain(rows);
        Action {
            kind: InteractionType::Modal,
            data: json!({"custom_id": self.layout["custom_id"], "components": rows.collect::<Value>()}),
            source: self.source,
        }
    }
}
