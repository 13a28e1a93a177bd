//! What a session has besides its game: a seat, an outbox and a clock.

use std::sync::Arc;
use std::time::Duration;

use super::clock::Clock;
use super::mail::Mail;
use super::outbox::{Notice, Outbox};
use super::seats::{NoSeat, Seat, SeatKey, Sessions};
use crate::game::{GameSettings, Stop};
use crate::model::{Caller, Refusal, Time, UserId};

/// After this long without a move, anyone may stop a game.
const NEGLECT: Duration = Duration::from_mins(2);
/// How long a new game waits for the result of the last one to appear above it.
const HANDOVER: Duration = Duration::from_secs(1);

pub struct Session {
    pub settings: GameSettings,
    pub(super) sessions: Arc<Sessions>,
    pub seat: Seat,
    pub outbox: Outbox,
    pub clock: Clock,
    pub last_move: Time,
}

pub enum Wake {
    Mail(Box<Mail>),
    Notice(Notice),
    Due,
    /// No more mail will come.
    Unseated,
}

impl Session {
    /// Takes the game's seat. From here on, moves wait in its inbox.
    pub fn new(
        sessions: &Arc<Sessions>,
        settings: GameSettings,
        now: Time,
    ) -> Result<Self, NoSeat> {
        Ok(Self {
            seat: sessions.claim(SeatKey::of(&settings), settings.id)?,
            outbox: Outbox::new(
                Arc::clone(sessions),
                settings.place.channel,
                settings.setup.is_private(),
            ),
            clock: Clock::at(now),
            last_move: now,
            settings,
            sessions: Arc::clone(sessions),
        })
    }

    pub async fn cleared(&mut self) {
        let _ = tokio::time::timeout(HANDOVER, self.seat.vacated()).await;
    }

    /// It is safe to cancel. Mail comes before the deadline, since it may have been sent in time.
    pub async fn wait(&mut self, deadline: Time) -> Wake {
        let wake = tokio::select! {
            biased;
            notice = self.outbox.notice() => Wake::Notice(notice),
            mail = self.seat.next_mail() => mail.map_or(Wake::Unseated, Wake::Mail),
            () = tokio::time::sleep_until(self.clock.instant_of(deadline)) => Wake::Due,
        };
        if let Wake::Mail(mail) = &wake {
            self.clock = Clock::at(mail.letter.at());
        }
        wake
    }

    pub fn check_may_stop(
        &self,
        caller: &Caller,
        co_host: Option<UserId>,
    ) -> Result<Stop, Refusal> {
        let user = caller.player.id;
        let is_host = user == self.settings.starter.id || Some(user) == co_host;
        let is_neglected = caller.at.since(self.last_move) >= NEGLECT;
        match (is_host, is_neglected, caller.moderator) {
            (true, ..) | (false, false, true) => Ok(Stop::By(user)),
            (false, true, _) => Ok(Stop::Abandoned),
            (false, false, false) => Err(Refusal::MayNotStop),
        }
    }
}
