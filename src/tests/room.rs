//! A front end that records what is shown, and fails or stalls when told to.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::{self, BoxFuture};
use tokio::sync::RwLock;
use tokio::time::Instant;

use crate::front::{self, Delivery, Front, Receipt, Undelivered};
use crate::model::{ChannelId, Lang, MessageId, Place, Refusal, Time, Upload, UserId};
use crate::render::{Row, Screen};
use crate::terminal::markdown::Printer;

/// 2027-01-15 08:00 UTC.
const OPENING: Time = Time(1_800_000_000_000);
const KEPT_MESSAGES: usize = 400;

#[derive(Clone, Debug)]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    pub only_for: Option<UserId>,
    pub screen: Arc<Screen>,
}

impl Message {
    /// As a reader sees it, buttons included.
    pub fn text(&self) -> String {
        let printer = Printer {
            lang: Lang::ENGLISH,
            zone: jiff::tz::TimeZone::UTC,
            styled: false,
        };
        let buttons: String = self
            .screen
            .buttons()
            .map(|button| format!("[{}]", button.label))
            .collect();
        format!(
            "{}\n{}\n{buttons}",
            self.screen.title,
            printer.print(&self.screen.body, OPENING)
        )
    }
}

pub struct Room {
    opened: Instant,
    state: Mutex<State>,
    /// While this is held for writing, posts and edits hang.
    pub gate: Arc<RwLock<()>>,
}

#[derive(Default)]
pub struct State {
    /// What stands in each channel now, oldest first.
    pub channels: HashMap<ChannelId, VecDeque<Message>>,
    /// Every post and edit since this was last emptied.
    pub shown: Vec<Message>,
    pub files: HashMap<String, Vec<u8>>,
    pub lost: HashSet<ChannelId>,
    /// How many of the next screens meet an outage.
    pub outages: u32,
    /// How long before a screen appears.
    pub lag: Duration,
    last_id: i64,
}

/// A person's DM channel has their own id.
pub fn dm_of(user: UserId) -> ChannelId {
    ChannelId(user.0)
}

impl Room {
    pub fn new() -> Arc<Self> {
        Arc::new(Self {
            opened: Instant::now(),
            state: Mutex::default(),
            gate: Arc::default(),
        })
    }

    pub fn now(&self) -> Time {
        OPENING + self.opened.elapsed()
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Posts a screen, or puts it in place of `replaced`.
    pub fn show(
        &self,
        channel: ChannelId,
        replaced: Option<MessageId>,
        only_for: Option<UserId>,
        screen: Arc<Screen>,
    ) -> Delivery {
        check_limits(&screen);
        let state = &mut *self.state();
        if state.lost.contains(&channel) {
            return Err(Undelivered::ChannelLost);
        }
        if state.outages > 0 {
            state.outages -= 1;
            return Err(Undelivered::Outage);
        }
        let messages = state.channels.entry(channel).or_default();
        let message = match replaced {
            Some(id) => {
                let old = messages.iter_mut().rfind(|message| message.id == id);
                let old = old.ok_or(Undelivered::MessageGone)?;
                old.screen = screen;
                old.clone()
            }
            None => {
                state.last_id += 1;
                let id = MessageId(state.last_id);
                if messages.len() == KEPT_MESSAGES {
                    messages.pop_front();
                }
                messages.push_back(Message {
                    id,
                    channel,
                    only_for,
                    screen,
                });
                messages[messages.len() - 1].clone()
            }
        };
        let receipt = Receipt {
            message: message.id,
            at: self.now() + state.lag,
        };
        state.shown.push(message);
        Ok(receipt)
    }

    fn send<'a>(
        &'a self,
        channel: ChannelId,
        replaced: Option<MessageId>,
        screen: &'a Screen,
    ) -> BoxFuture<'a, Delivery> {
        Box::pin(async move {
            let _open = self.gate.read().await;
            self.show(channel, replaced, None, Arc::new(screen.clone()))
        })
    }
}

impl Front for Room {
    fn post<'a>(&'a self, channel: ChannelId, screen: &'a Screen) -> BoxFuture<'a, Delivery> {
        self.send(channel, None, screen)
    }

    fn edit<'a>(
        &'a self,
        channel: ChannelId,
        message: MessageId,
        screen: &'a Screen,
    ) -> BoxFuture<'a, Delivery> {
        self.send(channel, Some(message), screen)
    }

    fn whisper<'a>(&'a self, user: UserId, screen: &'a Screen) -> BoxFuture<'a, Delivery> {
        self.send(dm_of(user), None, screen)
    }

    fn fetch<'a>(
        &'a self,
        upload: &'a Upload,
        limit: usize,
        lang: Lang,
    ) -> BoxFuture<'a, Result<Bytes, Refusal>> {
        let file = self.state().files.get(&upload.location).cloned();
        Box::pin(future::ready(match file {
            Some(bytes) if bytes.len() > limit => Err(front::too_large(lang, upload, limit)),
            Some(bytes) => Ok(bytes.into()),
            None => Err(front::unfetchable(lang, upload)),
        }))
    }

    fn is_deleted(&self, channel: ChannelId) -> BoxFuture<'_, bool> {
        Box::pin(future::ready(self.state().lost.contains(&channel)))
    }

    fn check_chat(&self, _: Place) -> BoxFuture<'_, Result<(), Refusal>> {
        Box::pin(future::ok(()))
    }
}

/// Every screen in every test must be one that Discord would take uncut.
fn check_limits(screen: &Screen) {
    let length = |text: &str| text.encode_utf16().count();
    let most = if screen.title.is_empty() { 2000 } else { 4096 };
    assert!(
        (1..=most).contains(&length(&screen.body)),
        "{}",
        screen.body
    );
    assert!(screen.rows.len() <= 5);
    let mut ids = HashSet::new();
    for row in &screen.rows {
        let controls = match row {
            Row::Buttons(buttons) => {
                assert!(
                    buttons.len() <= 5 && buttons.iter().all(|button| length(&button.label) <= 80)
                );
                buttons.iter().map(|button| &button.control).collect()
            }
            Row::Menu(menu) => {
                assert!((1..=25).contains(&menu.options.len()));
                vec![&menu.control]
            }
        };
        for id in controls.into_iter().map(|control| control.to_id()) {
            assert!(id.len() <= 100 && ids.insert(id));
        }
    }
}
