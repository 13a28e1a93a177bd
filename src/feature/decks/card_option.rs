//! The `card` option, which names one card of the command's `deck`.

use std::sync::Arc;

use super::saving::find;
use crate::card::{Card, DeckRef, LoadedDeck};
use crate::command::{Call, Completion};
use crate::model::{Lang, Refusal, limits, name_key};
use crate::offload;
use crate::render::Entry;
use crate::render::text::{clip, label};
use crate::render::wording::refusal;

pub async fn suggest(call: Call, completion: Completion) -> Result<Vec<Entry>, Refusal> {
    let deck = find(&call, DeckRef::Named(completion.others.get("deck")?)).await?;
    Ok(offload::run_urgent(move || deck.cards().iter().map(entry).collect()).await)
}

/// The position of the card that a suggestion, a prompt or else an answer names.
pub async fn position(lang: Lang, deck: &Arc<LoadedDeck>, given: String) -> Result<usize, Refusal> {
    let names: [fn(&Card) -> String; 4] = [
        value,
        // Discord sends this in place of the value when a command is recalled.
        name,
        |card| card.prompt.to_string(),
        |card| card.answer.to_string(),
    ];
    let deck = Arc::clone(deck);
    offload::run_urgent(move || {
        let wanted = name_key(&given);
        let card = label(&given);
        for name in names {
            let cards = deck.cards().iter().enumerate();
            let mut found = cards.filter(|(_, card)| name_key(&name(card)) == wanted);
            match (found.next(), found.next()) {
                (Some((position, _)), None) => return Ok(position),
                (Some(_), Some(_)) => return Err(refusal!(lang, "card-ambiguous", card = card)),
                (None, _) => {}
            }
        }
        let deck = label(&deck.name);
        Err(refusal!(lang, "no-such-card", card = card, deck = deck))
    })
    .await
}

fn entry(card: &Card) -> Entry {
    Entry::new(name(card), value(card))
}

/// What a menu or a list of suggestions calls a card.
pub fn name(card: &Card) -> String {
    let text = match card.prompt.stored() {
        "" if card.answer.stored().is_empty() => value(card),
        "" => card.answer.to_string(),
        _ => format!("{} → {}", card.prompt, card.answer),
    };
    clip(&text, limits::ENTRY_TEXT)
}

fn value(card: &Card) -> String {
    format!("card #{}", card.id.map_or(0, |id| id.0))
}
