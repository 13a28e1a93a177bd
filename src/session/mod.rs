//! What a running game of any kind has: a seat, an inbox, a clock and an outbox.
//!
//! One task owns each [`Session`], and awaits nothing but [`Session::wait`].

mod clock;
mod mail;
mod outbox;
mod registry;
mod scene;
mod seat;
mod tasks;

use std::sync::Arc;
use std::time::Duration;

pub use mail::{Chat, Envelope, Gesture, Mail};
pub use outbox::Notice;
pub use registry::{INBOX, NoSeat, Sessions, Shutdown, SuspendedGame};
pub use scene::{Aside, Placement, Scene, Update};
pub use tasks::Tasks;

use crate::front::Reply;
use crate::game::{GameSettings, Stop, Suspended};
use crate::model::{Caller, MessageId, Refusal, Time, UserId};
use crate::render::Screen;
use clock::Clock;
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
    pub last_move: Time,
}

/// What ends a session's wait.
pub enum Wake {
    Mail(Box<Envelope>),
    Notice(Notice),
    Due,
    /// No more mail will come: the bot is stopping, or else a newer private game has the seat.
    Unseated(Option<Shutdown>),
}

impl Session {
    /// Takes the game's seat. From here on, moves wait in its inbox.
    pub fn new(
        sessions: &Arc<Sessions>,
        settings: GameSettings,
        now: Time,
    ) -> Result<Self, NoSeat> {
        let key = SeatKey::of(&settings);
        let channel = (!settings.is_ephemeral()).then_some(settings.place.channel);
        Ok(Self {
            seat: Seat::claim(sessions, key, settings.id)?,
            outbox: Outbox::new(Arc::clone(sessions), channel),
            clock: Clock::at(now),
            last_move: now,
            settings,
            sessions: Arc::clone(sessions),
        })
    }

    /// Takes over the board from before a restart, which shrinks to `remnant` when left behind.
    pub fn resume(&mut self, board: MessageId, remnant: String) {
        self.outbox.resume(board, remnant);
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

    /// Posts a line that is no part of the game, unless that would hold the game up.
    pub fn post_aside(&mut self, screen: Screen) {
        self.outbox.post_aside(screen);
    }

    /// Whether a timed screen is still on its way.
    pub fn awaits_receipt(&self) -> bool {
        self.outbox.awaits_receipt()
    }

    /// Notes a message under the board.
    pub fn count_message(&mut self) {
        self.outbox.count_message();
    }

    /// Has `user`'s DMs come here until the game runs. False if another game is waiting for them.
    pub fn invite(&mut self, user: UserId) -> bool {
        self.seat.invite(user)
    }

    /// The game itself starts, so any invitation is over.
    pub fn begin(&mut self) {
        self.seat.end_invitation();
        self.last_move = self.now();
    }

    /// Safe to cancel. Mail comes before the deadline, since it may have been sent in time.
    pub async fn wait(&mut self, deadline: Time) -> Wake {
        let wake = tokio::select! {
            biased;
            notice = self.outbox.notice() => Wake::Notice(notice),
            mail = self.seat.next_mail() => match mail {
                Some(envelope) => Wake::Mail(envelope),
                None => Wake::Unseated(self.sessions.shutdown()),
            },
            () = tokio::time::sleep_until(self.clock.instant_of(deadline)) => Wake::Due,
        };
        match &wake {
            Wake::Mail(envelope) => self.clock = Clock::at(envelope.mail.at()),
            // This game's result would come under the first question of the game that replaced it.
            Wake::Unseated(None) => self.outbox.mute(),
            _ => {}
        }
        wake
    }

    pub fn check_may_stop(&self, caller: &Caller, setter: Option<UserId>) -> Result<Stop, Refusal> {
        let user = caller.player.id;
        let is_own = user == self.settings.starter.id || Some(user) == setter;
        let is_neglected = caller.at.since(self.last_move) >= NEGLECT;
        match (is_own, is_neglected, caller.moderator) {
            (true, ..) | (false, false, true) => Ok(Stop::By(user)),
            (false, true, _) => Ok(Stop::Abandoned),
            (false, false, false) => Err(Refusal::MayNotStop),
        }
    }

    /// Lets another game start in the channel while this one is being saved.
    pub fn leave(&mut self) {
        self.seat.leave();
    }

    /// Hands the game to the stopping bot, which stores it.
    pub fn suspend(&mut self, game: Suspended) {
        self.seat.suspend(SuspendedGame {
            settings: self.settings.clone(),
            game,
            board: self.board(),
        });
    }

    /// Frees the channel, and waits until the last screen is out and the old boards have shrunk.
    pub async fn close(mut self) {
        self.seat.leave();
        self.outbox.show_all().await;
        drop(self.seat);
        let time_is_up = async {
            self.sessions.tasks.stopping().await;
            tokio::time::sleep(SHRINKING_TIME).await;
        };
        tokio::select! {
            () = self.outbox.flush() => {}
            () = time_is_up => {}
        }
    }
}
