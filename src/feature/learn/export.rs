//! The cards that someone is learning, as a deck file.

use std::collections::HashMap;

use crate::card::{Deck, MAX_CARDS};
use crate::command::Call;
use crate::media::MAX_DECK_BYTES;
use crate::model::{CourseId, MediaId, Refusal};
use crate::offload;
use crate::render::Screen;
use crate::render::question::introduction;
use crate::render::text::{lines, small};
use crate::render::wording::t;
use crate::service::deck_file::{Format, file};
use crate::store::memory::Remembered;

pub async fn export(call: &Call, only: Option<Vec<CourseId>>) -> Result<Screen, Refusal> {
    let visible = call.services.visible_cards(&call.caller).await?;
    let mut cards = visible.cards;
    cards.retain(|card| only.as_ref().is_none_or(|only| only.contains(&card.course)));
    let lang = call.lang();
    let total = cards.len();
    let withheld = match visible.withholding {
        true => small(&t!(lang, "review-withheld")),
        false => String::new(),
    };
    if cards.is_empty() {
        let body = lines([t!(lang, "review-empty"), withheld]);
        return Ok(Screen::untitled(body));
    }
    let used = Vec::from_iter(cards.iter().flat_map(|own| own.card.media_ids()));
    let sizes = call.store().media_sizes(&used).await?;
    let (deck, ids) = offload::run(move || one_deck(cards, sizes)).await;
    let count = deck.cards.len();
    let media = call.store().media_files(&ids).await?;
    let name = t!(lang, "review-title");
    let about = introduction(lang, &name, count, None);
    let file = offload::run(move || file(lang, &name, &deck, Format::Wordhall, &media)).await?;

    let rest =
        (count < total).then(|| small(&t!(lang, "review-export-cut", count = total - count)));
    Ok(Screen::untitled(lines([about, rest.unwrap_or_default(), withheld])).with_files([file]))
}

/// The first cards, as many as one deck holds, and their media.
fn one_deck(cards: Vec<Remembered>, mut sizes: HashMap<MediaId, u32>) -> (Deck, Vec<MediaId>) {
    let mut deck = Deck::default();
    let mut ids = Vec::new();
    let mut bytes = 0;
    for Remembered { card, .. } in cards.into_iter().take(MAX_CARDS) {
        let used = card.media_ids();
        let new: Vec<(MediaId, u32)> = used.filter_map(|id| sizes.remove_entry(&id)).collect();
        bytes += new.iter().map(|&(_, size)| size as usize).sum::<usize>();
        if bytes > MAX_DECK_BYTES {
            break;
        }
        ids.extend(new.into_iter().map(|(id, _)| id));
        deck.cards.push(card);
    }
    (deck, ids)
}
