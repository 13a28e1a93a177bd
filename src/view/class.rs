//! Class tests: what is posted, what a student sees, and what a teacher is told.

use jiff::tz::TimeZone;

use super::decks::text_file;
use super::question::{self, Question, introduction, numbered, skip_button};
use crate::card::Card;
use crate::card::marking::Verdict;
use crate::game::quiz::Paper;
use crate::model::class::{Answer, Sitting, Test, count_right};
use crate::model::{AttemptId, Control, ErrandAct, Lang, Player, QuestionAct, Time};
use crate::render::text::{
    countdown, dotted, fitted, how_many_fit, label, lines, literal, moment, name, paragraphs,
    short_side, small,
};
use crate::render::wording::t;
use crate::render::{Button, Form, Screen, Suggestion, Tone};

const ANSWERS_ROOM: usize = 2800;

fn kind(lang: Lang, test: &Test) -> String {
    match test {
        Test { live: true, .. } => t!(lang, "name-live"),
        Test { sealed: true, .. } => t!(lang, "name-exam"),
        _ => t!(lang, "name-test"),
    }
}

fn start_button(lang: Lang, test: &Test) -> Button {
    Button::main(
        t!(lang, "button-start"),
        ErrandAct::StartTest(test.id).into(),
    )
}

pub(super) fn due(lang: Lang, due: Time) -> String {
    t!(
        lang,
        "test-due",
        moment = moment(due),
        when = countdown(due)
    )
}

pub fn posted(lang: Lang, test: &Test) -> Screen {
    let about = introduction(
        lang,
        &test.name,
        test.length as usize,
        test.language.as_deref(),
    );
    let feedback = if test.sealed {
        t!(lang, "test-marks-later")
    } else {
        t!(lang, "test-marks-now")
    };
    let body = paragraphs([
        lines(
            [about]
                .into_iter()
                .chain(test.due.map(|time| due(lang, time))),
        ),
        lines([t!(lang, "test-rules"), feedback]),
    ]);
    Screen::new(Tone::Waiting, kind(lang, test), body).with_buttons([start_button(lang, test)])
}

/// One student's attempt, as far as it has come.
pub struct Desk<'a> {
    pub lang: Lang,
    pub sitting: &'a Sitting,
    pub attempt: AttemptId,
    pub paper: &'a Paper,
}

impl Desk<'_> {
    fn control(&self, card: u32, act: QuestionAct) -> Control {
        Control::Errand(ErrandAct::Question {
            test: self.sitting.test.id,
            attempt: self.attempt,
            card,
            act,
        })
    }

    fn card(&self, position: u32) -> &Card {
        self.paper.card(position as usize)
    }

    pub fn form(&self, card: u32) -> Form {
        question::form(
            self.lang,
            self.card(card),
            self.control(card, QuestionAct::Text),
        )
    }

    pub fn retake_notice(&self) -> String {
        t!(self.lang, "test-retake")
    }

    /// What to say of an answer that has just been saved. In an exam that is never its mark.
    pub fn feedback(&self, card: u32, verdict: Verdict) -> String {
        if self.sitting.withheld {
            return t!(self.lang, "test-answer-saved");
        }
        question::verdict(self.lang, self.card(card), verdict)
    }

    pub fn question(&self, card: u32, news: String) -> Screen {
        let (lang, test) = (self.lang, &self.sitting.test);
        let title = numbered(
            &kind(lang, test),
            self.sitting.answers.len(),
            self.paper.questions(),
        );
        let language = test
            .language
            .as_deref()
            .map(|language| t!(lang, "answer-in", language = label(language)));
        let footnote = small(&dotted([label(&test.name)].into_iter().chain(language)));
        let skip = skip_button(lang, self.control(card, QuestionAct::Skip));
        let question = Question::on(self.paper, card as usize, lang);
        let mut screen = question.screen(title, footnote, |act| self.control(card, act), [skip]);
        screen.body = lines([news, screen.body]);
        screen
    }

    /// Where the attempt stands once it is finished or the test is closed.
    pub fn result(&self, news: String) -> Screen {
        let (lang, Sitting { test, answers, .. }) = (self.lang, self.sitting);
        if self.sitting.withheld {
            let handed_in = if test.sealed {
                t!(
                    lang,
                    "test-handed-in",
                    answered = answers.len(),
                    total = test.length
                )
            } else {
                t!(lang, "test-withheld")
            };
            return Screen::new(
                Tone::Neutral,
                kind(lang, test),
                paragraphs([news, handed_in]),
            );
        }
        let score = t!(
            lang,
            "test-result",
            right = count_right(answers),
            total = test.length
        );
        let rows: Vec<String> = answers.iter().map(|answer| self.marked(answer)).collect();
        let overflow = (how_many_fit(&rows, ANSWERS_ROOM) < rows.len()).then(|| {
            text_file(
                &test.name,
                answers
                    .iter()
                    .map(|answer| self.marked_in_plain_text(answer)),
            )
        });
        let unanswered = self.paper.questions().saturating_sub(answers.len());
        let unanswered = (unanswered > 0).then(|| t!(lang, "test-unanswered", count = unanswered));
        let body = paragraphs([
            news,
            score,
            fitted(lang, rows, ANSWERS_ROOM),
            unanswered.unwrap_or_default(),
        ]);
        Screen::new(Tone::Good, kind(lang, test), body).with_files(overflow)
    }

    fn marked(&self, answer: &Answer) -> String {
        let card = self.card(answer.card);
        let (prompt, right) = (short_side(&card.prompt), short_side(&card.answer));
        match (answer.right, answer.typed.as_str()) {
            (true, _) => format!("✅ {prompt} → {right}"),
            (false, "") => t!(
                self.lang,
                "test-row-skipped",
                prompt = prompt,
                answer = right
            ),
            (false, typed) => t!(
                self.lang,
                "test-row-wrong",
                prompt = prompt,
                answer = right,
                typed = literal(typed, 70)
            ),
        }
    }

    fn marked_in_plain_text(&self, answer: &Answer) -> String {
        let (card, mark) = (self.card(answer.card), if answer.right { '✓' } else { '✗' });
        format!(
            "{mark} {} → {} ({})",
            card.prompt, card.answer, answer.typed
        )
    }
}

pub fn closed(lang: Lang, test: &Test) -> Screen {
    let next = test.sealed.then(|| small(&t!(lang, "test-release-tip")));
    let body = lines(
        [t!(lang, "test-now-closed", test = label(&test.name))]
            .into_iter()
            .chain(next),
    );
    Screen::new(Tone::Neutral, kind(lang, test), body)
}

pub fn released(lang: Lang, test: &Test) -> Screen {
    let body = t!(lang, "test-released", test = label(&test.name));
    Screen::new(Tone::Good, kind(lang, test), body).with_buttons([start_button(lang, test)])
}

pub fn accepted(lang: Lang, card: &Card, answer: &str, regraded: u64) -> Screen {
    let prompt = short_side(&card.prompt);
    Screen::remark(t!(
        lang,
        "test-accepted",
        prompt = prompt,
        answer = label(answer),
        count = regraded
    ))
}

pub fn allowed(
    lang: Lang,
    test: &Test,
    student: &Player,
    until: Option<Time>,
    retake: bool,
) -> Screen {
    let (name, test) = (name(student), label(&test.name));
    let grant = if retake {
        t!(lang, "test-allowed-retake", name = name, test = test)
    } else {
        t!(lang, "test-allowed-time", name = name, test = test)
    };
    Screen::remark(lines(
        [grant]
            .into_iter()
            .chain(until.map(|until| due(lang, until))),
    ))
}

/// A test's name and date, which is how teachers tell them apart.
pub(super) fn dated(test: &Test, zone: &TimeZone) -> String {
    dotted([
        test.name.clone(),
        test.created.in_zone(zone).strftime("%F %H:%M").to_string(),
    ])
}

pub fn suggestion(test: &Test, zone: &TimeZone) -> Suggestion {
    Suggestion {
        label: dated(test, zone),
        value: format!("#{}", test.id.0),
    }
}
