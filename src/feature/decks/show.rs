//! `/deck show`: all of a deck's cards, by the numbers that `cards:21-40` takes.

use std::sync::Arc;

use super::saving::{OwnDeck, find};
use super::{Call, DECK, State, outdated, preview};
use crate::card::{DeckRef, LoadedDeck};
use crate::command::{Handler, Show, all_decks, command};
use crate::model::{Lang, Refusal, control, limits};
use crate::offload;
use crate::render::question::card_row;
use crate::render::text::dotted;
use crate::render::wording::t;
use crate::render::{Body, Entry, Menu, Pages, Screen, Tone};

const CARDS_A_PAGE: usize = 20;

command! {
    path: DECK.sub("show");
    pub struct ShowDeck {
        deck: String => all_decks,
    }
}

impl Handler<State> for ShowDeck {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let deck = DeckRef::Named(self.deck);
        let page = Some(0);
        ShowPage { deck, page }.run(call).await
    }
}

control! {
    name: "deck-page";
    /// Without a `page`, the menu's choice gives one.
    pub struct ShowPage {
        deck: DeckRef,
        page: Option<usize>,
    }
}

impl Handler<State> for ShowPage {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let loaded = find(call, self.deck).await?;
        let page = self.page.or_else(|| call.input.text().parse().ok());
        let deck = Arc::clone(&loaded);
        let (body, pages) = offload::run(move || list(lang, &deck, page.unwrap_or(0))).await;
        let title = dotted([t!(lang, "deck-title"), pages.label()]);
        let teaching = call.services.teaching_buttons(&call.caller, &loaded);
        let mut screen = Screen::new(Tone::Neutral, title, body).with_buttons(teaching.await?);

        let to = |page| ShowPage {
            deck: loaded.reference(),
            page,
        };
        let mut buttons = pages.buttons(lang, |page| to(Some(page)));
        if let Some(own) = &OwnDeck::of(Arc::clone(&loaded)) {
            screen = outdated::offer(call, screen, own).await?;
            buttons.extend(preview::doubts_button(lang, own));
            buttons.extend(preview::last_buttons(call, own));
        }
        let jump = Menu::new(t!(lang, "deck-page-menu"), to(None), jumps(lang, &pages));
        Ok(screen.with_menu(jump).with_buttons(buttons).into())
    }
}

/// Slow for a large deck.
fn list(lang: Lang, deck: &LoadedDeck, page: usize) -> (String, Pages) {
    let row = |(number, card)| card_row(card).replacen('•', &format!("`{number}`"), 1);
    let rows = Vec::from_iter((1..).zip(deck.cards()).map(row));
    let pages = Pages::fitting(&rows, CARDS_A_PAGE, page);
    let body = Body::new(lang)
        .text(preview::heading_of(lang, deck))
        .list(rows[pages.items.clone()].to_vec());
    (body.finish(), pages)
}

/// As many pages as a menu holds, evenly apart and ending with the last. Two need no menu.
fn jumps(lang: Lang, pages: &Pages) -> Vec<Entry> {
    let count = pages.count.min(limits::ENTRIES);
    let entry = |step: usize| {
        let page = step * (pages.count - 1) / (count - 1);
        Entry::new(t!(lang, "deck-page", page = page + 1), page.to_string())
    };
    Vec::from_iter((0..count).filter(|_| count > 2).map(entry))
}
