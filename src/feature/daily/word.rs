//! Chooses a day's word.
//!
//! The word is drawn at random when first needed and then stored, so the source cannot foretell it.

use std::collections::HashSet;
use std::sync::Arc;

use crate::card::LoadedDeck;
use crate::feature::play::language_of;
use crate::game::WordSource;
use crate::game::secret::{Secret, letters};
use crate::game::tried::Tried;
use crate::model::language::Language;
use crate::model::{
    Caller, ChannelId, Day, Difficulty, GuildId, Lang, Place, Player, Refusal, Space, Time, UserId,
};
use crate::offload;
use crate::render::wording::refusal;
use crate::service::Services;
use crate::service::library::Use;
use crate::store::daily::{DailyTry, DailyWord};

/// A shorter word is found by luck. It is drawn only from a list that has no other.
const FEWEST_LETTERS: usize = 5;

/// A server's word of one day.
pub struct Puzzle {
    pub day: Day,
    pub secret: Secret,
    /// The name of the deck that the word is from.
    pub deck: Option<String>,
    /// `None` if the language may only have been assumed, as for a deck that names none.
    pub language: Option<Language>,
}

impl Puzzle {
    pub fn tried(&self, daily_try: &DailyTry) -> Tried {
        let mut tried = Tried::default();
        let texts = daily_try.guessed();
        for guess in texts.filter_map(|text| self.secret.read_guess(text)) {
            tried.note(&self.secret, &guess);
        }
        tried
    }
}

pub async fn today(
    services: &Services,
    space: Space,
    now: Time,
    lang: Lang,
) -> Result<Puzzle, Refusal> {
    let day = services.servers.today(space, now).await?;
    let stored = match services.store.daily_word(space, day).await? {
        Some(word) => Some(word),
        None => choose(services, space, day, now).await?,
    };
    let stored = stored.ok_or_else(|| refusal!(lang, "daily-no-words"))?;
    let language = stored.language;
    let is_known = stored.deck.is_none() || language != services.servers.language(space);
    Ok(Puzzle {
        day,
        secret: Secret::new(&stored.word)?.in_language(language),
        deck: stored.deck,
        language: is_known.then_some(language),
    })
}

/// Whether any of a deck's answers can be a daily word.
pub async fn has_words(deck: Arc<LoadedDeck>) -> bool {
    offload::run(move || draw(&WordSource::Deck(deck), &HashSet::new(), 0).is_some()).await
}

/// From the server's own deck if that has a word to give, and otherwise from the usual list.
async fn choose(
    services: &Services,
    space: Space,
    day: Day,
    now: Time,
) -> Result<Option<DailyWord>, Refusal> {
    let store = &services.store;
    let usual = services.servers.language(space);
    let own = own_deck(services, space, now).await?.map(|deck| {
        let language = language_of(&deck).unwrap_or(usual);
        (Some(deck.name.clone()), language, WordSource::Deck(deck))
    });
    let list = Arc::clone(services.words.for_guessing(usual, Difficulty::Normal));
    let yesterdays = store.daily_word(space, day.previous()).await?;
    let listed = (None, usual, WordSource::List(list));
    for (deck, language, source) in own.into_iter().chain([listed]) {
        let (lap, used) = store.used_words(space, language, deck.as_deref()).await?;
        let latest = yesterdays.iter().map(|old| old.word.clone()).collect();
        // A new lap does not begin with yesterday's word, unless there is no other.
        let laps = [(lap, used), (lap + 1, latest), (lap + 1, HashSet::new())];
        let seed = services.random().cast_unsigned();
        let first_drawn = move || {
            laps.iter()
                .find_map(|(lap, except)| Some((*lap, draw(&source, except, seed)?)))
        };
        if let Some((lap, word)) = offload::run_urgent(first_drawn).await {
            let word = DailyWord {
                day,
                language,
                word,
                deck,
                lap,
            };
            return Ok(Some(store.set_daily_word(space, word).await?));
        }
    }
    Ok(None)
}

/// `None` also while the deck is sealed or hidden, and once it is removed.
async fn own_deck(
    services: &Services,
    space: Space,
    now: Time,
) -> Result<Option<Arc<LoadedDeck>>, Refusal> {
    let Some(wanted) = services.servers.settings(space).words else {
        return Ok(None);
    };
    let anyone = any_member(space, now);
    let library = &services.library;
    match library.deck(&anyone, &wanted, Use::Play, false).await {
        Ok(deck) => Ok(Some(deck)),
        Err(Refusal::Worded(_)) => Ok(None),
        Err(fault) => Err(fault),
    }
}

/// The word is everyone's, so it must not depend on the exams of whoever happens to ask first.
fn any_member(space: Space, now: Time) -> Caller {
    Caller {
        player: Player {
            id: UserId(0),
            name: String::new(),
        },
        place: Place {
            channel: ChannelId(0),
            guild: Some(GuildId(space.0)),
        },
        lang: Lang::ENGLISH,
        at: now,
        moderator: false,
        manager: false,
        roles: Vec::new(),
        bot_lacks: Vec::new(),
    }
}

/// Passes over entries that cannot be hidden, such as numbers.
fn draw(source: &WordSource, except: &HashSet<String>, seed: u64) -> Option<String> {
    let words = source.shuffled(seed).map(|(_, word)| word.text);
    let (long, short): (Vec<String>, Vec<String>) = words
        .filter(|word| Secret::new(word).is_ok())
        .partition(|word| letters(word).count() >= FEWEST_LETTERS);
    let words = if long.is_empty() { short } else { long };
    words.into_iter().find(|word| !except.contains(word))
}
