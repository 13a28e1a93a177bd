//! A report's students: the few who need attention most, and all of them in pages.

use crate::command::Show;
use crate::feature::class::marks::links::ShowReport;
use crate::feature::class::marks::status::labels;
use crate::feature::class::naming::{real_name, titled};
use crate::feature::class::teacher::{ClassRef, Teach, Teacher};
use crate::model::{Lang, Refusal, TestId, control};
use crate::render::text::{decimal, dotted, literal, percent};
use crate::render::wording::t;
use crate::render::{Body, Button, Input, Pages, Screen, Tone};
use crate::school::{StudentResult, TestResults};

/// With more, the report's buttons would be below a phone's first screen.
pub const ON_THE_REPORT: usize = 10;
const STUDENTS_A_PAGE: usize = 40;

/// Adds those who have not started, then those who have not finished, and then the lowest marks.
pub fn add_neediest(body: Body, lang: Lang, class: &TestResults) -> Body {
    let (absent, mut others): (Vec<_>, Vec<_>) = class
        .takers()
        .partition(|result| result.is_owed() && result.score().is_none());
    others.sort_by_key(|result| {
        let share = result.score().and_then(|score| score.share());
        (
            share.is_none(),
            result.finished_score().is_some(),
            share.map(percent),
        )
    });
    let room = ON_THE_REPORT.saturating_sub(absent.len());
    let heading = match others.len() > room {
        true => t!(lang, "report-lowest"),
        false => t!(lang, "student-marks"),
    };
    let rows = |results: &[&StudentResult], most| {
        Vec::from_iter(results.iter().take(most).map(|result| row(lang, result)))
    };
    body.headed(
        t!(lang, "report-not-started", count = absent.len()),
        rows(&absent, ON_THE_REPORT),
    )
    .headed(heading, rows(&others, room))
}

fn row(lang: Lang, result: &StudentResult) -> String {
    let student = result.student();
    let number = student
        .number
        .as_ref()
        .map(|number| format!(" ({})", literal(number, 60)));
    let score = result
        .score()
        .map(|score| format!("**{}**", decimal(lang, score)));
    dotted([
        format!("• {}{}", real_name(student), number.unwrap_or_default()),
        score.unwrap_or_default(),
        labels(lang, result),
    ])
}

control! {
    name: "class-report-students";
    /// "All students", by name.
    #[derive(Clone, Copy)]
    pub struct AllStudents {
        pub(super) test: TestId,
        pub(super) page: usize,
    }
}

impl Teach for AllStudents {
    fn class_ref(&self, _: &Input) -> ClassRef {
        ClassRef::Test(self.test)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let test = teacher.test(self.test).await?;
        let class = teacher
            .store()
            .results(&teacher.class, &test, teacher.now())
            .await?;
        let rows = Vec::from_iter(class.takers().map(|result| row(lang, result)));
        let pages = Pages::fitting(&rows, STUDENTS_A_PAGE, self.page);
        let body = Body::new(lang)
            .text(titled(lang, &test))
            .list(rows[pages.items.clone()].to_vec());
        let title = dotted([t!(lang, "button-all-students"), pages.label()]);
        let mut buttons = pages.buttons(lang, |page| Self { page, ..self });
        buttons.push(Button::plain(t!(lang, "report-title"), ShowReport(test.id)));
        Ok(Screen::new(Tone::Neutral, title, body.finish())
            .with_buttons(buttons)
            .into())
    }
}
