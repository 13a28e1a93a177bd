//! The marks of a form, and the ways to take a miss back.

use super::screens::{control, sign_and_text};
use super::session::Session;
use super::step::{Act, Miss};
use super::syllabus::{Accents, MarkedCard, Syllabus};
use crate::card::Media;
use crate::card::marking::Verdict;
use crate::model::{Lang, limits};
use crate::render::marked::{Outcome, SHORT_ANSWER};
use crate::render::question::OpenMedia;
use crate::render::text::{
    PICTURE_SIGN, SOUND_SIGN, clip, length, lines, one_line, paragraphs, plain_side, small,
};
use crate::render::wording::t;
use crate::render::{Button, Entry, Menu, Screen};

/// How much of an answer its mark shows.
const LONG_ANSWER: usize = 200;

/// Puts the marks above a screen, and their buttons under it.
pub fn with_marks<S: Syllabus>(
    mut screen: Screen,
    syllabus: &S,
    session: Session,
    marked: &[MarkedCard],
    news: &str,
) -> Screen {
    let lang = syllabus.call().lang();
    let body = |room| {
        let rows = marked.iter().map(|marked| row(lang, marked, room));
        paragraphs([lines(rows.chain([small(news)])), screen.body.clone()])
    };
    // The questions must be whole, so the answers give way.
    screen.body = Some(body(LONG_ANSWER))
        .filter(|body| length(body) <= limits::EMBED_DESCRIPTION)
        .unwrap_or_else(|| body(SHORT_ANSWER));
    let media = marked.iter().flat_map(media_buttons);
    let screen = screen.with_buttons(media.take(limits::BUTTONS_A_ROW));

    let slips = Vec::from_iter(marked.iter().filter(|marked| {
        S::TRUSTS_LEARNER && marked.verdict == Verdict::Wrong && !marked.typed.is_empty()
    }));
    let miss = |MarkedCard { item, .. }: &MarkedCard| Miss {
        key: item.key,
        turn: item.turn + 1,
        was_first_try: !session.has_tried(item),
    };
    let of_accents = slips
        .iter()
        .filter(|slip| slip.item.slips_in(Accents::Forgivable, &slip.typed));
    let of_accents = Vec::from_iter(of_accents.map(|slip| miss(slip)));
    let forgive = (!of_accents.is_empty()).then(|| {
        let forgive = control(syllabus, session, Act::ForgiveAccents(of_accents));
        Button::plain(t!(lang, "button-forgive-accents"), forgive)
    });
    let label = t!(lang, "button-i-was-right");
    let overrule = |misses| control(syllabus, session, Act::Overrule(misses));
    if let [slip] = slips[..] {
        let overrule = Button::plain(label, overrule(vec![miss(slip)]));
        return screen.with_buttons(forgive.into_iter().chain([overrule]));
    }
    let entries = slips.into_iter().map(|slip| {
        let prompt = clip(&plain_side(&slip.item.card().prompt), 50);
        let text = one_line(&format!("{prompt} → {}", slip.typed));
        let value = serde_json::json!(miss(slip)).to_string();
        Entry::new(clip(&text, limits::ENTRY_TEXT), value)
    });
    screen.with_buttons(forgive).with_menu(Menu {
        multiple: true,
        ..Menu::new(label, overrule(Vec::new()), entries)
    })
}

fn row(lang: Lang, marked: &MarkedCard, answer_room: usize) -> String {
    Outcome::from(marked.verdict).row(lang, marked.item.card(), &marked.typed, answer_room)
}

fn media_buttons(marked: &MarkedCard) -> impl Iterator<Item = Button> {
    let answer = &marked.item.card().answer;
    let Media { picture, recording } = answer.media();
    let button = |sign, control| Button::plain(sign_and_text(sign, answer), control);
    let picture = picture.map(|id| button(PICTURE_SIGN, OpenMedia::Picture(id)));
    let recording = recording.map(|id| button(SOUND_SIGN, OpenMedia::Recording(id)));
    picture.into_iter().chain(recording)
}
