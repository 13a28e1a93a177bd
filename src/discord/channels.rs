//! Discord as the application's [`Front`]: what the bot sends unasked, and what it looks up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::BoxFuture;
use serde::Deserialize;
use serenity::all as discord;
use serenity::http::{LightMethod, Request, Route};

use super::api::Api;
use super::application::Registered;
use super::attachments::Attachments;
use super::barriers::{Barrier, Barriers};
use super::downloads::Downloads;
use super::failure::{self, Failure};
use super::members;
use super::message::{Messages, Sending};
use super::presence::Presence;
use super::rest::Identified;
use crate::front::{self, Delivery, Front, Undelivered};
use crate::model::{
    Caller, ChannelId, GuildId, Lang, MessageId, Place, Player, Refusal, RoleId, Time, Upload,
    UserId,
};
use crate::render::Screen;
use crate::render::wording::refusal;
use crate::service::media::Pictures;

/// Someone is waiting for each lookup, so one that takes longer is done without.
const LOOKUP_TIME: Duration = Duration::from_secs(2);

pub struct Channels {
    pub api: Api,
    pub barriers: Barriers,
    pub presence: Presence,
    pub commands: OnceLock<Vec<Registered>>,
    downloads: Downloads,
    pictures: Arc<Pictures>,
    hears_chat: AtomicBool,
}

#[derive(Deserialize)]
struct Channel {
    name: Option<String>,
    /// Slow mode. An interaction carries this too, but serenity drops it.
    rate_limit_per_user: Option<u32>,
}

impl Channels {
    pub fn new(token: &str, client: &reqwest::Client, pictures: Arc<Pictures>) -> Self {
        Self {
            api: Api::new(token, client.clone()),
            barriers: Barriers::new(),
            presence: Presence::default(),
            commands: OnceLock::new(),
            downloads: Downloads::new(client.clone()),
            pictures,
            hears_chat: AtomicBool::new(false),
        }
    }

    pub fn hears_chat(&self) -> bool {
        self.hears_chat.load(Ordering::Relaxed)
    }

    pub fn set_hears_chat(&self, granted: bool) {
        self.hears_chat.store(granted, Ordering::Relaxed);
        if granted {
            tracing::info!("can read chat: the Message Content intent is granted");
        } else {
            tracing::warn!(
                "cannot read chat in servers, so games there take commands and buttons only. \
                 To change that, turn on Message Content Intent \
                 on the application's Bot page and restart"
            );
        }
    }

    async fn show(
        &self,
        channel: ChannelId,
        replaces: Option<MessageId>,
        screen: &Screen,
    ) -> Delivery {
        let channel_id = channel_id(channel);
        let posts = Route::ChannelMessages { channel_id };
        let sending = replaces.map_or(Sending::New, |_| Sending::Edit);
        let attachments = Attachments::load(screen, &self.pictures, Lang::ENGLISH).await;
        let Messages { first, rest } = Messages::of(screen, attachments, sending);
        let (route, method, first) = match replaces {
            Some(message) => {
                let message_id = message.0.cast_unsigned().into();
                let route = Route::ChannelMessage {
                    channel_id,
                    message_id,
                };
                (route, LightMethod::Patch, first)
            }
            None => (posts, LightMethod::Post, first.once(screen.nonce, 0)),
        };
        let receipt = self.api.send(route, method, first).await?;
        for (part, message) in (1..).zip(rest) {
            let message = message.once(screen.nonce, part);
            // The screen is there. To fail now would get it sent again, pings and all.
            if let Err(failure) = self.api.send(posts, LightMethod::Post, message).await {
                tracing::warn!("the rest of a message was not delivered: {failure}");
            }
        }
        Ok(receipt)
    }

    async fn look_up(&self, channel: ChannelId) -> Result<Channel, Failure> {
        let route = Route::Channel {
            channel_id: channel_id(channel),
        };
        let request = self.api.request(Request::new(route, LightMethod::Get));
        let answer = tokio::time::timeout(LOOKUP_TIME, request).await;
        answer
            .unwrap_or_else(|late| Err(Failure::Network(late.to_string())))
            .inspect_err(|failure| tracing::info!("cannot look up a channel: {failure}"))
    }
}

/// Every id here came from Discord, so none is the zero that serenity panics on.
fn channel_id(channel: ChannelId) -> discord::ChannelId {
    channel.0.cast_unsigned().into()
}

impl Front for Channels {
    fn now(&self) -> Time {
        self.api.clock.now()
    }

    fn post<'a>(&'a self, channel: ChannelId, screen: &'a Screen) -> BoxFuture<'a, Delivery> {
        Box::pin(self.show(channel, None, screen))
    }

    fn edit<'a>(
        &'a self,
        channel: ChannelId,
        message: MessageId,
        screen: &'a Screen,
    ) -> BoxFuture<'a, Delivery> {
        Box::pin(self.show(channel, Some(message), screen))
    }

    fn shrink<'a>(
        &'a self,
        channel: ChannelId,
        message: MessageId,
        line: &'a Screen,
    ) -> BoxFuture<'a, Delivery> {
        Box::pin(async move {
            self.api.give_way().await;
            self.edit(channel, message, line).await
        })
    }

    fn open_dm(&self, user: UserId) -> BoxFuture<'_, Result<ChannelId, Undelivered>> {
        let recipient = serde_json::json!({ "recipient_id": user.0.to_string() });
        let open = Request::new(Route::UserMeDmChannels, LightMethod::Post)
            .body(Some(recipient.to_string().into_bytes()));
        Box::pin(async move {
            let dm: Identified = self.api.request(open).await?;
            Ok(ChannelId(dm.id.into()))
        })
    }

    fn fetch<'a>(
        &'a self,
        upload: &'a Upload,
        limit: usize,
        lang: Lang,
    ) -> BoxFuture<'a, Result<Bytes, Refusal>> {
        Box::pin(self.downloads.fetch(upload, limit, lang))
    }

    fn is_deleted(&self, channel: ChannelId) -> BoxFuture<'_, bool> {
        Box::pin(async move {
            let found = self.look_up(channel).await;
            found.is_err_and(|it| it.code() == Some(failure::UNKNOWN_CHANNEL))
        })
    }

    fn has_left(&self, guild: GuildId) -> bool {
        self.presence.has_left(guild)
    }

    fn channel_name(&self, channel: ChannelId) -> BoxFuture<'_, Option<String>> {
        Box::pin(async move { self.look_up(channel).await.ok()?.name })
    }

    fn check_chat(&self, place: Place) -> BoxFuture<'_, Result<(), Refusal>> {
        Box::pin(async move {
            if place.guild.is_none() {
                return Ok(());
            }
            if !self.hears_chat() {
                return Err(Refusal::CannotHearChat);
            }
            match self.look_up(place.channel).await {
                Ok(channel) if channel.rate_limit_per_user > Some(0) => Err(Refusal::SlowMode),
                _ => Ok(()),
            }
        })
    }

    fn check_channel<'a>(&'a self, caller: &'a Caller) -> BoxFuture<'a, Result<(), Refusal>> {
        let channel = caller.place.channel;
        Box::pin(async move {
            match self.barriers.of(channel) {
                None => Ok(()),
                Some(Barrier::CannotConnect) => Err(refusal!(caller.lang, "discord-needs-connect")),
                Some(Barrier::PrivateThread) => match Box::pin(self.look_up(channel)).await {
                    Err(failure) if failure.status() == Some(403) => {
                        Err(refusal!(caller.lang, "discord-not-in-thread"))
                    }
                    _ => Ok(()),
                },
            }
        })
    }

    fn members(
        &self,
        guild: GuildId,
        role: RoleId,
        lang: Lang,
    ) -> BoxFuture<'_, Result<Vec<Player>, Refusal>> {
        Box::pin(async move {
            let listed = members::list(&self.api, guild, role).await;
            listed.map_err(|failure| {
                tracing::warn!("cannot list a server's members: {failure}");
                match failure.status() {
                    Some(403) => refusal!(lang, "discord-needs-members-intent"),
                    _ => refusal!(lang, "discord-members-unlisted"),
                }
            })
        })
    }

    fn mention(&self, command: &str) -> String {
        let name = command.split_once(' ').map_or(command, |(name, _)| name);
        let mut registered = self.commands.get().into_iter().flatten();
        match registered.find(|registered| registered.name == name) {
            Some(Registered { id, .. }) => format!("</{command}:{id}>"),
            None => front::as_typed(command),
        }
    }
}
