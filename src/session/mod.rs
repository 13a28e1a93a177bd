//! Runs games of any kind. Each is owned by one task, which awaits only its inbox, deadline and outbox.

mod clock;
mod driver;
mod host;
mod mail;
mod outbox;
mod registry;
mod scene;
mod seat;
mod tasks;

use std::sync::Arc;
use std::time::Duration;

pub use host::{Host, Saving};
pub use mail::{Action, Chat, Letter};
pub use outbox::Notice;
pub use registry::{NoSeat, Sessions, Shutdown, SuspendedGame};
pub use scene::{Aside, Placement, Scene, Update};
pub use tasks::Tasks;

use crate::front::Reply;
use crate::game::{GameSettings, Stop};
use crate::model::{Caller, MessageId, Refusal, Time, UserId};
use clock::Clock;
use mail::Mail;
use outbox::Outbox;
use seat::{Seat, SeatKey};

/// After this long without a move, anyone may stop a game.
const NEGLECT: Duration = Duration::from_mins(2);
/// How long a new game waits for the result of the last one to appear above it.
const RESULT_TIME: Duration = Duration::from_secs(1);
/// How long a stopping bot goes on shrinking a game's old boards.
const SHRINKING_TIME: Duration = Duration::from_secs(2);

/// What a game has besides its rules: a seat, an outbox and a clock.
pub struct Session {
    pub settings: GameSettings,
    sessions: Arc<Sessions>,
    seat: Seat,
    outbox: Outbox,
    clock: Clock,
    last_move: Time,
}

/// What ends a session's wait.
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
        let key = SeatKey::of(&settings);
        let channel = matches!(key, SeatKey::Channel(_)).then_some(settings.place.channel);
        Ok(Self {
            seat: Seat::claim(sessions, key, settings.id)?,
            outbox: Outbox::new(Arc::clone(sessions), channel),
            clock: Clock::at(now),
            last_move: now,
            settings,
            sessions: Arc::clone(sessions),
        })
    }

    /// Takes over the board from before a restart, which shrinks to `trace` once it is left behind.
    pub fn resume(&mut self, board: MessageId, trace: String) {
        self.outbox.resume(board, trace);
    }

    /// Waits a moment for the channel's last game to show its result.
    pub async fn cleared(&mut self) {
        let _ = tokio::time::timeout(RESULT_TIME, self.seat.vacated()).await;
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    pub fn board(&self) -> Option<MessageId> {
        self.outbox.board()
    }

    pub fn show(&mut self, update: Update, reply: Option<Reply>) {
        self.outbox.show(update, reply);
    }

    /// Notes a message under the board.
    pub fn count_message(&mut self) {
        self.outbox.count_message();
    }

    /// Has `user`'s DMs come here until the game runs. False if another game is waiting for them.
    pub fn invite(&mut self, user: UserId) -> bool {
        self.seat.invite(user)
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

    /// Frees the channel, and sees the last screen and the old boards through.
    pub async fn close(self) {
        let Self {
            sessions,
            mut seat,
            mut outbox,
            ..
        } = self;
        seat.leave();
        outbox.show_all().await;
        drop(seat);
        let time_is_up = async {
            sessions.tasks.stopping().await;
            tokio::time::sleep(SHRINKING_TIME).await;
        };
        tokio::select! {
            () = outbox.flush() => {}
            () = time_is_up => {}
        }
    }
}
