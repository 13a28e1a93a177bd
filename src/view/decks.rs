//! The `/deck` screens.

use super::question::{card_row, introduction};
use crate::card::Deck;
use crate::import::{self, Reading};
use crate::model::personal::{MAX_NAME, SavedDeck};
use crate::model::{DeckAct, DeckId, DraftId, ErrandAct, Lang, NewDeck};
use crate::render::text::{
    dotted, file_name, fitted, how_many_fit, label, lines, literal, one_line, paragraphs, small,
};
use crate::render::wording::t;
use crate::render::{Button, Field, File, Form, Screen, Tone};

const SHOWN_BAD_LINES: usize = 10;
const SHOWN_NOTES: usize = 3;
const PREVIEW_CARDS: usize = 5;

/// A file's bad lines and notes: the first as text, and all as a file if there are more.
#[derive(Debug, Default)]
pub struct Findings {
    pub text: String,
    pub file: Option<File>,
}

impl Findings {
    pub fn of(lang: Lang, reading: &Reading) -> Self {
        let bad: Vec<String> = reading
            .bad_lines
            .iter()
            .map(|line| import::wording::bad_line(lang, line))
            .collect();
        let notes: Vec<String> = reading
            .notes
            .iter()
            .map(|note| import::wording::note(lang, note))
            .collect();
        let shown_bad = bad
            .iter()
            .take(SHOWN_BAD_LINES)
            .map(|line| format!("⚠️ {}", literal(line, 100)));
        let shown_notes = notes
            .iter()
            .take(SHOWN_NOTES)
            .map(|note| small(&literal(note, 160)));
        let overflows = bad.len() > SHOWN_BAD_LINES || notes.len() > SHOWN_NOTES;
        let pointer = overflows.then(|| t!(lang, "findings-attached"));
        let text = lines(shown_bad.chain(shown_notes).chain(pointer));
        let file = overflows.then(|| text_file("problems", bad.into_iter().chain(notes)));
        Self { text, file }
    }
}

/// A list as an attachment, cut short of Discord's limit on uploads.
pub(super) fn text_file(stem: &str, rows: impl IntoIterator<Item = String>) -> File {
    let mut rows: Vec<String> = rows.into_iter().collect();
    let fitting = how_many_fit(&rows, 2 << 20);
    if fitting < rows.len() {
        rows.splice(fitting.., ["…".to_owned()]);
    }
    File {
        name: file_name(stem, "txt"),
        bytes: (rows.join("\n") + "\n").into_bytes(),
    }
}

fn heading(lang: Lang, name: &str, hidden: bool, deck: &Deck) -> String {
    let language = deck
        .languages
        .as_ref()
        .map(|languages| languages.answer.as_str());
    let hidden = hidden.then(|| t!(lang, "deck-hidden"));
    dotted(
        [introduction(lang, name, deck.cards.len(), language)]
            .into_iter()
            .chain(hidden),
    )
}

fn preview(lang: Lang, name: &str, hidden: bool, deck: &Deck) -> String {
    let cards = lines(deck.cards.iter().take(PREVIEW_CARDS).map(card_row));
    paragraphs([heading(lang, name, hidden, deck), cards])
}

fn swap_button(lang: Lang, id: DeckId) -> Button {
    Button::plain(t!(lang, "button-swap-sides"), DeckAct::Swap(id).into())
}

pub(super) fn cancel_button(lang: Lang) -> Button {
    Button::plain(t!(lang, "button-cancel"), ErrandAct::Cancel.into())
}

fn as_read(lang: Lang, name: &str, hidden: bool, reading: &Reading) -> (String, Option<File>) {
    let format = small(&t!(
        lang,
        "deck-format",
        format = literal(&import::wording::format(lang, &reading.format), 200)
    ));
    let findings = Findings::of(lang, reading);
    let text = paragraphs([
        lines([preview(lang, name, hidden, &reading.deck), format]),
        findings.text,
    ]);
    (text, findings.file)
}

pub fn added(lang: Lang, id: DeckId, name: &str, hidden: bool, reading: &Reading) -> Screen {
    let (text, file) = as_read(lang, name, hidden, reading);
    let next = if hidden {
        t!(lang, "deck-next-hidden")
    } else {
        t!(lang, "deck-next")
    };
    Screen::new(Tone::Good, t!(lang, "deck-saved"), paragraphs([text, next]))
        .with_buttons([swap_button(lang, id)])
        .with_files(file)
}

pub fn confirm_replace(
    lang: Lang,
    draft: DraftId,
    name: &str,
    hidden: bool,
    reading: &Reading,
) -> Screen {
    let (text, file) = as_read(lang, name, hidden, reading);
    let body = paragraphs([t!(lang, "deck-name-taken", deck = label(name)), text]);
    let replace = Button::danger(t!(lang, "button-replace"), DeckAct::Replace(draft).into());
    Screen::new(Tone::Waiting, t!(lang, "deck-replace"), body)
        .with_buttons([replace, cancel_button(lang)])
        .with_files(file)
}

pub fn nothing_to_add(lang: Lang, file: &str, reading: &Reading) -> Screen {
    let findings = Findings::of(lang, reading);
    let body = paragraphs([t!(lang, "no-cards", file = label(file)), findings.text]);
    Screen::new(Tone::Bad, t!(lang, "deck-not-saved"), body).with_files(findings.file)
}

pub fn swapped(lang: Lang, id: DeckId, name: &str, hidden: bool, deck: &Deck) -> Screen {
    Screen::new(
        Tone::Good,
        t!(lang, "deck-swapped"),
        preview(lang, name, hidden, deck),
    )
    .with_buttons([swap_button(lang, id)])
}

/// `id` is `None` for a built-in deck.
pub fn shown(lang: Lang, id: Option<DeckId>, name: &str, hidden: bool, deck: &Deck) -> Screen {
    let cards = fitted(lang, deck.cards.iter().map(card_row), 3000);
    let body = paragraphs([heading(lang, name, hidden, deck), cards]);
    Screen::new(Tone::Neutral, t!(lang, "deck-title"), body)
        .with_buttons(id.map(|id| swap_button(lang, id)))
}

pub fn exported(lang: Lang, name: &str, deck: &Deck) -> Screen {
    let file = File {
        name: file_name(name, "txt"),
        bytes: deck.export().into_bytes(),
    };
    Screen::remark(heading(lang, name, false, deck)).with_files([file])
}

pub fn list<'a>(
    lang: Lang,
    saved: &[SavedDeck],
    built_in: impl Iterator<Item = &'a str>,
) -> Screen {
    let facts = |deck: &SavedDeck| {
        let hidden = deck.hidden.then(|| t!(lang, "deck-hidden"));
        dotted(
            [t!(lang, "cards", count = deck.cards)]
                .into_iter()
                .chain(hidden),
        )
    };
    let rows: Vec<String> = saved
        .iter()
        .map(|deck| format!("• **{}** · {}", label(&deck.name), facts(deck)))
        .collect();
    let overflow = (how_many_fit(&rows, 3000) < rows.len()).then(|| {
        text_file(
            "decks",
            saved
                .iter()
                .map(|deck| dotted([deck.name.clone(), facts(deck)])),
        )
    });
    let own = if rows.is_empty() {
        t!(lang, "deck-list-empty")
    } else {
        fitted(lang, rows, 3000)
    };
    let built_in = literal(&built_in.collect::<Vec<_>>().join(", "), 800);
    let body = paragraphs([own, t!(lang, "deck-list-built-in", decks = built_in)]);
    Screen::new(Tone::Neutral, t!(lang, "deck-list"), body).with_files(overflow)
}

pub fn confirm_remove(lang: Lang, id: DeckId, name: &str, cards: usize) -> Screen {
    let remove = Button::danger(t!(lang, "button-remove"), DeckAct::Remove(id).into());
    Screen::remark(t!(lang, "deck-remove", deck = label(name), count = cards))
        .with_buttons([remove, cancel_button(lang)])
}

pub fn removed(lang: Lang) -> Screen {
    Screen::remark(t!(lang, "deck-removed"))
}

pub fn cancelled(lang: Lang) -> Screen {
    Screen::remark(t!(lang, "cancelled"))
}

pub fn paste_form(lang: Lang, draft: DraftId, new: &NewDeck) -> Form {
    let hidden = new.hidden == Some(true);
    let cards = Field {
        placeholder: Some(t!(lang, "form-cards-example")),
        multiline: true,
        ..Field::line(t!(lang, "form-cards"), 4000)
    };
    let name = new.name.is_none().then(|| Field {
        required: false,
        ..Field::line(t!(lang, "form-deck-name"), MAX_NAME)
    });
    Form {
        title: t!(lang, "form-new-deck"),
        control: DeckAct::Paste { draft, hidden }.into(),
        fields: [cards].into_iter().chain(name).collect(),
    }
}

/// A name that is safe to store and offer in menus, from what was given or else a default.
pub fn deck_name(lang: Lang, given: &str) -> String {
    match super::clip(&one_line(given), MAX_NAME.into()) {
        name if name.is_empty() => t!(lang, "deck-default-name"),
        name => name,
    }
}
