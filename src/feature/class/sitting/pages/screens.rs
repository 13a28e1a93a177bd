//! An exam's page and its form, made from prompts and typed text, and never from a card's answer.

use super::{ExamPage, PageAct};
use crate::model::{Lang, Time};
use crate::render::numbered::{self, NumberedQuestion};
use crate::render::question::{answer_in, listen_button};
use crate::render::text::{countdown, dotted, label, lines, moment, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Button, Form, Pages, Picture, Screen, Tone};
use crate::school::{Attempt, Test};

pub struct PageView<'a> {
    pub lang: Lang,
    pub test: &'a Test,
    pub attempt: Attempt,
    pub ends: Option<Time>,
    pub pages: Pages,
    pub questions: Vec<NumberedQuestion>,
}

impl PageView<'_> {
    fn control(&self, page: usize, act: PageAct) -> ExamPage {
        ExamPage {
            test: self.test.id,
            attempt: self.attempt.id,
            page: page as u32,
            act,
        }
    }

    fn button(&self, label: String, act: PageAct) -> Button {
        Button::plain(label, self.control(self.pages.current, act))
    }

    fn title(&self) -> String {
        t!(
            self.lang,
            "paper-title",
            page = self.pages.current + 1,
            pages = self.pages.count
        )
    }

    /// The progress, and when the time ends.
    fn status(&self) -> String {
        let Self { lang, test, .. } = *self;
        let ends = self.ends.map(|end| {
            t!(
                lang,
                "paper-ends",
                moment = moment(end),
                when = countdown(end)
            )
        });
        let progress = t!(
            lang,
            "paper-progress",
            answered = self.attempt.answered,
            total = test.length
        );
        let footnote = small(&dotted([
            label(&test.name),
            answer_in(lang, test.deck.language.as_deref()),
            progress,
        ]));
        lines(ends.into_iter().chain([footnote]))
    }

    pub fn screen(&self, news: String) -> Screen {
        let lang = self.lang;
        let here = self.pages.current;
        let rows = self.questions.iter().map(|question| question.row(lang));
        let body = paragraphs([news, lines(rows), self.status()]);

        let first = self.questions.first();
        let media = first.map(|first| first.prompt.media()).unwrap_or_default();
        let listen = media
            .recording
            .map(|_| listen_button(lang, self.control(here, PageAct::Listen)));
        let answer = Button::answer(
            t!(lang, "button-answer"),
            self.control(here, PageAct::OpenForm),
        );
        let turn = |label, page| Button::plain(label, self.control(page, PageAct::Show));
        let back = self
            .pages
            .previous()
            .map(|page| turn(t!(lang, "paper-button-back"), page));
        let next = self
            .pages
            .next()
            .map(|page| turn(t!(lang, "button-next"), page));
        let hand_in = self.button(t!(lang, "paper-button-hand-in"), PageAct::AskToHandIn);
        let screen = Screen {
            picture: media.picture.map(Picture::Stored),
            ..Screen::new(Tone::Neutral, self.title(), body)
        };
        screen
            .with_buttons([listen, Some(answer), back, next].into_iter().flatten())
            .with_buttons([hand_in])
    }

    pub fn form(&self) -> Form {
        let save = self.control(self.pages.current, PageAct::Save);
        numbered::form(self.lang, self.title(), save, &self.questions)
    }

    pub fn asking_to_hand_in(&self) -> Screen {
        let lang = self.lang;
        let here = self.pages.current;
        let blank = self.test.length.saturating_sub(self.attempt.answered);
        let body = paragraphs([t!(lang, "paper-hand-in-ask", blank = blank), self.status()]);
        let hand_in = Button::main(
            t!(lang, "paper-button-hand-in"),
            self.control(here, PageAct::HandIn),
        );
        let back = self.button(t!(lang, "paper-button-back"), PageAct::Show);
        let to_blank =
            (blank > 0).then(|| self.button(t!(lang, "paper-button-blank"), PageAct::ShowBlank));
        Screen::new(Tone::Waiting, t!(lang, "name-exam"), body)
            .with_buttons([hand_in, back].into_iter().chain(to_blank))
    }
}
