//! A whole deck, learnt a few minutes a day. `--nocapture` prints the presses.

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::words;

#[tokio::test]
async fn sessions_of_typing_stay_short_after_four_days_away() {
    fortnight("Learn", 40).await;
}

#[tokio::test]
async fn sessions_of_flipping_stay_short_after_four_days_away() {
    fortnight("Cards", 90).await;
}

async fn fortnight(button: &str, most_presses: usize) {
    let mut stage = words(60).await;
    let mut rng = StdRng::seed_from_u64(1);
    let mut met = HashSet::new();
    let mut presses = Vec::new();
    for day in (1..=6).chain(11..=14) {
        stage
            .spend(&format!("Ann: /study deck:words\nAnn presses {button}"))
            .await;
        loop {
            let mut asked = HashSet::new();
            // A new word is missed one time in four, and any other one time in ten.
            let knows = |card| {
                asked.insert(card);
                rng.random_bool(if met.insert(card) { 0.75 } else { 0.9 })
            };
            presses.push(1 + stage.finish_session("Ann", knows).await);
            assert!(asked.len() <= 20);
            if stage.last_shown().text().contains("The next cards are due") {
                break;
            }
            stage.spend("Ann presses More").await;
        }
        let hours = if day == 6 { 5 * 24 } else { 24 };
        stage
            .spend(&format!("Ann: /review\n>> all for now\ndown {hours}h"))
            .await;
    }
    println!("presses a session, by {button}: {presses:?}");
    assert!(presses.iter().all(|&presses| presses <= most_presses));
    stage.spend("Ann: /study\n>> words · 60/60 known").await;
}
