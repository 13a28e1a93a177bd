//! The rules for answering an interaction: one first response in time, then edits and follow-ups.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::model::Permissions;
use serenity::model::application::InteractionType::{Autocomplete, Command, Component, Modal};
use serenity::model::channel::MessageFlags;

use super::http::Payload;
use super::json::{Lenient, has_flag};
use super::refusal::Refusal;
use super::request::Request;
use super::{Form, Id, Message, Response, User, World, limits};

const DEADLINE: Duration = Duration::from_secs(3);

// The types of first response.
const REPLY: u64 = 4;
const DEFER_REPLY: u64 = 5;
const DEFER_UPDATE: u64 = 6;
const UPDATE: u64 = 7;
const SUGGEST: u64 = 8;
const OPEN_FORM: u64 = 9;

impl World {
    pub(super) fn acknowledge(&mut self, id: Id, request: Request) -> Result<Payload, Refusal> {
        let interaction = self.interactions.get(&id).ok_or(Refusal::UnknownRoute)?;
        if interaction.response.is_some() {
            return Err(Refusal::AlreadyAcknowledged);
        }
        if interaction.sent_at.elapsed() > DEADLINE {
            return Err(Refusal::TooLate);
        }

        let with_response = request.parameter("with_response") == Some("true");
        let kind = &request.body["type"];
        let data = &request.body["data"];
        let mut resource = json!({"type": kind});
        let response = match (kind.as_u64(), interaction.kind, interaction.source) {
            (Some(REPLY), Command | Component | Modal, _) => {
                let reply = self.blank_reply(id, data);
                let response = Response::Message(reply.id);
                resource["message"] = self.write(reply, data, request.uploads)?;
                response
            }
            (Some(DEFER_REPLY), Command | Component | Modal, _) => {
                let placeholder = self.blank_reply(id, data);
                let response = Response::Placeholder(placeholder.id);
                resource["message"] = placeholder.to_json();
                self.messages.insert(placeholder.id, placeholder);
                response
            }
            (Some(DEFER_UPDATE), Component | Modal, Some(source)) => Response::Message(source),
            (Some(UPDATE), Component | Modal, Some(source)) => {
                let message = self.messages.get(&source).ok_or(Refusal::UnknownMessage)?;
                resource["message"] = self.write(message.clone(), data, request.uploads)?;
                Response::Message(source)
            }
            (Some(SUGGEST), Autocomplete, _) => {
                limits::check_suggestions(data["choices"].items())?;
                Response::Suggestions(data["choices"].items().to_vec())
            }
            (Some(OPEN_FORM), Command | Component, source) => {
                limits::check_form(data)?;
                Response::Form(Form {
                    layout: data.clone(),
                    source,
                })
            }
            (_, asked, _) => {
                return Err(Refusal::Invalid(format!(
                    "response {kind} does not fit a {asked:?}"
                )));
            }
        };
        self.set_response(id, response);

        if !with_response {
            return Ok(Payload::Nothing);
        }
        let interaction = json!({"id": id, "response_message_id": resource["message"]["id"]});
        Ok(Payload::Json(
            json!({"interaction": interaction, "resource": resource}),
        ))
    }

    pub(super) fn follow_up(&mut self, id: Id, request: Request) -> Result<Value, Refusal> {
        let message = match self.response_to(id)? {
            // It takes the placeholder's place, and so its privacy too.
            Response::Placeholder(_) => self.reply_to(id, None)?,
            _ => self.blank_reply(id, &request.body),
        };
        self.write(message, &request.body, request.uploads)
    }

    /// A message that the interaction's token reaches: by default, the original response.
    pub(super) fn reply_to(&mut self, id: Id, message: Option<Id>) -> Result<Message, Refusal> {
        let (Response::Message(original) | Response::Placeholder(original)) =
            *self.response_to(id)?
        else {
            return Err(Refusal::NotAcknowledged);
        };
        self.set_response(id, Response::Message(original));
        let message = self.messages.get(&message.unwrap_or(original));
        message.cloned().ok_or(Refusal::UnknownMessage)
    }

    fn response_to(&self, id: Id) -> Result<&Response, Refusal> {
        let interaction = self.interactions.get(&id).ok_or(Refusal::UnknownRoute)?;
        self.accessible(interaction.channel, Permissions::empty())?;
        interaction
            .response
            .as_ref()
            .ok_or(Refusal::NotAcknowledged)
    }

    fn set_response(&mut self, id: Id, response: Response) {
        self.interactions
            .entry(id)
            .and_modify(|interaction| interaction.response = Some(response));
    }

    fn blank_reply(&mut self, id: Id, body: &Value) -> Message {
        let interaction = &self.interactions[&id];
        Message {
            only_for: has_flag(body, MessageFlags::EPHEMERAL).then_some(interaction.user),
            is_voice: has_flag(body, MessageFlags::IS_VOICE_MESSAGE),
            ..Message::blank(self.clock.next_id(), interaction.channel, User::bot())
        }
    }
}
