//! What the bot sends unasked. serenity keeps each channel's rate limit, and this the global one.

use std::convert::Infallible;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use futures_util::future::BoxFuture;
use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::Deserialize;
use serenity::all::{self as discord, CreateAttachment, Http};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::sync::Mutex;

use super::payload::Message;
use super::rest::{self, Failure, Identified};
use crate::front::{Delivery, Front, Receipt};
use crate::import::MAX_FILE_BYTES;
use crate::model::{ChannelId, MessageId, Place, Refusal, Upload, UserId};
use crate::render::Screen;

/// Together these stay under Discord's 50 requests in any one second.
const REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(43).expect("not zero");
const BURST: NonZeroU32 = NonZeroU32::new(6).expect("not zero");

const DOWNLOAD_TIME: Duration = Duration::from_secs(30);
/// Someone is waiting for each lookup, so one that takes longer is done without.
const LOOKUP_TIME: Duration = Duration::from_secs(2);
const PRUNE_EVERY: Duration = Duration::from_mins(5);

pub struct Channels {
    http: Http,
    client: reqwest::Client,
    /// Behind a fair lock, so that channels take turns.
    pace: Mutex<DefaultDirectRateLimiter>,
    hears_chat: AtomicBool,
}

impl Channels {
    pub fn new(http: Http, client: reqwest::Client) -> Self {
        Self {
            http,
            client,
            pace: Mutex::new(RateLimiter::direct(
                Quota::per_second(REQUESTS_A_SECOND).allow_burst(BURST),
            )),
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

    /// serenity never forgets a channel's bucket by itself.
    pub async fn prune_rate_limits(&self) -> Infallible {
        loop {
            tokio::time::sleep(PRUNE_EVERY).await;
            if let Some(limiter) = &self.http.ratelimiter {
                let now = Some(SystemTime::now());
                limiter.routes().write().await.retain(|_, bucket| {
                    Arc::strong_count(bucket) > 1
                        || bucket.try_lock().is_ok_and(|limit| limit.reset() > now)
                });
            }
        }
    }

    async fn request<T: for<'de> Deserialize<'de>>(
        &self,
        request: Request<'_>,
    ) -> Result<T, Failure> {
        rest::retried(|| async {
            self.await_turn().await;
            rest::json(self.http.request(request.clone()).await?).await
        })
        .await
    }

    async fn await_turn(&self) {
        let pace = self.pace.lock().await;
        while let Err(turn) = pace.check() {
            tokio::time::sleep(turn.wait_time_from(pace.clock().now())).await;
        }
    }

    async fn send(
        &self,
        route: Route<'_>,
        method: LightMethod,
        mut message: Message<'_>,
    ) -> Result<Receipt, Failure> {
        // serenity gives every file the same number, and no game's screen has more than one.
        message.attachments.truncate(1);
        let (request, json) = (
            Request::new(route, method),
            serde_json::to_string(&message)?,
        );
        let request = match message.attachments.first() {
            None => request.body(Some(json.into_bytes())),
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(
                    file.bytes,
                    file.filename,
                )]),
                fields: Vec::new(),
                payload_json: Some(json),
            })),
        };
        Ok(self.request::<Identified>(request).await?.into())
    }

    async fn download(&self, url: &str) -> Result<Vec<u8>, Failure> {
        let mut response = rest::send(self.client.get(url).timeout(DOWNLOAD_TIME)).await?;
        let mut bytes = Vec::new();
        while bytes.len() <= MAX_FILE_BYTES
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    /// `None` if Discord is slow to say.
    async fn look_up(&self, channel: ChannelId) -> Option<Result<Channel, Failure>> {
        let route = Route::Channel {
            channel_id: channel_id(channel),
        };
        let request = self.request(Request::new(route, LightMethod::Get));
        tokio::time::timeout(LOOKUP_TIME, request).await.ok()
    }
}

#[derive(Deserialize)]
struct Channel {
    /// Slow mode. An interaction carries this too, but serenity drops it.
    rate_limit_per_user: Option<u32>,
}

/// Every id here came from Discord, so none is the zero that serenity panics on.
fn channel_id(channel: ChannelId) -> discord::ChannelId {
    channel.0.cast_unsigned().into()
}

impl Front for Channels {
    fn post<'a>(&'a self, channel: ChannelId, screen: &'a Screen) -> BoxFuture<'a, Delivery> {
        let route = Route::ChannelMessages {
            channel_id: channel_id(channel),
        };
        Box::pin(async move {
            Ok(self
                .send(route, LightMethod::Post, Message::of(screen).once())
                .await?)
        })
    }

    fn edit<'a>(
        &'a self,
        channel: ChannelId,
        message: MessageId,
        screen: &'a Screen,
    ) -> BoxFuture<'a, Delivery> {
        let route = Route::ChannelMessage {
            channel_id: channel_id(channel),
            message_id: message.0.cast_unsigned().into(),
        };
        Box::pin(async move {
            Ok(self
                .send(route, LightMethod::Patch, Message::of(screen))
                .await?)
        })
    }

    fn whisper<'a>(&'a self, user: UserId, screen: &'a Screen) -> BoxFuture<'a, Delivery> {
        let recipient = serde_json::json!({ "recipient_id": user.0.to_string() });
        let open = Request::new(Route::UserMeDmChannels, LightMethod::Post)
            .body(Some(recipient.to_string().into_bytes()));
        Box::pin(async move {
            let dm: Identified = self.request(open).await?;
            self.post(ChannelId(dm.id.get().cast_signed()), screen)
                .await
        })
    }

    fn fetch<'a>(&'a self, upload: &'a Upload) -> BoxFuture<'a, Result<Vec<u8>, Refusal>> {
        Box::pin(async {
            rest::retried(|| self.download(&upload.location))
                .await
                .map_err(|failure| {
                    tracing::warn!("cannot fetch an attachment: {failure}");
                    Refusal::Unfetchable(upload.name.clone())
                })
        })
    }

    fn is_deleted(&self, channel: ChannelId) -> BoxFuture<'_, bool> {
        Box::pin(async move {
            matches!(
                self.look_up(channel).await,
                Some(Err(Failure::Refused {
                    code: rest::UNKNOWN_CHANNEL,
                    ..
                }))
            )
        })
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
                Some(Ok(Channel {
                    rate_limit_per_user: Some(1..),
                })) => Err(Refusal::SlowMode),
                _ => Ok(()),
            }
        })
    }
}
