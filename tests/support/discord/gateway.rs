//! The gateway's one shard: identifying, intents, and resuming with a replay of missed events.

use std::borrow::Cow;
use std::collections::VecDeque;

use serde_json::{Value, json};
use serenity::constants::{Opcode, close_codes};
use serenity::model::application::ApplicationFlags;
use serenity::model::gateway::GatewayIntents;
use tokio::sync::mpsc::UnboundedSender;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::json::Lenient;
use super::{BOT_ID, Id, TOKEN, User};

const REPLAYABLE_EVENTS: usize = 256;

/// The sending half of one WebSocket.
#[derive(Clone)]
pub struct Link(pub UnboundedSender<Frame>);

impl Link {
    // Like Discord, neither of these minds if the bot has gone away.
    fn send(&self, text: String) {
        self.0.send(Frame::Text(text)).ok();
    }

    fn close(&self, code: u16) {
        let frame = CloseFrame {
            code: code.into(),
            reason: "".into(),
        };
        self.0.send(Frame::Close(Some(frame))).ok();
    }
}

struct Session {
    intents: GatewayIntents,
    sequence: u64,
    recent: VecDeque<(u64, String)>,
    link: Option<Link>,
}

#[derive(Default)]
pub struct Gateway {
    pub(super) url: String,
    pub denies_message_content: bool,
    /// Delivers every event twice, as Discord sometimes does.
    pub stutters: bool,
    /// Changes each event on its way, as a later Discord might.
    pub rewrites: Option<fn(&mut Value)>,
    /// How many sessions have been started. Resuming starts none.
    pub identifies: usize,
    pub connections: usize,
    /// How many of the next connections are accepted and never answered.
    pub stalls: usize,
    /// The close code that answers every identify and resume.
    pub closes_with: Option<u16>,
    /// In milliseconds, in place of Discord's usual one.
    pub heartbeat_interval: Option<u32>,
    /// The path that the latest connection asked for.
    pub path: String,
    /// Those that the bot is in.
    pub servers: Vec<Id>,
    session: Option<Session>,
}

impl Gateway {
    pub(super) fn greet(&self, link: &Link) {
        let interval = self.heartbeat_interval.unwrap_or(41_250);
        link.send(json!({"op": Opcode::Hello, "d": {"heartbeat_interval": interval}}).to_string());
    }

    /// The connection stays open, but carries neither events nor acknowledgements.
    pub fn go_silent(&mut self) {
        if let Some(session) = &mut self.session {
            session.link = None;
        }
    }

    /// Cuts the connection. Events are kept until the bot resumes.
    pub fn drop_connection(&mut self) {
        if let Some(link) = self
            .session
            .as_mut()
            .and_then(|session| session.link.take())
        {
            link.close(close_codes::UNKNOWN_ERROR);
        }
    }

    /// Cuts the connection and forgets the session, so that the bot has to identify again.
    pub fn end_session(&mut self, code: u16) {
        if let Some(link) = self.session.take().and_then(|session| session.link) {
            link.close(code);
        }
    }

    pub fn is_connected(&self) -> bool {
        let session = self.session.as_ref();
        session.is_some_and(|session| session.link.is_some())
    }

    /// Counts a connection, and says whether to answer it.
    pub(super) fn admit(&mut self) -> bool {
        self.connections += 1;
        let is_answered = self.stalls == 0;
        self.stalls = self.stalls.saturating_sub(1);
        is_answered
    }

    /// Sends a frame that is no valid event.
    pub fn garble(&self, text: &str) {
        if let Some(link) = self
            .session
            .as_ref()
            .and_then(|session| session.link.as_ref())
        {
            link.send(text.to_owned());
        }
    }

    pub(super) fn directions(&self) -> Value {
        let starts =
            json!({"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1});
        json!({"url": self.url, "shards": 1, "session_start_limit": starts})
    }

    pub(super) fn application_flags(&self) -> ApplicationFlags {
        let mut flags = ApplicationFlags::empty();
        flags.set(
            ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED,
            !self.denies_message_content,
        );
        flags
    }

    pub(super) fn has_intents(&self, intents: GatewayIntents) -> bool {
        self.session
            .as_ref()
            .is_some_and(|session| session.intents.contains(intents))
    }

    pub fn dispatch(&mut self, name: &str, data: &Value, needs: GatewayIntents) {
        let Some(session) = self
            .session
            .as_mut()
            .filter(|session| session.intents.contains(needs))
        else {
            return;
        };
        let data = &rewritten(self.rewrites, data);
        session.dispatch(name, data);
        if self.stutters {
            session.dispatch(name, data);
        }
    }

    pub(super) fn receive(&mut self, link: &Link, frame: &Value) {
        let opcode = serde_json::from_value(frame["op"].clone());
        match (opcode, self.closes_with) {
            (Ok(Opcode::Heartbeat), _) if self.is_connected() => {
                link.send(json!({"op": Opcode::HeartbeatAck}).to_string())
            }
            (Ok(Opcode::Identify | Opcode::Resume), Some(code)) => link.close(code),
            (Ok(Opcode::Identify), None) => self.identify(link, &frame["d"]),
            (Ok(Opcode::Resume), None) => self.resume(link, &frame["d"]),
            _ => {}
        }
    }

    fn identify(&mut self, link: &Link, data: &Value) {
        let intents = GatewayIntents::from_bits_truncate(data["intents"].as_u64().unwrap_or(0));
        if data["token"].text().trim_start_matches("Bot ") != TOKEN {
            return link.close(close_codes::AUTHENTICATION_FAILED);
        }
        if intents.message_content() && self.denies_message_content {
            return link.close(close_codes::DISALLOWED_GATEWAY_INTENTS);
        }
        self.identifies += 1;
        let ready = json!({
            "v": 10,
            "user": User::bot().to_json(),
            "application": {"id": BOT_ID, "flags": self.application_flags()},
            "session_id": self.identifies.to_string(),
            "resume_gateway_url": format!("{}/resume", self.url),
            "shard": [0, 1],
            "guilds": Value::from_iter(self.servers.iter().map(|id| json!({"id": id, "unavailable": true}))),
        });
        let session = Session {
            intents,
            sequence: 0,
            recent: VecDeque::new(),
            link: Some(link.clone()),
        };
        let ready = rewritten(self.rewrites, &ready);
        self.session.insert(session).dispatch("READY", &ready);
    }

    fn resume(&mut self, link: &Link, data: &Value) {
        let Some(session) = &mut self.session else {
            return link.send(json!({"op": Opcode::InvalidSession, "d": false}).to_string());
        };
        for (sequence, event) in &session.recent {
            if Some(*sequence) > data["seq"].as_u64() {
                link.send(event.clone());
            }
        }
        session.link = Some(link.clone());
        session.dispatch("RESUMED", &json!({}));
    }
}

fn rewritten(rewrite: Option<fn(&mut Value)>, event: &Value) -> Cow<'_, Value> {
    let mut event = Cow::Borrowed(event);
    if let Some(rewrite) = rewrite {
        rewrite(event.to_mut());
    }
    event
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let event = format!(
            r#"{{"t":"{name}","s":{},"op":0,"d":{data}}}"#,
            self.sequence
        );
        if let Some(link) = &self.link {
            link.send(event.clone());
        }
        if self.recent.len() == REPLAYABLE_EVENTS {
            self.recent.pop_front();
        }
        self.recent.push_back((self.sequence, event));
    }
}
