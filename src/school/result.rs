//! One student's result in one test, as every screen and file reads it.

use super::{Attempt, Kind, Member, Purpose, Sitting, Test};
use crate::card::{Marks, Score};
use crate::model::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The student has written nothing, and still can.
    ToDo,
    /// The student has written something, and can still go on. The work is not graded yet.
    Unfinished,
    Marked,
    /// A teacher's mark stands in place of any attempt.
    Entered,
    Excused,
    /// The student wrote nothing in a graded test, and no longer can. The test counts 0.
    Missing,
    /// As `Missing`, in an ungraded test.
    NotDone,
    /// The test ended before the student joined the class.
    JoinedLater,
    /// The student could not finish, since an exam sealed the test or its post never appeared.
    HeldBack,
}

#[derive(Clone, Debug)]
pub struct StudentResult {
    pub sitting: Sitting,
    pub status: Status,
    /// The attempt that gives the mark, or else the newest with answers.
    pub attempt: Option<Attempt>,
    pub finished: Option<Time>,
}

impl StudentResult {
    pub fn of(sitting: Sitting, now: Time) -> Self {
        let sitting = sitting.with_mastery_handed_in();
        let test = &sitting.test;
        let allowance = sitting.allowance;
        let open = sitting.open_attempt(now);
        let settled = settled_attempt(&sitting, now);
        let attempt = settled
            .or(sitting.attempts().rfind(|attempt| attempt.has_work()))
            .copied();
        let finished = attempt.and_then(|attempt| sitting.finished_at(&attempt, now));
        let is_ahead = !test.has_ended(now) && (test.kind == Kind::Live || !test.has_opened(now));
        let is_theirs = !sitting.joined_later || allowance.until.is_some();
        let status = match (settled, attempt) {
            (None, _) if allowance.excused => Status::Excused,
            (None, _) if allowance.entered.is_some() => Status::Entered,
            (None, None) if !is_theirs => Status::JoinedLater,
            _ if (sitting.is_held_back() || test.unposted) && finished.is_none() => {
                Status::HeldBack
            }
            (Some(_), _) => Status::Marked,
            (None, Some(_)) => Status::Unfinished,
            _ if is_ahead || open.is_some() || sitting.may_begin(now) => Status::ToDo,
            _ if test.weight > 0.0 => Status::Missing,
            _ => Status::NotDone,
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

    /// What the student has so far, graded or not.
    pub fn score(&self) -> Option<Score> {
        match self.status {
            Status::Excused => None,
            Status::Entered => self.sitting.allowance.entered,
            _ => Some(self.test().score(self.attempt?.marks)),
        }
    }

    /// What goes into the gradebook.
    pub fn grade(&self) -> Option<Score> {
        match self.status {
            Status::Marked | Status::Entered => self.score(),
            Status::Missing => Some(self.test().score(Marks::WRONG)),
            _ => None,
        }
    }

    /// What goes into the class's average, which work that was left half done does not.
    pub fn finished_score(&self) -> Option<Score> {
        let is_finished = self.status == Status::Entered || self.finished.is_some();
        self.grade().filter(|_| is_finished)
    }

    /// Whether a reminder is meant for the student.
    pub fn is_awaited(&self) -> bool {
        matches!(self.status, Status::ToDo | Status::Unfinished)
    }

    /// Whether the test was the student's to do.
    pub fn is_owed(&self) -> bool {
        !matches!(
            self.status,
            Status::Excused | Status::JoinedLater | Status::HeldBack
        )
    }

    /// The student pressed "Start", and wrote nothing.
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

    /// Whether the student could have seen the answers.
    pub fn is_after_release(&self) -> bool {
        let written = self.counted().and_then(|attempt| attempt.written);
        let released = self.test().released.filter(|_| self.test().kind.is_exam());
        written
            .zip(released)
            .is_some_and(|(written, released)| written > released)
    }

    /// Whether the attempt may have been a teacher's own try: see [`Purpose::Unknown`].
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

/// The attempt that counts, of those that are over and that no mark of the teacher's stands for.
fn settled_attempt(sitting: &Sitting, now: Time) -> Option<&Attempt> {
    let allowance = sitting.allowance;
    let open = sitting.open_attempt(now);
    // Unfinished work does not become a mark because a retake has begun, or an exam has cut it short.
    let may_go_on = open.is_some() && !sitting.test.has_ended(now) || sitting.is_held_back();
    let mut over = sitting.attempts().filter(|&attempt| {
        attempt.has_work()
            && Some(attempt.id) > allowance.decided_after
            && Some(attempt) != open
            && (!may_go_on || sitting.finished_at(attempt, now).is_some())
    });
    if !allowance.best {
        return over.next_back();
    }
    let entered = allowance.entered.and_then(Score::share);
    over.max_by_key(|attempt| attempt.marks)
        .filter(|best| sitting.test.score(best.marks).share() >= entered)
}
