//! A deck's words, page by page.

use super::course::{Learn, upkeep_buttons};
use super::media::play;
use super::page::{ListPage, PageRef};
use super::session::Style;
use crate::command::{Call, Handler, Show};
use crate::model::{Refusal, control, limits};
use crate::render::question::{card_row, card_row_with, introduction};
use crate::render::text::{clip, dotted, one_line, plain_side, side, small};
use crate::render::wording::{refusal, t};
use crate::render::{Body, Button, Entry, Menu, Screen, Tone};

control! {
    name: "study";
    /// The flag turns the page's "Learn" and "Quiz me" into dictations.
    pub struct ShowList(pub PageRef, pub bool);
}

impl Handler for ShowList {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let page = self.0.open(call).await?;
        if self.1 && !page.can_be_asked(true) {
            return Err(refusal!(call.lang(), "study-no-voice"));
        }
        let user = call.caller.player.id;
        let course = call.store().find_course(user, &page.deck).await?;
        let upkeep = match course {
            Some(course) => upkeep_buttons(call, course).await?,
            None => Vec::new(),
        };
        Ok(screen(&page, self.1, upkeep).into())
    }
}

control! {
    name: "hear";
    /// The menu that plays any card of a page.
    pub struct ListenTo(PageRef);
}

impl Handler for ListenTo {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let page = self.0.open(call).await?;
        let chosen = call.input.text().parse().ok();
        let chosen =
            chosen.filter(|position| !page.has_changed && page.pages.items.contains(position));
        let sound = |position| {
            page.answer_sound(position)
                .or_else(|| page.prompt_sound(position))
        };
        play(call, chosen.and_then(sound)).await
    }
}

fn screen(page: &ListPage<'_>, listen: bool, upkeep: Vec<Button>) -> Screen {
    let lang = page.call.lang();
    let ListPage { deck, pages, .. } = page;
    let changed = page.has_changed.then(|| small(&t!(lang, "study-changed")));
    let withheld = (deck.withheld > 0).then(|| small(&t!(lang, "review-withheld")));
    let range = (pages.count > 1 || deck.part.is_some()).then(|| page.part().to_string());
    let about = introduction(lang, &deck.name, deck.cards().len(), None);
    let about = dotted([about].into_iter().chain(range));
    let head = || {
        Body::new(lang)
            .text(changed.clone())
            .text(withheld.clone())
            .text(about.clone())
    };
    let cards = &deck.cards()[pages.items.clone()];
    // Long cards are cut here, and are whole in Learn.
    let body = match head().list(cards.iter().map(|card| card_row_with(card, side))) {
        whole if whole.overflows() => head().list(cards.iter().map(card_row)),
        whole => whole,
    };
    let number = (pages.count > 1).then(|| {
        t!(
            lang,
            "study-page",
            page = pages.current + 1,
            pages = pages.count
        )
    });
    let title = dotted([t!(lang, "study-title")].into_iter().chain(number));
    let typing = if listen {
        Style::Dictation
    } else {
        Style::Typing
    };
    let learn = |style| Learn {
        deck: deck.reference(),
        reversed: deck.reversed,
        style: Some(style),
    };
    let sessions = page.can_be_asked(listen).then(|| {
        [
            Button::main(t!(lang, "button-learn"), learn(typing)),
            Button::plain(t!(lang, "button-cards"), learn(Style::Flipping)),
        ]
    });
    let sessions = sessions.into_iter().flatten();
    Screen::new(Tone::Neutral, title, body.finish())
        .with_buttons(sessions.chain(page.quiz_button(listen)).chain(upkeep))
        .with_buttons(pages.buttons(lang, |number| ShowList(page.turned_to(number), listen)))
        .with_menu(listen_menu(page))
}

fn listen_menu(page: &ListPage<'_>) -> Menu {
    let entry = |position: usize| {
        let card = &page.deck.cards()[position];
        let heard = page.answer_sound(position).map(|_| &card.answer);
        let heard = heard.or_else(|| page.prompt_sound(position).map(|_| &card.prompt))?;
        let text = clip(&one_line(&plain_side(heard)), limits::ENTRY_TEXT);
        Some(Entry::new(text, position.to_string()))
    };
    let control = ListenTo(page.turned_to(page.pages.current));
    let entries = page.pages.items.clone().filter_map(entry);
    Menu::new(t!(page.call.lang(), "study-listen-menu"), control, entries)
}
