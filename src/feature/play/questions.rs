//! Chooses the cards that a quiz asks.

use std::sync::Arc;

use super::Call;
use crate::card::{DeckRef, Paper, QuizOptions, shuffled};
use crate::game::{Deal, GameOptions, GameSettings, QuizMode, count};
use crate::model::Refusal;
use crate::service::library::Use;

/// The built-in decks are long, and begin with their easiest cards.
const SAMPLE: u16 = 10;

/// Also completes `settings` with the deck, and with where the next quiz on it begins.
pub async fn paper(
    call: &Call,
    wanted: &DeckRef,
    mode: QuizMode,
    mut asking: QuizOptions,
    settings: &mut GameSettings,
) -> Result<Paper, Refusal> {
    let (caller, services) = (&call.caller, &call.services);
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

    let options = &mut settings.options;
    let is_built_in = matches!(wanted, DeckRef::Named(_)) && whole.deck.origin.is_none();
    if is_built_in && (mode == QuizMode::Race || options.from_menu) {
        asking.shuffle = !options.in_order;
        asking.count.get_or_insert(SAMPLE);
    }
    let paper = if asking == every_card {
        whole
    } else {
        part_of(&whole, wanted, asking, options, seed.cast_unsigned())
    };
    services.media.check_dictation(caller, &paper).await?;
    Ok(paper)
}

fn part_of(
    whole: &Paper,
    wanted: &DeckRef,
    asking: QuizOptions,
    options: &mut GameOptions,
    seed: u64,
) -> Paper {
    let (deck, cards) = (Arc::clone(&whole.deck), whole.positions().map(count));
    let Some(size) = asking
        .count
        .filter(|&size| usize::from(size) < whole.length())
    else {
        let only: Option<Vec<u32>> = matches!(wanted, DeckRef::Missed(_)).then(|| cards.collect());
        return Paper::new(deck, only.as_deref(), asking, seed);
    };
    let deal = options.deal.get_or_insert(Deal {
        seed: seed as u16,
        start: 0,
    });
    let order: Vec<u32> = if asking.shuffle {
        shuffled(cards, deal.seed.into()).collect()
    } else {
        cards.collect()
    };
    let (start, size) = (usize::from(deal.start), usize::from(size));
    let hand: Vec<u32> = order
        .iter()
        .cycle()
        .skip(start)
        .take(size)
        .copied()
        .collect();
    deal.start = ((start + size) % order.len()).try_into().unwrap_or(0);
    Paper::new(deck, Some(&hand), asking, seed)
}
