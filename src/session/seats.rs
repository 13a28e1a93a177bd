//! Which game holds which channel, and the way to its inbox.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::mpsc::{self, error::TrySendError};
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::front::Reply;
use crate::model::{Act, Caller, ChannelId, GameId, Place, Player, Refusal, Terms, Time, UserId};
use crate::shelf::lock;
use crate::view;

/// Room for a whole class that answers in one instant.
pub const INBOX: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SeatKey {
    Channel(ChannelId),
    /// A game that only its player sees. Each player has one a channel.
    Private(ChannelId, UserId),
}

impl SeatKey {
    pub fn of(terms: &Terms) -> Self {
        if terms.setup.is_private() {
            Self::Private(terms.place.channel, terms.starter.id)
        } else {
            Self::Channel(terms.place.channel)
        }
    }
}

#[derive(Clone, Debug)]
pub struct Chat {
    pub player: Player,
    pub place: Place,
    pub at: Time,
    pub text: String,
}

#[derive(Debug)]
pub enum Intent {
    Text(String),
    Press {
        game: GameId,
        step: u32,
        act: Act,
        text: String,
    },
    Stop,
    /// The caller wants this channel for another game.
    Start,
}

#[derive(Debug)]
pub enum Letter {
    Chat(Chat),
    /// A DM from someone whom this game has asked for a word.
    Whisper(Chat),
    Request(Caller, Intent, Reply),
}

pub struct Mail {
    pub letter: Letter,
    _busy: TaskTrackerToken,
}

impl Letter {
    pub fn at(&self) -> Time {
        match self {
            Self::Chat(chat) | Self::Whisper(chat) => chat.at,
            Self::Request(caller, ..) => caller.at,
        }
    }

    fn refuse(self, refusal: &Refusal) {
        if let Self::Request(caller, _, reply) = self {
            reply.aside(view::refusal(caller.lang, refusal));
        }
    }

    /// Answers a letter whose game is not there.
    pub fn turn_away(self) {
        let refusal = match self {
            Self::Request(_, Intent::Press { .. }, _) => Refusal::Stale,
            Self::Request(_, Intent::Start, _) => Refusal::Overloaded,
            _ => Refusal::NoGame,
        };
        self.refuse(&refusal);
    }
}

/// What becomes of untimed games when the process stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Suspend,
    End,
}

pub struct Seats {
    state: Mutex<State>,
    busy: TaskTracker,
}

#[derive(Default)]
struct State {
    taken: HashMap<SeatKey, Occupant>,
    /// Who has been asked for a word, and by the game in which seat.
    invited: HashMap<UserId, SeatKey>,
    parting: Option<Parting>,
}

struct Occupant {
    game: GameId,
    /// Boxed, since a channel sets aside room for 32 items from the start.
    inbox: mpsc::Sender<Box<Mail>>,
}

impl Seats {
    pub(super) fn new(busy: TaskTracker) -> Self {
        Self {
            state: Mutex::default(),
            busy,
        }
    }

    /// `None` if the channel is taken. A private game gives way instead, as its player may have
    /// dismissed its message and have no other way to end it.
    pub fn claim(self: &Arc<Self>, key: SeatKey, game: GameId) -> Result<Option<Seat>, Refusal> {
        let mut state = lock(&self.state);
        if state.parting.is_some() {
            return Err(Refusal::Restarting);
        }
        if matches!(key, SeatKey::Channel(_)) && state.taken.contains_key(&key) {
            return Ok(None);
        }
        let (sender, inbox) = mpsc::channel(INBOX);
        state.taken.insert(
            key,
            Occupant {
                game,
                inbox: sender,
            },
        );
        Ok(Some(Seat {
            seats: Arc::clone(self),
            key,
            game,
            inbox,
            invitee: None,
        }))
    }

    pub fn hear(&self, chat: Chat) {
        let state = lock(&self.state);
        let invitation = state
            .invited
            .get(&chat.player.id)
            .filter(|_| chat.place.guild.is_none());
        let (key, letter) = match invitation {
            Some(&key) => (key, Letter::Whisper(chat)),
            None => (SeatKey::Channel(chat.place.channel), Letter::Chat(chat)),
        };
        if let Some(occupant) = state.taken.get(&key) {
            self.post(occupant, letter);
        }
    }

    /// Hands a request to the channel's game, or else to the caller's private one.
    pub fn request(&self, caller: Caller, intent: Intent, reply: Reply) {
        let state = lock(&self.state);
        let channel = caller.place.channel;
        let addressee = [
            SeatKey::Channel(channel),
            SeatKey::Private(channel, caller.player.id),
        ]
        .into_iter()
        .filter_map(|key| Some((key, state.taken.get(&key)?)))
        .find(|(_, occupant)| match intent {
            Intent::Press { game, .. } => game == occupant.game,
            _ => true,
        });
        if let Some((SeatKey::Private(..), _)) = addressee {
            reply.expect_private();
        }
        let letter = Letter::Request(caller, intent, reply);
        match addressee {
            Some((_, occupant)) => self.post(occupant, letter),
            None if state.parting.is_some() => letter.refuse(&Refusal::Restarting),
            None => letter.turn_away(),
        }
    }

    fn post(&self, occupant: &Occupant, letter: Letter) {
        let mail = Mail {
            letter,
            _busy: self.busy.token(),
        };
        match occupant.inbox.try_send(Box::new(mail)) {
            Ok(()) => {}
            Err(TrySendError::Full(mail)) => mail.letter.refuse(&Refusal::Overloaded),
            Err(TrySendError::Closed(mail)) => mail.letter.turn_away(),
        }
    }

    /// Whose word the game in this channel is waiting for.
    pub fn invitee(&self, channel: ChannelId) -> Option<UserId> {
        let state = lock(&self.state);
        let mut invitations = state.invited.iter();
        invitations.find_map(|(&user, &key)| (key == SeatKey::Channel(channel)).then_some(user))
    }

    /// Closes every inbox, which each game notices after its last letter.
    pub(super) fn close(&self, parting: Parting) {
        let mut state = lock(&self.state);
        state.parting = Some(parting);
        state.taken.clear();
    }

    pub(super) fn parting(&self) -> Option<Parting> {
        lock(&self.state).parting
    }
}

/// A game's hold on its channel. Dropping it frees the channel, so even a panic leaves none stuck.
pub struct Seat {
    seats: Arc<Seats>,
    key: SeatKey,
    game: GameId,
    inbox: mpsc::Receiver<Box<Mail>>,
    invitee: Option<UserId>,
}

impl Seat {
    /// `None` once the bot is stopping, or a newer private game has taken the seat.
    pub(super) async fn next_mail(&mut self) -> Option<Box<Mail>> {
        self.inbox.recv().await
    }

    /// Has `user`'s DMs come here, unless another game is waiting for them.
    pub(super) fn invite(&mut self, user: UserId) -> bool {
        let mut state = lock(&self.seats.state);
        let is_free = !state.invited.contains_key(&user);
        if is_free {
            state.invited.insert(user, self.key);
            self.invitee = Some(user);
        }
        is_free
    }

    pub(super) fn end_invitation(&mut self) {
        if let Some(user) = self.invitee.take() {
            lock(&self.seats.state).invited.remove(&user);
        }
    }

    pub(super) fn leave(&mut self) {
        self.end_invitation();
        let mut state = lock(&self.seats.state);
        if state
            .taken
            .get(&self.key)
            .is_some_and(|occupant| occupant.game == self.game)
        {
            state.taken.remove(&self.key);
        }
        drop(state);
        while let Ok(mail) = self.inbox.try_recv() {
            mail.letter.turn_away();
        }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.leave();
    }
}
