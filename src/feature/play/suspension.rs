//! Keeps untimed games over a clean stop.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::driver::reopen;
use super::screens::game_name;
use crate::card::{Deck, Identity, LoadedDeck};
use crate::game::quiz::Solo;
use crate::game::{GameSettings, Suspended};
use crate::model::{GameId, MessageId, Time};
use crate::offload;
use crate::render::text::small;
use crate::service::Services;
use crate::session::{Session, SuspendedGame};
use crate::store::decks::SavedDeck;
use crate::store::suspended::Suspension;
use crate::store::{Store, StoreError};

/// What is stored of a game.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    settings: GameSettings,
    game: Suspended,
    board: Option<MessageId>,
    deck: Option<Identity>,
    /// The key of a copy of the cards, unless they are those of a saved deck as it now stands.
    copy: Option<GameId>,
}

#[derive(Debug, thiserror::Error)]
enum SuspendError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("a game cannot be written as JSON")]
    Json(#[from] serde_json::Error),
}

/// Saves all the games in one write, which the bot waits for as it closes.
pub fn suspend(services: &Services, games: Vec<SuspendedGame>) {
    if games.is_empty() {
        return;
    }
    let store = services.store.clone();
    let count = games.len();
    services.tasks.save(count, async move {
        let suspension = write(&store, games).await?;
        Ok::<_, SuspendError>(store.suspend(suspension).await?)
    });
}

async fn write(store: &Store, games: Vec<SuspendedGame>) -> Result<Suspension, SuspendError> {
    let mut suspension = Suspension::default();
    let mut copied: Vec<(Arc<LoadedDeck>, GameId)> = Vec::new();
    for suspended in games {
        let settings = suspended.settings;
        let id = settings.id;
        let mut copy = None;
        if let Some(cards) = &settings.cards
            && (cards.withheld > 0 || unchanged(store, &settings, cards).await?.is_none())
        {
            copy = copied
                .iter()
                .find_map(|(other, key)| Arc::ptr_eq(other, cards).then_some(*key));
            if copy.is_none() {
                let json = serde_json::to_string(&cards.deck)?;
                suspension.decks.push((id, json));
                copied.push((Arc::clone(cards), id));
                copy = Some(id);
            }
        }
        let deck = settings.cards.as_ref().map(|cards| cards.identity.clone());
        let stored = StoredGame {
            settings,
            game: suspended.game,
            board: suspended.board,
            deck,
            copy,
        };
        suspension.games.push((id, serde_json::to_string(&stored)?));
    }
    Ok(suspension)
}

/// `None` unless the deck is saved, and still at this revision.
async fn unchanged(
    store: &Store,
    game: &GameSettings,
    deck: &Identity,
) -> Result<Option<SavedDeck>, StoreError> {
    let Some(id) = deck.id() else { return Ok(None) };
    let saved = store.deck(deck.space(game.starter.id), id).await?;
    Ok(saved.filter(|saved| saved.revision == deck.revision))
}

async fn reload(
    services: &Services,
    game: &GameSettings,
    deck: &Identity,
) -> Result<Option<Arc<LoadedDeck>>, StoreError> {
    let Some(saved) = unchanged(&services.store, game, deck).await? else {
        return Ok(None);
    };
    let shelf = &services.library.shelf;
    let whole = shelf.saved(&saved, deck.reversed).await?;
    let size = whole.cards().len();
    Ok(Some(
        match deck.part.and_then(|part| part.positions(size)) {
            Some(positions) => shelf.excerpt(whole, deck.part, positions.collect()).await,
            None => whole,
        },
    ))
}

/// Returns how many games go on. They stay in the database until all of them are loaded.
pub async fn resume(services: &Arc<Services>, now: Time) -> Result<usize, StoreError> {
    let Suspension { games, decks } = services.store.suspension().await?;
    if games.is_empty() {
        return Ok(0);
    }
    let mut texts: HashMap<GameId, String> = decks.into_iter().collect();
    let mut copies = HashMap::new();
    // The parser's messages are dropped, since they could quote a hidden word.
    let read = |(_, json): &(GameId, String)| serde_json::from_str::<StoredGame>(json).ok();
    let readable: Vec<StoredGame> = games.iter().filter_map(read).collect();
    let mut loaded = Vec::new();
    for stored in readable {
        let mut settings = stored.settings;
        settings.cards = match (stored.deck, stored.copy) {
            (Some(identity), Some(key)) => {
                let text = texts.remove(&key);
                if let Some(deck) = text.and_then(|text| serde_json::from_str::<Deck>(&text).ok()) {
                    let copy = offload::run(move || LoadedDeck::of(identity, deck)).await;
                    copies.insert(key, Arc::new(copy));
                }
                copies.get(&key).cloned()
            }
            (Some(identity), None) => reload(services, &settings, &identity).await?,
            (None, _) => None,
        };
        loaded.push(SuspendedGame {
            settings,
            game: stored.game,
            board: stored.board,
        });
    }
    services.store.clear_suspension().await?;
    let resumed = loaded
        .into_iter()
        .filter_map(|game| run(services, game, now))
        .count();
    if resumed < games.len() {
        tracing::error!("{} suspended games cannot go on", games.len() - resumed);
    }
    Ok(resumed)
}

fn run(services: &Arc<Services>, suspended: SuspendedGame, now: Time) -> Option<()> {
    let settings = suspended.settings;
    let remnant = small(&game_name(settings.lang, &settings.setup));
    let deck = settings.cards.clone();
    let mut session = Session::new(&services.sessions, settings, now).ok()?;
    if let Some(board) = suspended.board {
        session.resume(board, remnant);
    }
    match suspended.game {
        Suspended::Hangman(game) => reopen(services, session, game),
        Suspended::Guess(game) => reopen(services, session, game),
        Suspended::Quiz(quiz) => reopen(services, session, Solo::resumed(quiz, deck?)),
    }
    Some(())
}
