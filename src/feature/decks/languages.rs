//! "Languages": what each side of a deck is in.

use super::controls::{CardSide, PickLanguages};
use super::importing::Import;
use super::saving::OwnDeck;
use super::{Call, State, preview};
use crate::card::{Deck, DeckRef, Languages, known_languages};
use crate::command::{Handler, Show};
use crate::model::{Lang, Refusal, limits};
use crate::render::question::language_name;
use crate::render::text::{clip, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Entry, Menu, Pages, Screen, Tone};
use crate::store::decks::Revision;

/// The value of the menus' first entry.
const NOT_STATED: &str = "none";

impl Handler<State> for PickLanguages {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let mut deck = OwnDeck::find(call, DeckRef::Saved(self.deck)).await?;
        if let Some(side) = self.side {
            let picked = known_languages().find(|name| name == call.input.text());
            deck = set(call, &deck, side, picked.unwrap_or_default()).await?;
        }
        Ok(screen(call.lang(), &deck, self.page).into())
    }
}

async fn set(call: &Call, old: &OwnDeck, side: CardSide, name: String) -> Result<OwnDeck, Refusal> {
    let mut languages = old.loaded.deck.languages.clone().unwrap_or_default();
    match side {
        CardSide::Prompt => languages.prompt = name,
        CardSide::Answer => languages.answer = name,
    }
    let languages = Some(languages).filter(|languages| *languages != Languages::default());
    let change = move |old: &Deck| {
        Revision::of(
            old,
            Deck {
                languages,
                ..old.clone()
            },
        )
    };
    let new = old.revise(call, change).await?;
    Import::follow(call, old, &new, |import| {
        import.languages.clone_from(&new.loaded.deck.languages)
    });
    Ok(new)
}

fn screen(lang: Lang, own: &OwnDeck, page: usize) -> Screen {
    let (loaded, known) = (&own.loaded, Vec::from_iter(known_languages()));
    let pages = Pages::even(known.len(), limits::ENTRIES - 1, page);
    let entry = |name: &String| Entry::new(language_name(lang, name), name.clone());
    let mut entries = Vec::from_iter(known[pages.items.clone()].iter().map(entry));
    entries.sort_by(|one, other| one.label.cmp(&other.label));
    entries.insert(
        0,
        Entry::new(t!(lang, "languages-not-stated"), NOT_STATED.to_owned()),
    );

    let control = |page, side| PickLanguages {
        deck: own.id,
        page,
        side,
    };
    let menu = |placeholder: String, side| {
        let placeholder = clip(&placeholder, limits::MENU_PLACEHOLDER);
        Menu::new(
            placeholder,
            control(pages.current, Some(side)),
            entries.clone(),
        )
    };
    let Languages { prompt, answer } = loaded.deck.languages.clone().unwrap_or_default();
    let [prompt, answer] = [prompt, answer].map(|name| match name.as_str() {
        "" => t!(lang, "languages-not-stated"),
        name => language_name(lang, name),
    });
    let body = paragraphs([
        preview::heading(lang, &loaded.name, loaded.hidden, &loaded.deck),
        preview::first_cards(&loaded.deck),
        t!(lang, "languages-use"),
        small(&t!(lang, "languages-page", page = pages.label())),
    ]);
    let turns = pages.buttons(lang, |page| control(page, None));
    Screen::new(Tone::Neutral, t!(lang, "button-languages"), body)
        .with_menu(menu(
            t!(lang, "deck-menu-prompt", now = prompt),
            CardSide::Prompt,
        ))
        .with_menu(menu(
            t!(lang, "deck-menu-answer", now = answer),
            CardSide::Answer,
        ))
        .with_buttons(
            turns
                .into_iter()
                .chain([preview::done_button(lang, own.id)]),
        )
}
