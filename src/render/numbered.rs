//! Numbered questions, as a screen lists them and as the boxes of one form. They hold no answer.

use super::layout::fits_label;
use super::question::wordless_prompt;
use super::text::{lines, literal, one_line, side};
use super::wording::t;
use super::{Field, Form};
use crate::card::{Card, MAX_ANSWER, Side};
use crate::model::{ControlId, Lang};

pub struct NumberedQuestion {
    /// From 0.
    pub number: usize,
    pub prompt: Side,
    /// What the question's box is called when the form comes back.
    pub name: String,
    pub typed: String,
}

impl NumberedQuestion {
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

    /// With what has been typed so far.
    pub fn row(&self, lang: Lang) -> String {
        match self.typed.as_str() {
            "" => self.markdown(lang),
            typed => format!("{} → **{}**", self.markdown(lang), literal(typed, 100)),
        }
    }
}

/// A prompt that is too long for its label stands above the boxes.
pub fn form(
    lang: Lang,
    title: String,
    control: impl Into<ControlId>,
    questions: &[NumberedQuestion],
) -> Form {
    let fits = |question: &NumberedQuestion| fits_label(question.number, &question.asks(lang));
    let field = |question: &NumberedQuestion| {
        let number = question.number + 1;
        let label = if fits(question) {
            format!("{number}. {}", one_line(&question.asks(lang).to_string()))
        } else {
            t!(lang, "paper-box", number = number)
        };
        Field {
            initial: question.typed.clone(),
            required: false,
            ..Field::line(&question.name, label, MAX_ANSWER)
        }
    };
    let long = questions.iter().filter(|question| !fits(question));
    let text = lines(long.map(|question| question.markdown(lang)));
    Form {
        text: (!text.is_empty()).then_some(text),
        ..Form::new(title, control, questions.iter().map(field))
    }
}
