//! The REST and CDN routes that a bot may call.

use hyper::Method;

use super::{INTERACTION_TOKEN_PREFIX, Id};

#[derive(Clone, Copy, Debug)]
pub enum Route {
    Gateway,
    ShardedGateway,
    Application,
    SetCommands,
    OpenDm,
    Members,
    Channel(Id),
    Post {
        channel: Id,
    },
    Edit {
        channel: Id,
        message: Id,
    },
    Delete {
        channel: Id,
        message: Id,
    },
    Callback {
        interaction: Id,
    },
    FollowUp {
        interaction: Id,
    },
    ReadOriginal {
        interaction: Id,
    },
    /// Without a `message`, these two mean the original response.
    EditReply {
        interaction: Id,
        message: Option<Id>,
    },
    DeleteReply {
        interaction: Id,
        message: Option<Id>,
    },
    Download(Id),
}

impl Route {
    pub fn parse(method: &Method, path: &str) -> Option<Self> {
        let path = path.strip_prefix("/api/v10").unwrap_or(path);
        let segments: Vec<&str> = path.split('/').skip(1).collect();
        let interaction = |token: &str| Id::parse(token.strip_prefix(INTERACTION_TOKEN_PREFIX)?);
        Some(match (method.as_str(), segments.as_slice()) {
            ("GET", ["gateway"]) => Self::Gateway,
            ("GET", ["gateway", "bot"]) => Self::ShardedGateway,
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                Self::Application
            }
            ("PUT", ["applications", _, "commands"]) => Self::SetCommands,
            ("POST", ["users", "@me", "channels"]) => Self::OpenDm,
            ("GET", ["guilds", _, "members"]) => Self::Members,
            ("GET", ["channels", channel]) => Self::Channel(Id::parse(channel)?),
            ("POST", ["channels", channel, "messages"]) => Self::Post {
                channel: Id::parse(channel)?,
            },
            ("PATCH", ["channels", channel, "messages", message]) => Self::Edit {
                channel: Id::parse(channel)?,
                message: Id::parse(message)?,
            },
            ("DELETE", ["channels", channel, "messages", message]) => Self::Delete {
                channel: Id::parse(channel)?,
                message: Id::parse(message)?,
            },
            ("POST", ["interactions", _, token, "callback"]) => Self::Callback {
                interaction: interaction(token)?,
            },
            ("POST", ["webhooks", _, token]) => Self::FollowUp {
                interaction: interaction(token)?,
            },
            ("GET", ["webhooks", _, token, "messages", "@original"]) => Self::ReadOriginal {
                interaction: interaction(token)?,
            },
            ("PATCH", ["webhooks", _, token, "messages", message]) => Self::EditReply {
                interaction: interaction(token)?,
                message: Id::parse(message),
            },
            ("DELETE", ["webhooks", _, token, "messages", message]) => Self::DeleteReply {
                interaction: interaction(token)?,
                message: Id::parse(message),
            },
            ("GET", ["attachments", file]) => Self::Download(Id::parse(file)?),
            _ => return None,
        })
    }

    /// The interaction whose token this route uses after the first response.
    pub fn webhook(self) -> Option<Id> {
        match self {
            Self::FollowUp { interaction }
            | Self::ReadOriginal { interaction }
            | Self::EditReply { interaction, .. }
            | Self::DeleteReply { interaction, .. } => Some(interaction),
            _ => None,
        }
    }

    /// Such routes are also the ones that count against the global rate limit.
    ///
    /// `Gateway` must stay out of this set: if that request fails, serenity dials the real Discord.
    pub fn needs_bot_token(self) -> bool {
        let open = matches!(
            self,
            Self::Gateway | Self::Callback { .. } | Self::Download(_)
        );
        !open && self.webhook().is_none()
    }
}
