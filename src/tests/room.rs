//! A front end that records what is shown, and fails or stalls when told to.
//!
//! It must answer as `discord::channels` does, or it hides faults.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::{self, BoxFuture};
use tokio::sync::RwLock;
use tokio::time::Instant;

use super::stage::HERE;
use crate::front::{self, Delivery, Front, Receipt, Undelivered};
use crate::front::{Response, Source};
use crate::model::{ChannelId, Lang, MessageId, Place, Refusal, Time, Upload, UserId};
use crate::model::{GuildId, Player, RoleId, limits};
use crate::render::text::length;
use crate::render::{self, Form};
use crate::render::{Row, Screen};
use crate::terminal::markdown::Printer;

/// 2027-01-15 08:00 UTC.
const OPENING: Time = Time(1_800_000_000_000);
const KEPT_MESSAGES: usize = 400;
const NONCE_TIME: Duration = Duration::from_mins(2);

#[derive(Clone, Debug)]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    pub only_for: Option<UserId>,
    pub screen: Arc<Screen>,
    /// An edit does not change this.
    appeared: Time,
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
    /// The same, for a test that asks for it. Transcripts do not empty this.
    pub journal: Option<Vec<Message>>,
    pub files: HashMap<String, Vec<u8>>,
    /// Closed to the bot.
    pub lost: HashSet<ChannelId>,
    pub deleted: HashSet<ChannelId>,
    /// The servers that the bot is in.
    pub servers: HashSet<GuildId>,
    /// How many of the next screens meet an outage.
    pub outages: u32,
    pub closed_dms: Vec<ChannelId>,
    /// What any opening of a DM meets.
    pub dm_refusal: Option<Undelivered>,
    /// How long before a screen appears.
    pub lag: Duration,
    /// Who has any role that is asked for.
    pub members: Vec<Player>,
    /// The form that opened last, who has it, and the message that it came from.
    pub form: Option<(UserId, Option<Source>, Form)>,
    last_id: i64,
}

impl State {
    fn is_out_of_reach(&self, channel: ChannelId) -> bool {
        self.lost.contains(&channel) || self.deleted.contains(&channel)
    }

    fn find(&self, channel: ChannelId, is_wanted: impl Fn(&&Message) -> bool) -> Option<Message> {
        self.channels
            .get(&channel)?
            .iter()
            .rfind(is_wanted)
            .cloned()
    }
}

/// A person's DM channel has their own id.
pub fn dm_of(user: UserId) -> ChannelId {
    ChannelId(user.0)
}

impl Room {
    pub fn new() -> Arc<Self> {
        Arc::new(Self {
            opened: Instant::now(),
            state: Mutex::new(State {
                servers: HERE.guild.into_iter().collect(),
                ..State::default()
            }),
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
        check_screen(&screen);
        let state = &mut *self.state();
        if state.is_out_of_reach(channel) {
            return Err(Undelivered::ChannelLost);
        }
        if state.closed_dms.contains(&channel) {
            return Err(Undelivered::DmsClosed);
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
                    appeared: self.now() + state.lag,
                });
                messages[messages.len() - 1].clone()
            }
        };
        let receipt = Receipt {
            message: message.id,
            at: message.appeared,
            edit_token: None,
        };
        if let Some(journal) = &mut state.journal {
            journal.push(message.clone());
        }
        state.shown.push(message);
        Ok(receipt)
    }

    /// `None` where the response is no message.
    pub fn respond(
        &self,
        channel: ChannelId,
        user: UserId,
        source: Option<Source>,
        response: &Response,
    ) -> Option<Delivery> {
        Some(match response.clone() {
            Response::Public(screen) => self.show(channel, None, None, screen),
            Response::Private(screen) => self.show(channel, None, Some(user), screen),
            Response::Update(screen) => {
                self.show(channel, Some(source.unwrap().message), None, screen)
            }
            Response::Form(mut form) => {
                check_form(&form);
                form.fields.sort_by_key(super::learn::card_of);
                self.state().form = Some((user, source, form));
                return None;
            }
            Response::Suggestions(_) => return None,
        })
    }

    fn send<'a>(
        &'a self,
        channel: ChannelId,
        replaced: Option<MessageId>,
        screen: &'a Screen,
    ) -> BoxFuture<'a, Delivery> {
        Box::pin(async move {
            let _open = self.gate.read().await;
            // Only its interaction can edit a private message.
            let is_private = |old: &&Message| Some(old.id) == replaced && old.only_for.is_some();
            if self.state().find(channel, is_private).is_some() {
                return Err(Undelivered::MessageGone);
            }
            let is_repeated = |old: &&Message| {
                screen.nonce.is_some()
                    && old.screen.nonce == screen.nonce
                    && self.now() < old.appeared + NONCE_TIME
            };
            if let Some(old) = self.state().find(channel, is_repeated) {
                return Ok(Receipt {
                    message: old.id,
                    at: old.appeared,
                    edit_token: None,
                });
            }
            self.show(channel, replaced, None, Arc::new(screen.clone()))
        })
    }
}

impl Front for Room {
    fn now(&self) -> Time {
        Room::now(self)
    }

    fn has_left(&self, guild: GuildId) -> bool {
        !self.state().servers.contains(&guild)
    }

    fn channel_name(&self, channel: ChannelId) -> BoxFuture<'_, Option<String>> {
        let is_seen = !self.state().is_out_of_reach(channel);
        Box::pin(future::ready(is_seen.then(|| format!("room{}", channel.0))))
    }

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

    /// It shows nothing new, so it is not among the `shown`.
    fn shrink<'a>(
        &'a self,
        channel: ChannelId,
        message: MessageId,
        line: &'a Screen,
    ) -> BoxFuture<'a, Delivery> {
        let delivery = self.show(channel, Some(message), None, Arc::new(line.clone()));
        if delivery.is_ok() {
            self.state().shown.pop();
        }
        Box::pin(future::ready(delivery))
    }

    fn open_dm(&self, user: UserId) -> BoxFuture<'_, Result<ChannelId, Undelivered>> {
        let refusal = self.state().dm_refusal;
        Box::pin(future::ready(refusal.map_or(Ok(dm_of(user)), Err)))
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

    fn members(
        &self,
        _: GuildId,
        _: RoleId,
        _: Lang,
    ) -> BoxFuture<'_, Result<Vec<Player>, Refusal>> {
        Box::pin(future::ok(self.state().members.clone()))
    }

    fn is_deleted(&self, channel: ChannelId) -> BoxFuture<'_, bool> {
        Box::pin(future::ready(self.state().deleted.contains(&channel)))
    }

    fn check_chat(&self, _: Place) -> BoxFuture<'_, Result<(), Refusal>> {
        Box::pin(future::ok(()))
    }
}

/// Every screen in every test must be one that Discord would take uncut, and no apology.
fn check_screen(screen: &Screen) {
    let most = if screen.title.is_empty() {
        limits::CONTENT
    } else {
        limits::EMBED_DESCRIPTION
    };
    assert!(
        (1..=most).contains(&length(&screen.body)),
        "{}",
        screen.body
    );
    assert_ne!(*screen, render::refusal(Lang::ENGLISH, &Refusal::Fault));
    assert!(screen.rows.len() <= limits::ROWS && screen.pings.len() <= limits::PINGS);
    assert!(
        screen
            .files
            .iter()
            .all(|file| file.bytes.len() <= limits::UPLOAD_BYTES)
    );
    for row in &screen.rows {
        match row {
            Row::Buttons(buttons) => assert!(buttons.len() <= limits::BUTTONS_A_ROW),
            Row::Menu(menu) => assert!((1..=limits::ENTRIES).contains(&menu.entries.len())),
        }
    }
    assert!(
        screen
            .buttons()
            .all(|button| length(&button.label) <= limits::BUTTON_LABEL)
    );
    let controls = screen
        .buttons()
        .map(|button| &button.control)
        .chain(screen.menus().map(|menu| &menu.control));
    let mut ids = HashSet::new();
    for id in controls.map(ToString::to_string) {
        assert!(
            id.len() <= limits::CONTROL_ID && ids.insert(id.clone()),
            "{id}"
        );
    }
}

fn check_form(form: &Form) {
    assert!(
        !form.fields.is_empty() && form.fields.len() + form.text.iter().len() <= limits::FORM_PARTS
    );
    for field in &form.fields {
        assert!(
            length(&field.initial) <= field.max_length.into()
                && field.max_length <= limits::FIELD_TEXT
        );
    }
}
