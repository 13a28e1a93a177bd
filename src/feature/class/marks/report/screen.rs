//! The report as a message, with its picture and files.

use jiff::tz::TimeZone;

use super::MoreAnswers;
use super::results::{Results, WordResult};
use super::sheets::{self, ANSWERS_A_WORKBOOK};
use crate::card::{Marks, Score};
use crate::command::Show;
use crate::feature::class::marks::Desk;
use crate::feature::class::marks::files::{csv, xlsx};
use crate::feature::class::marks::list::ShowTests;
use crate::feature::class::marks::status::{labels, standing};
use crate::feature::class::naming::{real_name, titled};
use crate::feature::class::setting::{
    CloseTest, EditTest, OpenNow, Print, ReleaseTest, Remind, RemoveTest,
};
use crate::model::{Lang, Refusal, Time};
use crate::render::chart::{self, Panel};
use crate::render::sheet::Sheet;
use crate::render::text::{channel, decimal, dotted, lines, literal, percent, short_side, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Picture, Screen, Tone};
use crate::school::{Kind, Member, State, Status, StudentResult, TestResults};

const HARDEST: usize = 5;
const MISTAKES: usize = 3;
/// A test with more possible scores than this is charted in bands.
const MAX_BARS: u32 = 11;

/// Slow: it draws a picture and writes a workbook.
pub fn report(
    lang: Lang,
    results: &Results,
    history: Sheet,
    now: Time,
    zone: &TimeZone,
) -> Result<Show, Refusal> {
    let (test, class, hardest) = (results.test(), &results.class, results.hardest_first());
    let names = |wanted: fn(&StudentResult) -> bool| {
        let named = class.students.iter().filter(|result| wanted(result));
        Vec::from_iter(named.map(|result| format!("• {}", identified(result.student()))))
    };
    let absent = names(|result| is_blank(result) && !result.only_opened());
    let opened = names(|result| is_blank(result) && result.only_opened());
    let classes = [class]
        .into_iter()
        .chain(&results.parallel)
        .filter(|_| !results.parallel.is_empty());
    let body = Body::new(lang)
        .text(lines([
            titled(lang, test),
            small(&standing(lang, test, now)),
        ]))
        .text(summary(lang, class))
        .list(classes.map(|class| dotted([channel(class.test.channel), figures(lang, class)])))
        .headed(t!(lang, "report-not-started", count = absent.len()), absent)
        .headed(t!(lang, "report-only-opened", count = opened.len()), opened)
        .headed(t!(lang, "student-marks"), students(lang, class))
        .headed(t!(lang, "report-hardest"), hardest_words(lang, &hardest));
    let picture = (class.scored() > 0).then(|| chart::draw(&[spread(lang, class)]));
    let screen = Screen {
        picture: picture.transpose()?.map(Picture::Drawn),
        ..Screen::new(Tone::Neutral, t!(lang, "report-title"), body.finish())
    };
    let screen = screen
        .with_buttons(next_steps(lang, results, now))
        .with_buttons(upkeep(lang, class));
    let sheets = [
        sheets::scores(lang, results, zone),
        sheets::answers(lang, results, 0, zone),
        sheets::words(lang, &hardest),
        history,
    ];
    let (contents, more) = workbook_part(lang, results, 0);
    let files = Screen::remark(small(&contents))
        .with_files([csv(&test.name, &sheets[0])?, xlsx(&test.name, &sheets)?]);
    Ok(Show::two(screen, files.with_buttons(more)))
}

/// Slow: it writes a workbook.
pub fn more_answers(
    lang: Lang,
    results: &Results,
    skip: usize,
    zone: &TimeZone,
) -> Result<Screen, Refusal> {
    let stem = format!("{} {}", skip / ANSWERS_A_WORKBOOK + 1, results.test().name);
    let file = xlsx(&stem, &[sheets::answers(lang, results, skip, zone)])?;
    let (contents, more) = workbook_part(lang, results, skip);
    Ok(Screen::remark(contents)
        .with_files([file])
        .with_buttons(more))
}

/// Says which answers a workbook holds, and offers those after them.
fn workbook_part(lang: Lang, results: &Results, skip: usize) -> (String, Option<Button>) {
    let total = results.answers().count();
    if total <= ANSWERS_A_WORKBOOK {
        return (t!(lang, "report-files"), None);
    }
    let (test, last) = (results.test().id, total.min(skip + ANSWERS_A_WORKBOOK));
    let more = Button::plain(
        t!(lang, "button-more-answers"),
        MoreAnswers { test, skip: last },
    );
    let contents = t!(
        lang,
        "report-part",
        first = skip + 1,
        last = last,
        total = total
    );
    (contents, (last < total).then_some(more))
}

fn next_steps(lang: Lang, results: &Results, now: Time) -> impl Iterator<Item = Button> {
    let (test, state) = (results.test(), results.test().state(now));
    let is_running = test.kind != Kind::Live && state == State::Open;
    let is_awaited = results.class.students.iter().any(StudentResult::is_awaited);
    let has_answers = [&results.class]
        .into_iter()
        .chain(&results.parallel)
        .any(|class| class.scored() > 0);
    let close = CloseTest {
        test: test.id,
        asks: is_awaited,
    };
    let steps = [
        (
            state == State::Upcoming,
            Button::main(t!(lang, "test-button-open"), OpenNow(test.id)),
        ),
        (
            has_answers,
            Button::main(t!(lang, "button-mark"), Desk::open(test.id)),
        ),
        (
            is_running && is_awaited,
            Button::plain(t!(lang, "test-button-remind"), Remind(test.id)),
        ),
        (
            is_running,
            Button::plain(t!(lang, "report-button-close"), close),
        ),
        (
            state == State::Unreleased
                || is_running && test.awaits_release() && has_answers && !is_awaited,
            Button::plain(t!(lang, "test-button-release"), ReleaseTest(test.id)),
        ),
    ];
    steps
        .into_iter()
        .filter_map(|(is_due, button)| is_due.then_some(button))
}

fn upkeep(lang: Lang, class: &TestResults) -> [Button; 4] {
    [
        Button::plain(t!(lang, "button-print"), Print(class.test.id)),
        Button::plain(
            t!(lang, "button-edit-test"),
            EditTest::OpenForm(class.test.id),
        ),
        Button::plain(t!(lang, "button-remove"), RemoveTest(class.test.id)),
        Button::plain(t!(lang, "list-title"), ShowTests(0)),
    ]
}

/// They have no mark, and nobody has said that they need none.
fn is_blank(result: &StudentResult) -> bool {
    result.score().is_none() && result.status != Status::Excused
}

/// With the number, if there is one.
fn identified(student: &Member) -> String {
    match &student.number {
        Some(number) => format!("{} ({})", real_name(student), literal(number, 60)),
        None => real_name(student),
    }
}

fn figures(lang: Lang, class: &TestResults) -> String {
    let turnout = t!(
        lang,
        "report-turnout",
        finished = class.finished(),
        students = class.students.len()
    );
    let average = class
        .average()
        .map(|share| t!(lang, "report-average", percent = percent(share)));
    dotted([format!("**{turnout}**")].into_iter().chain(average))
}

fn summary(lang: Lang, class: &TestResults) -> String {
    let (dropped, erased) = (class.test.dropped, class.test.erased);
    let notes = [
        (dropped > 0).then(|| t!(lang, "report-dropped", count = dropped)),
        (erased > 0).then(|| t!(lang, "report-erased", count = erased)),
    ];
    lines(
        [figures(lang, class)]
            .into_iter()
            .chain(notes.into_iter().flatten().map(|note| small(&note))),
    )
}

/// Those who have not finished come first, since they are who a teacher must chase.
fn students(lang: Lang, class: &TestResults) -> impl Iterator<Item = String> {
    let row = move |result: &StudentResult| {
        let score = result
            .score()
            .map(|score| format!("**{}**", decimal(lang, score)));
        dotted([
            format!("• {}", identified(result.student())),
            score.unwrap_or_default(),
            labels(lang, result),
        ])
    };
    let mut listed = Vec::from_iter(class.students.iter().filter(|result| !is_blank(result)));
    listed.sort_by_key(|result| result.finished.is_some() || result.counted().is_none());
    listed.into_iter().map(row)
}

fn hardest_words(lang: Lang, hardest: &[WordResult<'_>]) -> Vec<String> {
    let row = |word: &WordResult<'_>| {
        let row = t!(
            lang,
            "report-word",
            prompt = short_side(&word.card.prompt),
            answer = short_side(&word.card.answer),
            right = decimal(lang, word.score.marks),
            total = word.score.out_of
        );
        let mistakes = word.mistakes.iter().take(MISTAKES);
        let mistakes =
            dotted(mistakes.map(|(typed, times)| format!("{} ×{times}", literal(typed, 30))));
        lines([row, small(&mistakes)])
    };
    let is_missed = |word: &&WordResult<'_>| !word.dropped && word.score.share() < Some(1.0);
    hardest
        .iter()
        .filter(is_missed)
        .take(HARDEST)
        .map(row)
        .collect()
}

fn spread(lang: Lang, class: &TestResults) -> Panel {
    let out_of = class.test.out_of();
    let halves: Vec<u32> = class
        .students
        .iter()
        .filter_map(|result| Some(result.score()?.marks.0))
        .collect();
    let students =
        |holds: &dyn Fn(u32) -> bool| halves.iter().map(|&score| u32::from(holds(score))).sum();
    let step = if halves.iter().any(|score| score % 2 == 1) {
        1
    } else {
        2
    };
    let bars = if 2 * out_of / step < MAX_BARS {
        let bar = |level| {
            let marks = Marks(level * step);
            (
                decimal(lang, Score { marks, out_of }),
                students(&|score| score == marks.0),
            )
        };
        (0..=2 * out_of / step).rev().map(bar).collect()
    } else {
        let bar = |band: u32| {
            let top = if band == 9 { 100 } else { band * 10 + 9 };
            (
                format!("{}–{top}%", band * 10),
                students(&|halves| band_of(Marks(halves), out_of) == band),
            )
        };
        (0..10).rev().map(bar).collect()
    };
    Panel::Bars {
        title: t!(lang, "report-picture"),
        bars,
    }
}

/// From 0 to 9, by the percentage as it is shown.
fn band_of(marks: Marks, out_of: u32) -> u32 {
    let share = Score { marks, out_of }.share();
    share.map_or(0, percent).min(99) / 10
}
