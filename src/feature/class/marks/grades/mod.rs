//! `/class grades`: the term's gradebook.

mod book;
mod scale;
mod sheets;

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

pub use book::{Column, Gradebook, Missing};

use super::files::{csv, xlsx};
use super::{real_name, zone};
use crate::command::{Call, Handler, Show, Text, command};
use crate::feature::class::CLASS;
use crate::feature::class::when::{Calendar, When};
use crate::model::{Control, Lang, Refusal, Time};
use crate::offload;
use crate::render::text::{dotted, fitted, headed, lines, literal, paragraphs, percent, small};
use crate::render::wording::{refusal, t};
use crate::render::{Button, Screen, Tone};
use crate::store::marks::Student;
use scale::Scale;

/// As `scale`, it forgets the one that is remembered.
const NO_SCALE: &str = "none";

command! {
    path: CLASS.sub("grades");
    pub struct Grades {
        since: Option<When>,
        scale: Option<Text<300>>,
        missing: Option<Missing>,
    }
}

impl Handler for Grades {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (caller, lang, zone) = (&call.caller, call.lang(), zone(call));
        let since = self.since.map(|since| Calendar::of(call).since(&since));
        let view = ShowGrades {
            since: since.transpose()?,
            missing: self.missing.unwrap_or_default(),
        };
        let mut book = view.load(call).await?;
        if let Some(scale) = self.scale {
            book.scale = read_scale(lang, &scale)?;
            let scale = book.scale.as_ref().map(Scale::to_string);
            call.store().set_scale(caller, scale).await?;
        }
        Ok(offload::run(move || view.screen(lang, &book, &zone))
            .await?
            .into())
    }
}

fn read_scale(lang: Lang, typed: &str) -> Result<Option<Scale>, Refusal> {
    if typed.eq_ignore_ascii_case(NO_SCALE) {
        return Ok(None);
    }
    let scale = typed.parse::<Scale>().map(Some);
    scale.map_err(|error| Refusal::Worded(error.explain(lang)))
}

/// "Grades", and the button that changes how missing work counts.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ShowGrades {
    since: Option<Time>,
    missing: Missing,
}

impl Control for ShowGrades {
    const NAME: &str = "class-grades";
}

impl Handler for ShowGrades {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, zone, book) = (call.lang(), zone(call), self.load(call).await?);
        Ok(offload::run(move || self.screen(lang, &book, &zone))
            .await?
            .into())
    }
}

impl ShowGrades {
    async fn load(self, call: &Call) -> Result<Gradebook, Refusal> {
        let book = Gradebook::load(call, self.since.unwrap_or(Time(0)), self.missing).await?;
        match (book.columns.is_empty(), self.since) {
            (true, Some(_)) => Err(refusal!(call.lang(), "grades-none-since")),
            (true, None) => Err(refusal!(call.lang(), "no-tests")),
            (false, _) => Ok(book),
        }
    }

    /// Slow: it writes a workbook.
    fn screen(self, lang: Lang, book: &Gradebook, zone: &TimeZone) -> Result<Screen, Refusal> {
        let (students, tests) = (book.students.len(), book.columns.len());
        let rows = book.students.iter().map(|student| row(lang, book, student));
        let body = paragraphs([
            t!(lang, "grades-summary", students = students, tests = tests),
            fitted(lang, rows, 2300),
            erased(lang, book),
            notes(lang, book),
        ]);
        let title = t!(lang, "grades-title");
        let sheets = [
            sheets::grades(lang, book, zone),
            sheets::tests(lang, book, zone),
        ];
        let files = [csv(&title, &sheets[0])?, xlsx(&title, &sheets)?];
        let (label, missing) = match self.missing {
            Missing::Blank => (t!(lang, "button-missing-zero"), Missing::Zero),
            Missing::Zero => (t!(lang, "button-missing-blank"), Missing::Blank),
        };
        let lacks_work = |student| book.missing_work(student).next().is_some();
        let switch = book.students.iter().any(lacks_work);
        let switch = switch.then(|| Button::plain(label, Self { missing, ..self }));
        let screen = Screen::new(Tone::Neutral, title, body);
        Ok(screen.with_files(files).with_buttons(switch))
    }
}

fn row(lang: Lang, book: &Gradebook, student: &Student) -> String {
    let share = book.share(student).map(percent);
    let missing = book.missing_work(student).count();
    let parts = [
        Some(format!("• {}", real_name(student))),
        Some(share.map_or("–".to_owned(), |percent| {
            t!(lang, "grades-percent", percent = percent)
        })),
        book.grade(lang, student)
            .map(|grade| format!("**{}**", literal(&grade, 60))),
        (missing > 0).then(|| t!(lang, "grades-missing", count = missing)),
    ];
    dotted(parts.into_iter().flatten())
}

/// Erasing a bad mark lifts a student's total, so the teacher is told that it happened.
fn erased(lang: Lang, book: &Gradebook) -> String {
    let tests = book.columns.iter().map(|column| &column.test);
    let rows = tests
        .filter(|test| test.erased > 0)
        .map(|test| format!("• {} · {}", literal(&test.name, 60), test.erased));
    headed(t!(lang, "grades-erased"), fitted(lang, rows, 500))
}

fn notes(lang: Lang, book: &Gradebook) -> String {
    let missing = match book.missing {
        Missing::Blank => t!(lang, "grades-blank"),
        Missing::Zero => t!(lang, "grades-zero"),
    };
    let open = book.columns.iter().filter(|column| column.is_open).count();
    let open = (open > 0).then(|| t!(lang, "grades-open", count = open));
    let scale = match &book.scale {
        Some(scale) => t!(
            lang,
            "grades-scale",
            scale = literal(&scale.to_string(), 400)
        ),
        None => t!(lang, "grades-no-scale"),
    };
    let notes = [missing].into_iter().chain(open).chain([scale]);
    lines(notes.map(|note| small(&note)))
}
