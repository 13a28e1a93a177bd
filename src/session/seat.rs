//! A game's hold on its channel.

use std::sync::Arc;

use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::mail::Envelope;
use super::registry::{Handover, INBOX, NoSeat, Sessions, SuspendedGame};
use crate::game::GameSettings;
use crate::model::{ChannelId, GameId, UserId};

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

/// Dropping a seat frees the channel, so even a panic leaves none stuck.
pub struct Seat {
    sessions: Arc<Sessions>,
    key: SeatKey,
    game: GameId,
    inbox: mpsc::Receiver<Box<Envelope>>,
    invitee: Option<UserId>,
    /// Cancelled once the game has shown its result.
    result_shown: Option<CancellationToken>,
    /// A stopping bot waits until every game has used or dropped this.
    handover: Option<Handover>,
}

impl Seat {
    pub fn claim(sessions: &Arc<Sessions>, key: SeatKey, game: GameId) -> Result<Self, NoSeat> {
        let (sender, inbox) = mpsc::channel(INBOX);
        Ok(Self {
            handover: Some(sessions.occupy(key, game, sender)?),
            sessions: Arc::clone(sessions),
            key,
            game,
            inbox,
            invitee: None,
            result_shown: None,
        })
    }

    /// `None` once the bot is stopping, or a newer private game has taken the seat.
    pub async fn next_mail(&mut self) -> Option<Box<Envelope>> {
        self.inbox.recv().await
    }

    /// Has `user`'s DMs come here, unless another game is waiting for them.
    pub fn invite(&mut self, user: UserId) -> bool {
        let is_invited = self.sessions.invite(user, self.key);
        self.invitee = is_invited.then_some(user);
        is_invited
    }

    pub fn end_invitation(&mut self) {
        if let Some(user) = self.invitee.take() {
            self.sessions.end_invitation(user);
        }
    }

    /// Completes once the game that had this seat before has shown its result.
    pub async fn vacated(&self) {
        if let Some(result_shown) = self.sessions.result_shown(self.key) {
            result_shown.cancelled().await;
        }
    }

    /// Lets another game claim the seat, though its first screen waits until this is dropped.
    pub fn leave(&mut self) {
        self.end_invitation();
        self.handover = None;
        if let Some(result_shown) = self.sessions.vacate(self.key, self.game) {
            self.result_shown = Some(result_shown);
        }
        while let Ok(envelope) = self.inbox.try_recv() {
            envelope.mail.turn_away();
        }
    }

    pub fn suspend(&mut self, game: SuspendedGame) {
        let handover = self.handover.take();
        if handover.is_none_or(|handover| handover.send(game).is_err()) {
            self.sessions.tasks.count_unsaved(1);
        }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.leave();
        if let Some(result_shown) = &self.result_shown {
            result_shown.cancel();
            self.sessions.forget_shown_result(self.key);
        }
    }
}
