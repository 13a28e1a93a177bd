//! One student's result in one test, as every screen and file reads it.

use super::{Attempt, Kind, Member, Purpose, Sitting, Test};
use crate::card::Score;
use crate::model::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// They have written nothing, and still can.
    ToDo,
    /// They have written something, and can still go on. It is not graded yet.
    Unfinished,
    Marked,
    /// A teacher's mark stands in place of any attempt.
    Entered,
    Excused,
    /// They wrote nothing, and no longer can.
    Missing,
    /// They could not finish, since an exam sealed it or its post never appeared.
    HeldBack,
}

#[derive(Clone, Debug)]
pub struct StudentResult {
    pub sitting: Sitting,
    pub status: Status,
    /// The one that gives their mark, or would but for a teacher's own.
    pub attempt: Option<Attempt>,
    pub finished: Option<Time>,
}

impl StudentResult {
    pub fn of(sitting: Sitting, now: Time) -> Self {
        let (test, allowance) = (&sitting.test, sitting.allowance);
        let open = sitting.open_attempt(now);
        // Work that was never finished does not become a mark because a retake has begun.
        let is_under_way = open.is_some() && !test.has_ended(now);
        let is_over = |attempt: &&Attempt| {
            Some(*attempt) != open && (!is_under_way || sitting.finished_at(attempt, now).is_some())
        };
        let written = || sitting.attempts().filter(|attempt| attempt.has_work());
        let over = || written().filter(is_over);
        let settled = match allowance.best {
            true => over().max_by_key(|attempt| attempt.marks),
            false => over().next_back(),
        };
        let attempt = settled.or(written().next_back()).copied();
        let finished = attempt.and_then(|attempt| sitting.finished_at(&attempt, now));
        let is_ahead = !test.has_ended(now) && (test.kind == Kind::Live || !test.has_opened(now));
        let status = match (settled, attempt) {
            _ if allowance.excused => Status::Excused,
            _ if allowance.entered.is_some() => Status::Entered,
            _ if (test.held_back || test.unposted) && finished.is_none() => Status::HeldBack,
            (Some(_), _) => Status::Marked,
            (None, Some(_)) => Status::Unfinished,
            _ if is_ahead || open.is_some() || sitting.may_begin(now) => Status::ToDo,
            _ => Status::Missing,
        };
        Self {
            sitting,
            status,
            attempt,
            finished,
        }
    }

    pub fn test(&self) -> &Test {
        &self.sitting.test
    }

    pub fn student(&self) -> &Member {
        &self.sitting.member
    }

    /// What they have so far, graded or not.
    pub fn score(&self) -> Option<Score> {
        let out_of = self.test().out_of();
        let marks = match self.status {
            Status::Excused => return None,
            // A question may have been dropped since.
            Status::Entered => self
                .sitting
                .allowance
                .entered?
                .min(Score::full(out_of).marks),
            _ => self.attempt?.marks,
        };
        Some(Score { marks, out_of })
    }

    /// What goes into the gradebook.
    pub fn grade(&self) -> Option<Score> {
        let counts = matches!(self.status, Status::Marked | Status::Entered);
        self.score().filter(|_| counts)
    }

    /// What goes into the class's average, which work that was left half done does not.
    pub fn finished_score(&self) -> Option<Score> {
        let is_finished = self.status == Status::Entered || self.finished.is_some();
        self.grade().filter(|_| is_finished)
    }

    /// Whether a reminder is meant for them.
    pub fn is_awaited(&self) -> bool {
        matches!(self.status, Status::ToDo | Status::Unfinished)
    }

    /// They pressed "Start", and wrote nothing.
    pub fn only_opened(&self) -> bool {
        self.score().is_none() && self.sitting.newest().is_some()
    }

    /// 1, or more for a retake.
    pub fn number_of(&self, attempt: &Attempt) -> u32 {
        let earlier = self
            .sitting
            .attempts()
            .filter(|other| other.id < attempt.id);
        earlier.count() as u32 + 1
    }

    /// Whether they could have seen the answers.
    pub fn is_after_release(&self) -> bool {
        let written = self.counted().and_then(|attempt| attempt.written);
        let released = self.test().released.filter(|_| self.test().kind.is_exam());
        written
            .zip(released)
            .is_some_and(|(written, released)| written > released)
    }

    /// Whether it may have been a teacher's own try: see [`Purpose::Unknown`].
    pub fn may_be_a_preview(&self) -> bool {
        self.counted()
            .is_some_and(|attempt| attempt.purpose == Purpose::Unknown)
    }

    /// The attempt whose answers make up [`Self::score`].
    pub fn counted(&self) -> Option<&Attempt> {
        let is_replaced = matches!(self.status, Status::Entered | Status::Excused);
        self.attempt.as_ref().filter(|_| !is_replaced)
    }
}
