//! Where one person stands in one test.

use std::sync::Arc;
use std::time::Duration;

use super::{Kind, Member, Role, Test};
use crate::card::marking::Marking;
use crate::card::{Marks, Score};
use crate::model::{AttemptId, Time};

/// How long after the end of a paged exam a form that was open may still arrive.
const GRACE: Duration = Duration::from_secs(30);
/// How long a test that may never end can put off an erasure.
const LONGEST_WAIT: Duration = Duration::from_hours(30 * 24);

#[derive(Clone, Debug)]
pub struct Sitting {
    pub test: Arc<Test>,
    pub member: Arc<Member>,
    pub allowance: Allowance,
    /// Oldest first, previews included.
    pub all_attempts: Vec<Attempt>,
    /// The student came onto the class list only after the test had ended.
    pub joined_later: bool,
}

/// What a teacher has decided for one student in one test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowance {
    /// The student's own deadline.
    pub until: Option<Time>,
    /// Granted, and not yet begun.
    pub retake: bool,
    /// The best attempt counts, and not the newest.
    pub best: bool,
    pub entered: Option<Score>,
    pub excused: bool,
    /// The last attempt that the entered mark or the excusal stands in place of.
    pub decided_after: Option<AttemptId>,
    /// An exam's seal keeps the homework from the student in their extra time, or did so at its end.
    pub held_back: bool,
}

/// What an attempt was made as. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Real = 0,
    Preview = 1,
    /// Stored by a release that could not tell a preview from a real attempt.
    Unknown = 2,
}

/// One go at a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: AttemptId,
    pub purpose: Purpose,
    pub started: Time,
    /// The end by the attempt's own clock.
    pub ends: Option<Time>,
    /// How many milliseconds the attempt may run past the deadline.
    pub extra: i64,
    pub handed_in: Option<Time>,
    /// When an answer was last saved, even if it has been wiped since.
    pub written: Option<Time>,
    /// Skips are not counted.
    pub answered: u32,
    pub skipped: u32,
    pub marks: Marks,
    /// In mastery homework, how many cards have been shown with their answers.
    pub introduced: u32,
    /// The attempt's answers have reached the student's memory.
    pub remembered: bool,
}

impl Attempt {
    /// Pressing "Start" and nothing more leaves nothing to mark.
    pub fn has_work(&self) -> bool {
        self.written.is_some() || self.handed_in.is_some()
    }

    fn last_activity(&self) -> Time {
        self.written.map_or(self.started, |at| at.max(self.started))
    }
}

/// Why an erasure has to wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErasureWait {
    /// Erasing would give a second go at a test, until this time at the latest.
    OpenTest(Time),
    /// Erasing would take the student off the class list, and so open the exam's deck to them.
    UnreleasedExam(Time),
}

impl Sitting {
    /// Mastery homework is in once every card is known, also where a ruling has made it so.
    pub(super) fn with_mastery_handed_in(mut self) -> Self {
        let full = Score::full(self.test.out_of()).marks;
        for attempt in &mut self.all_attempts {
            if self.test.kind == Kind::Mastery && attempt.marks >= full {
                attempt.handed_in = attempt.handed_in.or(attempt.written);
            }
        }
        self
    }

    pub fn is_preview(&self) -> bool {
        self.member.role == Role::Teacher
    }

    /// The attempts made in the person's present role, oldest first.
    pub fn attempts(&self) -> impl DoubleEndedIterator<Item = &Attempt> {
        let other = match self.is_preview() {
            true => Purpose::Real,
            false => Purpose::Preview,
        };
        let attempts = self.all_attempts.iter();
        attempts.filter(move |attempt| attempt.purpose != other)
    }

    pub fn newest(&self) -> Option<&Attempt> {
        self.attempts().next_back()
    }

    /// Whether the teacher has entered a mark or an excusal, and no attempt has begun since.
    pub fn is_decided(&self) -> bool {
        let allowance = self.allowance;
        (allowance.entered.is_some() || allowance.excused)
            && self.newest().map(|attempt| attempt.id) <= allowance.decided_after
    }

    pub fn is_held_back(&self) -> bool {
        self.test.held_back || self.allowance.held_back
    }

    /// A student's answers, or a mark that a teacher has entered.
    pub fn has_result(&self) -> bool {
        !self.is_preview()
            && (self.attempts().any(Attempt::has_work) || self.allowance.entered.is_some())
    }

    /// The marking for answers that are given now. A live round is marked alike for all.
    pub fn marking(&self) -> Marking {
        let own = self.member.marking.filter(|_| self.test.kind != Kind::Live);
        own.unwrap_or(self.test.marking)
    }

    /// The latest time to begin. A student never has less time than the class.
    pub fn deadline(&self) -> Option<Time> {
        self.deadline_with(Duration::ZERO, self.allowance.until)
    }

    fn deadline_with(&self, extra: Duration, own: Option<Time>) -> Option<Time> {
        let due = self.test.due.map(|due| due + extra);
        let of_class = due.into_iter().chain(self.test.closed).min()?;
        own.max(Some(of_class))
    }

    /// The time that comes with a retake is for the retake, and reopens no earlier attempt.
    fn own_deadline(&self, attempt: &Attempt) -> Option<Time> {
        let is_last =
            !self.allowance.retake && self.newest().is_some_and(|newest| newest.id == attempt.id);
        self.allowance.until.filter(|_| is_last)
    }

    /// Whether `end` is still ahead. Closing takes effect at once.
    fn is_before(&self, end: Option<Time>, own: Option<Time>, now: Time) -> bool {
        let is_shut = self.test.closed.is_some() && own.is_none();
        !is_shut && end.is_none_or(|end| now <= end)
    }

    /// Whether it is the time for this person to begin an attempt.
    pub fn is_in_time(&self, now: Time) -> bool {
        self.is_preview()
            || self.test.has_opened(now)
                && self.is_before(self.deadline(), self.allowance.until, now)
    }

    /// Whether "Start" would begin an attempt.
    pub fn may_begin(&self, now: Time) -> bool {
        let has_a_go = match self.is_preview() {
            true => self.newest().is_none(),
            false => self.allowance.retake || self.newest().is_none() && !self.is_decided(),
        };
        self.test.kind != Kind::Live && has_a_go && self.is_in_time(now)
    }

    /// The attempt that "Start" would begin now, but for its id.
    pub fn fresh_attempt(&self, now: Time) -> Attempt {
        let usual = self
            .test
            .minutes
            .map(|minutes| Duration::from_mins(minutes.into()));
        let own = usual.map(|time| time * self.member.time_percent.into() / 100);
        let extra = own.zip(usual).map(|(own, usual)| own.saturating_sub(usual));
        Attempt {
            id: AttemptId(0),
            purpose: match self.is_preview() {
                true => Purpose::Preview,
                false => Purpose::Real,
            },
            started: now,
            ends: own.map(|time| now + time),
            extra: extra.unwrap_or_default().as_millis() as i64,
            handed_in: None,
            written: None,
            answered: 0,
            skipped: 0,
            marks: Marks::WRONG,
            introduced: 0,
            remembered: self.test.kind.is_homework(),
        }
    }

    /// The attempt's end by the deadline, extra time and its own clock together. `None` is no end.
    pub fn end_of(&self, attempt: &Attempt) -> Option<Time> {
        let extra = Duration::from_millis(attempt.extra.cast_unsigned());
        let deadline = self
            .deadline_with(extra, self.own_deadline(attempt))
            .filter(|_| !self.is_preview());
        attempt.ends.into_iter().chain(deadline).min()
    }

    /// The attempt that takes answers now.
    pub fn open_attempt(&self, now: Time) -> Option<&Attempt> {
        self.newest().filter(|attempt| {
            let end = self.end_of(attempt);
            let has_time = match self.is_preview() {
                true => end.is_none_or(|end| now <= end),
                false => self.is_before(end, self.own_deadline(attempt), now),
            };
            attempt.handed_in.is_none() && has_time
        })
    }

    /// As [`Self::open_attempt`], with a moment more for a page that was already being typed.
    pub fn attempt_being_written(&self, now: Time) -> Option<&Attempt> {
        self.open_attempt(now - self.grace())
    }

    fn grace(&self) -> Duration {
        match self.test.kind {
            Kind::PagedExam => GRACE,
            _ => Duration::ZERO,
        }
    }

    /// A paged exam is handed in as it stands when its time runs out. Other tests stay unfinished.
    pub fn finished_at(&self, attempt: &Attempt, now: Time) -> Option<Time> {
        let is_open = self.open_attempt(now).is_some_and(|open| open == attempt);
        let end = match (attempt.handed_in, self.test.kind) {
            (Some(at), _) => at,
            (None, Kind::PagedExam) if !is_open => {
                self.end_of(attempt).filter(|&end| end <= now)?
            }
            (None, _) => return None,
        };
        Some(end.max(attempt.last_activity()))
    }

    /// Whether the student is in the middle of an exam, whose words must then be kept from them.
    pub fn is_writing_an_exam(&self, now: Time) -> bool {
        self.test.kind.is_exam() && !self.is_preview() && self.attempt_being_written(now).is_some()
    }

    /// Judges by this test alone. Another test may still hold its marks back: see [`super::Secrets`].
    pub fn marks_are_out(&self, now: Time) -> bool {
        self.test.released.is_some() && !self.is_writing_an_exam(now)
    }

    /// Whether closing the test would take away time that only this student has.
    pub fn has_extra_time(&self, now: Time) -> bool {
        let open = self.open_attempt(now);
        let is_granted = self.allowance.retake || self.allowance.until >= Some(now);
        is_granted && (open.is_some() || self.may_begin(now))
            || open.is_some_and(|open| open.extra > 0)
    }

    /// Whether the student may yet write this exam, if only as a make-up.
    pub fn has_yet_to_sit(&self, now: Time) -> bool {
        let has_sat = self.attempts().any(Attempt::has_work) && !self.allowance.retake;
        self.test.kind.is_exam()
            && self.member.role == Role::Student
            && (!has_sat || self.is_writing_an_exam(now))
            && (self.test.awaits_release() || self.is_in_time(now))
    }

    pub fn erasure_wait(&self, now: Time) -> Option<ErasureWait> {
        if self.is_preview() {
            return None;
        }
        let second_go = self.newest().and_then(|attempt| {
            let extra = Duration::from_millis(attempt.extra.cast_unsigned());
            let end = self.deadline_with(extra, self.allowance.until);
            let end = end.unwrap_or(attempt.last_activity() + LONGEST_WAIT);
            self.is_before(Some(end), self.allowance.until, now)
                .then_some(end)
        });
        let exam_end = self.test.created + LONGEST_WAIT;
        let is_kept_from_exam =
            self.member.role == Role::Student && self.test.awaits_release() && now < exam_end;
        second_go
            .map(ErasureWait::OpenTest)
            .or(is_kept_from_exam.then_some(ErasureWait::UnreleasedExam(exam_end)))
    }
}
