//! `/deck edit`: a whole deck in one box, or one card in two.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::saving::OwnDeck;
use super::{Call, DECK, Draft, State, card_option, keep, preview, update_tests};
use crate::card::{Card, Deck, DeckRef, MAX_SIDE_CHARS, Side, tidy};
use crate::command::{Handler, Show, all_decks, command};
use crate::front::Audience;
use crate::import::{self, Findings, explain};
use crate::media::Prepared;
use crate::model::{CardId, Control, DeckId, DraftId, Lang, Refusal, limits};
use crate::offload;
use crate::render::question::card_row;
use crate::render::text::{dotted, fitted, label, length, paragraphs};
use crate::render::wording::{refusal, t};
use crate::render::{self, Button, Field, File, Form, Screen, Tone};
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
        let card = &deck.loaded.cards()[card_option::position(lang, &deck.loaded, card).await?];
        let fields = [
            side_field(PROMPT_FIELD, t!(lang, "form-card-prompt"), &card.prompt),
            side_field(ANSWER_FIELD, t!(lang, "form-card-answer"), &card.answer),
        ];
        let save = SaveCard {
            deck: deck.id,
            card: card.id,
        };
        Ok(Form::new(t!(lang, "form-edit-card"), save, fields).into())
    }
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
    let cards = Field {
        initial: text.await.ok_or_else(|| {
            refusal!(
                lang,
                "deck-too-long-to-edit",
                deck = label(&deck.loaded.name)
            )
        })?,
        multiline: true,
        ..Field::line("cards", t!(lang, "form-cards"), limits::FIELD_TEXT)
    };
    let save = SaveDeck {
        deck: deck.id,
        revision: deck.revision,
    };
    Ok(Form::new(t!(lang, "form-edit-deck"), save, [cards]))
}

#[derive(Serialize, Deserialize)]
pub struct OpenEditor {
    pub deck: DeckId,
    pub draft: Option<DraftId>,
}

impl Control for OpenEditor {
    const NAME: &str = "deck-edit";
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

/// The form with the whole deck, as it was at `revision`.
#[derive(Serialize, Deserialize)]
pub struct SaveDeck {
    deck: DeckId,
    revision: u32,
}

impl Control for SaveDeck {
    const NAME: &str = "deck-edited";
}

impl Handler<State> for SaveDeck {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (lang, text) = (call.lang(), call.input.text().to_owned());
        let cause = match self.save(call).await {
            Ok(screen) => return Ok(screen.into()),
            Err(refusal) => render::refusal(lang, &refusal).body,
        };
        let (file, weight) = (File::of_lines("edit", [text.clone()]), text.len());
        let draft = Some(keep(call, Draft::Editing(text), weight));
        let again = Button::main(
            t!(lang, "button-edit-again"),
            OpenEditor {
                deck: self.deck,
                draft,
            },
        );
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
            return Err(refusal!(
                lang,
                "deck-edit-bad-lines",
                lines = Findings::of(lang, &reading).text
            ));
        }
        if reading.deck.cards.is_empty() {
            return Err(refusal!(lang, "deck-edit-empty"));
        }
        let new = old
            .revise(call, |old| Revision::of(old, reading.deck))
            .await?;
        edited(call, &old, &new).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct SaveCard {
    deck: DeckId,
    card: Option<CardId>,
}

impl Control for SaveCard {
    const NAME: &str = "deck-card";
}

impl Handler<State> for SaveCard {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let old = OwnDeck::find(call, DeckRef::Saved(self.deck)).await?;
        let position = old
            .loaded
            .cards()
            .iter()
            .position(|card| card.id == self.card);
        let position = position.ok_or_else(|| refusal!(lang, "card-gone"))?;
        let rewritten = |field, side: &Side| {
            let text = tidy(call.input.field(field).unwrap_or_default());
            Side::from_stored(text).with_media(side.media())
        };
        let before = &old.loaded.cards()[position];
        let card = Card {
            prompt: rewritten(PROMPT_FIELD, &before.prompt),
            answer: rewritten(ANSWER_FIELD, &before.answer),
            ..*before
        };
        let new = replace_card(call, &old, position, card, Vec::new()).await?;
        Ok(edited(call, &old, &new).await?.into())
    }
}

/// Saves `card` in place of the one at `position`, with any new files that it names.
pub async fn replace_card(
    call: &Call,
    deck: &OwnDeck,
    position: usize,
    card: Card,
    media: Vec<Prepared>,
) -> Result<OwnDeck, Refusal> {
    let before = &deck.loaded.cards()[position];
    for (side, before) in [
        (&card.prompt, &before.prompt),
        (&card.answer, &before.answer),
    ] {
        if side.is_blank() && !before.is_blank() {
            return Err(refusal!(call.lang(), "card-side-empty"));
        }
        if side.to_string().chars().count() > MAX_SIDE_CHARS {
            return Err(refusal!(
                call.lang(),
                "card-side-too-long",
                max = MAX_SIDE_CHARS
            ));
        }
    }
    let replace = move |old: &Deck| {
        let mut deck = old.clone();
        deck.cards[position] = card;
        Revision {
            media,
            ..Revision::of(old, deck)
        }
    };
    deck.revise(call, replace).await
}

/// What an edit has changed.
async fn edited(call: &Call, old: &OwnDeck, new: &OwnDeck) -> Result<Screen, Refusal> {
    let lang = call.lang();
    let before = Arc::clone(&old.loaded);
    let after = Arc::clone(&new.loaded);
    let body = offload::run(move || {
        let corrected: Vec<String> = before
            .deck
            .corrections(&after.deck)
            .map(|(_, card)| card_row(card))
            .collect();
        let kept = before.deck.same_cards(&after.deck).count();
        let (added, removed) = (after.cards().len() - kept, before.cards().len() - kept);
        let counts = [
            (
                corrected.len(),
                t!(lang, "deck-edit-corrected", count = corrected.len()),
            ),
            (added, t!(lang, "deck-edit-added", count = added)),
            (removed, t!(lang, "deck-edit-removed", count = removed)),
        ];
        let mut summary = dotted(
            counts
                .into_iter()
                .filter(|(count, _)| *count > 0)
                .map(|(_, text)| text),
        );
        if summary.is_empty() {
            summary = t!(lang, "deck-edit-unchanged");
        }
        let heading = preview::heading(lang, &after.name, after.hidden, &after.deck);
        paragraphs([heading, summary, fitted(lang, corrected, 1000)])
    })
    .await;
    let screen = Screen::new(Tone::Good, t!(lang, "deck-saved"), body);
    update_tests::offer(call, screen, new).await
}
