//! `/class allow`: more time or a fresh attempt for one student.

use std::time::Duration;

use super::check_not_live;
use super::end::hand_in_marked;
use crate::command::{Show, command};
use crate::feature::class::CLASS;
use crate::feature::class::action::Action;
use crate::feature::class::naming::due;
use crate::feature::class::teacher::{Teach, Teacher, suggest_tests};
use crate::feature::class::when::{Calendar, When};
use crate::model::{Player, Refusal, Time};
use crate::render::Screen;
use crate::render::text::{label, lines, name};
use crate::render::wording::{refusal, t};
use crate::school::{Allowance, Attempt, Member, Sitting};

/// What is added when the teacher names no deadline, unless the student's own clock has started.
const EXTRA_TIME: Duration = Duration::from_hours(24);

command! {
    path: CLASS.sub("allow");
    pub struct Allow {
        student: Player,
        test: Option<String> => suggest_tests,
        due: Option<When>,
        retake: bool,
        best: Option<bool>,
    }
}

impl Teach for Allow {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let (lang, now, student) = (teacher.lang(), teacher.now(), &self.student);
        let test = teacher.find_test(self.test.as_deref()).await?;
        check_not_live(lang, &test)?;
        let until = self
            .due
            .map(|due| Calendar::of(teacher).deadline(&due, test.opens))
            .transpose()?;
        let gives_time = until.is_some() || self.retake || self.best.is_none();

        let action = Action::begin(teacher).await?;
        action.edit_member(student, Member::enrol).await?;
        hand_in_marked(&action, test.id, now).await?;
        let sitting = action.sitting_of(test.id, student).await?;
        if sitting.is_preview() {
            return Err(refusal!(lang, "allow-teacher", name = name(student)));
        }
        let has_handed_in = sitting
            .newest()
            .is_some_and(|attempt| attempt.handed_in.is_some());
        if gives_time && has_handed_in && !self.retake && !sitting.allowance.retake {
            return Err(refusal!(lang, "already-finished", name = name(student)));
        }
        let retake = self.retake || gives_time && was_absent_from_own_clock(&sitting, now);
        let until =
            until.or_else(|| default_deadline(&sitting, retake, now).filter(|_| gives_time));
        let old = sitting.allowance;
        let new = Allowance {
            until: until.or(old.until),
            retake: retake || old.retake,
            best: self.best.unwrap_or(old.best),
            ..old
        };
        action.edit_allowance(&sitting, new).await?;
        if let Some((attempt, until)) = sitting.newest().zip(until).filter(|_| !new.retake) {
            action.extend_attempt(attempt.id, until).await?;
        }
        // A retake ends a make-up that was under way, whose marks then show.
        hand_in_marked(&action, test.id, now).await?;
        let sitting = action.sitting_of(test.id, student).await?;
        action.commit().await?;

        let deadline = match sitting.newest() {
            Some(attempt) if !new.retake => sitting.end_of(attempt),
            _ => sitting.deadline(),
        };
        let has_seen = test.kind.is_exam()
            && test.released.is_some()
            && sitting.attempts().any(Attempt::has_work);
        let (name, test) = (name(student), label(&test.name));
        let grant = match retake {
            true => t!(lang, "test-allowed-retake", name = name, test = test),
            false => t!(lang, "test-allowed-time", name = name, test = test),
        };
        let granted = [
            Some(grant),
            deadline.map(|time| due(lang, time)),
            has_seen.then(|| t!(lang, "test-allowed-released")),
        ];
        let counted = (new.retake || self.best.is_some()).then(|| match new.best {
            true => t!(lang, "test-best-counts"),
            false => t!(lang, "test-newest-counts"),
        });
        let granted = granted.into_iter().flatten().filter(|_| gives_time);
        Ok(Screen::remark(lines(granted.chain(counted))).into())
    }
}

/// They pressed "Start" and let the minutes run out, so what they need is a new clock.
fn was_absent_from_own_clock(sitting: &Sitting, now: Time) -> bool {
    let is_blank = sitting
        .newest()
        .is_some_and(|attempt| attempt.answered == 0);
    sitting.test.minutes.is_some() && is_blank && sitting.open_attempt(now).is_none()
}

fn default_deadline(sitting: &Sitting, retake: bool, now: Time) -> Option<Time> {
    if retake && sitting.is_in_time(now) {
        return sitting.allowance.until;
    }
    let (end, more) = match (sitting.newest(), sitting.test.minutes) {
        (Some(attempt), Some(minutes)) if !retake && !sitting.allowance.retake => {
            (sitting.end_of(attempt), Duration::from_mins(minutes.into()))
        }
        _ => (sitting.deadline().max(sitting.allowance.until), EXTRA_TIME),
    };
    Some(end.map_or(now, |end| end.max(now)) + more)
}
