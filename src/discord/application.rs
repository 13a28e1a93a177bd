//! The bot's application: what its host has switched on, its commands and its invite link.

use serde::{Deserialize, Serialize};
use serenity::all::{ApplicationId, CommandId, Permissions};
use serenity::http::{LightMethod, Request, Route};

use super::api::Api;
use super::failure::Failure;

/// The intent as Discord grants it to a large bot, and as the host of a small one turns it on.
const MESSAGE_CONTENT: u64 = 1 << 18 | 1 << 19;

const INVITE_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::SEND_VOICE_MESSAGES);

/// Only the fields that are used, so that a change in any other cannot keep the bot from starting.
#[derive(Deserialize)]
pub struct Application {
    id: ApplicationId,
    flags: Option<u64>,
    bot_public: Option<bool>,
    interactions_endpoint_url: Option<String>,
}

#[derive(Deserialize)]
pub struct Registered {
    pub id: CommandId,
    pub name: String,
}

impl Application {
    pub async fn read(api: &Api) -> Result<Self, Failure> {
        let route = Route::Oauth2ApplicationCurrent;
        tracing::info!("asking Discord about the token");
        match api.get_at_once(route).await {
            Err(failure) if failure.may_pass() || failure.status() == Some(429) => {
                tracing::warn!("waiting for the network, or for Discord: {failure}");
                api.request(Request::new(route, LightMethod::Get)).await
            }
            answer => answer,
        }
    }

    pub async fn register(
        &self,
        api: &Api,
        commands: &impl Serialize,
    ) -> Result<Vec<Registered>, Failure> {
        let route = Route::Commands {
            application_id: self.id,
        };
        let body = serde_json::to_vec(commands)?;
        api.request(Request::new(route, LightMethod::Put).body(Some(body)))
            .await
    }

    pub fn may_read_chat(&self) -> bool {
        self.flags.is_some_and(|flags| flags & MESSAGE_CONTENT != 0)
    }

    /// Logs what the host needs to know.
    pub fn advise(&self) {
        tracing::info!(
            "invite link: https://discord.com/oauth2/authorize?client_id={}\
             &scope=bot+applications.commands&permissions={}",
            self.id,
            INVITE_PERMISSIONS.bits(),
        );
        if self.bot_public == Some(true) {
            tracing::warn!(
                "Public Bot is on, so anyone can add this bot to their own server and use your \
                 disk. Unless you want that, set Install Link to None on the application's \
                 Installation page, and then turn off Public Bot on its Bot page"
            );
        }
        let endpoint = self.interactions_endpoint_url.as_deref();
        if endpoint.is_some_and(|url| !url.is_empty()) {
            tracing::warn!(
                "no command or button will reach this bot, since Discord sends them to the \
                 application's Interactions Endpoint URL. Clear it on the General Information page"
            );
        }
    }
}
