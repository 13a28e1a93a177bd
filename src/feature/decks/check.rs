//! "Check": the cards that may be marked against their author's meaning, and how any one is marked.

use std::sync::Arc;

use super::controls::{Check, EditCard, SetCommas};
use super::saving::position_of;
use super::{Call, State, card_option, preview};
use crate::card::marking::{Doubt, comma_items};
use crate::card::{Commas, DeckRef, LoadedDeck};
use crate::command::{Handler, Show};
use crate::model::{CardId, Lang, Refusal};
use crate::offload;
use crate::render::question::card_row;
use crate::render::text::{dotted, lines, literal, paragraphs, small};
use crate::render::wording::t;
use crate::render::{Body, Button, Entry, Input, Menu, Pages, Screen, Tone, doubt};
use crate::service::library::Use;

/// A card takes three lines or more.
const CARDS_A_PAGE: usize = 6;
const VERDICT_LENGTH: usize = 180;

impl Handler<State> for Check {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        if let Input::Chosen(_) = call.input {
            let card = CardId(call.input.text().parse().map_err(|_| Refusal::Stale)?);
            let screen = Screen::new(Tone::Neutral, t!(lang, "check-card"), String::new());
            return Ok(self.with_card(call, screen, card).await?.into());
        }
        let deck = self.deck(call).await?;
        Ok(offload::run(move || self.list(lang, &deck)).await.into())
    }
}

impl Check {
    async fn deck(self, call: &Call) -> Result<Arc<LoadedDeck>, Refusal> {
        let library = &call.services.library;
        let wanted = DeckRef::Saved(self.deck);
        library
            .deck(&call.caller, &wanted, Use::Manage, self.reversed)
            .await
    }

    fn list(self, lang: Lang, deck: &LoadedDeck) -> Screen {
        let pages = Pages::even(deck.doubts.len(), CARDS_A_PAGE, self.page);
        let shown = &deck.doubts[pages.items.clone()];
        let mut body = Body::new(lang).text(preview::heading_of(lang, deck));
        let row = |&(_, position): &(Doubt, usize)| card_with_verdicts(lang, deck, position);
        for group in shown.chunk_by(|(one, _), (other, _)| one == other) {
            let (cause, _) = group[0];
            let advice = doubt::advice(lang, cause);
            let heading = format!("### {}\n{advice}", doubt::cause(lang, cause));
            body = body.headed(heading, group.iter().map(row));
        }
        if shown.is_empty() {
            body = body.text(t!(lang, "check-none"));
        }
        let entries = shown.iter().filter_map(|&(_, position)| {
            let card = &deck.cards()[position];
            Some(Entry::new(card_option::name(card), card.id?.0.to_string()))
        });
        let at = |page| Self { page, ..self };
        let title = dotted([t!(lang, "button-check"), pages.label()]);
        let menu = Menu::new(t!(lang, "check-menu"), at(pages.current), entries);
        let buttons = pages.buttons(lang, at).into_iter();
        Screen::new(Tone::Neutral, title, body.finish())
            .with_menu(menu)
            .with_buttons(buttons.chain([preview::done_button(lang, self.deck)]))
    }

    /// Adds to a screen how one card is marked, the buttons that change that, and the way back.
    pub async fn with_card(
        self,
        call: &Call,
        mut screen: Screen,
        card: CardId,
    ) -> Result<Screen, Refusal> {
        let lang = call.lang();
        let deck = self.deck(call).await?;
        let from = self;
        let position = position_of(lang, &deck, card)?;
        screen.body = paragraphs([screen.body, card_with_verdicts(lang, &deck, position)]);
        let edit = Button::plain(t!(lang, "button-edit-deck"), EditCard { card, from });
        let mut buttons = vec![edit];
        let shown = &deck.cards()[position];
        if comma_items(&shown.answer).len() > 1 {
            let ways = [
                (t!(lang, "button-synonyms"), Commas::Synonyms),
                (t!(lang, "button-all-required"), Commas::Required),
            ];
            for (label, commas) in ways {
                if commas != shown.commas {
                    buttons.push(Button::plain(label, SetCommas { card, commas, from }));
                }
            }
        }
        buttons.push(match deck.doubts.is_empty() {
            true => preview::done_button(lang, self.deck),
            false => Button::main(t!(lang, "button-check"), self),
        });
        Ok(screen.with_buttons(buttons))
    }
}

/// A card, over the answers that it accepts and refuses.
fn card_with_verdicts(lang: Lang, deck: &LoadedDeck, position: usize) -> String {
    let verdicts = doubt::verdicts(lang, &deck.examples(position));
    let verdicts = verdicts.map(|text| small(&literal(&text, VERDICT_LENGTH)));
    lines([card_row(&deck.cards()[position]), lines(verdicts)])
}
