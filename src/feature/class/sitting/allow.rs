//! `/class allow`: more time or a fresh attempt for one student.

use std::time::Duration;

use super::check_not_live;
use super::screens::due;
use crate::command::{Call, Handler, Show, command};
use crate::feature::class::when::{Calendar, When};
use crate::feature::class::{CLASS, find_test, suggest_tests};
use crate::model::{Player, Refusal, Time};
use crate::render::Screen;
use crate::render::text::{label, lines, name};
use crate::render::wording::{refusal, t};
use crate::store::class::Sitting;

/// What is added when the teacher names no deadline, unless the student's own clock has started.
const EXTRA_TIME: Duration = Duration::from_hours(24);

command! {
    path: CLASS.sub("allow");
    pub struct Allow {
        student: Player,
        test: Option<String> => suggest_tests,
        due: Option<When>,
        retake: bool,
    }
}

impl Handler for Allow {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, now, store) = (call.lang(), call.caller.at, call.store());
        let test = find_test(call, self.test.as_deref()).await?;
        check_not_live(lang, &test)?;
        let (id, name) = (self.student.id, name(&self.student));
        let find_sitting = async || {
            let sitting = store.sitting(test.channel, test.id, id).await?;
            sitting.ok_or_else(|| refusal!(lang, "test-gone"))
        };
        let sitting = find_sitting().await?;
        if sitting.is_preview {
            return Err(refusal!(lang, "allow-teacher", name = name));
        }
        let has_handed_in = sitting.attempt.is_some_and(|attempt| attempt.handed_in);
        if has_handed_in && !self.retake && !sitting.may_retake {
            return Err(refusal!(lang, "already-finished", name = name));
        }
        let retake = self.retake || was_absent_from_own_clock(&sitting, now);
        let until = match self.due {
            Some(due) => Some(Calendar::of(call).deadline(&due, test.opens)?),
            None => default_deadline(&sitting, retake, now),
        };
        store.allow(&test, self.student, until, retake).await?;

        let sitting = find_sitting().await?;
        let deadline = match sitting.attempt {
            Some(attempt) if !sitting.may_retake => attempt.open_until,
            _ => sitting.deadline(),
        };
        let has_seen = test.exam && !test.sealed && sitting.counted.is_some();
        let warning = has_seen.then(|| t!(lang, "test-allowed-released"));
        let test = label(&test.name);
        let grant = if retake {
            t!(lang, "test-allowed-retake", name = name, test = test)
        } else {
            t!(lang, "test-allowed-time", name = name, test = test)
        };
        let deadline = deadline.map(|time| due(lang, time));
        Ok(Screen::remark(lines([grant].into_iter().chain(deadline).chain(warning))).into())
    }
}

/// They pressed "Start" and let the minutes run out, so what they need is a new clock.
fn was_absent_from_own_clock(sitting: &Sitting, now: Time) -> bool {
    let is_spent = sitting
        .attempt
        .is_some_and(|attempt| attempt.answered == 0 && !attempt.is_open(now));
    sitting.test.minutes.is_some() && is_spent
}

fn default_deadline(sitting: &Sitting, retake: bool, now: Time) -> Option<Time> {
    let test = &sitting.test;
    if retake && sitting.is_open(now) {
        return sitting.allowed_until;
    }
    let (end, more) = match (sitting.attempt, test.minutes) {
        (Some(attempt), Some(minutes)) if !retake && !sitting.may_retake => {
            (attempt.open_until, Duration::from_mins(minutes.into()))
        }
        _ => (sitting.deadline().max(sitting.allowed_until), EXTRA_TIME),
    };
    Some(end.map_or(now, |end| end.max(now)) + more)
}
