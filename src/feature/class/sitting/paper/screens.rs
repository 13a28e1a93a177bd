//! An exam paper's page and form. They are given prompts and what was typed, and never an answer.

use super::layout::fits_label;
use super::{PageAct, PaperPage, boxes};
use crate::card::{Card, MAX_ANSWER, Side};
use crate::feature::class::sitting::screens::answer_in;
use crate::model::Lang;
use crate::render::question::{listen_button, wordless_prompt};
use crate::render::text::{
    countdown, dotted, label, lines, literal, moment, one_line, paragraphs, side, small,
};
use crate::render::wording::t;
use crate::render::{Button, Field, Form, Picture, Screen, Tone};
use crate::store::class::{Progress, Test};

pub struct Page<'a> {
    pub lang: Lang,
    pub test: &'a Test,
    pub attempt: Progress,
    /// From 0.
    pub number: u32,
    pub pages: u32,
    pub questions: Vec<PageQuestion>,
}

pub struct PageQuestion {
    /// From 0, in the student's order.
    pub number: usize,
    pub card: u32,
    pub prompt: Side,
    pub typed: String,
}

impl PageQuestion {
    /// The prompt, or what stands for one that is only a picture or a recording.
    fn asks(&self, lang: Lang) -> Side {
        if !self.prompt.stored().is_empty() {
            return Side::from_stored(self.prompt.stored().to_owned());
        }
        let card = Card::new(self.prompt.clone(), Side::default());
        Side::from_stored(wordless_prompt(lang, &card))
    }

    fn markdown(&self, lang: Lang) -> String {
        format!("**{}.** {}", self.number + 1, side(&self.asks(lang)))
    }
}

impl Page<'_> {
    fn control(&self, page: u32, act: PageAct) -> PaperPage {
        PaperPage {
            test: self.test.id,
            attempt: self.attempt.id,
            page,
            act,
        }
    }

    fn title(&self) -> String {
        t!(
            self.lang,
            "paper-title",
            page = self.number + 1,
            pages = self.pages
        )
    }

    /// The progress, and when the time ends.
    fn status(&self) -> String {
        let Self {
            lang,
            test,
            attempt,
            ..
        } = *self;
        let ends = attempt.open_until.map(|end| {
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
            answered = attempt.answered,
            total = test.length
        );
        let footnote = small(&dotted([
            label(&test.name),
            answer_in(lang, test),
            progress,
        ]));
        lines(ends.into_iter().chain([footnote]))
    }

    pub fn screen(&self, news: String) -> Screen {
        let (lang, here) = (self.lang, self.number);
        let rows = self
            .questions
            .iter()
            .map(|question| match question.typed.as_str() {
                "" => question.markdown(lang),
                typed => format!("{} → **{}**", question.markdown(lang), literal(typed, 100)),
            });
        let body = paragraphs([news, lines(rows), self.status()]);

        let media = self
            .questions
            .first()
            .map(|first| first.prompt.media())
            .unwrap_or_default();
        let listen = media
            .recording
            .map(|_| listen_button(lang, self.control(here, PageAct::Listen)));
        let answer = Button::answer(
            t!(lang, "button-answer"),
            self.control(here, PageAct::OpenForm),
        );
        let turn = |label, page| Button::plain(label, self.control(page, PageAct::Show));
        let back = here
            .checked_sub(1)
            .map(|page| turn(t!(lang, "paper-button-back"), page));
        let next = (here + 1 < self.pages).then(|| turn(t!(lang, "button-next"), here + 1));
        let hand_in = Button::plain(
            t!(lang, "paper-button-hand-in"),
            self.control(here, PageAct::AskToHandIn),
        );
        let screen = Screen {
            picture: media.picture.map(Picture::Stored),
            ..Screen::new(Tone::Neutral, self.title(), body)
        };
        screen
            .with_buttons([listen, Some(answer), back, next].into_iter().flatten())
            .with_buttons([hand_in])
    }

    pub fn form(&self) -> Form {
        let lang = self.lang;
        let fits = |question: &PageQuestion| fits_label(question.number, &question.asks(lang));
        let field = |question: &PageQuestion| {
            let number = question.number + 1;
            let label = if fits(question) {
                format!("{number}. {}", one_line(&question.asks(lang).to_string()))
            } else {
                t!(lang, "paper-box", number = number)
            };
            Field {
                initial: question.typed.clone(),
                required: false,
                ..Field::line(
                    boxes::name(question.card, &question.typed),
                    label,
                    MAX_ANSWER,
                )
            }
        };
        let long = self.questions.iter().filter(|question| !fits(question));
        let text = lines(long.map(|question| question.markdown(lang)));
        let control = self.control(self.number, PageAct::Save);
        Form {
            text: (!text.is_empty()).then_some(text),
            ..Form::new(self.title(), control, self.questions.iter().map(field))
        }
    }

    pub fn asking_to_hand_in(&self) -> Screen {
        let (lang, here) = (self.lang, self.number);
        let blank = self.test.length.saturating_sub(self.attempt.answered);
        let body = paragraphs([t!(lang, "paper-hand-in-ask", blank = blank), self.status()]);
        let hand_in = Button::main(
            t!(lang, "paper-button-hand-in"),
            self.control(here, PageAct::HandIn),
        );
        let back = Button::plain(
            t!(lang, "paper-button-back"),
            self.control(here, PageAct::Show),
        );
        let to_blank = (blank > 0).then(|| {
            Button::plain(
                t!(lang, "paper-button-blank"),
                self.control(here, PageAct::ShowBlank),
            )
        });
        Screen::new(Tone::Waiting, t!(lang, "name-exam"), body)
            .with_buttons([hand_in, back].into_iter().chain(to_blank))
    }
}
