//! The message with a report's picture and spreadsheets.

use super::results::Results;
use super::sheets::{self, ANSWERS_A_WORKBOOK};
use crate::card::{Marks, Score};
use crate::command::Show;
use crate::feature::class::marks::files::{class_name, csv, xlsx};
use crate::feature::class::marks::history;
use crate::feature::class::naming::kind;
use crate::feature::class::teacher::{ClassRef, Teach, Teacher};
use crate::model::{Lang, Refusal, TestId, control};
use crate::offload;
use crate::render::chart::{self, Panel};
use crate::render::text::{decimal, dotted, percent};
use crate::render::wording::t;
use crate::render::{Button, Input, Picture, Screen, Tone};
use crate::school::TestResults;

/// A test with more possible scores than this is charted in bands.
const MAX_BARS: u32 = 11;

control! {
    name: "class-answers";
    /// "Files", and "More answers" where a test has too many for one workbook.
    pub struct ReportFiles {
        pub(super) test: TestId,
        /// How many answers the earlier workbooks held.
        pub(super) skip: usize,
    }
}

impl Teach for ReportFiles {
    fn class_ref(&self, _: &Input) -> ClassRef {
        ClassRef::Test(self.test)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let results = Results::load(teacher, &teacher.test(self.test).await?).await?;
        Ok(Show::aside(screen(teacher, results, self.skip).await?))
    }
}

pub async fn screen(
    teacher: &Teacher<'_>,
    results: Results,
    skip: usize,
) -> Result<Screen, Refusal> {
    let lang = teacher.lang();
    let zone = teacher.zone();
    let test = results.test();
    let title = dotted([
        test.name.clone(),
        kind(lang, test),
        class_name(teacher).await,
    ]);
    let history = history::sheet(teacher, Some(test.id)).await?;
    offload::run(move || {
        let mut screen = contents(lang, &results, skip);
        let answers = sheets::answers(lang, &results, skip, &zone);
        if skip > 0 {
            let title = format!("{} {title}", skip / ANSWERS_A_WORKBOOK + 1);
            return Ok(screen.with_files([xlsx(&title, &[answers])?]));
        }
        if results.class.scored() > 0 {
            let chart = chart::draw(&[spread(lang, &results.class)])?;
            screen.picture = Some(Picture::Drawn(chart));
        }
        let scores = sheets::scores(lang, &results, &zone);
        let words = sheets::words(lang, &results.hardest_first());
        Ok(screen.with_files([
            csv(&title, &scores)?,
            xlsx(&title, &[scores, answers, words, history])?,
        ]))
    })
    .await
}

/// Says which answers a workbook holds, and offers those after them.
fn contents(lang: Lang, results: &Results, skip: usize) -> Screen {
    let total = results.answers().count();
    let last = total.min(skip + ANSWERS_A_WORKBOOK);
    let body = match total > ANSWERS_A_WORKBOOK {
        true => t!(
            lang,
            "report-part",
            first = skip + 1,
            last = last,
            total = total
        ),
        false => t!(lang, "report-files"),
    };
    let next = ReportFiles {
        test: results.test().id,
        skip: last,
    };
    let more = (last < total).then(|| Button::plain(t!(lang, "button-more-answers"), next));
    Screen::new(Tone::Neutral, t!(lang, "button-files"), body).with_buttons(more)
}

fn spread(lang: Lang, class: &TestResults) -> Panel {
    let out_of = class.test.out_of();
    let scores = Vec::from_iter(class.students.iter().filter_map(|result| result.score()));
    let students =
        |holds: &dyn Fn(Score) -> bool| scores.iter().map(|&score| u32::from(holds(score))).sum();
    let has_halves = scores.iter().any(|score| score.marks.0 % 2 == 1);
    let step = if has_halves { 1 } else { 2 };
    let steps = 2 * out_of / step;
    let bars = if steps < MAX_BARS && scores.iter().all(|score| score.out_of == out_of) {
        let bar = |level| {
            let score = class.test.score(Marks(level * step));
            (decimal(lang, score), students(&|other| other == score))
        };
        (0..=steps).rev().map(bar).collect()
    } else {
        let band_of = |score: Score| score.share().map_or(0, percent).min(99) / 10;
        let bar = |band: u32| {
            let top = if band == 9 { 100 } else { band * 10 + 9 };
            let label = format!("{}–{top}%", band * 10);
            (label, students(&|score| band_of(score) == band))
        };
        (0..10).rev().map(bar).collect()
    };
    Panel::Bars {
        title: t!(lang, "report-picture"),
        bars,
    }
}
