//! The report as a message, short enough for a phone.

use super::files::ReportFiles;
use super::results::{Results, WordResult};
use super::students::{AllStudents, ON_THE_REPORT, add_neediest};
use crate::feature::class::holds::let_them_study;
use crate::feature::class::marks::absence;
use crate::feature::class::marks::desk::Desk;
use crate::feature::class::marks::links::ShowTests;
use crate::feature::class::marks::status::{average, standing, turnout};
use crate::feature::class::naming::titled;
use crate::feature::class::setting::{CloseTest, EditTest, Print, ReleaseTest, Remind, RemoveTest};
use crate::model::{Lang, TestId, Time};
use crate::render::text::{channel, decimal, dotted, lines, literal, short_side, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Screen, Tone};
use crate::school::{Kind, OpenNow, State, StudentResult, Test, TestResults};

const PARALLEL_CLASSES: usize = 20;
const HARDEST: usize = 3;
const MISTAKES: usize = 3;

/// `parallel` is the same test in the teacher's other classes. Slow for a large test.
pub fn report(lang: Lang, results: &Results, parallel: &[TestResults], now: Time) -> Screen {
    let test = results.test();
    let class = &results.class;
    let beside =
        |other: &TestResults| small(&dotted([channel(other.test.channel), figures(lang, other)]));
    let summary = [
        titled(lang, test),
        small(&standing(lang, test, now)),
        summary(lang, class),
    ];
    let others = parallel.iter().take(PARALLEL_CLASSES).map(beside);
    let body = Body::new(lang).text(lines(summary.into_iter().chain(others)));
    let body = add_neediest(body, lang, class).headed(
        t!(lang, "report-hardest"),
        hardest_words(lang, &results.hardest_first()),
    );
    let has_answers = class.scored() > 0 || parallel.iter().any(|other| other.scored() > 0);
    let everyone = AllStudents {
        test: test.id,
        page: 0,
    };
    let everyone = (class.takers().count() > ON_THE_REPORT)
        .then(|| Button::plain(t!(lang, "button-all-students"), everyone));
    Screen::new(Tone::Neutral, t!(lang, "report-title"), body.finish())
        .with_buttons(next_steps(lang, class, has_answers, now).chain(everyone))
        .with_buttons(upkeep(lang, test.id))
        .with_menu(absence::menu(lang, &class.students))
}

fn next_steps(
    lang: Lang,
    class: &TestResults,
    has_answers: bool,
    now: Time,
) -> impl Iterator<Item = Button> {
    let test = &class.test;
    let state = test.state(now);
    // Homework is marked as it is done, so its desk is no next step.
    let mark = if test.awaits_release() {
        Button::main
    } else {
        Button::plain
    };
    let is_running = test.kind != Kind::Live && state == State::Open;
    let is_awaited = class.students.iter().any(StudentResult::is_awaited);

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
            mark(t!(lang, "button-mark"), Desk::open(test.id)),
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
            state == State::Unreleased || is_running && test.awaits_release() && has_answers,
            Button::plain(t!(lang, "test-button-release"), ReleaseTest(test.id)),
        ),
    ];
    steps
        .into_iter()
        .filter_map(|(is_due, button)| is_due.then_some(button))
        .chain(let_them_study(lang, test, now))
}

fn upkeep(lang: Lang, test: TestId) -> [Button; 5] {
    let files = ReportFiles { test, skip: 0 };
    [
        Button::plain(t!(lang, "button-files"), files),
        Button::plain(t!(lang, "button-print"), Print(test)),
        Button::plain(t!(lang, "button-edit-test"), EditTest::OpenForm(test)),
        Button::plain(t!(lang, "button-remove"), RemoveTest::Here(test)),
        Button::plain(t!(lang, "list-title"), ShowTests(0)),
    ]
}

fn figures(lang: Lang, class: &TestResults) -> String {
    let turnout = format!("**{}**", turnout(lang, class));
    dotted([turnout].into_iter().chain(average(lang, class.average())))
}

fn summary(lang: Lang, class: &TestResults) -> String {
    let Test {
        dropped, erased, ..
    } = *class.test;
    let notes = [
        (dropped > 0).then(|| t!(lang, "report-dropped", count = dropped)),
        (erased > 0).then(|| t!(lang, "report-erased", count = erased)),
    ];
    let notes = notes.into_iter().flatten().map(|note| small(&note));
    lines([figures(lang, class)].into_iter().chain(notes))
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
