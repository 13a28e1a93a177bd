//! `/deck edit`: a whole deck in one box, or one card in two.

use std::sync::Arc;

use super::changes::Changes;
use super::controls::{Check, EditCard, OpenEditor, SetCommas};
use super::outdated;
use super::saving::{OwnDeck, position_of};
use super::{Call, DECK, Draft, State, card_option, keep, preview};
use crate::card::{Card, Deck, DeckRef, MAX_SIDE_CHARS, Side, tidy};
use crate::command::{Handler, Show, all_decks, command};
use crate::front::Audience;
use crate::import::{self, Findings, explain};
use crate::model::{CardId, DeckId, Lang, Refusal, control, limits};
use crate::offload;
use crate::render::text::{label, length, paragraphs};
use crate::render::wording::{refusal, t};
use crate::render::{self, Body, Button, Field, File, Form, Screen, Tone};
use crate::store::decks::Revision;

const PROMPT_FIELD: &str = "prompt";
const ANSWER_FIELD: &str = "answer";

command! {
    path: DECK.sub("edit");
    pub struct Edit {
        deck: String => all_decks,
        card: Option<String> => card_option::suggest,
    }
}

impl Handler<State> for Edit {
    fn audience(&self) -> Audience {
        Audience::Immediate
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let deck = OwnDeck::find(call, DeckRef::Named(self.deck)).await?;
        let Some(card) = self.card else {
            return Ok(deck_form(lang, &deck, None).await?.into());
        };
        let position = card_option::position(lang, &deck.loaded, card).await?;
        let from = Check::first_page(deck.id, false);
        Ok(card_form(lang, &deck.loaded.cards()[position], from).into())
    }
}

impl Handler<State> for EditCard {
    fn audience(&self) -> Audience {
        Audience::Immediate
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let deck = OwnDeck::find(call, DeckRef::Saved(self.from.deck)).await?;
        let position = position_of(call.lang(), &deck.loaded, self.card)?;
        Ok(card_form(call.lang(), &deck.loaded.cards()[position], self.from).into())
    }
}

fn card_form(lang: Lang, card: &Card, from: Check) -> Form {
    let fields = [
        side_field(PROMPT_FIELD, t!(lang, "form-card-prompt"), &card.prompt),
        side_field(ANSWER_FIELD, t!(lang, "form-card-answer"), &card.answer),
    ];
    let save = SaveCard {
        deck: from.deck,
        card: card.id,
        reversed: from.reversed,
        page: from.page,
    };
    Form::new(t!(lang, "form-edit-card"), save, fields)
}

fn side_field(name: &str, label: String, side: &Side) -> Field {
    // Escapes, and letters that Discord counts twice, take room too.
    let room = length(side.stored()).max(MAX_SIDE_CHARS);
    Field {
        initial: side.stored().to_owned(),
        required: !side.stored().is_empty() && side.media() == Default::default(),
        ..Field::line(name, label, room.try_into().unwrap_or(limits::FIELD_TEXT))
    }
}

/// The box holds the deck's cards, unless there is an `unsaved` edit to go on with.
async fn deck_form(lang: Lang, deck: &OwnDeck, unsaved: Option<String>) -> Result<Form, Refusal> {
    let loaded = Arc::clone(&deck.loaded);
    let text = offload::run_urgent(move || {
        let text = unsaved.unwrap_or_else(|| loaded.deck.editable_text());
        Some(text).filter(|text| length(text) <= limits::FIELD_TEXT.into())
    });
    let name = label(&deck.loaded.name);
    let too_long = || refusal!(lang, "deck-too-long-to-edit", deck = name);
    let cards = Field {
        initial: text.await.ok_or_else(too_long)?,
        multiline: true,
        ..Field::line("cards", t!(lang, "form-cards"), limits::FIELD_TEXT)
    };
    let save = SaveDeck {
        deck: deck.id,
        revision: deck.revision,
    };
    Ok(Form::new(t!(lang, "form-edit-deck"), save, [cards]))
}

impl Handler<State> for OpenEditor {
    fn audience(&self) -> Audience {
        Audience::Immediate
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let deck = OwnDeck::find(call, DeckRef::Saved(self.deck)).await?;
        let unsaved = match self.draft.and_then(|draft| call.state.drafts.get(&draft)) {
            Some(Draft::Editing(text)) => Some(text),
            _ => None,
        };
        Ok(deck_form(call.lang(), &deck, unsaved).await?.into())
    }
}

control! {
    name: "deck-edited";
    /// The form with the whole deck, as it was at `revision`.
    pub struct SaveDeck {
        deck: DeckId,
        revision: u32,
    }
}

impl Handler<State> for SaveDeck {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let text = call.input.text().to_owned();
        let cause = match self.save(call).await {
            Ok(screen) => return Ok(screen.into()),
            Err(refusal) => render::refusal(lang, &refusal).body,
        };
        let file = File::of_lines("edit", [text.clone()]);
        let weight = text.len();
        let draft = Some(keep(call, Draft::Editing(text), weight));
        let deck = self.deck;
        let again = Button::main(t!(lang, "button-edit-again"), OpenEditor { deck, draft });
        let body = paragraphs([cause, t!(lang, "deck-edit-kept")]);
        let screen = Screen::new(Tone::Bad, t!(lang, "deck-not-saved"), body);
        Ok(screen.with_buttons([again]).with_files([file]).into())
    }
}

impl SaveDeck {
    async fn save(&self, call: &Call) -> Result<Screen, Refusal> {
        let lang = call.lang();
        let old = OwnDeck::find(call, DeckRef::Saved(self.deck)).await?;
        if old.revision != self.revision {
            return Err(refusal!(lang, "deck-changed"));
        }
        let name = &old.loaded.name;
        let reading = import::read_edited(call.input.text(), &old.loaded.deck)
            .map_err(|error| Refusal::Worded(explain::error_in_markdown(lang, name, &error)))?;
        if !reading.bad_lines.is_empty() {
            let lines = Findings::of(lang, &reading).text;
            return Err(refusal!(lang, "deck-edit-bad-lines", lines = lines));
        }
        if reading.deck.cards.is_empty() {
            return Err(refusal!(lang, "deck-edit-empty"));
        }
        let mut deck = reading.deck;
        let change = |old: &Deck| {
            deck.inherit_commas(old);
            Revision::of(old, deck)
        };
        let new = old.revise(call, change).await?;
        edited(call, &old, &new).await
    }
}

control! {
    name: "deck-card";
    /// The form with one card, and the page of "Check" that it was opened from.
    pub struct SaveCard {
        deck: DeckId,
        card: Option<CardId>,
        reversed: bool,
        page: usize,
    }
}

impl Handler<State> for SaveCard {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let from = Check {
            page: self.page,
            ..Check::first_page(self.deck, self.reversed)
        };
        let rewritten = |field, side: &Side| {
            let text = tidy(call.input.field(field).unwrap_or_default());
            Side::from_stored(text).with_media(side.media())
        };
        let change = |before: &Card| Card {
            prompt: rewritten(PROMPT_FIELD, &before.prompt),
            answer: rewritten(ANSWER_FIELD, &before.answer),
            ..*before
        };
        change_card(call, from, self.card.ok_or(Refusal::Stale)?, change).await
    }
}

impl Handler<State> for SetCommas {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let Self { card, commas, from } = self;
        change_card(call, from, card, |before| Card {
            commas,
            ..before.clone()
        })
        .await
    }
}

/// Saves a change to one card, and shows how the card is marked now.
async fn change_card(
    call: &Call,
    from: Check,
    id: CardId,
    change: impl FnOnce(&Card) -> Card,
) -> Result<Show, Refusal> {
    let lang = call.lang();
    let old = OwnDeck::find(call, DeckRef::Saved(from.deck)).await?;
    let position = position_of(lang, &old.loaded, id)?;
    let before = &old.loaded.cards()[position];
    let card = change(before);
    let summary = match card == *before {
        true => t!(lang, "deck-edit-unchanged"),
        false => t!(lang, "deck-edit-corrected", count = 1),
    };
    let new = old.replace_card(call, position, card, Vec::new()).await?;
    let body = paragraphs([preview::heading_of(lang, &new.loaded), summary]);
    let screen = Screen::new(Tone::Good, t!(lang, "deck-saved"), body);
    // With both sides changed the card is a new one, and has a new id.
    let id = new.loaded.cards().get(position).and_then(|card| card.id);
    let id = id.ok_or(Refusal::Stale)?;
    let screen = from.with_card(call, screen, id).await?;
    Ok(outdated::offer(call, screen, &new).await?.into())
}

/// What an edit of a whole deck has changed.
async fn edited(call: &Call, old: &OwnDeck, new: &OwnDeck) -> Result<Screen, Refusal> {
    let lang = call.lang();
    let screen = Screen::new(Tone::Good, t!(lang, "deck-saved"), String::new());
    let mut screen = outdated::offer(call, screen, new).await?;
    let before = Arc::clone(&old.loaded);
    let after = Arc::clone(&new.loaded);
    let on_tests = screen.body;
    screen.body = offload::run(move || {
        let Changes { summary, corrected } = Changes::between(lang, &before.deck, &after.deck);
        Body::new(lang)
            .text(preview::heading_of(lang, &after))
            .text(summary)
            .list(corrected)
            .text(preview::on_doubts(lang, &after))
            .text(on_tests)
            .finish()
    })
    .await;
    Ok(screen.with_buttons(preview::doubts_button(lang, new)))
}
