//! What the application asks of a front end: Discord, the terminal or a test.

mod reply;

use futures_util::future::BoxFuture;

pub use reply::{Answer, Awaited, Reply, Response, Source};

use crate::model::{ChannelId, MessageId, Place, Refusal, Time, Upload, UserId};
use crate::render::Screen;

/// What the bot does unasked. An answer to a person goes through their [`Reply`] instead.
pub trait Front: Send + Sync {
    fn post<'a>(&'a self, channel: ChannelId, screen: &'a Screen) -> BoxFuture<'a, Delivery>;

    fn edit<'a>(
        &'a self,
        channel: ChannelId,
        message: MessageId,
        screen: &'a Screen,
    ) -> BoxFuture<'a, Delivery>;

    /// Sends a DM.
    fn whisper<'a>(&'a self, user: UserId, screen: &'a Screen) -> BoxFuture<'a, Delivery>;

    /// The file's bytes. It may stop early once it has more than a deck may hold.
    fn fetch<'a>(&'a self, upload: &'a Upload) -> BoxFuture<'a, Result<Vec<u8>, Refusal>>;

    /// True only if the channel is known to be deleted.
    fn is_deleted(&self, channel: ChannelId) -> BoxFuture<'_, bool>;

    /// Refuses where chat cannot be read, or players cannot send it freely.
    fn check_chat(&self, place: Place) -> BoxFuture<'_, Result<(), Refusal>>;
}

pub type Delivery = Result<Receipt, Undelivered>;

/// Says that a screen has appeared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub message: MessageId,
    /// When the message first appeared, which an edit does not change.
    pub at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undelivered {
    MessageGone,
    /// The channel is deleted, or closed to the bot.
    ChannelLost,
    /// Several tries failed, but a later one may not.
    Outage,
    Failed,
}
