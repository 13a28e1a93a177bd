//! "Languages": what each side of a deck is in.

use super::controls::{CardSide, PickLanguages};
use super::importing::Import;
use super::saving::OwnDeck;
use super::{Call, State, preview};
use crate::card::{Deck, DeckRef, Languages, known_languages};
use crate::command::{Handler, Show};
use crate::model::{Lang, Refusal, limits};
use crate::render::question::language_name;
use crate::render::text::{clip, lines, paragraphs, small};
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
    // Two sides that are "not stated" are kept too, or an edit would recognise them again.
    let change = move |old: &Deck| {
        let mut deck = old.clone();
        deck.languages = Some(languages);
        Revision::of(old, deck)
    };
    let new = old.revise(call, change).await?;
    Import::follow(call, old, &new, |import| {
        import.languages.clone_from(&new.loaded.deck.languages)
    });
    Ok(new)
}

/// What the preview says of a deck's languages, so that a wrong guess is seen.
pub fn described(lang: Lang, deck: &Deck) -> String {
    let [prompt, answer] = names(lang, deck);
    let sides = t!(lang, "deck-languages", prompt = prompt, answer = answer);
    let sides = (deck.languages.is_some() && !deck.is_word_list()).then_some(sides);
    let hint = (deck.language().is_none()).then(|| t!(lang, "deck-no-language"));
    lines(sides.iter().chain(&hint).map(|text| small(text)))
}

fn names(lang: Lang, deck: &Deck) -> [String; 2] {
    let Languages { prompt, answer } = deck.languages.clone().unwrap_or_default();
    [prompt, answer].map(|name| match name.as_str() {
        "" => t!(lang, "languages-not-stated"),
        name => language_name(lang, name),
    })
}

fn screen(lang: Lang, own: &OwnDeck, page: usize) -> Screen {
    let loaded = &own.loaded;
    let known = Vec::from_iter(known_languages());
    let pages = Pages::even(known.len(), limits::ENTRIES - 1, page);
    let entry = |name: &String| Entry::new(language_name(lang, name), name.clone());
    let mut entries = Vec::from_iter(known[pages.items.clone()].iter().map(entry));
    entries.sort_by(|one, other| one.label.cmp(&other.label));
    let unset = Entry::new(t!(lang, "languages-not-stated"), NOT_STATED.to_owned());
    entries.insert(0, unset);

    let control = |page, side| PickLanguages {
        deck: own.id,
        page,
        side,
    };
    let menu = |placeholder: String, side| {
        let placeholder = clip(&placeholder, limits::MENU_PLACEHOLDER);
        let pick = control(pages.current, Some(side));
        Menu::new(placeholder, pick, entries.clone())
    };
    let [prompt, answer] = names(lang, &loaded.deck);
    let body = paragraphs([
        preview::heading_of(lang, loaded),
        preview::first_cards(&loaded.deck),
        t!(lang, "languages-use"),
        small(&t!(lang, "languages-page", page = pages.label())),
    ]);
    let turns = pages.buttons(lang, |page| control(page, None));
    let prompt = t!(lang, "deck-menu-prompt", now = prompt);
    let answer = t!(lang, "deck-menu-answer", now = answer);
    let done = preview::done_button(lang, own.id);
    Screen::new(Tone::Neutral, t!(lang, "button-languages"), body)
        .with_menu(menu(prompt, CardSide::Prompt))
        .with_menu(menu(answer, CardSide::Answer))
        .with_buttons(turns.into_iter().chain([done]))
}
