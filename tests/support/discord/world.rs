//! Everything that exists on the loopback Discord, and the events that changing it sends.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use hyper::body::Bytes;
use serde_json::{Value, json};
use serenity::model::gateway::GatewayIntents;

use super::gateway::Gateway;
use super::http::Traffic;
use super::id::Clock;
use super::interaction::Interaction;
use super::rate_limit::RateLimiter;
use super::{Action, BOT_ID, Channel, Fault, File, Id, Message, Place, Screen, Target, User};

#[derive(Default)]
pub struct World {
    pub clock: Clock,
    pub gateway: Gateway,
    pub users: HashMap<Id, User>,
    pub closed_dms: HashSet<Id>,
    pub channels: HashMap<Id, Channel>,
    pub messages: HashMap<Id, Message>,
    pub interactions: HashMap<Id, Interaction>,
    pub commands: Vec<Value>,
    pub interactions_endpoint_url: Option<&'static str>,
    /// Whether the Server Members intent is on.
    pub lists_members: bool,
    pub traffic: Traffic,
    /// Requests that a correct bot would never have made.
    pub complaints: Vec<String>,
    pub(super) files: Vec<File>,
    pub(super) nonces: HashMap<Value, Id>,
    pub(super) faults: Vec<(Target, Fault)>,
    pub(super) lost_a_response: bool,
    pub(super) rate_limiter: RateLimiter,
}

impl World {
    pub fn add_user(&mut self, name: &str) -> Id {
        let id = self.clock.next_id();
        self.users.insert(id, User::new(id, name));
        id
    }

    pub fn add_channel(&mut self, place: Place) -> Id {
        let id = self.clock.next_id();
        self.channels.insert(id, Channel::new(id, place));
        id
    }

    /// Puts a file on the CDN, where a command can then name it.
    pub fn add_file(&mut self, name: &str, bytes: impl Into<Bytes>) {
        self.files.push(File {
            id: self.clock.next_id(),
            name: name.to_owned(),
            bytes: bytes.into(),
        });
    }

    pub fn user(&mut self, id: Id) -> &mut User {
        self.users.get_mut(&id).expect("the user should exist")
    }

    pub fn channel(&mut self, id: Id) -> &mut Channel {
        self.channels
            .get_mut(&id)
            .expect("the channel should exist")
    }

    pub fn dm_with(&mut self, user: Id) -> Id {
        let existing = self
            .channels
            .values()
            .find_map(|channel| match &channel.place {
                Place::DirectWith(recipient) if recipient.id == user => Some(channel.id),
                _ => None,
            });
        existing.unwrap_or_else(|| self.add_channel(Place::DirectWith(self.users[&user].clone())))
    }

    pub fn say(&mut self, user: Id, channel: Id, text: &str) {
        let message = Message {
            content: text.to_owned(),
            ..Message::blank(self.clock.next_id(), channel, self.users[&user].clone())
        };
        self.publish(message);
    }

    pub fn interact(&mut self, user: Id, channel: Id, action: &Action) -> Id {
        let id = self.clock.next_id();
        let source = action.source.map(|message| &self.messages[&message]);
        let event = action.to_json(id, &self.users[&user], &self.channels[&channel], source);
        self.gateway
            .dispatch("INTERACTION_CREATE", &event, GatewayIntents::empty());
        let interaction = Interaction {
            kind: action.kind,
            user,
            channel,
            source: action.source,
            sent_at: Instant::now(),
            response: None,
        };
        self.interactions.insert(id, interaction);
        id
    }

    pub fn delete_message(&mut self, id: Id) {
        let message = self.messages.remove(&id).expect("the message should exist");
        let server = self.channels[&message.channel].server();
        let event = json!({"id": id, "channel_id": message.channel, "guild_id": server});
        self.gateway
            .dispatch("MESSAGE_DELETE", &event, message_intent(server));
    }

    pub fn delete_channel(&mut self, id: Id) {
        self.channel(id).deleted = true;
        let event = self.channels[&id].to_json();
        self.gateway
            .dispatch("CHANNEL_DELETE", &event, GatewayIntents::GUILDS);
    }

    /// Sends the server of this system channel, as when the bot is added, connects or sees an
    /// outage end.
    pub fn send_server(&mut self, system_channel: Id) {
        let id = self.channels[&system_channel]
            .server()
            .expect("it should be in a server");
        if !self.gateway.servers.contains(&id) {
            self.gateway.servers.push(id);
        }
        let mut event = json!({
            "id": id, "name": "Club", "owner_id": BOT_ID, "preferred_locale": "en-US",
            "system_channel_id": system_channel, "joined_at": id.timestamp(),
            "large": false, "premium_progress_bar_enabled": false,
        });
        let zeros = "verification_level default_message_notifications explicit_content_filter \
                     mfa_level nsfw_level system_channel_flags premium_tier member_count";
        let lists = "roles emojis features stickers voice_states members channels threads \
                     presences stage_instances guild_scheduled_events";
        for (names, value) in [(zeros, json!(0)), (lists, json!([]))] {
            names
                .split(' ')
                .for_each(|name| event[name] = value.clone());
        }
        self.gateway
            .dispatch("GUILD_CREATE", &event, GatewayIntents::GUILDS);
    }

    /// Removes the bot from a server, or with `unavailable` only reports an outage there.
    pub fn lose_server(&mut self, id: Id, unavailable: bool) {
        let event = json!({"id": id, "unavailable": unavailable});
        self.gateway
            .servers
            .retain(|&server| unavailable || server != id);
        self.gateway
            .dispatch("GUILD_DELETE", &event, GatewayIntents::GUILDS);
    }

    /// Stores a new or changed message, shows it, and returns it as the API would.
    pub(super) fn publish(&mut self, mut message: Message) -> Value {
        let moment = self.clock.next_id();
        message.edited = self.messages.contains_key(&message.id).then_some(moment);
        if message.author.id == BOT_ID {
            self.channel(message.channel)
                .history
                .push(Screen::of(&message, moment));
        }
        let json = message.to_json();
        if message.only_for.is_none() {
            self.announce(&message, json.clone());
        }
        self.messages.insert(message.id, message);
        json
    }

    /// The bot hears of its own messages too, and pays for parsing them.
    fn announce(&mut self, message: &Message, mut event: Value) {
        let server = self.channels[&message.channel].server();
        if let Some(server) = server {
            event["guild_id"] = json!(server);
            event["member"] = message.author.to_member_json();
            if message.author.id != BOT_ID
                && !self.gateway.has_intents(GatewayIntents::MESSAGE_CONTENT)
            {
                event["content"] = json!("");
            }
        }
        let name = if message.edited.is_some() {
            "MESSAGE_UPDATE"
        } else {
            "MESSAGE_CREATE"
        };
        self.gateway.dispatch(name, &event, message_intent(server));
    }
}

fn message_intent(server: Option<Id>) -> GatewayIntents {
    match server {
        Some(_) => GatewayIntents::GUILD_MESSAGES,
        None => GatewayIntents::DIRECT_MESSAGES,
    }
}
