//! A session's screens.

use super::step::{Act, Item, Step, Style, Syllabus};
use crate::card::marking::Verdict;
use crate::card::{Media, Side};
use crate::model::{Lang, limits};
use crate::render::numbered::{self, NumberedQuestion};
use crate::render::question::{
    OpenMedia, answer_in, card_row_with, heading, listen_button, wordless_prompt,
};
use crate::render::text::{
    PICTURE_SIGN, SOUND_SIGN, clip, dotted, label, length, lines, literal, one_line, paragraphs,
    plain_side, short_side, side, small,
};
use crate::render::wording::t;
use crate::render::{Button, Entry, Form, Menu, Pages, Picture, Screen, Tone};
use crate::store::memory::CourseDeck;

/// A phone cuts longer button labels short.
const BUTTON: usize = 20;
/// How much of an answer its mark shows.
const LONG_ANSWER: usize = 200;
const SHORT_ANSWER: usize = 70;

pub struct Marked {
    pub item: Item,
    /// Empty if the box was left blank.
    pub typed: String,
    pub verdict: Verdict,
}

impl Marked {
    pub fn of(item: &Item, typed: &str) -> Self {
        let verdict = item.deck.key.mark(item.position, typed, item.marking);
        Self {
            item: item.clone(),
            typed: typed.trim().to_owned(),
            verdict,
        }
    }

    fn row(&self, lang: Lang, answer_room: usize) -> String {
        let card = self.item.card();
        let (answer, typed) = (
            literal(&plain_side(&card.answer), answer_room),
            literal(&self.typed, 70),
        );
        let (sign, answer) = match self.verdict {
            Verdict::Right => ("✅", answer),
            Verdict::Forgiven => ("✅", format!("**{answer}**")),
            Verdict::Wrong if self.typed.is_empty() => ("❌", format!("**{answer}**")),
            Verdict::Wrong => (
                "❌",
                t!(lang, "learn-wrong", answer = answer, typed = typed),
            ),
        };
        match card.prompt.is_blank() {
            true => format!("{sign} {answer}"),
            false => format!("{sign} {} → {answer}", short_side(&card.prompt)),
        }
    }
}

/// Cards from before 1.2 did not note their deck.
pub fn course_name(lang: Lang, deck: &CourseDeck) -> String {
    match deck.name.as_str() {
        "" => t!(lang, "learn-earlier-words"),
        name => name.to_owned(),
    }
}

pub fn progress(lang: Lang, (known, total): (u32, u32)) -> String {
    t!(lang, "learn-known", known = known, total = total)
}

/// Every screen ends with the deck and the language to answer in.
pub fn frame(syllabus: &impl Syllabus, tone: Tone, body: String, note: String) -> Screen {
    let (name, language) = syllabus.subject();
    let footnote = dotted([
        label(&name),
        answer_in(syllabus.call().lang(), language),
        note,
    ]);
    Screen::new(tone, syllabus.title(), paragraphs([body, small(&footnote)]))
}

/// The new cards from `start` on, with their answers. One with a picture has a screen to itself.
pub fn new_cards(syllabus: &impl Syllabus, step: &Step, new: &[Item], start: usize) -> Screen {
    let (call, lang, rest) = (syllabus.call(), syllabus.call().lang(), &new[start..]);
    let picture = |item: &Item| {
        item.card()
            .prompt
            .media()
            .picture
            .or(item.card().answer.media().picture)
    };
    let plain = rest
        .iter()
        .take_while(|item| picture(item).is_none())
        .count()
        .max(1);
    let rows = Vec::from_iter(rest.iter().map(|item| card_row_with(item.card(), side)));
    let count = Pages::fitting(&rows, plain, 0).items.end;
    let body = lines(
        [t!(lang, "learn-new", count = new.len())]
            .into_iter()
            .chain(rows.into_iter().take(count)),
    );
    let hear = |(place, item): (usize, &Item)| {
        let label = sign_and_text(SOUND_SIGN, &item.card().answer);
        item.answer_sound(call).map(|_| {
            Button::plain(
                label,
                syllabus.control(step.then(Act::HearNew(place as u8))),
            )
        })
    };
    let next = syllabus.control(step.then(Act::Met((start + count) as u8)));
    let screen = Screen {
        picture: rest.first().and_then(picture).map(Picture::Stored),
        ..frame(syllabus, Tone::Neutral, body, String::new())
    };
    screen
        .with_buttons([Button::main(t!(lang, "button-next"), next)])
        .with_buttons(
            new.iter()
                .enumerate()
                .skip(start)
                .take(count)
                .filter_map(hear),
        )
}

fn sign_and_text(sign: &str, text: &Side) -> String {
    clip(&one_line(&format!("{sign} {text}")), BUTTON)
}

/// The questions of one form.
pub struct Asked<'a, S> {
    syllabus: &'a S,
    step: &'a Step,
    items: &'a [Item],
}

impl<'a, S: Syllabus> Asked<'a, S> {
    pub fn new(syllabus: &'a S, step: &'a Step, items: &'a [Item]) -> Self {
        Self {
            syllabus,
            step,
            items,
        }
    }

    fn questions(&self) -> Vec<NumberedQuestion> {
        let question = |(number, item): (usize, &Item)| NumberedQuestion {
            number,
            prompt: item.card().prompt.clone(),
            name: item.box_name(),
            typed: String::new(),
        };
        self.items.iter().enumerate().map(question).collect()
    }

    /// Says so where the answer has several forms, which are all wanted.
    fn forms_wanted(&self, item: &Item) -> Option<String> {
        let count = item.deck.key.forms_wanted(item.position);
        (count > 1).then(|| t!(self.syllabus.call().lang(), "learn-forms", count = count))
    }

    pub fn screen(&self, known: (u32, u32)) -> Screen {
        let Self {
            syllabus,
            step,
            items,
        } = *self;
        let (call, lang) = (syllabus.call(), syllabus.call().lang());
        let row = |(question, item): (NumberedQuestion, &Item)| {
            dotted(
                [question.row(lang)]
                    .into_iter()
                    .chain(self.forms_wanted(item)),
            )
        };
        let task =
            (step.style == Style::Dictation).then(|| format!("### {}", t!(lang, "dictation-task")));
        let body = lines(
            task.into_iter()
                .chain(self.questions().into_iter().zip(items).map(row)),
        );
        let listen = |(number, item): (u32, &Item)| {
            call.services
                .media
                .prepare_sound(item.question_sound(call, step.style)?);
            let mut button = listen_button(
                lang,
                syllabus.control(step.then(Act::HearQuestion(item.key))),
            );
            if items.len() > 1 {
                button.label = format!("{SOUND_SIGN} {number}");
            }
            Some(button)
        };
        let open = step.then(Act::OpenForm(items.iter().map(|item| item.key).collect()));
        let screen = Screen {
            picture: items
                .iter()
                .find_map(|item| item.card().prompt.media().picture)
                .map(Picture::Stored),
            ..frame(syllabus, Tone::Neutral, body, progress(lang, known))
        };
        screen
            .with_buttons((1..).zip(items).filter_map(listen))
            .with_buttons([Button::answer(
                t!(lang, "button-answer"),
                syllabus.control(open),
            )])
    }

    pub fn form(&self) -> Form {
        let (lang, (name, language)) = (self.syllabus.call().lang(), self.syllabus.subject());
        let send = self.syllabus.control(self.step.then(Act::Send));
        let title = clip(&one_line(&name), limits::FORM_TITLE);
        let mut form = numbered::form(lang, title, send, &self.questions());
        let language = answer_in(lang, language).replace('\\', "");
        for (field, item) in form.fields.iter_mut().zip(self.items) {
            let hint = dotted(
                [language.clone()]
                    .into_iter()
                    .chain(self.forms_wanted(item)),
            );
            field.placeholder = (!hint.is_empty()).then(|| clip(&hint, limits::FIELD_PLACEHOLDER));
        }
        form
    }
}

/// For when all that could come next has its answer among the marks.
pub fn pause(syllabus: &impl Syllabus, step: &Step, known: (u32, u32)) -> Screen {
    let lang = syllabus.call().lang();
    let next = Button::main(
        t!(lang, "button-next"),
        syllabus.control(step.then(Act::Go)),
    );
    frame(
        syllabus,
        Tone::Neutral,
        String::new(),
        progress(lang, known),
    )
    .with_buttons([next])
}

/// Puts the marks above a screen, and under it the way to their media and to "I was right".
pub fn with_marks(
    mut screen: Screen,
    syllabus: &impl Syllabus,
    step: &Step,
    marked: &[Marked],
    news: String,
) -> Screen {
    let lang = syllabus.call().lang();
    let marks = |room| {
        lines(
            marked
                .iter()
                .map(|marked| marked.row(lang, room))
                .chain([news.clone()]),
        )
    };
    let body = |room| paragraphs([marks(room), screen.body.clone()]);
    // The questions must be whole, so it is the answers that give way.
    screen.body = Some(body(LONG_ANSWER))
        .filter(|body| length(body) <= limits::EMBED_DESCRIPTION)
        .unwrap_or_else(|| body(SHORT_ANSWER));
    let media = marked.iter().flat_map(|marked| {
        let answer = &marked.item.card().answer;
        let Media { picture, recording } = answer.media();
        let button = |sign, control| Button::plain(sign_and_text(sign, answer), control);
        let picture = picture.map(|id| button(PICTURE_SIGN, OpenMedia::Picture(id)));
        picture
            .into_iter()
            .chain(recording.map(|id| button(SOUND_SIGN, OpenMedia::Recording(id))))
    });
    let screen = screen.with_buttons(media.take(limits::BUTTONS_A_ROW));
    let is_slip = |marked: &&Marked| {
        syllabus.trusts() && marked.verdict == Verdict::Wrong && !marked.typed.is_empty()
    };
    let overrule = |card| syllabus.control(step.then(Act::Overrule(card)));
    let entry = |Marked { item, typed, .. }: &Marked| {
        let text = format!("{} → {typed}", clip(&plain_side(&item.card().prompt), 50));
        Entry::new(
            clip(&one_line(&text), limits::ENTRY_TEXT),
            format!("{}-{}", item.key, item.turn + 1),
        )
    };
    let label = t!(lang, "button-i-was-right");
    match Vec::from_iter(marked.iter().filter(is_slip))[..] {
        [Marked { item, .. }] => screen.with_buttons([Button::plain(
            label,
            overrule(Some((item.key, item.turn + 1))),
        )]),
        ref slips => screen.with_menu(Menu {
            multiple: true,
            ..Menu::new(label, overrule(None), slips.iter().copied().map(entry))
        }),
    }
}

pub fn front(syllabus: &impl Syllabus, step: &Step, item: &Item, known: (u32, u32)) -> Screen {
    let (call, lang, card) = (syllabus.call(), syllabus.call().lang(), item.card());
    let asked = match card.prompt.stored() {
        "" => format!("### {}", wordless_prompt(lang, card)),
        _ => heading(&card.prompt),
    };
    let heard = item.question_sound(call, step.style);
    for sound in heard.iter().cloned().chain(item.answer_sound(call)) {
        call.services.media.prepare_sound(sound);
    }
    let flip = Button::main(
        t!(lang, "button-flip"),
        syllabus.control(step.then(Act::Flip(item.key))),
    );
    let listen = heard.map(|_| {
        listen_button(
            lang,
            syllabus.control(step.then(Act::HearQuestion(item.key))),
        )
    });
    let screen = Screen {
        picture: card.prompt.media().picture.map(Picture::Stored),
        ..frame(syllabus, Tone::Neutral, asked, progress(lang, known))
    };
    screen.with_buttons([flip].into_iter().chain(listen))
}

pub fn back(syllabus: &impl Syllabus, step: &Step, item: &Item) -> Screen {
    let (call, lang, card) = (syllabus.call(), syllabus.call().lang(), item.card());
    let asked = (!card.prompt.stored().is_empty()).then(|| side(&card.prompt));
    let body = lines(asked.into_iter().chain([heading(&card.answer)]));
    let control = |act| syllabus.control(step.then(act));
    let judge = |knew| control(Act::Judge(item.key, item.turn, knew));
    let heard = item.answer_sound(call).map(|_| Act::HearAnswer(item.key));
    let heard = heard.or(card
        .prompt
        .media()
        .recording
        .map(|_| Act::HearQuestion(item.key)));
    let buttons = [
        Button::main(t!(lang, "button-knew-it"), judge(true)),
        Button::plain(t!(lang, "button-study-again"), judge(false)),
    ];
    let screen = Screen {
        picture: card
            .answer
            .media()
            .picture
            .or(card.prompt.media().picture)
            .map(Picture::Stored),
        ..frame(syllabus, Tone::Neutral, body, String::new())
    };
    screen.with_buttons(
        buttons
            .into_iter()
            .chain(heard.map(|act| listen_button(lang, control(act)))),
    )
}
