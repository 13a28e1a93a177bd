//! Class tests: what is posted, what a student sees, and what a teacher is told.

use super::sit::{StartTest, TestQuestion};
use crate::card::marking::Verdict;
use crate::card::{Answer, Card, Paper, count_right};
use crate::model::{AttemptId, ControlId, Lang, Player, Time};
use crate::render::question::{self, Question, QuestionAct, introduction, numbered, skip_button};
use crate::render::text::{
    countdown, dotted, fitted, how_many_fit, label, lines, literal, moment, name, paragraphs,
    short_side, small,
};
use crate::render::wording::t;
use crate::render::{Button, File, Form, Screen, Tone};
use crate::store::class::{Sitting, Test};

const ANSWERS_ROOM: usize = 2800;

fn kind(lang: Lang, test: &Test) -> String {
    match test {
        Test { live: true, .. } => t!(lang, "name-live"),
        Test { sealed: true, .. } => t!(lang, "name-exam"),
        _ => t!(lang, "name-test"),
    }
}

fn start_button(lang: Lang, test: &Test) -> Button {
    Button::main(t!(lang, "button-start"), StartTest(test.id))
}

pub fn due(lang: Lang, due: Time) -> String {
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
pub struct AttemptView<'a> {
    pub lang: Lang,
    pub sitting: &'a Sitting,
    pub attempt: AttemptId,
    pub paper: &'a Paper,
    /// No mark and no answer may be shown.
    pub withheld: bool,
}

impl AttemptView<'_> {
    fn control(&self, card: u32, act: QuestionAct) -> ControlId {
        ControlId::from(TestQuestion {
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
        if self.withheld {
            return t!(self.lang, "test-answer-saved");
        }
        question::verdict(self.lang, self.card(card), verdict)
    }

    pub fn question(&self, card: u32, news: String) -> Screen {
        let (lang, test) = (self.lang, &self.sitting.test);
        let title = numbered(
            &kind(lang, test),
            self.sitting.answers.len(),
            self.paper.length(),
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
        if self.withheld {
            let handed_in = t!(
                lang,
                "test-handed-in",
                answered = answers.len(),
                total = test.length
            );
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
            File::of_lines(
                &test.name,
                answers
                    .iter()
                    .map(|answer| self.marked_in_plain_text(answer)),
            )
        });
        let unanswered = self.paper.length().saturating_sub(answers.len());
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
