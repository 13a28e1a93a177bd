//! A deck's words, page by page.

use serde::{Deserialize, Serialize};

use super::cards::FlashCard;
use super::media::play;
use super::page::{Page, PageRef};
use crate::command::{Call, Handler, Show};
use crate::model::{Control, Refusal, limits};
use crate::render::question::{card_row, card_row_with, introduction};
use crate::render::text::{
    clip, dotted, length, lines, one_line, paragraphs, plain_side, side, small,
};
use crate::render::wording::t;
use crate::render::{Button, Entry, Menu, Screen, Tone};
use crate::service::media::Sound;

/// What a screen has left for cards. Longer ones are cut here, and are whole on their flash cards.
const ROOM: usize = limits::EMBED_DESCRIPTION - 500;

#[derive(Serialize, Deserialize)]
pub struct ShowList(pub PageRef);

impl Control for ShowList {
    const NAME: &str = "study";
}

impl Handler for ShowList {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        Ok(screen(&self.0.open(call).await?).into())
    }
}

/// The menu that plays any card of a page.
#[derive(Serialize, Deserialize)]
pub struct ListenTo(PageRef);

impl Control for ListenTo {
    const NAME: &str = "hear";
}

impl Handler for ListenTo {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let page = self.0.open(call).await?;
        let chosen = call.input.text().parse().ok();
        let chosen =
            chosen.filter(|position| !page.has_changed && page.positions().contains(position));
        play(call, chosen.and_then(|position| sound(&page, position))).await
    }
}

fn sound(page: &Page<'_>, position: usize) -> Option<Sound> {
    page.answer_sound(position)
        .or_else(|| page.prompt_sound(position))
}

pub fn screen(page: &Page<'_>) -> Screen {
    let (lang, deck) = (page.call.lang(), &page.deck);
    let cards = &deck.cards()[page.positions()];
    let mut rows = lines(cards.iter().map(|card| card_row_with(card, side)));
    if length(&rows) > ROOM {
        rows = lines(cards.iter().map(card_row));
    }
    let changed = page.has_changed.then(|| small(&t!(lang, "study-changed")));
    let about = introduction(lang, &deck.name, deck.cards().len(), None);
    let number = (page.last > 0).then(|| {
        t!(
            lang,
            "study-page",
            page = page.number + 1,
            pages = page.last + 1
        )
    });
    let title = dotted([t!(lang, "study-title")].into_iter().chain(number));

    let flash_cards = FlashCard::first(page.reference());
    let flash_cards =
        FlashCard::has_any(page).then(|| Button::main(t!(lang, "button-cards"), flash_cards));
    let turn = |label, number| Button::plain(label, ShowList(page.turned_to(number)));
    let previous = page
        .number
        .checked_sub(1)
        .map(|number| turn(t!(lang, "button-previous"), number));
    let next = (page.number < page.last).then(|| turn(t!(lang, "button-next"), page.number + 1));
    Screen::new(
        Tone::Neutral,
        title,
        paragraphs([changed.unwrap_or_default(), about, rows]),
    )
    .with_buttons(
        [flash_cards, page.quiz_button(), previous, next]
            .into_iter()
            .flatten(),
    )
    .with_menu(listen_menu(page))
}

fn listen_menu(page: &Page<'_>) -> Menu {
    let entry = |position: usize| {
        let card = &page.deck.cards()[position];
        let heard = page.answer_sound(position).map(|_| &card.answer);
        let heard = heard.or_else(|| page.prompt_sound(position).map(|_| &card.prompt))?;
        let label = clip(&one_line(&plain_side(heard)), limits::ENTRY_TEXT);
        Some(Entry::new(label, position.to_string()))
    };
    let placeholder = t!(page.call.lang(), "study-listen-menu");
    Menu::new(
        placeholder,
        ListenTo(page.reference()),
        page.positions().filter_map(entry),
    )
}
