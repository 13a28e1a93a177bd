//! Which game holds which channel, and the way to its inbox.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::mpsc::{self, error::TrySendError};
use tokio_util::sync::CancellationToken;

use super::Tasks;
use super::mail::{Action, Chat, Concerns, Letter, Mail};
use crate::cache::lock;
use crate::front::{Audience, Front, Reply};
use crate::game::{GameSettings, Suspended};
use crate::model::{Caller, ChannelId, GameId, Refusal, Time, UserId};

/// Room for a whole class that answers in one instant.
pub const INBOX: usize = 1024;
/// How long a stopping bot waits for games that are still loading.
const HANDOVER_TIME: Duration = Duration::from_secs(4);

/// Takes a suspended game to whoever is stopping the bot.
pub(super) type Handover = mpsc::UnboundedSender<(GameSettings, Suspended)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SeatKey {
    Channel(ChannelId),
    /// A game that only its player sees. Each player has one a channel.
    Private(ChannelId, UserId),
}

impl SeatKey {
    pub fn of(settings: &GameSettings) -> Self {
        if settings.setup.is_private() {
            Self::Private(settings.place.channel, settings.starter.id)
        } else {
            Self::Channel(settings.place.channel)
        }
    }
}

/// What becomes of untimed games when the process stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shutdown {
    Suspend,
    End,
}

/// All running games.
pub struct Sessions {
    pub(super) front: Arc<dyn Front>,
    pub(super) tasks: Tasks,
    state: Mutex<State>,
    suspended: tokio::sync::Mutex<mpsc::UnboundedReceiver<(GameSettings, Suspended)>>,
}

#[derive(Default)]
struct State {
    taken: HashMap<SeatKey, Occupant>,
    /// Who has been asked for a word, and by the game in which seat.
    invited: HashMap<UserId, SeatKey>,
    /// Games that are over. Each token is cancelled once its game has shown its result.
    leaving: HashMap<SeatKey, CancellationToken>,
    shutdown: Option<Shutdown>,
    /// `None` once the bot is stopping.
    handover: Option<Handover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSeat {
    Taken,
    Stopping,
}

struct Occupant {
    game: GameId,
    /// Boxed, since a channel sets aside room for 32 items from the start.
    inbox: mpsc::Sender<Box<Mail>>,
}

impl Sessions {
    pub fn new(front: Arc<dyn Front>, tasks: Tasks) -> Self {
        let (handover, suspended) = mpsc::unbounded_channel();
        let state = State {
            handover: Some(handover),
            ..State::default()
        };
        Self {
            front,
            tasks,
            state: Mutex::new(state),
            suspended: suspended.into(),
        }
    }

    /// A private game gives way to a new one, as its player may have
    /// dismissed its message and have no other way to end it.
    pub(super) fn claim(self: &Arc<Self>, key: SeatKey, game: GameId) -> Result<Seat, NoSeat> {
        let mut state = lock(&self.state);
        let handover = state.handover.clone().ok_or(NoSeat::Stopping)?;
        if matches!(key, SeatKey::Channel(_)) && state.taken.contains_key(&key) {
            return Err(NoSeat::Taken);
        }
        let (sender, inbox) = mpsc::channel(INBOX);
        state.taken.insert(
            key,
            Occupant {
                game,
                inbox: sender,
            },
        );
        Ok(Seat {
            seats: Arc::clone(self),
            handover: Some(handover),
            key,
            game,
            inbox,
            invitee: None,
            farewell: None,
        })
    }

    /// Says whether a game was there to take the message.
    pub fn hear(&self, chat: Chat) -> bool {
        let state = lock(&self.state);
        let invitation = state
            .invited
            .get(&chat.player.id)
            .filter(|_| chat.place.guild.is_none());
        let here = SeatKey::Channel(chat.place.channel);
        let (key, letter) = match invitation {
            // A move in the invitee's own DM game must not become a word that others will see.
            Some(&key) if key == here || !state.taken.contains_key(&here) => {
                (key, Letter::Whisper(chat))
            }
            _ => (here, Letter::Chat(chat)),
        };
        let occupant = state.taken.get(&key);
        occupant.map(|game| self.post(game, letter)).is_some()
    }

    pub fn hear_noise(&self, channel: ChannelId, at: Time) {
        if let Some(occupant) = lock(&self.state).taken.get(&SeatKey::Channel(channel)) {
            self.post(occupant, Letter::Noise(at));
        }
    }

    /// Hands a request to the channel's game, or else to the caller's private one.
    pub fn request(&self, caller: Caller, action: Action, reply: Reply) {
        let state = lock(&self.state);
        let channel = caller.place.channel;
        let addressee = [
            SeatKey::Channel(channel),
            SeatKey::Private(channel, caller.player.id),
        ]
        .into_iter()
        .filter_map(|key| Some((key, state.taken.get(&key)?)))
        .find(|(_, occupant)| match action {
            Action::Press { game, .. } => game == occupant.game,
            _ => true,
        });
        if let Some((SeatKey::Private(..), _)) = addressee {
            reply.announce(Audience::Private);
        }
        let letter = Letter::Request(caller, action, reply);
        match addressee {
            Some((_, occupant)) => self.post(occupant, letter),
            None if state.shutdown.is_some() => letter.refuse(&Refusal::Restarting),
            None => letter.turn_away(),
        }
    }

    pub fn is_taken(&self, channel: ChannelId) -> bool {
        lock(&self.state)
            .taken
            .contains_key(&SeatKey::Channel(channel))
    }

    /// Ends the games that `concerns` picks, keeping their scores.
    pub fn interrupt(
        &self,
        at: Time,
        concerns: impl Fn(&GameSettings) -> bool + Send + Sync + 'static,
    ) {
        let concerns: Concerns = Arc::new(concerns);
        for occupant in lock(&self.state).taken.values() {
            self.post(occupant, Letter::Interrupt(at, Arc::clone(&concerns)));
        }
    }

    fn post(&self, occupant: &Occupant, letter: Letter) {
        let mail = Mail {
            letter,
            _busy: self.tasks.busy(),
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

    /// Closes every inbox, which each game notices after its last letter, and returns the suspended.
    pub async fn close(&self, shutdown: Shutdown) -> Vec<(GameSettings, Suspended)> {
        {
            let mut state = lock(&self.state);
            (state.shutdown, state.handover) = (Some(shutdown), None);
            state.taken.clear();
        }
        let (mut suspended, mut games) = (self.suspended.lock().await, Vec::new());
        let collect = async { while suspended.recv_many(&mut games, INBOX).await > 0 {} };
        let _ = tokio::time::timeout(HANDOVER_TIME, collect).await;
        suspended.close();
        games
    }

    pub(super) fn shutdown(&self) -> Option<Shutdown> {
        lock(&self.state).shutdown
    }
}

/// A game's hold on its channel. Dropping it frees the channel, so even a panic leaves none stuck.
pub struct Seat {
    seats: Arc<Sessions>,
    key: SeatKey,
    game: GameId,
    inbox: mpsc::Receiver<Box<Mail>>,
    invitee: Option<UserId>,
    farewell: Option<CancellationToken>,
    /// A stopping bot waits until every game has used or dropped this.
    handover: Option<Handover>,
}

impl Seat {
    /// `None` once the bot is stopping, or a newer private game has taken the seat.
    pub(super) async fn next_mail(&mut self) -> Option<Box<Mail>> {
        self.inbox.recv().await
    }

    /// Has `user`'s DMs come here, unless another game is waiting for them.
    pub fn invite(&mut self, user: UserId) -> bool {
        let mut state = lock(&self.seats.state);
        let is_free = !state.invited.contains_key(&user);
        if is_free {
            state.invited.insert(user, self.key);
            self.invitee = Some(user);
        }
        is_free
    }

    pub fn end_invitation(&mut self) {
        if let Some(user) = self.invitee.take() {
            lock(&self.seats.state).invited.remove(&user);
        }
    }

    /// Completes once the game that had this seat before has shown its result.
    pub(super) async fn vacated(&self) {
        let farewell = lock(&self.seats.state).leaving.get(&self.key).cloned();
        if let Some(farewell) = farewell {
            farewell.cancelled().await;
        }
    }

    /// Lets another game claim the seat, though its first screen waits until this is dropped.
    pub fn leave(&mut self) {
        self.handover = None;
        if self.release() {
            let farewell = self.farewell.insert(CancellationToken::new()).clone();
            lock(&self.seats.state).leaving.insert(self.key, farewell);
        }
    }

    pub(super) fn suspend(&mut self, settings: GameSettings, game: Suspended) {
        let handover = self.handover.take();
        if handover.is_none_or(|handover| handover.send((settings, game)).is_err()) {
            self.seats.tasks.count_unsaved(1);
        }
    }

    /// Says whether the seat was still this game's.
    fn release(&mut self) -> bool {
        self.end_invitation();
        let mut state = lock(&self.seats.state);
        let was_held = state
            .taken
            .get(&self.key)
            .is_some_and(|occupant| occupant.game == self.game);
        if was_held {
            state.taken.remove(&self.key);
        }
        drop(state);
        while let Ok(mail) = self.inbox.try_recv() {
            mail.letter.turn_away();
        }
        was_held
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.release();
        if let Some(farewell) = &self.farewell {
            farewell.cancel();
            let leaving = &mut lock(&self.seats.state).leaving;
            if leaving
                .get(&self.key)
                .is_some_and(CancellationToken::is_cancelled)
            {
                leaving.remove(&self.key);
            }
        }
    }
}
