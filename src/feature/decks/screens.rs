//! The `/deck` screens.

use super::add::{Paste, Replace};
use super::manage::{ConfirmRemove, SwapSides};
use crate::card::Deck;
use crate::feature::cancel;
use crate::import::{self, Findings, Reading};
use crate::model::{DeckId, DraftId, Lang, MAX_NAME, limits};
use crate::render::question::{card_row, introduction};
use crate::render::text::{
    dotted, file_name, fitted, how_many_fit, label, lines, literal, paragraphs, small,
};
use crate::render::wording::t;
use crate::render::{Button, Field, File, Form, Screen, Tone};
use crate::store::decks::SavedDeck;

pub const NAME_FIELD: &str = "name";
const PREVIEW_CARDS: usize = 5;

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
    Button::plain(t!(lang, "button-swap-sides"), SwapSides(id))
}

fn as_read(lang: Lang, name: &str, hidden: bool, reading: &Reading) -> (String, Option<File>) {
    let format = small(&t!(
        lang,
        "deck-format",
        format = literal(&import::explain::format(lang, &reading.format), 200)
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
    let replace = Button::danger(t!(lang, "button-replace"), Replace(draft));
    Screen::new(Tone::Waiting, t!(lang, "deck-replace"), body)
        .with_buttons([replace, cancel::button(lang)])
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
            [t!(lang, "cards", count = deck.size)]
                .into_iter()
                .chain(hidden),
        )
    };
    let rows: Vec<String> = saved
        .iter()
        .map(|deck| format!("• **{}** · {}", label(&deck.name), facts(deck)))
        .collect();
    let overflow = (how_many_fit(&rows, 3000) < rows.len()).then(|| {
        File::of_lines(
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
    let remove = Button::danger(t!(lang, "button-remove"), ConfirmRemove(id));
    Screen::remark(t!(lang, "deck-remove", deck = label(name), count = cards))
        .with_buttons([remove, cancel::button(lang)])
}

pub fn removed(lang: Lang) -> Screen {
    Screen::remark(t!(lang, "deck-removed"))
}

pub fn paste_form(lang: Lang, paste: Paste, asks_name: bool) -> Form {
    let cards = Field {
        placeholder: Some(t!(lang, "form-cards-example")),
        multiline: true,
        ..Field::line("cards", t!(lang, "form-cards"), limits::FIELD_TEXT)
    };
    let name = asks_name.then(|| Field {
        required: false,
        ..Field::line(NAME_FIELD, t!(lang, "form-deck-name"), MAX_NAME)
    });
    Form::new(
        t!(lang, "form-new-deck"),
        paste,
        [cards].into_iter().chain(name),
    )
}
