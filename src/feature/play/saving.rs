//! Saves a game's scores, and finds out where they put their players.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use super::Frame;
use crate::game::{GameScore, GameSettings, Rules};
use crate::model::{Player, Time, UserId};
use crate::service::Services;
use crate::service::ranks::Rank;
use crate::store::StoreError;

/// How long a result waits to learn its place on a slow leaderboard.
const PLACE_TIME: Duration = Duration::from_millis(400);

pub type Save = BoxFuture<'static, Result<Vec<SavedScore>, StoreError>>;

/// How far saving has come when a game's last screen goes out.
pub enum Saving {
    Done(Vec<SavedScore>),
    Delayed,
    Failed,
}

pub struct SavedScore {
    pub player: Player,
    pub is_personal_best: bool,
    /// `None` for a score that does not rank, or has earned nothing.
    pub place: Option<Listing>,
}

/// Where a player stands on the leaderboard that their score counts for.
#[derive(Clone, Copy)]
pub enum Listing {
    Ranked(Rank),
    Barred,
}

pub fn save_outcome(game: &(impl Rules + ?Sized), frame: &Frame<'_>, at: Time) -> Save {
    let services = Arc::clone(frame.services);
    let settings = frame.settings.clone();
    let scores = game.outcome();
    Box::pin(async move {
        let bests = services.save_game(&settings, &scores, at).await?;
        let places = places(&services, &settings, &scores, at)
            .await
            .unwrap_or_default();
        let saved = |GameScore { player, .. }| SavedScore {
            is_personal_best: bests.contains(&player),
            place: places.get(&player.id).copied(),
            player,
        };
        Ok(scores.into_iter().map(saved).collect())
    })
}

async fn places(
    services: &Services,
    settings: &GameSettings,
    scores: &[GameScore],
    at: Time,
) -> Option<HashMap<UserId, Listing>> {
    let is_ranked = |score: &&GameScore| score.fair && settings.is_ranked();
    let ranked = || scores.iter().filter(is_ranked);
    let board = ranked().next()?.board;
    let difficulty = settings.setup.difficulty();
    let users: Vec<UserId> = ranked().map(|score| score.player.id).collect();
    let ranks = services
        .ranks
        .of(settings.space(), board, difficulty, &users, at);
    let ranks = tokio::time::timeout(PLACE_TIME, ranks).await.ok()?.ok()?;
    let place = |(score, rank): (&GameScore, Option<Rank>)| {
        let listing = rank.map_or(Listing::Barred, Listing::Ranked);
        score.has_earned().then_some((score.player.id, listing))
    };
    Some(ranked().zip(ranks).filter_map(place).collect())
}
