//! What a session has besides its game: a seat, an outbox and a clock.

use std::sync::Arc;
use std::time::Duration;

use super::Hall;
use super::clock::Clock;
use super::mail::Mail;
use super::outbox::{Outbox, Report};
use super::seats::Seat;
use crate::front::Reply;
use crate::game::Stop;
use crate::model::{Caller, Lang, Refusal, Terms, Time, UserId};
use crate::view;
use crate::view::decks::Findings;
use crate::view::games::{Frame, View};

/// After this long without a move, anyone may stop a game.
const NEGLECT: Duration = Duration::from_mins(2);
/// How long a new game waits for the result of the last one to appear above it.
const HANDOVER: Duration = Duration::from_secs(1);

pub struct Table {
    pub terms: Terms,
    pub(super) hall: Arc<Hall>,
    pub(super) seat: Seat,
    pub(super) outbox: Outbox,
    pub(super) clock: Clock,
    pub(super) last_move: Time,
}

pub(super) enum Wake {
    Mail(Box<Mail>),
    Report(Report),
    Due,
    /// No more mail will come.
    Unseated,
}

impl Table {
    pub fn new(hall: Arc<Hall>, terms: Terms, seat: Seat, now: Time) -> Self {
        Self {
            outbox: Outbox::new(
                Arc::clone(&hall),
                terms.place.channel,
                terms.setup.is_private(),
            ),
            clock: Clock::at(now),
            last_move: now,
            terms,
            hall,
            seat,
        }
    }

    pub async fn cleared(&mut self) {
        let _ = tokio::time::timeout(HANDOVER, self.seat.vacated()).await;
    }

    /// Shows the game's first screen, under any `findings`, and plays the game to its end.
    pub fn open<G>(mut self, game: G, reply: Option<Reply>, findings: Findings)
    where
        G: View<Event: Send> + Send + 'static,
    {
        let opening = game.opening(&self.frame(game.step(), self.terms.lang));
        self.outbox.show(opening.with_findings(findings), reply);
        self.run(game);
    }

    pub(super) fn frame(&self, step: u32, reader: Lang) -> Frame<'_> {
        Frame {
            terms: &self.terms,
            blocklist: &self.hall.blocklist,
            step,
            reader,
        }
    }

    /// It is safe to cancel. Mail comes before the deadline, since it may have been sent in time.
    pub(super) async fn wait(&mut self, deadline: Time) -> Wake {
        let wake = tokio::select! {
            biased;
            report = self.outbox.report() => Wake::Report(report),
            mail = self.seat.next_mail() => mail.map_or(Wake::Unseated, Wake::Mail),
            () = tokio::time::sleep_until(self.clock.instant_of(deadline)) => Wake::Due,
        };
        if let Wake::Mail(mail) = &wake {
            self.clock = Clock::at(mail.letter.at());
        }
        wake
    }

    pub(super) fn check_may_stop(
        &self,
        caller: &Caller,
        co_host: Option<UserId>,
    ) -> Result<Stop, Refusal> {
        let user = caller.player.id;
        let is_host = user == self.terms.starter.id || Some(user) == co_host;
        let is_neglected = caller.at.since(self.last_move) >= NEGLECT;
        match (is_host, is_neglected, caller.moderator) {
            (true, ..) | (false, false, true) => Ok(Stop::By(user)),
            (false, true, _) => Ok(Stop::Abandoned),
            (false, false, false) => Err(Refusal::MayNotStop),
        }
    }

    pub(super) fn say_busy(&self, caller: &Caller, reply: Reply) {
        reply.aside(view::games::channel_busy(
            caller.lang,
            &self.terms,
            self.outbox.board(),
        ));
    }
}
