//! Chooses a day's word.
//!
//! It is drawn at random when it is first needed and then stored, so the source cannot foretell it.

use std::collections::HashSet;
use std::sync::Arc;

use rand::Rng;
use rand::seq::IteratorRandom;

use crate::game::secret::Secret;
use crate::model::{Difficulty, Lang, Refusal, Space};
use crate::offload;
use crate::render::wording::refusal;
use crate::service::Services;
use crate::store::daily::{DailyWord, Day};
use crate::wordlist::Word;

pub async fn of_day(
    services: &Services,
    space: Space,
    day: Day,
    lang: Lang,
) -> Result<Secret, Refusal> {
    let word = match services.store.daily_word(space, day).await? {
        Some(word) => word,
        None => choose(services, space, day, lang).await?,
    };
    Ok(Secret::new(&word.word)?.in_language(word.language))
}

async fn choose(
    services: &Services,
    space: Space,
    day: Day,
    lang: Lang,
) -> Result<DailyWord, Refusal> {
    let (store, language) = (&services.store, services.servers.language(space));
    let (lap, used) = store.used_words(space, language).await?;
    let yesterdays = store.daily_word(space, day.previous()).await?;
    let (words, mut rng) = (Arc::clone(&services.words), services.rng());
    let drawn = offload::run_urgent(move || {
        let list = words.for_guessing(language, Difficulty::Normal);
        if let Some(word) = draw(list, &used, &mut rng) {
            return Some((lap, word));
        }
        let latest = yesterdays.into_iter().map(|old| old.word).collect();
        let word = draw(list, &latest, &mut rng).or_else(|| draw(list, &HashSet::new(), &mut rng));
        Some((lap + 1, word?))
    });
    let (lap, word) = drawn
        .await
        .ok_or_else(|| refusal!(lang, "daily-no-words"))?;
    let word = DailyWord {
        day,
        language,
        word,
        lap,
    };
    Ok(store.set_daily_word(space, word).await?)
}

/// A host's list may hold entries that cannot be hidden, such as numbers.
fn draw(list: &[Word], except: &HashSet<String>, rng: &mut impl Rng) -> Option<String> {
    let words = list.iter().map(|word| &word.text);
    let fit = words.filter(|&word| !except.contains(word) && Secret::new(word).is_ok());
    fit.choose(rng).cloned()
}
