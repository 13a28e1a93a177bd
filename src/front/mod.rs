//! What the application asks of a front end: Discord, the terminal or a test.

mod reply;

use std::fmt::Debug;
use std::sync::Arc;

use bytes::Bytes;
use futures_util::future::{self, BoxFuture};

pub use reply::{Audience, PendingReply, Progress, Reply, Response, Sent, Source};

use crate::model::{
    Caller, ChannelId, GuildId, Lang, MessageId, Place, Player, Refusal, RoleId, Time, Upload,
    UserId,
};
use crate::render::Screen;
use crate::render::text::label;
use crate::render::wording::refusal;

/// What the bot does unasked. An answer to a person goes through their [`Reply`] instead.
pub trait Front: Send + Sync {
    /// For jobs. A request has its own time.
    fn now(&self) -> Time;

    fn post<'a>(&'a self, channel: ChannelId, screen: &'a Screen) -> BoxFuture<'a, Delivery>;

    fn edit<'a>(
        &'a self,
        channel: ChannelId,
        message: MessageId,
        screen: &'a Screen,
    ) -> BoxFuture<'a, Delivery>;

    /// Puts a short line in place of a board that its game has left behind. Nobody waits for it.
    fn shrink<'a>(
        &'a self,
        channel: ChannelId,
        message: MessageId,
        line: &'a Screen,
    ) -> BoxFuture<'a, Delivery>;

    /// The channel of someone's DMs. Discord refuses many openings at once, so a job stores the id.
    fn open_dm(&self, user: UserId) -> BoxFuture<'_, Result<ChannelId, Undelivered>>;

    /// Sends a DM.
    fn whisper<'a>(&'a self, user: UserId, screen: &'a Screen) -> BoxFuture<'a, Delivery> {
        Box::pin(async move { self.post(self.open_dm(user).await?, screen).await })
    }

    /// The file, if it has at most `limit` bytes. Other downloads may wait until it is dropped, so
    /// copy whatever is to be kept.
    fn fetch<'a>(
        &'a self,
        upload: &'a Upload,
        limit: usize,
        lang: Lang,
    ) -> BoxFuture<'a, Result<Bytes, Refusal>>;

    /// False at a terminal, where no move is delayed on its way and nobody else can join in.
    fn is_online(&self) -> bool {
        true
    }

    /// True only if the channel is known to be deleted.
    fn is_deleted(&self, _channel: ChannelId) -> BoxFuture<'_, bool> {
        Box::pin(future::ready(false))
    }

    /// True only if the bot is known to have been removed from the server.
    fn has_left(&self, _guild: GuildId) -> bool {
        false
    }

    /// `None` if the bot cannot see the channel.
    fn channel_name(&self, channel: ChannelId) -> BoxFuture<'_, Option<String>> {
        Box::pin(future::ready(Some(channel.0.to_string())))
    }

    /// Refuses where chat cannot be read, or players cannot send it freely.
    fn check_chat(&self, place: Place) -> BoxFuture<'_, Result<(), Refusal>>;

    /// Refuses where the bot could neither hear nor post, though it lacks no usual permission.
    /// In an ordinary channel it answers at once.
    fn check_channel<'a>(&'a self, _caller: &'a Caller) -> BoxFuture<'a, Result<(), Refusal>> {
        Box::pin(future::ok(()))
    }

    /// The people who have a role just now. Bots are left out.
    fn members(
        &self,
        _guild: GuildId,
        _role: RoleId,
        _lang: Lang,
    ) -> BoxFuture<'_, Result<Vec<Player>, Refusal>> {
        Box::pin(future::ok(Vec::new()))
    }

    /// Markdown for a command such as `class report`, which can be pressed where that is possible.
    fn mention(&self, command: &str) -> String {
        as_typed(command)
    }
}

pub fn as_typed(command: &str) -> String {
    format!("`/{command}`")
}

pub fn too_large(lang: Lang, upload: &Upload, limit: usize) -> Refusal {
    let file = label(&upload.name);
    refusal!(lang, "upload-too-large", file = file, limit = limit >> 20)
}

pub fn unfetchable(lang: Lang, upload: &Upload) -> Refusal {
    refusal!(lang, "upload-unfetchable", file = label(&upload.name))
}

pub type Delivery = Result<Receipt, Undelivered>;

/// Says that a screen has appeared.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub message: MessageId,
    /// When the message first appeared, which an edit does not change.
    pub at: Time,
    pub edit_token: Option<Arc<dyn EditToken>>,
}

/// Comes with a message that answered someone, and can change it outside the bot's rate limits.
pub trait EditToken: Debug + Send + Sync {
    /// As [`Front::shrink`]. On `None` the token has failed or run out, so use that instead.
    fn shrink<'a>(&'a self, line: &'a Screen) -> BoxFuture<'a, Option<Receipt>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undelivered {
    MessageGone,
    /// The message's thread takes no edit until a new message wakes it.
    Archived,
    /// The channel is deleted, or closed to the bot.
    ChannelLost,
    /// The person takes no DMs from the bot, or shares no server with it.
    DmsClosed,
    /// Several tries failed, but a later one may not.
    Outage,
    Failed,
}
