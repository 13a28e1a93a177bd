//! What each route does.

use serde_json::{Value, json};
use serenity::model::Permissions;

use super::http::Payload;
use super::json::Lenient;
use super::refusal::Refusal;
use super::request::{Request, Upload};
use super::route::Route;
use super::{BOT_ID, Channel, File, Id, Message, Place, User, World, limits};

impl World {
    pub(super) fn perform(&mut self, route: Route, request: Request) -> Result<Payload, Refusal> {
        let json = match route {
            Route::Gateway | Route::ShardedGateway => self.gateway.directions(),
            Route::Application => self.application(),
            Route::SetCommands => self.set_commands(&request.body),
            Route::Members => self.members(&request)?,
            Route::OpenDm => self.open_dm(&request.body)?,
            Route::Channel(channel) => self
                .accessible(channel, Permissions::VIEW_CHANNEL)?
                .to_json(),
            Route::Post { channel } => self.post(channel, request)?,
            Route::Edit { channel, message } => {
                let message = self.public_message(channel, message)?;
                self.write(message, &request.body, request.uploads)?
            }
            Route::Delete { channel, message } => {
                let message = self.public_message(channel, message)?;
                self.delete_message(message.id);
                return Ok(Payload::Nothing);
            }
            Route::Callback { interaction } => return self.acknowledge(interaction, request),
            Route::FollowUp { interaction } => self.follow_up(interaction, request)?,
            Route::ReadOriginal { interaction } => self.reply_to(interaction, None)?.to_json(),
            Route::EditReply {
                interaction,
                message,
            } => {
                let message = self.reply_to(interaction, message)?;
                self.write(message, &request.body, request.uploads)?
            }
            Route::DeleteReply {
                interaction,
                message,
            } => {
                let message = self.reply_to(interaction, message)?;
                self.delete_message(message.id);
                return Ok(Payload::Nothing);
            }
            Route::Download(file) => {
                let file = self.files.iter().find(|upload| upload.id == file);
                return Ok(Payload::File(
                    file.ok_or(Refusal::UnknownRoute)?.bytes.clone(),
                ));
            }
        };
        Ok(Payload::Json(json))
    }

    /// Posts or edits a message of the bot's, and returns it as the API would.
    pub(super) fn write(
        &mut self,
        mut message: Message,
        body: &Value,
        uploads: Vec<Upload>,
    ) -> Result<Value, Refusal> {
        limits::check_uploads(body, &uploads)?;
        let files = uploads.into_iter().map(|Upload { name, bytes, .. }| File {
            id: self.clock.next_id(),
            name,
            bytes,
        });
        message.apply(body, files.collect());
        if !self.messages.contains_key(&message.id) {
            let allowed = body["allowed_mentions"]["users"].items().iter();
            let allowed = allowed.filter_map(|user| Id::parse(user.text()));
            let is_mentioned = |user: &Id| message.content.contains(&format!("<@{user}>"));
            message.pinged = allowed.filter(is_mentioned).collect();
        }
        limits::check_message(&message)?;
        limits::check_pings(body)?;
        Ok(self.publish(message))
    }

    pub(super) fn accessible(&self, channel: Id, needs: Permissions) -> Result<&Channel, Refusal> {
        match self
            .channels
            .get(&channel)
            .filter(|channel| !channel.deleted)
        {
            Some(channel) if channel.keeps_the_bot_out && !needs.is_empty() => {
                Err(Refusal::MissingAccess)
            }
            Some(channel) if channel.bot_permissions.contains(needs) => Ok(channel),
            Some(_) => Err(Refusal::MissingPermissions),
            None => Err(Refusal::UnknownChannel),
        }
    }

    fn application(&self) -> Value {
        json!({
            "id": BOT_ID,
            "name": "Wordhall",
            "description": "",
            "verify_key": "",
            "bot_public": true,
            "bot_require_code_grant": false,
            "flags": self.gateway.application_flags(),
            "interactions_endpoint_url": self.interactions_endpoint_url,
            // Not as serenity expects it, and of no concern to the bot.
            "tags": {"some day": "an object"},
        })
    }

    fn set_commands(&mut self, commands: &Value) -> Value {
        self.commands = commands.items().to_vec();
        for command in &mut self.commands {
            command["id"] = json!(self.clock.next_id());
            command["version"] = command["id"].clone();
            command["application_id"] = json!(BOT_ID);
            command["type"] = json!(1);
        }
        json!(self.commands)
    }

    fn members(&self, request: &Request) -> Result<Value, Refusal> {
        if !self.lists_members {
            return Err(Refusal::MissingAccess);
        }
        let after = request.parameter("after").and_then(Id::parse);
        let limit = request.parameter("limit").and_then(|n| n.parse().ok());
        let bot = User::bot();
        let mut users: Vec<&User> = self.users.values().chain([&bot]).collect();
        users.retain(|user| Some(user.id) > after);
        users.sort_by_key(|user| user.id);
        users.truncate(limit.unwrap_or(1).min(1000));
        Ok(users.into_iter().map(User::to_member_json).collect())
    }

    fn open_dm(&mut self, body: &Value) -> Result<Value, Refusal> {
        let recipient = Id::parse(body["recipient_id"].text()).and_then(|id| self.users.get(&id));
        let recipient =
            recipient.ok_or_else(|| Refusal::Invalid("no such recipient".to_owned()))?;
        let channel = self.dm_with(recipient.id);
        Ok(self.channels[&channel].to_json())
    }

    fn post(&mut self, channel: Id, request: Request) -> Result<Value, Refusal> {
        let body = &request.body;
        let mut needs = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
        needs.set(Permissions::EMBED_LINKS, !body["embeds"].items().is_empty());
        needs.set(Permissions::ATTACH_FILES, !request.uploads.is_empty());
        if let Place::DirectWith(user) = &self.accessible(channel, needs)?.place
            && self.closed_dms.contains(&user.id)
        {
            return Err(Refusal::ClosedDms);
        }

        let nonce = body.get("nonce").filter(|_| body["enforce_nonce"] == true);
        if let Some(earlier) = nonce.and_then(|nonce| self.messages.get(self.nonces.get(nonce)?)) {
            return Ok(earlier.to_json());
        }
        let id = self.clock.next_id();
        self.nonces.extend(nonce.map(|nonce| (nonce.clone(), id)));
        self.write(
            Message::blank(id, channel, User::bot()),
            body,
            request.uploads,
        )
    }

    /// A private reply can be reached only through its interaction, not through the channel.
    fn public_message(&self, channel: Id, message: Id) -> Result<Message, Refusal> {
        self.accessible(channel, Permissions::VIEW_CHANNEL)?;
        self.messages
            .get(&message)
            .filter(|message| message.channel == channel && message.only_for.is_none())
            .cloned()
            .ok_or(Refusal::UnknownMessage)
    }
}
