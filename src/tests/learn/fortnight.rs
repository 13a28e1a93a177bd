//! A whole deck, learnt a few minutes a day. `--nocapture` prints the presses.

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::words;

#[tokio::test]
async fn a_hundred_cards_are_known_after_a_fortnight() {
    let mut stage = words(100).await;
    let (mut rng, mut met, mut daily) = (StdRng::seed_from_u64(1), HashSet::new(), Vec::new());
    for day in 1..=14 {
        let mut asked = HashSet::new();
        // A new word is missed one time in four, and any other one time in ten.
        let knows = |card| {
            asked.insert(card);
            rng.random_bool(if met.insert(card) { 0.75 } else { 0.9 })
        };
        stage
            .spend("Ann: /study deck:words\nAnn presses Learn")
            .await;
        let presses = 1 + stage.finish_session("Ann", knows).await;
        let known = (10 * day).min(100);
        stage
            .spend(&format!(
                ">> {known}/100 known\nAnn: /review\n>> all for now\ndown 24h"
            ))
            .await;
        daily.push((presses, asked.len()));
    }
    println!("presses and cards a day: {daily:?}");
    assert_eq!(met.len(), 100);
    let (presses, cards): (Vec<_>, Vec<_>) = daily.into_iter().unzip();
    // A card at a time would take two presses for each.
    assert!(presses.iter().sum::<usize>() < 3 * cards.iter().sum::<usize>() / 2);
    stage
        .spend(
            "
        Ann: /stats
        > 100 words known, in 14 days",
        )
        .await;
}
