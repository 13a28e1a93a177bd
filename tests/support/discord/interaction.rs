//! A command, press or form on its way to the bot, and how the bot answered it.

use std::time::Instant;

use serde_json::{Value, json};
use serenity::model::application::{InteractionContext, InteractionType};

use super::limits::MAX_FILE_BYTES;
use super::{BOT_ID, Channel, Form, Id, Message, User};

/// Starts every interaction token, so that a leaked one is easy to find in a log.
pub const INTERACTION_TOKEN_PREFIX: &str = "interaction-secret-";

/// What a person's client sends.
pub struct Action {
    pub(super) kind: InteractionType,
    pub(super) data: Value,
    /// The message whose control was used.
    pub(super) source: Option<Id>,
}

pub struct Interaction {
    pub kind: InteractionType,
    pub user: Id,
    pub channel: Id,
    pub source: Option<Id>,
    pub sent_at: Instant,
    pub response: Option<Response>,
}

/// The bot's first response.
#[derive(Clone, Debug)]
pub enum Response {
    /// The message that the token calls `@original`.
    Message(Id),
    /// The same, while it only says that the bot is thinking.
    Placeholder(Id),
    Form(Form),
    Suggestions(Vec<Value>),
}

impl Action {
    pub(super) fn to_json(
        &self,
        id: Id,
        user: &User,
        channel: &Channel,
        source: Option<&Message>,
    ) -> Value {
        let mut event = json!({
            "id": id,
            "type": self.kind,
            "data": self.data,
            "token": format!("{INTERACTION_TOKEN_PREFIX}{id}"),
            "application_id": BOT_ID,
            "app_permissions": channel.bot_permissions,
            "channel_id": channel.id,
            "channel": channel.to_json(),
            "locale": user.locale,
            "attachment_size_limit": MAX_FILE_BYTES,
            "entitlements": [],
            "version": 1,
        });
        if let Some(source) = source {
            event["message"] = source.to_json();
        }
        if let Some(server) = channel.server() {
            event["context"] = json!(InteractionContext::Guild);
            event["guild_id"] = json!(server);
            event["member"] = user.to_member_json();
        } else {
            event["context"] = json!(InteractionContext::BotDm);
            event["user"] = user.to_json();
        }
        event
    }
}
