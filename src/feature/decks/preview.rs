//! How a deck has been read, with the buttons that read it otherwise.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::edit::OpenEditor;
use super::rename::AskName;
use super::reread::Kept;
use super::saving::OwnDeck;
use super::{Call, State};
use crate::card::marking::comma_items;
use crate::card::{Card, Commas, Deck, DeckRef, LoadedDeck};
use crate::command::{Handler, Show};
use crate::import::{Findings, Reading, explain};
use crate::model::{Control, DeckId, Lang, Refusal};
use crate::offload;
use crate::render::question::{card_row, introduction};
use crate::render::text::{dotted, lines, literal, paragraphs, short_side, small};
use crate::render::wording::{refusal, t};
use crate::render::{Button, File, Screen, Tone};
use crate::store::decks::{Change, Revision};

const PREVIEW_CARDS: usize = 5;

/// What a preview says below the cards.
#[derive(Clone, Default)]
pub struct Remarks {
    pub text: String,
    pub file: Option<File>,
}

impl Remarks {
    /// A file's format, bad lines and notes.
    pub fn on(lang: Lang, reading: &Reading) -> Self {
        let format = literal(&explain::format(lang, &reading.format), 200);
        let Findings { text, file } = Findings::of(lang, reading);
        Self {
            text: lines([small(&t!(lang, "deck-format", format = format)), text]),
            file,
        }
    }
}

pub fn heading(lang: Lang, name: &str, hidden: bool, deck: &Deck) -> String {
    let language = deck
        .languages
        .as_ref()
        .map(|languages| languages.answer.as_str());
    let introduction = introduction(
        lang,
        name,
        deck.cards.len(),
        language.filter(|name| !name.is_empty()),
    );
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
pub async fn screen(call: &Call, title: String, deck: &OwnDeck, remarks: Remarks) -> Screen {
    let cards = first_cards(&deck.loaded.deck);
    with_cards(call, Screen::new(Tone::Good, title, cards), deck, remarks).await
}

/// Puts the deck's heading above a screen of its cards, and what can be done with it below.
pub async fn with_cards(
    call: &Call,
    mut screen: Screen,
    deck: &OwnDeck,
    remarks: Remarks,
) -> Screen {
    let (lang, OwnDeck { id, loaded, .. }) = (call.lang(), deck.clone());
    let examples = comma_examples(&loaded).await;
    let explain = |&position: &usize| comma_example(lang, &loaded.standalone(position));
    screen.body = paragraphs([
        heading(lang, &loaded.name, loaded.hidden, &loaded.deck),
        screen.body,
        lines(examples.iter().map(explain)),
        remarks.text,
    ]);
    let swap = Button::plain(t!(lang, "button-swap-sides"), SwapSides(id));
    let commas = Button::plain(t!(lang, "button-commas"), TurnCommas(id));
    let readings = (loaded.deck.can_be_reversed().then_some(swap).into_iter())
        .chain((!examples.is_empty()).then_some(commas))
        .chain(
            Kept::of(call, deck)
                .into_iter()
                .flat_map(|kept| kept.buttons(lang, id)),
        );
    let edit = Button::plain(
        t!(lang, "button-edit-deck"),
        OpenEditor {
            deck: id,
            draft: None,
        },
    );
    let rename = Button::plain(t!(lang, "button-rename"), AskName(id));
    screen
        .with_buttons(readings)
        .with_buttons([edit, rename])
        .with_files(remarks.file)
}

/// The position of the first card with commas, and of the first whose commas are read the other way.
async fn comma_examples(deck: &Arc<LoadedDeck>) -> Vec<usize> {
    let deck = Arc::clone(deck);
    offload::run(move || {
        let has_commas = |&position: &usize| comma_items(&deck.cards()[position].answer).len() > 1;
        let mut positions = (0..deck.cards().len()).filter(has_commas);
        let first = positions.next();
        let other = first.and_then(|first| {
            positions.find(|&other| deck.key.commas(other) != deck.key.commas(first))
        });
        first.into_iter().chain(other).collect()
    })
    .await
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

#[derive(Serialize, Deserialize)]
pub struct SwapSides(pub DeckId);

impl Control for SwapSides {
    const NAME: &str = "deck-swap";
    const NUMBER: Option<&[u8]> = Some(&[4, 1, 2]);
}

impl Handler<State> for SwapSides {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let old = OwnDeck::find(call, DeckRef::Saved(self.0)).await?;
        if !old.loaded.deck.can_be_reversed() {
            return Err(refusal!(call.lang(), "deck-one-sided"));
        }
        let swap = |deck: &Deck| Revision {
            deck: deck.clone().reversed(),
            media: Vec::new(),
            change: Change::Swapped,
        };
        let new = old.revise(call, swap).await?;
        Kept::follow(call, &old, &new, |kept| kept.swapped = !kept.swapped);
        Ok(screen(
            call,
            t!(call.lang(), "deck-swapped"),
            &new,
            Remarks::default(),
        )
        .await
        .into())
    }
}

/// Reads every comma of a deck the other way from its first.
#[derive(Serialize, Deserialize)]
pub struct TurnCommas(DeckId);

impl Control for TurnCommas {
    const NAME: &str = "deck-commas";
}

impl Handler<State> for TurnCommas {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let old = OwnDeck::find(call, DeckRef::Saved(self.0)).await?;
        let example = comma_examples(&old.loaded).await.first().copied();
        let commas = match example.map(|position| old.loaded.key.commas(position)) {
            Some(Commas::Required) => Commas::Synonyms,
            _ => Commas::Required,
        };
        let turn = move |old: &Deck| {
            let mut deck = old.clone();
            deck.cards.iter_mut().for_each(|card| card.commas = commas);
            Revision::of(old, deck)
        };
        let new = old.revise(call, turn).await?;
        Kept::follow(call, &old, &new, |kept| kept.options.commas = commas);
        let screen = screen(
            call,
            t!(lang, "deck-commas-changed"),
            &new,
            Remarks::default(),
        )
        .await;
        Ok(super::update_tests::offer(call, screen, &new).await?.into())
    }
}
