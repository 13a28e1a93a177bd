//! Chooses the cards that a quiz asks.

use std::sync::Arc;

use super::Call;
use crate::card::{DeckRef, Paper, QuizOptions, shuffled};
use crate::game::{GameSettings, count};
use crate::model::Refusal;
use crate::service::library::Use;

/// The built-in decks are long, and begin with their easiest cards.
const SAMPLE: u16 = 10;

/// Also completes `settings` with the deck, and with where the next quiz on it begins.
pub async fn paper(
    call: &Call,
    wanted: &DeckRef,
    mut asking: QuizOptions,
    settings: &mut GameSettings,
) -> Result<Paper, Refusal> {
    let caller = &call.caller;
    let services = &call.services;
    let every_card = QuizOptions {
        shuffle: false,
        count: None,
        ..asking
    };
    let seed = services.random();
    let whole = services
        .library
        .paper(caller, wanted, Use::Play, every_card, seed)
        .await?;
    settings.play_on(&whole.deck);

    if matches!(wanted, DeckRef::Named(_) | DeckRef::BuiltIn(_)) && whole.deck.is_built_in() {
        asking.shuffle = !settings.options.in_order;
        asking.count.get_or_insert(SAMPLE);
    }
    let cards = whole.positions().map(count);
    let only = match asking.count.map(usize::from) {
        Some(size) if size < whole.length() => {
            Some(hand(call, cards.collect(), size, asking.shuffle, settings))
        }
        _ => matches!(wanted, DeckRef::Missed(_)).then(|| cards.collect()),
    };
    let deck = Arc::clone(&whole.deck);
    let paper = Paper::new(deck, only.as_deref(), asking, seed.cast_unsigned());
    services.media.check_dictation(caller, &paper).await?;
    Ok(paper)
}

/// The `size` cards that come after those of the last quiz, and round again at the end. A shuffled
/// deck goes on from the channel's last quiz on it, and one in order only by "Play again".
fn hand(
    call: &Call,
    mut cards: Vec<u32>,
    size: usize,
    shuffle: bool,
    settings: &mut GameSettings,
) -> Vec<u32> {
    let start = if shuffle {
        let seed = call.services.random().cast_unsigned();
        let deal = call.state.recent.deal(settings, size, seed);
        cards = shuffled(cards, deal.seed).collect();
        deal.dealt
    } else {
        let start = usize::from(settings.options.start);
        settings.options.start = ((start + size) % cards.len()).try_into().unwrap_or(0);
        start
    };
    let length = cards.len();
    cards.rotate_left(start % length);
    cards.truncate(size);
    cards
}
