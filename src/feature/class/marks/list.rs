//! `/class list`: the teacher's home.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use futures_util::future::join_all;

use super::absence;
use super::chores::Chores;
use super::grades::{PickGradebook, ShowGrades};
use super::links::{ShowReport, ShowRoster, ShowTests};
use super::status::{standing, turnout};
use crate::command::{Show, command};
use crate::feature::class::CLASS;
use crate::feature::class::naming::{dated, titled};
use crate::feature::class::setting::ReleaseTest;
use crate::feature::class::teacher::{ClassRef, Teach, Teacher};
use crate::model::{ClassId, Lang, Refusal, TestId, control, limits};
use crate::render::text::{clip, dotted, lines, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Entry, Input, Menu, Pages, Screen, Tone};
use crate::school::{Class, OpenNow, Test};

const TESTS_A_PAGE: usize = 8;

command! {
    path: CLASS.sub("list");
    pub struct List {}
}

impl Teach for List {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        ShowTests(0).run(teacher).await
    }
}

impl Teach for ShowTests {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let now = teacher.now();
        let store = teacher.store();
        let tests = store.tests(teacher.class.id).await?;
        let others = teacher.other_classes().await?;
        let mut elsewhere = Vec::new();
        for class in &others {
            elsewhere.extend(store.tests(class.id).await?);
        }
        elsewhere.sort_by_key(|test| std::cmp::Reverse(test.id));
        let classes = Vec::from_iter([&teacher.class].into_iter().chain(&others));
        let chores =
            Chores::find(teacher, &classes, &[&tests[..], &elsewhere[..]].concat()).await?;

        let pages = Pages::even(tests.len(), TESTS_A_PAGE, self.0);
        let shown = &tests[pages.items.clone()];
        let mut rows = Vec::new();
        for test in shown {
            let results = store.results(&teacher.class, test, now).await?;
            rows.push(lines([
                dotted([titled(lang, test), turnout(lang, &results)]),
                small(&standing(lang, test, now)),
            ]));
        }
        let names = class_names(teacher, &others).await;
        let steps = exam_steps(lang, &names, &chores);
        let body = Body::new(lang)
            .headed(t!(lang, "list-to-do"), chores.rows)
            .headed(t!(lang, "list-here"), rows)
            .text(tests.is_empty().then(|| t!(lang, "no-tests")));
        let buttons = [
            (!tests.is_empty()).then(|| Button::plain(t!(lang, "grades-title"), ShowGrades)),
            Some(Button::plain(t!(lang, "roster-title"), ShowRoster)),
        ];
        let buttons = buttons.into_iter().flatten();
        let offered = chores.tests.iter().chain(shown).chain(&elsewhere);
        let title = dotted([t!(lang, "list-title"), pages.label()]);
        let screen = Screen::new(Tone::Neutral, title, body.finish())
            .with_buttons(steps)
            .with_menu(absence::menu(lang, &chores.absences))
            .with_menu(test_menu(teacher, &names, offered))
            .with_buttons(buttons.chain(pages.buttons(lang, Self)))
            .with_menu(gradebook_menu(teacher, &names, &classes).await?);
        Ok(screen.into())
    }
}

/// One row of "Release" and "Open now". A button names its exam unless it is the only one.
fn exam_steps(lang: Lang, names: &ClassNames, chores: &Chores) -> Vec<Button> {
    let are_several = chores.to_release.len() + chores.to_open.len() > 1;
    let named = |verb, test: &Test, class: Option<&String>| {
        let name = are_several.then(|| test.name.clone());
        let label = dotted([Some(verb), class.cloned(), name].into_iter().flatten());
        clip(&label, limits::BUTTON_LABEL)
    };
    let release = chores.to_release.iter().map(|test| {
        let label = named(t!(lang, "test-button-release"), test, None);
        Button::plain(label, ReleaseTest(test.id))
    });
    let open = chores.to_open.iter().map(|test| {
        let label = named(t!(lang, "test-button-open"), test, names.get(&test.class));
        Button::plain(label, OpenNow(test.id))
    });
    release.chain(open).take(limits::BUTTONS_A_ROW).collect()
}

/// What menus call the teacher's other classes.
type ClassNames = HashMap<ClassId, String>;

async fn class_names(teacher: &Teacher<'_>, classes: &[Class]) -> ClassNames {
    let lang = teacher.lang();
    let front = &teacher.services.front;
    let channel_name = |class: &Class| front.channel_name(class.channel);
    let names = join_all(classes.iter().map(channel_name)).await;
    let name = |(class, name): (&Class, Option<String>)| {
        let gone = || t!(lang, "list-class-gone", count = class.students().count());
        (class.id, name.map_or_else(gone, |name| format!("#{name}")))
    };
    classes.iter().zip(names).map(name).collect()
}

fn entry(class: Option<&String>, rest: String, id: i64) -> Entry {
    let label = dotted(class.cloned().into_iter().chain([rest]));
    Entry::new(clip(&label, limits::ENTRY_TEXT), id.to_string())
}

fn test_menu<'a>(
    teacher: &Teacher<'_>,
    names: &ClassNames,
    tests: impl Iterator<Item = &'a Arc<Test>>,
) -> Menu {
    let lang = teacher.lang();
    let zone = teacher.zone();
    let mut seen = HashSet::new();
    let entries = tests
        .filter(|test| seen.insert(test.id))
        .take(limits::ENTRIES)
        .map(|test| entry(names.get(&test.class), dated(lang, test, &zone), test.id.0));
    Menu::new(t!(lang, "list-pick"), PickTest, entries)
}

/// The teacher's other classes, whose channels may be gone, and then the past years of all.
async fn gradebook_menu(
    teacher: &Teacher<'_>,
    names: &ClassNames,
    classes: &[&Class],
) -> Result<Menu, Refusal> {
    let lang = teacher.lang();
    let mut current = Vec::new();
    let mut past = Vec::new();
    for class in classes {
        let name = names.get(&class.id);
        current.extend(name.map(|_| entry(name, t!(lang, "grades-title"), class.id.0)));
        for year in teacher.store().past_classes(class.channel).await? {
            let end = year.archived.map(|end| end.in_zone(&teacher.zone()).date());
            let end = end.map(|end| t!(lang, "list-year", date = end.to_string()));
            past.extend(end.map(|end| entry(name, end, year.id.0)));
        }
    }
    let entries = current.into_iter().chain(past).take(limits::ENTRIES);
    let placeholder = t!(lang, "list-pick-gradebook");
    Ok(Menu::new(placeholder, PickGradebook, entries))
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
    fn class_ref(&self, input: &Input) -> ClassRef {
        ClassRef::Test(picked(input))
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        ShowReport(picked(&teacher.input)).run(teacher).await
    }
}
