//! One question and its verdict, as quizzes, tests, live rounds and reviews all show them.

use serde::{Deserialize, Serialize};

use super::text::{self, clip, dotted, label, length, lines, literal, one_line, short_side, side};
use super::wording::t;
use super::{Button, Field, Form, Input, Screen, Tone};
use crate::card::marking::Verdict;
use crate::card::{Card, Given, MAX_ANSWER, Paper};
use crate::model::limits::{BUTTON_LABEL, FIELD_LABEL, FIELD_PLACEHOLDER};
use crate::model::{ControlId, Lang};

/// A longer prompt would fill a phone's screen as a heading.
const HEADING: usize = 60;
/// A phone cuts longer button labels short.
const BUTTON: usize = 30;

/// What a question's buttons and form do. It travels in their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuestionAct {
    OpenForm,
    Text,
    Skip,
    Choose(u8),
    Listen,
}

impl QuestionAct {
    /// `None` for a press that answers nothing.
    pub fn given(self, input: &Input) -> Option<Given<'_>> {
        match self {
            Self::OpenForm | Self::Listen => None,
            Self::Text => Some(Given::Typed(input.text())),
            Self::Skip => Some(Given::Skipped),
            Self::Choose(place) => Some(Given::Chose(place, input.text())),
        }
    }
}

pub struct Question<'a> {
    pub lang: Lang,
    pub card: &'a Card,
    /// Empty when the answer is typed.
    pub choices: Vec<&'a Card>,
}

impl<'a> Question<'a> {
    pub fn on(paper: &'a Paper, question: usize, lang: Lang) -> Self {
        Self {
            lang,
            card: paper.card(question),
            choices: paper
                .choices(question)
                .into_iter()
                .map(|card| &paper.deck.cards()[card])
                .collect(),
        }
    }

    /// The question over its choices, or over "Answer". `others` are the screen's further buttons.
    pub fn screen(
        &self,
        title: String,
        footnote: String,
        control: impl Fn(QuestionAct) -> ControlId,
        others: impl IntoIterator<Item = Button>,
    ) -> Screen {
        let answers: Vec<String> = self
            .choices
            .iter()
            .map(|card| one_line(&card.answer.to_string()))
            .collect();
        let listed = answers.iter().any(|answer| length(answer) > BUTTON);
        let lettered = || ('A'..).zip(&answers);
        let list = lettered()
            .filter(|_| listed)
            .map(|(letter, answer)| format!("**{letter}** {}", literal(answer, 400)));
        let body = lines([prompt(self.card), lines(list), footnote]);

        let choices = (0..).zip(lettered()).map(|(index, (letter, answer))| {
            let label = if listed {
                clip(&format!("{letter}: {answer}"), BUTTON_LABEL)
            } else {
                answer.clone()
            };
            Button::main(label, control(QuestionAct::Choose(index)))
        });
        let answer = answers.is_empty().then(|| {
            Button::answer(
                t!(self.lang, "button-answer"),
                control(QuestionAct::OpenForm),
            )
        });
        Screen::new(Tone::Neutral, title, body)
            .with_buttons(choices)
            .with_buttons(answer.into_iter().chain(others))
    }
}

pub fn prompt(card: &Card) -> String {
    match side(&card.prompt) {
        short if length(&short) <= HEADING => format!("## {short}"),
        long => format!("**{long}**"),
    }
}

pub fn skip_button(lang: Lang, control: impl Into<ControlId>) -> Button {
    Button::plain(t!(lang, "button-skip"), control)
}

/// Repeats the question, since a form covers the screen on a phone.
pub fn form(lang: Lang, card: &Card, control: impl Into<ControlId>) -> Form {
    let prompt = one_line(&card.prompt.to_string());
    let field = Field {
        placeholder: (length(&prompt) > FIELD_LABEL).then(|| clip(&prompt, FIELD_PLACEHOLDER)),
        ..Field::line("answer", clip(&prompt, FIELD_LABEL), MAX_ANSWER)
    };
    Form::new(t!(lang, "form-your-answer"), control, [field])
}

pub fn verdict(lang: Lang, card: &Card, verdict: Verdict) -> String {
    match verdict {
        Verdict::Right => t!(lang, "verdict-right"),
        Verdict::Forgiven => t!(lang, "verdict-forgiven", answer = side(&card.answer)),
        Verdict::Wrong => t!(lang, "verdict-wrong", answer = side(&card.answer)),
    }
}

/// A deck's name, its size and the language to answer in.
pub fn introduction(lang: Lang, name: &str, cards: usize, language: Option<&str>) -> String {
    let language = language.map(|language| t!(lang, "answer-in", language = label(language)));
    let facts = [
        format!("**{}**", label(name)),
        t!(lang, "cards", count = cards),
    ];
    dotted(facts.into_iter().chain(language))
}

pub fn card_row(card: &Card) -> String {
    format!(
        "• {} → **{}**",
        short_side(&card.prompt),
        short_side(&card.answer)
    )
}

pub fn numbered(title: &str, question: usize, of: usize) -> String {
    text::dotted([title.to_owned(), format!("{}/{of}", question + 1)])
}
