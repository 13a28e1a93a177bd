//! Keeps untimed games over a clean stop.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::driver::reopen;
use super::screens::game_name;
use crate::card::{LoadedDeck, Origin, Part};
use crate::game::quiz::Solo;
use crate::game::{GameSettings, Suspended};
use crate::model::{GameId, MessageId, Space, Time};
use crate::render::text::small;
use crate::service::{Services, library};
use crate::session::{Session, SuspendedGame};
use crate::store::decks::SavedDeck;
use crate::store::suspended::Suspension;
use crate::store::{Store, StoreError};

/// What is stored of a game.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    settings: GameSettings,
    game: Suspended,
    /// Only a quiz needs its deck to go on.
    #[serde(default)]
    deck: Option<StoredDeck>,
    #[serde(default)]
    board: Option<MessageId>,
    /// Of a saved deck.
    #[serde(default)]
    part: Option<Part>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum StoredDeck {
    Saved(Origin),
    /// One that is not saved as it is played: a file, a built-in deck or an old version.
    Copy(GameId),
}

#[derive(Debug, thiserror::Error)]
enum SuspendError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("a game cannot be written as JSON")]
    Json(#[from] serde_json::Error),
}

/// Saves them all in one go, which the bot waits for as it closes.
pub fn suspend(services: &Services, games: Vec<SuspendedGame>) {
    if games.is_empty() {
        return;
    }
    let (store, count) = (services.store.clone(), games.len());
    services.tasks.save(count, async move {
        let suspension = write(&store, games).await?;
        Ok::<_, SuspendError>(store.suspend(suspension).await?)
    });
}

async fn write(store: &Store, games: Vec<SuspendedGame>) -> Result<Suspension, SuspendError> {
    let mut suspension = Suspension::default();
    let mut known: Vec<(Arc<LoadedDeck>, StoredDeck)> = Vec::new();
    for SuspendedGame {
        settings,
        game,
        board,
    } in games
    {
        let (id, mut deck) = (settings.id, None);
        if let (Suspended::Quiz(_), Some(cards)) = (&game, &settings.cards) {
            if !known.iter().any(|(other, _)| Arc::ptr_eq(other, cards)) {
                let stored = match cards.origin {
                    Some(origin) if current(store, settings.space(), origin).await?.is_some() => {
                        StoredDeck::Saved(origin)
                    }
                    _ => {
                        let json = serde_json::to_string(&cards.deck)?;
                        suspension.decks.push((id, cards.name.clone(), json));
                        StoredDeck::Copy(id)
                    }
                };
                known.push((Arc::clone(cards), stored));
            }
            deck = known
                .iter()
                .find_map(|(other, stored)| Arc::ptr_eq(other, cards).then_some(*stored));
        }
        let json = serde_json::to_string(&StoredGame {
            part: settings.cards.as_ref().and_then(|cards| cards.part),
            settings,
            game,
            deck,
            board,
        })?;
        suspension.games.push((id, json));
    }
    Ok(suspension)
}

/// The saved deck, unless it has changed since `origin`.
async fn current(
    store: &Store,
    space: Space,
    origin: Origin,
) -> Result<Option<SavedDeck>, StoreError> {
    let saved = store.deck(space, origin.id).await?;
    Ok(saved.filter(|saved| saved.revision == origin.revision))
}

/// Returns how many games go on. They stay in the database until all of them are loaded.
pub async fn resume(services: &Arc<Services>, now: Time) -> Result<usize, StoreError> {
    let Suspension { games, decks } = services.store.suspension().await?;
    if games.is_empty() {
        return Ok(0);
    }
    let mut copies = HashMap::new();
    for (id, name, json) in decks {
        if let Ok(deck) = serde_json::from_str(&json) {
            copies.insert(id, Arc::new(library::prepare(name, deck, false).await));
        }
    }
    // The parser's messages are dropped, since they could quote a hidden word.
    let readable = games
        .iter()
        .filter_map(|(_, json)| serde_json::from_str(json).ok());
    let mut loaded = Vec::new();
    for StoredGame {
        mut settings,
        game,
        deck,
        board,
        part,
    } in readable
    {
        settings.cards = match deck {
            Some(StoredDeck::Copy(id)) => copies.get(&id).cloned(),
            Some(StoredDeck::Saved(origin)) => {
                match current(&services.store, settings.space(), origin).await? {
                    Some(saved) => {
                        let whole = services.library.saved(saved, origin.reversed).await?;
                        match part {
                            Some(part) => services
                                .library
                                .part_of(settings.lang, whole, part)
                                .await
                                .ok(),
                            None => Some(whole),
                        }
                    }
                    None => None,
                }
            }
            None => None,
        };
        loaded.push(SuspendedGame {
            settings,
            game,
            board,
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
    let SuspendedGame {
        settings,
        game,
        board,
    } = suspended;
    let remnant = small(&game_name(settings.lang, &settings.setup));
    let deck = settings.cards.clone();
    let mut session = Session::new(&services.sessions, settings, now).ok()?;
    if let Some(board) = board {
        session.resume(board, remnant);
    }
    match game {
        Suspended::Hangman(game) => reopen(services, session, game),
        Suspended::Guess(game) => reopen(services, session, game),
        Suspended::Quiz(quiz) => reopen(services, session, Solo::resumed(quiz, deck?)),
    }
    Some(())
}
