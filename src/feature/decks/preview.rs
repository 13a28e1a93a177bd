//! How a deck has been read, with the buttons that read it otherwise.

use std::sync::Arc;

use super::controls::{
    AskName, Check, ColumnsAct, ImportId, OpenEditor, PickColumns, PickLanguages, SetHidden,
    ShowPreview, SplitSheets, SwapSides, TurnCommas, TurnFirstRow,
};
use super::importing::{Import, Remarks};
use super::outdated;
use super::saving::OwnDeck;
use super::{Call, State};
use crate::card::marking::comma_items;
use crate::card::{Card, Commas, Deck, DeckRef, LoadedDeck};
use crate::command::{Handler, Show};
use crate::import::TableId;
use crate::model::{DeckId, Lang, Refusal};
use crate::offload;
use crate::render::question::{card_row, introduction};
use crate::render::text::{dotted, lines, literal, short_side, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Screen, Tone};

const PREVIEW_CARDS: usize = 5;

pub fn heading(lang: Lang, name: &str, hidden: bool, deck: &Deck) -> String {
    let introduction = introduction(lang, name, deck.cards.len(), deck.language());
    dotted(
        [introduction]
            .into_iter()
            .chain(hidden.then(|| t!(lang, "deck-hidden"))),
    )
}

pub fn first_cards(deck: &Deck) -> String {
    lines(deck.cards.iter().take(PREVIEW_CARDS).map(card_row))
}

/// A deck's first cards, after it has been saved or changed.
pub async fn screen(
    call: &Call,
    title: String,
    deck: &OwnDeck,
    remarks: Remarks,
) -> Result<Screen, Refusal> {
    let screen = Screen::new(Tone::Good, title, String::new());
    fill(call, screen, deck, PREVIEW_CARDS, remarks).await
}

/// Fills a screen with up to so many `cards` of a deck, and with what can be done with it.
pub async fn fill(
    call: &Call,
    screen: Screen,
    deck: &OwnDeck,
    cards: usize,
    remarks: Remarks,
) -> Result<Screen, Refusal> {
    let mut screen = outdated::offer(call, screen, deck).await?;
    let (lang, loaded, on_tests) = (call.lang(), Arc::clone(&deck.loaded), screen.body);
    let Remarks {
        warning,
        text,
        file,
    } = remarks;
    let has_commas;
    (screen.body, has_commas) = offload::run(move || {
        let examples = comma_examples(&loaded);
        let explain = |&position: &usize| comma_example(lang, &loaded.standalone(position));
        let body = Body::new(lang)
            .text(warning)
            .text(heading(lang, &loaded.name, loaded.hidden, &loaded.deck))
            .list(loaded.cards().iter().take(cards).map(card_row))
            .text(lines(examples.iter().map(explain)))
            .text(lines([
                on_doubts(lang, &loaded),
                on_language(lang, &loaded),
            ]))
            .text(text)
            .text(on_tests);
        (body.finish(), !examples.is_empty())
    })
    .await;
    Ok(screen
        .with_buttons(reading_buttons(call, deck, has_commas))
        .with_buttons(deck_buttons(call, deck))
        .with_files(file))
}

/// What a saved deck can be used for.
pub fn next_step(lang: Lang, deck: &LoadedDeck) -> String {
    match deck.hidden {
        true => t!(lang, "deck-next-hidden"),
        false if deck.deck.is_word_list() => t!(lang, "deck-next-word-list"),
        false => t!(lang, "deck-next"),
    }
}

/// Empty unless some card is doubtful.
pub fn on_doubts(lang: Lang, deck: &LoadedDeck) -> String {
    match deck.doubtful().len() {
        0 => String::new(),
        count => t!(lang, "deck-doubtful", count = count),
    }
}

fn on_language(lang: Lang, deck: &LoadedDeck) -> String {
    let hint = || small(&t!(lang, "deck-no-language"));
    deck.language().map_or_else(hint, |_| String::new())
}

/// Lists a saved deck's doubtful cards to whoever presses it, so offer it only to a teacher.
pub fn check_button(lang: Lang, deck: DeckId, reversed: bool) -> Button {
    Button::main(
        t!(lang, "button-check"),
        Check {
            deck,
            reversed,
            page: 0,
        },
    )
}

pub fn columns_button(lang: Lang, import: ImportId) -> Button {
    let open = PickColumns {
        import,
        table: TableId::default(),
        act: ColumnsAct::Open,
    };
    Button::plain(t!(lang, "button-columns"), open)
}

pub fn done_button(lang: Lang, deck: DeckId) -> Button {
    Button::plain(t!(lang, "button-deck-done"), ShowPreview(deck))
}

fn reading_buttons(call: &Call, deck: &OwnDeck, has_commas: bool) -> impl Iterator<Item = Button> {
    let (lang, id) = (call.lang(), deck.id);
    let outcome = Import::of(call, deck)
        .map(|import| import.outcome)
        .unwrap_or_default();
    let split = SplitSheets(id);
    let buttons = [
        (!deck.loaded.doubts.is_empty()).then(|| check_button(lang, id, false)),
        (outcome.has_columns).then(|| columns_button(lang, ImportId::Saved(id))),
        (deck.loaded.deck.can_be_reversed())
            .then(|| Button::plain(t!(lang, "button-swap-sides"), SwapSides(id))),
        has_commas.then(|| Button::plain(t!(lang, "button-commas"), TurnCommas(id))),
        (outcome.first_row).map(|_| Button::plain(t!(lang, "button-first-row"), TurnFirstRow(id))),
        (outcome.has_sheets).then(|| Button::plain(t!(lang, "button-split-sheets"), split)),
    ];
    buttons.into_iter().flatten()
}

fn deck_buttons(call: &Call, own: &OwnDeck) -> impl Iterator<Item = Button> {
    let (lang, deck, hidden) = (call.lang(), own.id, !own.loaded.hidden);
    let languages = PickLanguages {
        deck,
        page: 0,
        side: None,
    };
    // A DM has no class to keep a deck for.
    let can_switch = call.caller.place.guild.is_some() || own.loaded.hidden;
    let buttons = [
        Some(Button::plain(t!(lang, "button-languages"), languages)),
        can_switch.then(|| Button::plain(t!(lang, "button-hidden"), SetHidden { deck, hidden })),
        Some(Button::plain(
            t!(lang, "button-edit-deck"),
            OpenEditor { deck, draft: None },
        )),
        Some(Button::plain(t!(lang, "button-rename"), AskName(deck))),
    ];
    buttons.into_iter().flatten()
}

/// The position of the first card with commas, and of the first whose commas are read the other way.
pub fn comma_examples(deck: &LoadedDeck) -> Vec<usize> {
    let has_commas = |&position: &usize| comma_items(&deck.cards()[position].answer).len() > 1;
    let mut positions = (0..deck.cards().len()).filter(has_commas);
    let first = positions.next();
    let other = first.and_then(|first| {
        positions.find(|&other| deck.key.commas(other) != deck.key.commas(first))
    });
    first.into_iter().chain(other).collect()
}

fn comma_example(lang: Lang, card: &Card) -> String {
    let answer = short_side(&card.answer);
    match (card.commas, comma_items(&card.answer).first()) {
        (Commas::Synonyms, Some(first)) => t!(
            lang,
            "deck-commas-synonyms",
            answer = answer,
            first = literal(first, 70)
        ),
        _ => t!(lang, "deck-commas-required", answer = answer),
    }
}

impl Handler<State> for ShowPreview {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let deck = OwnDeck::find(call, DeckRef::Saved(self.0)).await?;
        let outcome = Import::of(call, &deck).map(|import| import.outcome);
        let outcome = outcome
            .filter(|outcome| outcome.cards > 0)
            .unwrap_or_default();
        let title = t!(call.lang(), "deck-title");
        Ok(screen(call, title, &deck, outcome.remarks.clone())
            .await?
            .into())
    }
}
