//! The jobs that follow from a change to a test. The store schedules them as it saves the change.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Test;
use crate::model::{ControlId, Space, TestId, Time, control};

/// A deadline's own millisecond is still in time.
const JUST_AFTER: Duration = Duration::from_millis(1);
/// A job that is set for this time is overdue.
const AT_ONCE: Time = Time(0);

control! {
    name: "test-job";
    #[derive(Clone, Copy)]
    pub struct TestJob(pub TestId, pub Occasion);
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Occasion {
    Opening,
    Reminder,
    Deadline,
    /// A teacher has changed something that the test's post says.
    Change,
    /// The test's post should be there by now.
    Post,
    /// This and the next two tell a class what its teacher has done from another channel.
    Closed,
    Released,
    Reminded,
    /// The test was set from another channel, so no response is its post.
    PostElsewhere,
}

control! {
    name: "seals-changed";
    /// The job that follows whatever begins or ends a seal in a server.
    pub struct SealsChanged(pub Space);
}

/// Each job with its time. A new test has no `old` version, and a removed test no `new` one.
pub fn follow_ups(old: Option<&Test>, new: Option<&Test>) -> Vec<(ControlId, Time)> {
    let mut jobs = Vec::new();
    if old.map(substance) == new.map(substance) {
        return jobs;
    }
    jobs.extend(
        old.or(new)
            .map(|test| (SealsChanged(test.space).into(), AT_ONCE)),
    );
    if let Some(test) = new {
        let edit = test.message.map(|_| (Occasion::Change, AT_ONCE));
        let moved =
            times(test).filter(|&time| !old.into_iter().flat_map(times).any(|was| was == time));
        let job = |(occasion, time)| (TestJob(test.id, occasion).into(), time);
        jobs.extend(moved.chain(edit).map(job));
    }
    jobs
}

impl Test {
    /// Compares only what a teacher decides.
    pub fn differs_from(&self, other: &Self) -> bool {
        substance(self) != substance(other)
    }
}

/// The test without what its own jobs and a running live round note in it.
fn substance(test: &Test) -> Test {
    Test {
        length: 0,
        held_back: false,
        early_seal: test.early_seal.map(|_| test.id),
        message: None,
        reminded: None,
        announced: None,
        ..test.clone()
    }
}

fn times(test: &Test) -> impl Iterator<Item = (Occasion, Time)> {
    let times = [
        (Occasion::Opening, test.opens),
        (Occasion::Reminder, test.reminder()),
        (Occasion::Deadline, test.due.map(|due| due + JUST_AFTER)),
    ];
    times
        .into_iter()
        .filter_map(|(occasion, time)| Some((occasion, time?)))
}
