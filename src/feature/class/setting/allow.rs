//! `/class allow`: more time or a fresh attempt for one student.

use std::time::Duration;

use super::check_not_live;
use super::end::hand_in_marked;
use crate::command::{Show, command};
use crate::feature::class::CLASS;
use crate::feature::class::action::Action;
use crate::feature::class::naming::{due, named, real_name};
use crate::feature::class::teacher::{Teach, Teacher, suggest_tests};
use crate::feature::class::when::{Calendar, When};
use crate::model::{Lang, Player, Refusal, Time};
use crate::render::Screen;
use crate::render::text::lines;
use crate::render::wording::{refusal, t};
use crate::school::{Allowance, Attempt, Member, Sitting, Test};

/// What is added when the teacher names no deadline, unless the student's own clock has started.
const EXTRA_TIME: Duration = Duration::from_hours(24);

command! {
    path: CLASS.sub("allow");
    #[derive(Clone)]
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
        let test = teacher.find_test(self.test.as_deref()).await?;
        let deadline = |due: When| Calendar::of(teacher).deadline(&due, test.opens);
        let wanted = Grant {
            until: self.due.map(deadline).transpose()?,
            retake: self.retake,
            best: self.best,
        };
        let news = grant(teacher, &test, &self.student, wanted).await?;
        Ok(Screen::untitled(news).into())
    }
}

/// What a teacher asks for one student. The default is the usual extra time.
#[derive(Default)]
pub struct Grant {
    until: Option<Time>,
    retake: bool,
    best: Option<bool>,
}

/// Returns what to tell the teacher.
pub async fn grant(
    teacher: &Teacher<'_>,
    test: &Test,
    student: &Player,
    wanted: Grant,
) -> Result<String, Refusal> {
    let lang = teacher.lang();
    let now = teacher.now();
    check_not_live(lang, test)?;
    let gives_time = wanted.until.is_some() || wanted.retake || wanted.best.is_none();

    let action = Action::begin(teacher).await?;
    action.edit_member(student, Member::enrol).await?;
    hand_in_marked(&action, test.id, now).await?;
    let sitting = action.sitting_of(test.id, student).await?;
    let name = real_name(&sitting.member);
    if sitting.is_preview() {
        return Err(refusal!(lang, "allow-teacher", name = name));
    }
    let old = sitting.allowance;
    let replaces = gives_time && sitting.is_decided();
    let retake =
        wanted.retake || replaces || gives_time && was_absent_from_own_clock(&sitting, now);
    let has_handed_in = sitting
        .newest()
        .is_some_and(|attempt| attempt.handed_in.is_some());
    if gives_time && has_handed_in && !(wanted.retake || replaces || old.retake) {
        return Err(refusal!(lang, "already-finished", name = name));
    }
    let usual_until = default_deadline(&sitting, retake, now).filter(|_| gives_time);
    let until = wanted.until.or(usual_until);
    // Trying again must not cost a student the mark that they have earned.
    let usual_best = if retake && !old.retake {
        !replaces
    } else {
        old.best
    };
    let new = Allowance {
        until: until.or(old.until),
        retake: retake || old.retake,
        best: wanted.best.unwrap_or(usual_best),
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

    let counted = match new.best {
        true => t!(lang, "test-best-counts"),
        false if sitting.is_decided() => t!(lang, "test-attempt-replaces"),
        false => t!(lang, "test-newest-counts"),
    };
    let counted = (new.retake || wanted.best.is_some()).then_some(counted);
    let time = gives_time.then(|| time_given(lang, &sitting));
    Ok(lines(time.into_iter().chain(counted)))
}

fn time_given(lang: Lang, sitting: &Sitting) -> String {
    let name = real_name(&sitting.member);
    let test = named(lang, &sitting.test);
    let (news, deadline) = match sitting.newest() {
        Some(attempt) if !sitting.allowance.retake => (
            t!(lang, "test-allowed-time", name = name, test = test),
            sitting.end_of(attempt),
        ),
        Some(_) => (
            t!(lang, "test-allowed-retake", name = name, test = test),
            sitting.deadline(),
        ),
        None => (
            t!(lang, "test-allowed-start", name = name, test = test),
            sitting.deadline(),
        ),
    };
    let has_seen = sitting.test.kind.is_exam()
        && sitting.test.released.is_some()
        && sitting.attempts().any(Attempt::has_work);
    let notes = [
        deadline.map(|time| due(lang, time)),
        has_seen.then(|| t!(lang, "test-allowed-released")),
    ];
    lines([news].into_iter().chain(notes.into_iter().flatten()))
}

/// A student who pressed "Start" and let the minutes run out needs a new clock.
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
