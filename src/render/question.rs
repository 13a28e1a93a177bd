//! One question and its verdict, as quizzes, tests, live rounds and Learn show them.

use serde::{Deserialize, Serialize};

use super::text::{
    PICTURE_SIGN, SOUND_SIGN, clip, dotted, label, length, lines, literal, media_signs, one_line,
    short_side, side,
};
use super::wording::t;
use super::{Button, Field, Form, Input, Picture, Screen, Tone};
use crate::card::marking::Verdict;
use crate::card::{Card, Given, MAX_ANSWER, Paper, Side, language_code};
use crate::model::limits::{BUTTON_LABEL, FIELD_LABEL, FIELD_PLACEHOLDER};
use crate::model::{ControlId, Lang, MediaId, control};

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
    /// One plain form of each answer on offer. Empty when the answer is typed.
    pub choices: Vec<String>,
    /// The answer is spoken, and the prompt is only a hint.
    pub dictation: bool,
}

impl<'a> Question<'a> {
    pub fn on(paper: &'a Paper, question: usize, lang: Lang) -> Self {
        let answer = |position| one_line(&paper.deck.key.main_answer(position));
        Self {
            lang,
            card: paper.card(question),
            choices: paper.choices(question).into_iter().map(answer).collect(),
            dictation: paper.questions.listen,
        }
    }

    /// The prompt's picture. Dictation may show the answer's, which it gives away anyhow.
    pub fn picture(&self) -> Option<Picture> {
        let of_answer = self.card.answer.media().picture.filter(|_| self.dictation);
        let of_prompt = self.card.prompt.media().picture;
        of_prompt.or(of_answer).map(Picture::Stored)
    }

    /// `None` where there is nothing to hear.
    pub fn listen_button(&self, control: impl Into<ControlId>) -> Option<Button> {
        let has_sound = self.dictation || self.card.prompt.media().recording.is_some();
        has_sound.then(|| listen_button(self.lang, control))
    }

    fn heading(&self) -> String {
        let Self { lang, card, .. } = *self;
        let has_text = !card.prompt.stored().is_empty();
        if self.dictation {
            let hint = has_text.then(|| t!(lang, "dictation-hint", hint = side(&card.prompt)));
            let task = format!("### {}", t!(lang, "dictation-task"));
            lines([task, hint.unwrap_or_default()])
        } else if has_text {
            prompt(card)
        } else {
            format!("### {}", wordless_prompt(lang, card))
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
        let answers = &self.choices;
        let listed = answers.iter().any(|answer| length(answer) > BUTTON);
        let lettered = || ('A'..).zip(answers);
        let list = lettered()
            .filter(|_| listed)
            .map(|(letter, answer)| format!("**{letter}** {}", literal(answer, 400)));
        let body = lines([self.heading(), lines(list), footnote]);

        let choices = (0..).zip(lettered()).map(|(index, (letter, answer))| {
            let label = if listed {
                clip(&format!("{letter}: {answer}"), BUTTON_LABEL)
            } else {
                answer.clone()
            };
            Button::main(label, control(QuestionAct::Choose(index)))
        });
        let open_form = control(QuestionAct::OpenForm);
        let answer = answers
            .is_empty()
            .then(|| Button::answer(t!(self.lang, "button-answer"), open_form));
        let listen = self.listen_button(control(QuestionAct::Listen));
        let screen = Screen {
            picture: self.picture(),
            ..Screen::new(Tone::Neutral, title, body)
        };
        screen
            .with_buttons(choices)
            .with_buttons(listen.into_iter().chain(answer).chain(others))
    }
}

pub fn prompt(card: &Card) -> String {
    heading(&card.prompt)
}

/// A side of a card, as large as its length allows.
pub fn heading(text: &Side) -> String {
    match side(text) {
        blank if blank.is_empty() => blank,
        short if length(&short) <= HEADING => format!("## {short}"),
        long => format!("**{long}**"),
    }
}

/// What a card asks when its prompt has no text.
pub fn wordless_prompt(lang: Lang, card: &Card) -> String {
    match card.prompt.media().picture {
        Some(_) => t!(lang, "question-picture"),
        None => t!(lang, "question-sound"),
    }
}

pub fn listen_button(lang: Lang, control: impl Into<ControlId>) -> Button {
    Button::plain(t!(lang, "button-listen"), control)
}

pub fn skip_button(lang: Lang, control: impl Into<ControlId>) -> Button {
    Button::plain(t!(lang, "button-skip"), control)
}

/// Repeats the question, since a form covers the screen on a phone.
pub fn form(lang: Lang, card: &Card, control: impl Into<ControlId>) -> Form {
    let prompt = match card.prompt.stored() {
        "" => wordless_prompt(lang, card),
        _ => one_line(&card.prompt.to_string()),
    };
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

control! {
    name: "media";
    /// Shows or plays a stored file to whoever presses it, so offer it only once the file is no secret.
    #[derive(Clone, Copy, Debug)]
    pub enum OpenMedia {
        Picture(MediaId),
        Recording(MediaId),
    }
}

/// Offers the picture and the recording of an answer that has just been marked.
///
/// The buttons are named for that answer, since the screen may hold the next question already.
pub fn with_answer_media(screen: Screen, card: &Card) -> Screen {
    let answer = one_line(&card.answer.to_string());
    let media = card.answer.media();
    let button = |sign, control| Button::plain(clip(&format!("{sign} {answer}"), BUTTON), control);
    let picture = |id| button(PICTURE_SIGN, OpenMedia::Picture(id));
    let recording = |id| button(SOUND_SIGN, OpenMedia::Recording(id));
    let buttons = [media.picture.map(picture), media.recording.map(recording)];
    screen.with_buttons(buttons.into_iter().flatten())
}

/// A deck's name, its size and the language to answer in.
pub fn introduction(lang: Lang, name: &str, cards: usize, language: Option<&str>) -> String {
    let name = format!("**{}**", label(name));
    let size = t!(lang, "cards", count = cards);
    dotted([name, size, answer_in(lang, language)])
}

/// A deck's language as its reader calls it, in Markdown. An unknown one stays as it is spelled.
pub fn language_name(lang: Lang, name: &str) -> String {
    language_code(name).map_or_else(
        || label(name),
        |code| t!(lang, "language-name", code = code),
    )
}

pub fn card_row(card: &Card) -> String {
    card_row_with(card, short_side)
}

/// `show` writes a side's text. Signs after it say what media the side has.
pub fn card_row_with(card: &Card, show: fn(&Side) -> String) -> String {
    let shown = |side: &Side, bold: &str| match (side.stored(), media_signs(side)) {
        ("", signs) => signs,
        (_, signs) => format!("{bold}{}{bold} {signs}", show(side))
            .trim_end()
            .to_owned(),
    };
    let answer = shown(&card.answer, "**");
    if card.prompt.is_blank() {
        format!("• {answer}")
    } else {
        format!("• {} → {answer}", shown(&card.prompt, ""))
    }
}

pub fn numbered(title: &str, question: usize, of: usize) -> String {
    dotted([title.to_owned(), format!("{}/{of}", question + 1)])
}

/// Empty where the language is not known.
pub fn answer_in(lang: Lang, language: Option<&str>) -> String {
    let say = |language| t!(lang, "answer-in", language = language_name(lang, language));
    language.map(say).unwrap_or_default()
}
