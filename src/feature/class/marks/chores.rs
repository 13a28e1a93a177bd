//! "To do" in the teacher's home: what needs doing in all their classes.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::desk;
use crate::feature::class::naming::titled;
use crate::feature::class::teacher::Teacher;
use crate::model::{Day, Refusal, Time};
use crate::render::text::{channel, countdown, dotted, lines, small};
use crate::render::wording::t;
use crate::school::{Class, State, Status, StudentResult, Test};

/// After this, an absence that the teacher has let stand is offered only on its test's report.
const FOLLOW_UP_TIME: Duration = Duration::from_hours(14 * 24);

#[derive(Default)]
pub struct Chores {
    pub tests: Vec<Arc<Test>>,
    /// One for each of `tests`.
    pub rows: Vec<String>,
    pub absences: Vec<StudentResult>,
    /// Exams that have a paper, one of each family.
    pub to_release: Vec<Arc<Test>>,
    /// Exams that wait for their lesson.
    pub to_open: Vec<Arc<Test>>,
}

impl Chores {
    /// The work that a family of tests shares is in the row of the first.
    pub async fn find(
        teacher: &Teacher<'_>,
        classes: &[&Class],
        tests: &[Arc<Test>],
    ) -> Result<Self, Refusal> {
        let lang = teacher.lang();
        let now = teacher.now();
        let zone = teacher.zone();
        let day_after_tomorrow = Day::at(now, &zone).plus(2).hour(0, &zone);
        let class_of = |test: &Test| classes.iter().copied().find(|class| class.id == test.class);
        let mut chores = Self::default();
        let mut families = HashSet::new();
        for test in tests.iter().filter(|test| is_current(test, now)) {
            let Some(class) = class_of(test) else {
                continue;
            };
            let mut jobs = Vec::from_iter(test.unposted.then(|| t!(lang, "status-unposted")));
            if test.waits && !test.has_ended(now) {
                jobs.push(t!(lang, "list-to-open"));
                chores.to_open.push(Arc::clone(test));
            }
            if test.awaits_release() && families.insert(test.family) {
                let relatives = tests.iter().filter(|other| other.family == test.family);
                let family = relatives
                    .filter_map(|other| Some((class_of(other)?.clone(), Arc::clone(other))));
                jobs.extend(exam_jobs(teacher, &Vec::from_iter(family)).await?);
            }
            let due_soon = test
                .due
                .filter(|&due| test.is_open(now) && due < day_after_tomorrow);
            if due_soon.is_some() || test.weight > 0.0 || test.awaits_release() {
                let mut results = teacher.store().results(class, test, now).await?.students;
                let count = results.iter().filter(|result| result.is_awaited()).count();
                let when = due_soon.filter(|_| count > 0).map(countdown);
                jobs.extend(when.map(|when| t!(lang, "list-due-soon", when = when, count = count)));
                let has_paper = results.iter().any(|result| result.sitting.has_result());
                let is_offered = chores
                    .to_release
                    .iter()
                    .any(|other| other.family == test.family);
                if test.awaits_release() && has_paper && !is_offered {
                    chores.to_release.push(Arc::clone(test));
                }
                results.retain(|result| result.status == Status::Missing);
                let count = results.len();
                jobs.extend((count > 0).then(|| t!(lang, "list-absent", count = count)));
                chores.absences.extend(results);
            }
            if !jobs.is_empty() {
                let heading = dotted([titled(lang, test), channel(test.channel)]);
                chores.rows.push(lines([heading, small(&dotted(jobs))]));
                chores.tests.push(Arc::clone(test));
            }
        }
        Ok(chores)
    }
}

/// For an unreleased exam. Every other kind of test has shown its marks already.
async fn exam_jobs(
    teacher: &Teacher<'_>,
    family: &[(Class, Arc<Test>)],
) -> Result<Vec<String>, Refusal> {
    let lang = teacher.lang();
    let now = teacher.now();
    let mut jobs = Vec::new();
    if family.iter().all(|(_, test)| !test.choices) {
        let count = desk::waiting(teacher.store(), family, now).await?;
        jobs.extend((count > 0).then(|| t!(lang, "desk-waiting", count = count)));
    }
    if family
        .iter()
        .all(|(_, test)| test.state(now) == State::Unreleased)
    {
        jobs.push(t!(lang, "list-to-release"));
    }
    Ok(jobs)
}

fn is_current(test: &Test, now: Time) -> bool {
    test.awaits_release() || now < test.end().unwrap_or(test.created) + FOLLOW_UP_TIME
}
