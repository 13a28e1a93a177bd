//! Gets a game's screens onto its channel without ever making the game wait.

mod state;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;

pub use state::Notice;
use state::{Request, Route, State};

use super::{Sessions, Update};
use crate::front::{Audience, Delivery, Front, Reply, Response};
use crate::model::{ChannelId, MessageId};
use crate::render::Screen;

/// Sends the requests that its [`State`] asks for.
pub struct Outbox {
    sessions: Arc<Sessions>,
    /// `None` for a game that can be shown only in a private answer to its player.
    channel: Option<ChannelId>,
    state: State,
    requests: FuturesUnordered<BoxFuture<'static, (Request, Delivery)>>,
}

impl Outbox {
    pub fn new(sessions: Arc<Sessions>, channel: Option<ChannelId>) -> Self {
        Self {
            sessions,
            channel,
            state: State::default(),
            requests: FuturesUnordered::new(),
        }
    }

    pub fn resume(&mut self, board: MessageId, remnant: String) {
        self.state = State::resumed(board, remnant);
    }

    /// From here on, nothing goes to the channel.
    pub fn mute(&mut self) {
        self.channel = None;
    }

    pub fn board(&self) -> Option<MessageId> {
        self.state.board()
    }

    /// Whether a clock is waiting for its screen to appear.
    pub fn awaits_receipt(&self) -> bool {
        self.state.awaits_receipt()
    }

    pub fn count_message(&mut self) {
        self.state.count_message();
    }

    pub fn show(&mut self, update: Update, reply: Option<Reply>) {
        match (self.channel, reply) {
            (Some(_), Some(reply)) => self.answer(update, reply),
            (Some(_), None) => {
                self.state.queue(update);
                self.send_next();
            }
            (None, Some(reply)) => reply.show(Audience::Private, update.into_screen()),
            (None, None) => {}
        }
    }

    /// Posts a line that is no part of the game, unless that would hold the game up.
    pub fn post_aside(&mut self, screen: Screen) {
        if let Some(request) = self.state.post_aside(screen) {
            self.send(request);
        }
    }

    /// Keeps the requests moving until there is something to report. It is safe to cancel.
    pub async fn notice(&mut self) -> Notice {
        while let Some(landing) = self.requests.next().await {
            if let Some(notice) = self.land(landing) {
                return notice;
            }
        }
        std::future::pending().await
    }

    /// Waits until the newest screen is on the board, or cannot be.
    pub async fn show_all(&mut self) {
        while self.state.is_showing()
            && let Some(landing) = self.requests.next().await
        {
            self.land(landing);
        }
    }

    /// Also waits until the old boards have shrunk.
    pub async fn flush(&mut self) {
        while let Some(landing) = self.requests.next().await {
            self.land(landing);
        }
    }

    fn answer(&mut self, update: Update, reply: Reply) {
        let pressed = reply.source.map(|source| source.message);
        let request = self.state.answer(update, pressed);
        let screen = Arc::clone(request.screen());
        let receipt = reply.send_tracked(match request.route {
            Route::ReplyInPlace => Response::Update(screen),
            _ => Response::Public(screen),
        });
        self.launch(async move { (request, receipt.await) });
    }

    fn send_next(&mut self) {
        if let Some(request) = self.state.next_request() {
            self.send(request);
        }
    }

    fn send(&mut self, request: Request) {
        let Some(channel) = self.channel else {
            return;
        };
        let front = Arc::clone(&self.sessions.front);
        self.launch(async move {
            let delivery = deliver(&*front, channel, &request).await;
            (request, delivery)
        });
    }

    fn launch(&mut self, request: impl Future<Output = (Request, Delivery)> + Send + 'static) {
        let tracked = self.sessions.tasks.track(request);
        self.requests.push(Box::pin(tracked));
    }

    fn land(&mut self, (request, delivery): (Request, Delivery)) -> Option<Notice> {
        let notice = self.state.land(request, delivery);
        if let (Some(Notice::Lost(why)), Some(channel)) = (notice, self.channel) {
            tracing::warn!("a game cannot be shown in channel {}: {why:?}", channel.0);
        }
        self.send_next();
        notice
    }
}

async fn deliver(front: &dyn Front, channel: ChannelId, request: &Request) -> Delivery {
    let screen = request.screen();
    if let Some(token) = &request.edit_token
        && let Some(receipt) = token.shrink(screen).await
    {
        return Ok(receipt);
    }
    let delivery = match request.route {
        Route::Edit(board) => front.edit(channel, board, screen),
        Route::Shrink(old) => front.shrink(channel, old, screen),
        _ => front.post(channel, screen),
    };
    delivery.await
}
