//! Which game holds which channel, and the way to its inbox.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::mpsc::{self, error::TrySendError};
use tokio_util::sync::CancellationToken;

use super::Tasks;
use super::mail::{Chat, Envelope, Gesture, Mail, MustEnd};
use super::seat::SeatKey;
use crate::cache::lock;
use crate::front::{Audience, Front, Reply};
use crate::game::{GameSettings, Suspended};
use crate::model::{Caller, ChannelId, GameId, MessageId, Place, Refusal, Time, UserId};

/// Room for a whole class that answers in one instant.
pub const INBOX: usize = 1024;
/// How long a stopping bot waits for games that are still loading.
const HANDOVER_TIME: Duration = Duration::from_secs(4);

/// Takes a suspended game to whoever is stopping the bot.
pub(super) type Handover = mpsc::UnboundedSender<SuspendedGame>;

pub struct SuspendedGame {
    pub settings: GameSettings,
    pub game: Suspended,
    pub board: Option<MessageId>,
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
    suspended: tokio::sync::Mutex<mpsc::UnboundedReceiver<SuspendedGame>>,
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
    inbox: mpsc::Sender<Box<Envelope>>,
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
    pub(super) fn occupy(
        &self,
        key: SeatKey,
        game: GameId,
        inbox: mpsc::Sender<Box<Envelope>>,
    ) -> Result<Handover, NoSeat> {
        let mut state = lock(&self.state);
        let handover = state.handover.clone().ok_or(NoSeat::Stopping)?;
        if matches!(key, SeatKey::Channel(_)) && state.taken.contains_key(&key) {
            return Err(NoSeat::Taken);
        }
        state.taken.insert(key, Occupant { game, inbox });
        Ok(handover)
    }

    /// Frees the seat, unless a newer game has it. The next game there waits for the returned token.
    pub(super) fn vacate(&self, key: SeatKey, game: GameId) -> Option<CancellationToken> {
        let mut state = lock(&self.state);
        if state.taken.get(&key)?.game != game {
            return None;
        }
        state.taken.remove(&key);
        let result_shown = CancellationToken::new();
        state.leaving.insert(key, result_shown.clone());
        Some(result_shown)
    }

    pub(super) fn result_shown(&self, key: SeatKey) -> Option<CancellationToken> {
        lock(&self.state).leaving.get(&key).cloned()
    }

    /// A later game may have put its own token there, which is not cancelled yet and stays.
    pub(super) fn forget_shown_result(&self, key: SeatKey) {
        let leaving = &mut lock(&self.state).leaving;
        let token = leaving.get(&key);
        if token.is_some_and(CancellationToken::is_cancelled) {
            leaving.remove(&key);
        }
    }

    /// False if another game has asked `user` for a word.
    pub(super) fn invite(&self, user: UserId, key: SeatKey) -> bool {
        *lock(&self.state).invited.entry(user).or_insert(key) == key
    }

    pub(super) fn end_invitation(&self, user: UserId) {
        lock(&self.state).invited.remove(&user);
    }

    /// Says whether a game was there to take the message.
    pub fn hear(&self, chat: Chat) -> bool {
        let state = lock(&self.state);
        let Place { channel, guild } = chat.place;
        let user = chat.player.id;
        // In a server, chat is public and so cannot answer a private game.
        let own = guild.is_none().then_some(SeatKey::Private(channel, user));
        let mut seats = [SeatKey::Channel(channel)].into_iter().chain(own);
        let here = seats.find(|key| state.taken.contains_key(key));
        let invitation = state.invited.get(&user).filter(|_| guild.is_none());
        let (key, mail) = match (here, invitation) {
            // A move in the invitee's own DM game must not become a word that others will see.
            (Some(here), _) if invitation != Some(&here) => (here, Mail::Chat(chat)),
            (_, Some(&inviting)) => (inviting, Mail::Dm(chat)),
            (_, None) => return false,
        };
        let occupant = state.taken.get(&key);
        occupant.map(|game| self.post(game, mail)).is_some()
    }

    pub fn hear_noise(&self, channel: ChannelId, at: Time) {
        if let Some(occupant) = lock(&self.state).taken.get(&SeatKey::Channel(channel)) {
            self.post(occupant, Mail::Noise(at));
        }
    }

    /// Hands a request to the channel's game, or else to the caller's private one.
    pub fn request(&self, caller: Caller, gesture: Gesture, reply: Reply) {
        let state = lock(&self.state);
        let channel = caller.place.channel;
        let own = SeatKey::Private(channel, caller.player.id);
        let addressee = [SeatKey::Channel(channel), own]
            .into_iter()
            .filter_map(|key| Some((key, state.taken.get(&key)?)))
            .find(|(_, occupant)| match gesture {
                Gesture::Press { game, .. } => game == occupant.game,
                _ => true,
            });
        if matches!(addressee, Some((SeatKey::Private(..), _))) && caller.place.guild.is_some() {
            reply.announce(Audience::Private);
        }
        let mail = Mail::Request(caller, gesture, reply);
        match addressee {
            Some((_, occupant)) => self.post(occupant, mail),
            None if state.shutdown.is_some() => mail.refuse(&Refusal::Restarting),
            None => mail.turn_away(),
        }
    }

    pub fn is_taken(&self, channel: ChannelId) -> bool {
        let key = SeatKey::Channel(channel);
        lock(&self.state).taken.contains_key(&key)
    }

    /// Ends the games that `must_end` picks. They keep their scores, and show no more of their decks.
    pub fn interrupt(
        &self,
        at: Time,
        must_end: impl Fn(&GameSettings) -> bool + Send + Sync + 'static,
    ) {
        let must_end: MustEnd = Arc::new(must_end);
        for occupant in lock(&self.state).taken.values() {
            self.post(occupant, Mail::Interrupt(at, Arc::clone(&must_end)));
        }
    }

    /// As [`Self::interrupt`] in one channel, which is free afterwards if its game has ended.
    pub async fn interrupt_in(
        &self,
        channel: ChannelId,
        at: Time,
        must_end: impl Fn(&GameSettings) -> bool + Send + Sync + 'static,
    ) {
        let read = CancellationToken::new();
        let unread = read.clone().drop_guard();
        let must_end: MustEnd = Arc::new(move |game| {
            let _until_dropped = &unread;
            must_end(game)
        });
        match lock(&self.state).taken.get(&SeatKey::Channel(channel)) {
            Some(occupant) => self.post(occupant, Mail::Interrupt(at, must_end)),
            None => return,
        }
        read.cancelled().await;
    }

    fn post(&self, occupant: &Occupant, mail: Mail) {
        let envelope = Envelope {
            mail,
            _busy: self.tasks.busy(),
        };
        match occupant.inbox.try_send(Box::new(envelope)) {
            Ok(()) => {}
            Err(TrySendError::Full(envelope)) => envelope.mail.refuse(&Refusal::Overloaded),
            Err(TrySendError::Closed(envelope)) => envelope.mail.turn_away(),
        }
    }

    /// Whose word the game in this channel is waiting for.
    pub fn invitee(&self, channel: ChannelId) -> Option<UserId> {
        let state = lock(&self.state);
        let mut invitations = state.invited.iter();
        invitations.find_map(|(&user, &key)| (key == SeatKey::Channel(channel)).then_some(user))
    }

    /// Closes every inbox, which each game notices once it has read its mail. Returns the games
    /// that were suspended.
    pub async fn close(&self, shutdown: Shutdown) -> Vec<SuspendedGame> {
        {
            let mut state = lock(&self.state);
            state.shutdown = Some(shutdown);
            state.handover = None;
            state.taken.clear();
        }
        let mut suspended = self.suspended.lock().await;
        let mut games = Vec::new();
        let collect = async { while suspended.recv_many(&mut games, INBOX).await > 0 {} };
        let _ = tokio::time::timeout(HANDOVER_TIME, collect).await;
        suspended.close();
        games
    }

    pub(super) fn shutdown(&self) -> Option<Shutdown> {
        lock(&self.state).shutdown
    }
}
