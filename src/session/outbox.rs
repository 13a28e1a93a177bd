//! Gets a game's screens onto its channel without ever making the game wait.
//!
//! A screen goes out as the answer to the move that caused it where it can, which costs no rate
//! limit. Otherwise one request is under way at a time, and what comes meanwhile is merged.

use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;

use super::{Placement, Sessions, Update};
use crate::front::{Audience, Delivery, Reply, Response, Undelivered};
use crate::model::{ChannelId, MessageId, Time};
use crate::render::Screen;

/// After this many messages a phone no longer shows the board.
const PUSHED_OFF: u8 = 3;
/// The serial number of a game's first screen.
const OPENING: u64 = 1;
/// The front end spends several seconds on each, so a screen waits out an outage of minutes.
const MAX_OUTAGES: u8 = 20;

pub struct Outbox {
    sessions: Arc<Sessions>,
    channel: ChannelId,
    /// A private game can be shown only in answer to its player.
    private: bool,
    unsent: Option<Update>,
    under_way: FuturesUnordered<BoxFuture<'static, Landing>>,
    /// The screen that belongs at the bottom of the channel, until it is known to be there.
    owed: Option<Numbered>,
    /// The game's lowest message, and the serial number of the screen that it shows.
    bottom: Option<(MessageId, u64)>,
    /// The serial number of the newest timed screen, until it has appeared.
    timed: Option<u64>,
    /// The serial number of the newest screen that went out as a new message.
    posted: u64,
    serial: u64,
    messages_below: u8,
    outages: u8,
}

#[derive(Clone)]
struct Numbered {
    serial: u64,
    screen: Arc<Screen>,
    placement: Placement,
}

enum Landing {
    Reply(u64, Delivery),
    Channel(u64, Delivery),
    Remark,
}

/// What a game needs to know about its screens.
pub enum Notice {
    /// The timed screen appeared at this time.
    Shown(Time),
    /// The game cannot be played on.
    Lost,
}

impl Outbox {
    pub fn new(sessions: Arc<Sessions>, channel: ChannelId, private: bool) -> Self {
        Self {
            sessions,
            channel,
            private,
            unsent: None,
            under_way: FuturesUnordered::new(),
            owed: None,
            bottom: None,
            timed: None,
            posted: 0,
            serial: 0,
            messages_below: 0,
            outages: 0,
        }
    }

    /// For a resumed game, whose first screen was shown before the restart.
    pub fn skip_opening(&mut self) {
        self.serial = OPENING;
    }

    pub fn board(&self) -> Option<MessageId> {
        self.bottom.map(|(message, _)| message)
    }

    /// Whether a clock is waiting for its screen to appear.
    pub fn awaits_receipt(&self) -> bool {
        let unsent = self.unsent.as_ref();
        self.timed.is_some() || unsent.is_some_and(|update| update.placement == Placement::Timed)
    }

    pub fn count_message(&mut self) {
        self.messages_below = self.messages_below.saturating_add(1);
    }

    pub fn show(&mut self, update: Update, reply: Option<Reply>) {
        let update = match self.unsent.take() {
            Some(unsent) => update.supersede(unsent),
            None => update,
        };
        match reply {
            Some(reply) if self.private => reply.show(Audience::Private, update.into_screen()),
            Some(reply) => self.answer(update, reply),
            None if self.private => {}
            None => {
                self.unsent = Some(update);
                self.send_next();
            }
        }
    }

    /// Posts a line that is no part of the game, unless that would hold the game up.
    pub fn remark(&mut self, screen: Screen) {
        if self.under_way.is_empty() {
            let (front, channel) = (Arc::clone(&self.sessions.front), self.channel);
            self.count_message();
            self.launch(async move {
                let _ = front.post(channel, &screen).await;
                Landing::Remark
            });
        }
    }

    /// Keeps the requests moving until there is something to report. It is safe to cancel.
    pub async fn notice(&mut self) -> Notice {
        while let Some(landing) = self.under_way.next().await {
            if let Some(report) = self.land(landing) {
                return report;
            }
        }
        std::future::pending().await
    }

    pub async fn flush(&mut self) {
        while let Some(landing) = self.under_way.next().await {
            self.land(landing);
        }
    }

    fn pack(&mut self, update: Update) -> Numbered {
        self.serial += 1;
        if update.placement == Placement::Timed {
            self.timed = Some(self.serial);
        }
        let numbered = Numbered {
            serial: self.serial,
            placement: update.placement,
            screen: Arc::new(update.into_screen()),
        };
        self.owed.insert(numbered).clone()
    }

    /// A message may be pressed before its receipt is here, and the board may be about to move.
    fn is_board(&self, message: MessageId) -> bool {
        match self.bottom {
            Some((bottom, shown)) => message > bottom || message == bottom && shown >= self.posted,
            None => self.posted <= OPENING,
        }
    }

    fn answer(&mut self, update: Update, reply: Reply) {
        let Numbered {
            serial,
            screen,
            placement,
        } = self.pack(update);
        // A game's first screen takes the place of the menu that started it.
        let may_replace =
            placement == Placement::Board || placement == Placement::Turn && serial == OPENING;
        let source_is_board = reply
            .source
            .is_some_and(|source| self.is_board(source.message));
        let response = if may_replace && source_is_board && self.messages_below < PUSHED_OFF {
            Response::Update(screen)
        } else {
            (self.posted, self.messages_below) = (serial, 0);
            Response::Public(screen)
        };
        let receipt = reply.send_tracked(response);
        self.launch(async move { Landing::Reply(serial, receipt.await) });
    }

    /// Sends what is unsent. Failing that, it sends the newest screen again if that was lost or
    /// an older one landed on top of it.
    fn send_next(&mut self) {
        if !self.under_way.is_empty() {
            return;
        }
        // A timed screen that failed and was then overtaken will never get its receipt.
        let to_resend = self
            .owed
            .as_ref()
            .filter(|_| self.unsent.is_none())
            .map(|owed| owed.serial);
        self.timed.take_if(|timed| Some(*timed) != to_resend);
        let numbered = match (self.unsent.take(), self.owed.take()) {
            (Some(update), _) => self.pack(update),
            (None, Some(owed)) if self.bottom.is_none_or(|(_, shown)| shown != owed.serial) => {
                self.owed.insert(owed).clone()
            }
            (None, _) => return,
        };
        let in_place = numbered.placement == Placement::Board && self.messages_below < PUSHED_OFF;
        let board = self.board().filter(|_| in_place);
        if board.is_none() {
            (self.posted, self.messages_below) = (numbered.serial, 0);
        }
        let (front, channel) = (Arc::clone(&self.sessions.front), self.channel);
        self.launch(async move {
            let delivery = match board {
                Some(board) => front.edit(channel, board, &numbered.screen).await,
                None => front.post(channel, &numbered.screen).await,
            };
            Landing::Channel(numbered.serial, delivery)
        });
    }

    fn launch(&mut self, request: impl Future<Output = Landing> + Send + 'static) {
        self.under_way
            .push(Box::pin(self.sessions.tasks.track(request)));
    }

    fn land(&mut self, landing: Landing) -> Option<Notice> {
        let report = match landing {
            Landing::Reply(serial, Ok(receipt)) | Landing::Channel(serial, Ok(receipt)) => {
                self.outages = 0;
                if Some(receipt.message) >= self.board() {
                    self.bottom = Some((receipt.message, serial));
                }
                let was_timed = self.timed.take_if(|timed| *timed == serial).is_some();
                (was_timed && !self.awaits_receipt()).then_some(Notice::Shown(receipt.at))
            }
            Landing::Channel(_, Err(Undelivered::MessageGone)) if self.bottom.is_some() => {
                self.bottom = None;
                None
            }
            Landing::Channel(_, Err(Undelivered::Outage)) if self.outages < MAX_OUTAGES => {
                self.outages += 1;
                None
            }
            Landing::Channel(serial, Err(failure)) => {
                self.owed.take_if(|owed| owed.serial == serial);
                // A timed game cannot go on without its prompt. Others show at the next move.
                let was_timed = self.timed.take_if(|timed| *timed == serial).is_some();
                (was_timed || failure == Undelivered::ChannelLost).then_some(Notice::Lost)
            }
            // What a reply failed to show is still owed, and now goes to the channel.
            Landing::Reply(_, Err(_)) | Landing::Remark => None,
        };
        self.send_next();
        report
    }
}
