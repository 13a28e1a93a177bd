//! `/class list`: the teacher's home.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::grades::{PickYear, ShowGrades};
use super::roster::OnRoster;
use super::status::standing;
use super::{ShowReport, desk};
use crate::command::{Show, command};
use crate::feature::class::CLASS;
use crate::feature::class::naming::{entry, titled};
use crate::feature::class::teacher::{Scope, Teach, Teacher};
use crate::model::{Day, Refusal, TestId, Time, control, limits};
use crate::render::text::{channel, clip, countdown, dotted, lines, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Entry, Input, Menu, Pages, Screen, Tone};
use crate::school::{Class, State, Test};

const TESTS_A_PAGE: usize = 8;
/// Most wrong answers are never ruled on, so those of older homework are no longer a chore.
const MARKING_TIME: Duration = Duration::from_hours(7 * 24);

command! {
    path: CLASS.sub("list");
    pub struct List {}
}

impl Teach for List {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        ShowTests(0).run(teacher).await
    }
}

control! {
    name: "class-list";
    /// A page of this channel's tests, newest first.
    #[derive(Clone, Copy, Debug)]
    pub struct ShowTests(pub usize);
}

impl Teach for ShowTests {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let (lang, now, store) = (teacher.lang(), teacher.now(), teacher.store());
        let (tests, mut classes) = (
            store.tests(teacher.class.id).await?,
            teacher.other_classes().await?,
        );
        let mut elsewhere = Vec::new();
        for class in &classes {
            elsewhere.extend(store.tests(class.id).await?);
        }
        elsewhere.sort_by_key(|test| std::cmp::Reverse(test.id));
        classes.push(teacher.class.clone());
        let chores = chores(teacher, &classes, &[&tests[..], &elsewhere[..]].concat()).await?;

        let pages = Pages::even(tests.len(), TESTS_A_PAGE, self.0);
        let (shown, mut rows) = (&tests[pages.items.clone()], Vec::new());
        for test in shown {
            let results = store.results(&teacher.class, test, now).await?;
            let turnout = t!(
                lang,
                "report-turnout",
                finished = results.finished(),
                students = results.students.len()
            );
            rows.push(lines([
                dotted([titled(lang, test), turnout]),
                small(&standing(lang, test, now)),
            ]));
        }
        let body = Body::new(lang)
            .headed(
                t!(lang, "list-to-do"),
                chores.iter().map(|(_, row)| row.clone()),
            )
            .headed(t!(lang, "list-here"), rows)
            .text(tests.is_empty().then(|| t!(lang, "no-tests")));
        let offered = Vec::from_iter(
            chores
                .iter()
                .map(|(test, _)| test)
                .chain(shown)
                .chain(&elsewhere)
                .cloned(),
        );
        let buttons = [
            (!tests.is_empty())
                .then(|| Button::plain(t!(lang, "grades-title"), ShowGrades::default())),
            Some(Button::plain(t!(lang, "roster-title"), OnRoster::Show)),
        ];
        let screen = Screen::new(
            Tone::Neutral,
            dotted([t!(lang, "list-title"), pages.label()]),
            body.finish(),
        )
        .with_menu(test_menu(teacher, &classes, &offered).await)
        .with_buttons(
            buttons
                .into_iter()
                .flatten()
                .chain(pages.buttons(lang, Self)),
        )
        .with_menu(year_menu(teacher).await?);
        Ok(screen.into())
    }
}

/// What needs doing, a row for each test or for each family that shares the work.
async fn chores(
    teacher: &Teacher<'_>,
    classes: &[Class],
    tests: &[Arc<Test>],
) -> Result<Vec<(Arc<Test>, String)>, Refusal> {
    let (lang, now, zone) = (teacher.lang(), teacher.now(), teacher.zone());
    let day_after_tomorrow = Day::at(now, &zone).plus(2).hour(0, &zone);
    let class_of = |test: &Test| classes.iter().find(|class| class.id == test.class);
    let (mut chores, mut families) = (Vec::new(), HashSet::new());
    for test in tests
        .iter()
        .filter(|test| is_current(test, now) && teacher.may_read(&test.deck))
    {
        let Some(class) = class_of(test) else {
            continue;
        };
        let mut jobs = Vec::from_iter(test.unposted.then(|| t!(lang, "status-unposted")));
        if families.insert(test.family) {
            let relatives = tests.iter().filter(|other| other.family == test.family);
            let family = Vec::from_iter(
                relatives.filter_map(|other| Some((class_of(other)?.clone(), Arc::clone(other)))),
            );
            if !test.choices && test.weight > 0.0 {
                let count = desk::waiting(teacher.store(), &family, now).await?;
                jobs.extend((count > 0).then(|| t!(lang, "desk-waiting", count = count)));
            }
            if family
                .iter()
                .all(|(_, test)| test.state(now) == State::Unreleased)
            {
                jobs.push(t!(lang, "list-to-release"));
            }
        }
        if let Some(due) = test
            .due
            .filter(|&due| test.is_open(now) && due < day_after_tomorrow)
        {
            let results = teacher.store().results(class, test, now).await?;
            let count = results
                .students
                .iter()
                .filter(|result| result.is_awaited())
                .count();
            let when = countdown(due);
            jobs.extend((count > 0).then(|| t!(lang, "list-due-soon", when = when, count = count)));
        }
        if !jobs.is_empty() {
            let row = lines([
                dotted([titled(lang, test), channel(test.channel)]),
                small(&dotted(jobs)),
            ]);
            chores.push((Arc::clone(test), row));
        }
    }
    Ok(chores)
}

fn is_current(test: &Test, now: Time) -> bool {
    test.awaits_release() || now < test.end().unwrap_or(test.created) + MARKING_TIME
}

async fn test_menu(teacher: &Teacher<'_>, classes: &[Class], tests: &[Arc<Test>]) -> Menu {
    let (lang, zone, front) = (teacher.lang(), teacher.zone(), &teacher.services.front);
    let others = Vec::from_iter(classes.iter().filter(|class| class.id != teacher.class.id));
    let names = futures_util::future::join_all(
        others.iter().map(|class| front.channel_name(class.channel)),
    )
    .await;
    let entry = |test: &Arc<Test>| {
        let name = others
            .iter()
            .zip(&names)
            .find(|(class, _)| class.id == test.class)
            .and_then(|(_, name)| name.as_ref());
        let label = dotted(
            name.map(|name| format!("#{name}"))
                .into_iter()
                .chain([entry(lang, test, &zone).label]),
        );
        Entry::new(clip(&label, limits::ENTRY_TEXT), test.id.0.to_string())
    };
    let mut seen = HashSet::new();
    let entries = tests
        .iter()
        .filter(|test| seen.insert(test.id))
        .take(limits::ENTRIES)
        .map(entry);
    Menu::new(t!(lang, "list-pick"), PickTest, entries)
}

async fn year_menu(teacher: &Teacher<'_>) -> Result<Menu, Refusal> {
    let (lang, years) = (
        teacher.lang(),
        teacher.store().past_classes(teacher.class.channel).await?,
    );
    let entry = |class: &Class| {
        let end = class.archived?.in_zone(&teacher.zone()).date().to_string();
        Some(Entry::new(
            t!(lang, "list-year", date = end),
            class.id.0.to_string(),
        ))
    };
    Ok(Menu::new(
        t!(lang, "list-pick-year"),
        PickYear,
        years.iter().filter_map(entry).take(limits::ENTRIES),
    ))
}

control! {
    name: "class-tests";
    /// The list's menu, which opens a report.
    #[derive(Clone, Copy, Debug)]
    pub struct PickTest;
}

fn picked(input: &Input) -> TestId {
    TestId(input.text().parse().unwrap_or_default())
}

impl Teach for PickTest {
    fn scope(&self, input: &Input) -> Scope {
        Scope::Test(picked(input))
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        ShowReport(picked(&teacher.input)).run(teacher).await
    }
}
