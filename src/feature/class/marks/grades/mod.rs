//! `/class grades`: the term's gradebook.

mod scale;
mod sheets;

use jiff::tz::TimeZone;

use super::files::{csv, then_files, xlsx};
use super::history;
use crate::command::{Show, Text, command};
use crate::feature::class::CLASS;
use crate::feature::class::action::Action;
use crate::feature::class::naming::real_name;
use crate::feature::class::teacher::{Scope, Teach, Teacher};
use crate::feature::class::when::{Calendar, When};
use crate::model::{ClassId, Lang, Refusal, Time, control};
use crate::offload;
use crate::render::sheet::Sheet;
use crate::render::text::{decimal, dotted, lines, literal, percent, small};
use crate::render::wording::{refusal, t};
use crate::render::{Body, Button, File, Input, Screen, Tone};
use crate::school::{Class, Gradebook, MissingWork, Status};
use scale::Scale;

/// As `scale`, it forgets the one that is remembered.
const NO_SCALE: &str = "none";

/// A gradebook, with the scale that turns its shares into grades.
pub struct Graded {
    pub book: Gradebook,
    scale: Option<Scale>,
}

impl Graded {
    /// Of the tests that were set at `since` or later and have opened.
    pub async fn load(
        teacher: &Teacher<'_>,
        class: &Class,
        since: Time,
        missing: MissingWork,
    ) -> Result<Self, Refusal> {
        let (store, now, mut tests) = (teacher.store(), teacher.now(), Vec::new());
        for test in store.tests(class.id).await?.iter().rev() {
            if test.created >= since && test.has_opened(now) && !test.unposted {
                tests.push(store.results(class, test, now).await?);
            }
        }
        Ok(Self {
            book: Gradebook {
                students: class.students().cloned().collect(),
                tests,
                missing,
            },
            scale: class.scale.as_ref().and_then(|scale| scale.parse().ok()),
        })
    }

    pub fn grade(&self, lang: Lang, share: Option<f64>) -> Option<String> {
        Some(self.scale.as_ref()?.grade(lang, share?))
    }

    /// Slow: it writes a workbook.
    pub fn files(&self, lang: Lang, history: Sheet, zone: &TimeZone) -> Result<[File; 2], Refusal> {
        let mut sheets = vec![
            sheets::grades(lang, self, zone),
            sheets::tests(lang, &self.book, zone),
        ];
        sheets.extend(
            self.scale
                .is_some()
                .then(|| sheets::grades_by_test(lang, self, zone)),
        );
        sheets.push(history);
        let title = t!(lang, "grades-title");
        Ok([csv(&title, &sheets[0])?, xlsx(&title, &sheets)?])
    }
}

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
        let since = self
            .since
            .map(|since| Calendar::of(teacher).since(&since))
            .transpose()?;
        let view = ShowGrades {
            since,
            missing: self.missing.unwrap_or_default(),
            year: None,
        };
        let mut graded = view.load(teacher).await?;
        if let Some(scale) = self.scale {
            graded.scale = read_scale(teacher.lang(), &scale)?;
            let action = Action::begin(teacher).await?;
            action
                .edit_class(|class| class.scale = graded.scale.as_ref().map(Scale::to_string))
                .await?;
            action.commit().await?;
        }
        view.show(teacher, graded).await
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

control! {
    name: "class-grades";
    /// "Grades", and the button that changes how missing work counts.
    #[derive(Clone, Copy, Debug, Default)]
    pub struct ShowGrades {
        since: Option<Time>,
        missing: MissingWork,
        /// `None` for this one.
        year: Option<ClassId>,
    }
}

impl Teach for ShowGrades {
    fn scope(&self, _: &Input) -> Scope {
        self.year.map_or(Scope::Here, Scope::Class)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        self.show(teacher, self.load(teacher).await?).await
    }
}

control! {
    name: "class-years";
    /// The menu of past years.
    #[derive(Clone, Copy, Debug)]
    pub struct PickYear;
}

impl Teach for PickYear {
    fn scope(&self, input: &Input) -> Scope {
        Scope::Class(ClassId(input.text().parse().unwrap_or_default()))
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        ShowGrades {
            year: Some(teacher.class.id),
            ..ShowGrades::default()
        }
        .run(teacher)
        .await
    }
}

impl ShowGrades {
    async fn load(self, teacher: &Teacher<'_>) -> Result<Graded, Refusal> {
        let graded = Graded::load(
            teacher,
            &teacher.class,
            self.since.unwrap_or(Time(0)),
            self.missing,
        )
        .await?;
        match (graded.book.tests.is_empty(), self.since) {
            (true, Some(_)) => Err(refusal!(teacher.lang(), "grades-none-since")),
            (true, None) => Err(refusal!(teacher.lang(), "no-tests")),
            (false, _) => Ok(graded),
        }
    }

    async fn show(self, teacher: &Teacher<'_>, graded: Graded) -> Result<Show, Refusal> {
        let (lang, now, zone, history) = (
            teacher.lang(),
            teacher.now(),
            teacher.zone(),
            history::sheet(teacher, None).await?,
        );
        offload::run(move || {
            let files = graded.files(lang, history, &zone)?;
            Ok(then_files(
                self.screen(lang, &graded, now),
                small(&t!(lang, "grades-files")),
                files,
            ))
        })
        .await
    }

    fn screen(self, lang: Lang, graded: &Graded, now: Time) -> Screen {
        let (book, students) = (&graded.book, graded.book.students.len());
        // Erasing a bad mark lifts a student's total, so the teacher is told that it happened.
        let erased = book
            .tests
            .iter()
            .map(|results| &results.test)
            .filter(|test| test.erased > 0);
        let body = Body::new(lang)
            .text(t!(
                lang,
                "grades-summary",
                students = students,
                tests = book.tests.len()
            ))
            .list((0..students).map(|student| row(lang, graded, student)))
            .headed(
                t!(lang, "grades-erased"),
                erased.map(|test| format!("• {} · {}", literal(&test.name, 60), test.erased)),
            )
            .text(notes(lang, graded, now));
        let (label, missing) = match self.missing {
            MissingWork::Blank => (t!(lang, "button-missing-zero"), MissingWork::Zero),
            MissingWork::Zero => (t!(lang, "button-missing-blank"), MissingWork::Blank),
        };
        let lacks_work =
            (0..students).any(|student| book.tests_with(student, Status::Missing).next().is_some());
        let switch = lacks_work.then(|| Button::plain(label, Self { missing, ..self }));
        Screen::new(Tone::Neutral, t!(lang, "grades-title"), body.finish()).with_buttons(switch)
    }
}

fn row(lang: Lang, graded: &Graded, student: usize) -> String {
    let (book, share) = (&graded.book, graded.book.share(student));
    let count = |status| Some(book.tests_with(student, status).count()).filter(|&count| count > 0);
    let parts = [
        Some(format!("• {}", real_name(&book.students[student]))),
        Some(share.map_or("–".to_owned(), |share| {
            t!(lang, "grades-percent", percent = percent(share))
        })),
        graded
            .grade(lang, share)
            .map(|grade| format!("**{}**", literal(&grade, 60))),
        count(Status::Missing).map(|count| t!(lang, "grades-missing", count = count)),
        count(Status::Unfinished).map(|count| t!(lang, "grades-unfinished", count = count)),
    ];
    dotted(parts.into_iter().flatten())
}

fn notes(lang: Lang, graded: &Graded, now: Time) -> String {
    let missing = match graded.book.missing {
        MissingWork::Blank => t!(lang, "grades-blank"),
        MissingWork::Zero => t!(lang, "grades-zero"),
    };
    let open = graded
        .book
        .tests
        .iter()
        .filter(|results| results.test.is_open(now))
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
    lines(
        [missing]
            .into_iter()
            .chain(open)
            .chain([scale])
            .map(|note| small(&note)),
    )
}
