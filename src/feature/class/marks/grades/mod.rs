//! `/class grades`: the term's gradebook.

mod graded;
mod scale;
mod sheets;

pub use graded::Graded;

use super::files::{class_name, csv, then_files, xlsx};
use super::history;
use super::status::average;
use crate::command::{Show, Text, command};
use crate::feature::class::CLASS;
use crate::feature::class::action::Action;
use crate::feature::class::naming::real_name;
use crate::feature::class::teacher::{ClassRef, Teach, Teacher};
use crate::feature::class::when::{Calendar, When};
use crate::model::{ClassId, Lang, Refusal, Time, control};
use crate::offload;
use crate::render::text::{channel, decimal, dotted, label, lines, literal, small};
use crate::render::wording::{refusal, t};
use crate::render::{Body, File, Input, Screen, Tone};
use crate::school::{HomeworkDone, MissingWork, Status};
use scale::Scale;

/// Typed as `scale`, this word removes the class's scale.
const NO_SCALE: &str = "none";

command! {
    path: CLASS.sub("grades");
    pub struct Grades {
        since: Option<When>,
        scale: Option<Text<300>>,
        missing: Option<MissingWork>,
    }
}

impl Teach for Grades {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let mut graded = load(teacher).await?;
        graded.book.missing = self.missing.unwrap_or_default();
        if let Some(since) = self.since {
            let since = Calendar::of(teacher).since(&since)?;
            let tests = &mut graded.book.tests;
            tests.retain(|results| results.test.created >= since);
            if tests.is_empty() {
                return Err(refusal!(teacher.lang(), "grades-none-since"));
            }
        }
        if let Some(scale) = self.scale {
            graded.scale = read_scale(teacher.lang(), &scale)?;
            let action = Action::begin(teacher).await?;
            action
                .edit_class(|class| class.scale = graded.scale.as_ref().map(Scale::to_string))
                .await?;
            action.commit().await?;
        }
        show(teacher, graded).await
    }
}

fn read_scale(lang: Lang, typed: &str) -> Result<Option<Scale>, Refusal> {
    if typed.eq_ignore_ascii_case(NO_SCALE) {
        return Ok(None);
    }
    typed
        .parse::<Scale>()
        .map(Some)
        .map_err(|error| Refusal::Worded(error.explain(lang)))
}

control! { name: "class-gradebook"; pub struct ShowGrades; }

impl Teach for ShowGrades {
    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        show(teacher, load(teacher).await?).await
    }
}

control! {
    name: "class-years";
    /// The menu of other classes and past years.
    pub struct PickGradebook;
}

impl Teach for PickGradebook {
    fn class_ref(&self, input: &Input) -> ClassRef {
        ClassRef::Class(ClassId(input.text().parse().unwrap_or_default()))
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        ShowGrades.run(teacher).await
    }
}

async fn load(teacher: &Teacher<'_>) -> Result<Graded, Refusal> {
    let graded = Graded::load(teacher, &teacher.class).await?;
    match graded.book.tests.is_empty() {
        true => Err(refusal!(teacher.lang(), "no-tests")),
        false => Ok(graded),
    }
}

async fn show(teacher: &Teacher<'_>, graded: Graded) -> Result<Show, Refusal> {
    let lang = teacher.lang();
    let now = teacher.now();
    let class = channel(teacher.class.channel);
    let (screen, graded) = offload::run(move || (screen(lang, class, &graded, now), graded)).await;
    let files = files(teacher, graded).await?;
    Ok(then_files(screen, small(&t!(lang, "grades-files")), files))
}

/// The CSV file and the workbook.
pub async fn files(teacher: &Teacher<'_>, graded: Graded) -> Result<[File; 2], Refusal> {
    let lang = teacher.lang();
    let zone = teacher.zone();
    let name = format!("{} {}", t!(lang, "grades-title"), class_name(teacher).await);
    let end = teacher.class.archived.unwrap_or(teacher.now());
    let day = end.in_zone(&zone).date();
    let caveat = (graded.book.missing == MissingWork::Blank).then(|| t!(lang, "grades-blank"));
    let title = dotted([name.clone(), day.to_string()].into_iter().chain(caveat));
    let history = history::sheet(teacher, None).await?;
    offload::run(move || {
        let marks = sheets::marks(lang, &graded, &zone);
        let csv = csv(&title, &marks)?;
        let mut tabs = vec![sheets::summary(lang, &graded, name), marks];
        if graded.scale.is_some() {
            tabs.push(sheets::grades_by_test(lang, &graded, &zone));
        }
        tabs.extend([sheets::tests(lang, &graded.book, &zone), history]);
        Ok([csv, xlsx(&title, &tabs)?])
    })
    .await
}

fn screen(lang: Lang, class: String, graded: &Graded, now: Time) -> Screen {
    let book = &graded.book;
    let tests = || book.tests.iter().map(|results| &results.test);
    let students = book.students.len();
    let counted = tests().filter(|test| test.weight > 0.0).count();
    let summary = t!(lang, "grades-summary", students = students, tests = counted);
    // Erasing a bad mark lifts a student's total, so the teacher is told that it happened.
    let erased = tests()
        .filter(|test| test.erased > 0)
        .map(|test| format!("• {} · {}", label(&graded.name_of(lang, test)), test.erased));
    let body = Body::new(lang)
        .text(dotted([class, summary]))
        .list((0..students).map(|student| row(lang, graded, student)))
        .headed(t!(lang, "grades-erased"), erased)
        .text(notes(lang, graded, now));
    Screen::new(Tone::Neutral, t!(lang, "grades-title"), body.finish())
}

fn row(lang: Lang, graded: &Graded, student: usize) -> String {
    let book = &graded.book;
    let share = book.share(student);
    let count = |status| Some(book.tests_with(student, status).count()).filter(|&count| count > 0);
    let total = share.map(|share| decimal(lang, graded.percent(share)));
    let parts = [
        Some(format!("• {}", real_name(&book.students[student]))),
        Some(total.map_or("–".to_owned(), |total| {
            t!(lang, "grades-percent", percent = total)
        })),
        graded
            .grade(lang, share)
            .map(|grade| format!("**{}**", literal(&grade, 60))),
        count(Status::Missing).map(|count| t!(lang, "grades-missing", count = count)),
        count(Status::Unfinished).map(|count| t!(lang, "grades-unfinished", count = count)),
    ];
    let homework = book
        .homework(student)
        .map(|done| small(&homework(lang, &done)));
    let marks = dotted(parts.into_iter().flatten());
    lines([marks].into_iter().chain(homework))
}

pub fn homework(lang: Lang, homework: &HomeworkDone) -> String {
    let done = t!(
        lang,
        "grades-done",
        done = homework.done,
        total = homework.of
    );
    let done = t!(lang, "grades-homework", done = done);
    dotted([done].into_iter().chain(average(lang, homework.average)))
}

fn notes(lang: Lang, graded: &Graded, now: Time) -> String {
    let missing = match graded.book.missing {
        MissingWork::Blank => t!(lang, "grades-blank"),
        MissingWork::Zero => t!(lang, "grades-zero"),
    };
    let tests = graded.book.tests.iter().map(|results| &results.test);
    let open = tests
        .filter(|test| test.weight > 0.0 && test.is_open(now))
        .count();
    let open = (open > 0).then(|| t!(lang, "grades-open", count = open));
    let scale = match &graded.scale {
        Some(scale) => t!(
            lang,
            "grades-scale",
            scale = literal(&decimal(lang, scale), 400)
        ),
        None => t!(lang, "grades-no-scale"),
    };
    small(&lines([missing].into_iter().chain(open).chain([scale])))
}
