//! A session's screens.

use super::session::{Session, Style};
use super::step::{Act, Step};
use super::syllabus::{SessionCard, Syllabus};
use crate::card::Side;
use crate::model::{ControlId, Lang, MediaId, limits};
use crate::render::numbered::{self, NumberedQuestion};
use crate::render::question::{
    QuestionAct, answer_in, card_row_with, heading, listen_button, wordless_prompt,
};
use crate::render::text::{
    SOUND_SIGN, clip, dotted, label, lines, one_line, paragraphs, side, small,
};
use crate::render::wording::t;
use crate::render::{Button, Form, Pages, Picture, Screen, Tone};
use crate::store::memory::MOST_COUNTED;

/// A phone cuts longer button labels short.
const BUTTON: usize = 20;

pub fn progress(lang: Lang, (known, total): (u32, u32)) -> String {
    t!(lang, "learn-known", known = known, total = total)
}

pub fn due_count(lang: Lang, due: u32) -> String {
    match due {
        0 => String::new(),
        MOST_COUNTED.. => t!(lang, "review-due", count = format!("{due}+")),
        due => t!(lang, "review-due", count = due),
    }
}

pub fn control(syllabus: &impl Syllabus, session: Session, act: Act) -> ControlId {
    syllabus.control(Step { session, act })
}

pub fn sign_and_text(sign: &str, text: &Side) -> String {
    clip(&one_line(&format!("{sign} {text}")), BUTTON)
}

/// Every screen ends with the deck and the language to answer in.
fn frame(syllabus: &impl Syllabus, body: String, note: String) -> Screen {
    let (name, language) = syllabus.subject();
    let language = answer_in(syllabus.call().lang(), language);
    let footnote = small(&dotted([label(&name), language, note]));
    let body = paragraphs([body, footnote]);
    Screen::new(Tone::Neutral, syllabus.title(), body)
}

/// How the session went, above `outlook`.
pub fn ending(syllabus: &impl Syllabus, session: Session, outlook: String) -> Screen {
    let lang = syllabus.call().lang();
    let Session { tried, right, .. } = session;
    let score = (tried > 0).then(|| t!(lang, "learn-first-try", right = right, count = tried));
    let body = lines(score.into_iter().chain([outlook]));
    Screen {
        tone: Tone::Good,
        ..frame(syllabus, body, String::new())
    }
}

/// A session that is under way.
pub struct View<'a, S> {
    pub syllabus: &'a S,
    pub session: Session,
    pub left: usize,
    pub known: (u32, u32),
}

impl<S: Syllabus> View<'_, S> {
    fn lang(&self) -> Lang {
        self.syllabus.call().lang()
    }

    fn control(&self, act: Act) -> ControlId {
        control(self.syllabus, self.session, act)
    }

    fn screen(&self, body: String, picture: Option<MediaId>) -> Screen {
        let screen = frame(self.syllabus, body, progress(self.lang(), self.known));
        let left = t!(self.lang(), "learn-left", count = self.left);
        Screen {
            title: dotted([screen.title, left]),
            picture: picture.map(Picture::Stored),
            ..screen
        }
    }

    /// `main`, and beside it the other way to learn.
    fn with_switch(&self, main: Button) -> impl Iterator<Item = Button> {
        let (style, label) = match self.session.style {
            Style::Flipping => (Style::Typing, t!(self.lang(), "button-answer-by-typing")),
            _ => (Style::Flipping, t!(self.lang(), "button-cards")),
        };
        let mut session = self.session;
        session.style = style;
        let switch = Button::plain(label, self.syllabus.control(session.into()));
        [main]
            .into_iter()
            .chain(S::TRUSTS_LEARNER.then_some(switch))
    }

    /// `None` where a question has nothing to hear.
    fn listen_button(&self, item: &SessionCard) -> Option<Button> {
        let call = self.syllabus.call();
        let sound = item.question_sound(call, self.session.style)?;
        call.services.media.prepare_sound(sound);
        let listen = Act::Question(QuestionAct::Listen, vec![item.key]);
        Some(listen_button(self.lang(), self.control(listen)))
    }

    /// The new cards from `start` on, with their answers. One with a picture has a screen to itself.
    pub fn new_cards(&self, new: &[SessionCard], start: usize) -> Screen {
        let rest = &new[start..];
        let picture = |item: &SessionCard| {
            let card = item.card();
            card.prompt.media().picture.or(card.answer.media().picture)
        };
        let plain = rest.iter().take_while(|item| picture(item).is_none());
        let rows = Vec::from_iter(rest.iter().map(|item| card_row_with(item.card(), side)));
        let count = Pages::fitting(&rows, plain.count().max(1), 0).items.end;
        let heading = t!(self.lang(), "learn-new", count = new.len());
        let body = lines([heading].into_iter().chain(rows.into_iter().take(count)));
        let hear = |(place, item): (u8, &SessionCard)| {
            item.answer_sound(self.syllabus.call())?;
            let label = sign_and_text(SOUND_SIGN, &item.card().answer);
            Some(Button::plain(label, self.control(Act::HearNew(place))))
        };
        let next = self.control(Act::Met((start + count) as u8));
        self.screen(body, rest.first().and_then(picture))
            .with_buttons(self.with_switch(Button::main(t!(self.lang(), "button-next"), next)))
            .with_buttons((0..).zip(new).skip(start).take(count).filter_map(hear))
    }

    pub fn questions(&self, items: &[SessionCard]) -> Screen {
        let lang = self.lang();
        let task = (self.session.style == Style::Dictation)
            .then(|| format!("### {}", t!(lang, "dictation-task")));
        let rows = numbered(items)
            .zip(items)
            .map(|(question, item)| dotted([question.row(lang), forms_wanted(lang, item)]));
        let listen = |(number, item): (u32, &SessionCard)| {
            let mut button = self.listen_button(item)?;
            if items.len() > 1 {
                button.label = format!("{SOUND_SIGN} {number}");
            }
            Some(button)
        };
        let open = self.control(Act::Question(QuestionAct::OpenForm, keys(items)));
        let picture = |item: &SessionCard| item.card().prompt.media().picture;
        let body = lines(task.into_iter().chain(rows));
        self.screen(body, items.iter().find_map(picture))
            .with_buttons((1..).zip(items).filter_map(listen))
            .with_buttons(self.with_switch(Button::answer(t!(lang, "button-answer"), open)))
    }

    /// For when what comes next cannot share a screen with the marks.
    pub fn pause(&self) -> Screen {
        let next = Button::main(t!(self.lang(), "button-next"), self.control(Act::Next));
        self.screen(String::new(), None).with_buttons([next])
    }

    pub fn front(&self, item: &SessionCard) -> Screen {
        let call = self.syllabus.call();
        let card = item.card();
        let asked = match card.prompt.stored() {
            "" => format!("### {}", wordless_prompt(self.lang(), card)),
            _ => heading(&card.prompt),
        };
        let listen = self.listen_button(item);
        if let Some(sound) = item.answer_sound(call) {
            call.services.media.prepare_sound(sound);
        }
        let flip = self.control(Act::Flip(item.key));
        let flip = Button::main(t!(self.lang(), "button-flip"), flip);
        self.screen(asked, card.prompt.media().picture)
            .with_buttons(self.with_switch(flip).chain(listen))
    }

    pub fn back(&self, item: &SessionCard) -> Screen {
        let lang = self.lang();
        let card = item.card();
        let SessionCard { key, turn, .. } = *item;
        let judge = |knew| self.control(Act::Judge { key, turn, knew });
        let listen = match item.answer_sound(self.syllabus.call()) {
            Some(_) => Some(listen_button(lang, self.control(Act::HearAnswer(key)))),
            None => self.listen_button(item),
        };
        let buttons = [
            Button::main(t!(lang, "button-knew-it"), judge(true)),
            Button::plain(t!(lang, "button-study-again"), judge(false)),
        ];
        let picture = card.answer.media().picture.or(card.prompt.media().picture);
        self.screen(lines([side(&card.prompt), heading(&card.answer)]), picture)
            .with_buttons(buttons.into_iter().chain(listen))
    }
}

pub fn form(syllabus: &impl Syllabus, session: Session, items: &[SessionCard]) -> Form {
    let lang = syllabus.call().lang();
    let (name, language) = syllabus.subject();
    let act = Act::Question(QuestionAct::Text, keys(items));
    let send = control(syllabus, session, act);
    let title = clip(&one_line(&name), limits::FORM_TITLE);
    let mut form = numbered::form(lang, title, send, &Vec::from_iter(numbered(items)));
    let language = answer_in(lang, language).replace('\\', "");
    for (field, item) in form.fields.iter_mut().zip(items) {
        let hint = dotted([language.clone(), forms_wanted(lang, item)]);
        field.placeholder = (!hint.is_empty()).then(|| clip(&hint, limits::FIELD_PLACEHOLDER));
    }
    form
}

fn keys(items: &[SessionCard]) -> Vec<i64> {
    items.iter().map(|item| item.key).collect()
}

fn numbered(items: &[SessionCard]) -> impl Iterator<Item = NumberedQuestion> {
    (0..).zip(items).map(|(number, item)| NumberedQuestion {
        number,
        prompt: item.card().prompt.clone(),
        name: item.box_name(),
        typed: String::new(),
    })
}

/// Empty unless the answer has several forms, which are all wanted.
fn forms_wanted(lang: Lang, item: &SessionCard) -> String {
    match item.deck.key.forms_wanted(item.position) {
        count @ 2.. => t!(lang, "learn-forms", count = count),
        _ => String::new(),
    }
}
