//! Saves a game's scores, and finds out where they put their players.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use super::Frame;
use crate::game::{GameSettings, Rules, Score};
use crate::model::{Player, Time, UserId};
use crate::service::Services;
use crate::service::ranks::Rank;
use crate::store::StoreError;

/// A result does not wait for a slow leaderboard.
const PLACE_TIME: Duration = Duration::from_millis(400);

pub type Save = BoxFuture<'static, Result<Vec<SavedScore>, StoreError>>;

pub struct SavedScore {
    pub player: Player,
    pub is_personal_best: bool,
    /// `None` for a score that does not rank.
    pub place: Option<Place>,
}

/// On the leaderboard that a score counts for.
#[derive(Clone, Copy)]
pub enum Place {
    Ranked(Rank),
    Barred,
}

pub fn save_outcome(game: &(impl Rules + ?Sized), frame: &Frame<'_>, at: Time) -> Save {
    let (services, settings) = (Arc::clone(frame.services), frame.settings.clone());
    let scores = game.outcome();
    Box::pin(async move {
        let save = services.save_game(&settings, &scores, at);
        let bests = save.await?;
        let places = places(&services, &settings, &scores, at)
            .await
            .unwrap_or_default();
        let saved = |Score { player, .. }| SavedScore {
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
    scores: &[Score],
    at: Time,
) -> Option<HashMap<UserId, Place>> {
    let ranked = || {
        scores
            .iter()
            .filter(|score| score.fair && settings.is_ranked())
    };
    let (board, difficulty) = (ranked().next()?.board, settings.setup.difficulty());
    let users: Vec<UserId> = ranked().map(|score| score.player.id).collect();
    let ranks = services
        .ranks
        .of(settings.space(), board, difficulty, &users, at);
    let ranks = tokio::time::timeout(PLACE_TIME, ranks).await.ok()?.ok()?;
    let places = ranks
        .into_iter()
        .map(|rank| rank.map_or(Place::Barred, Place::Ranked));
    Some(users.into_iter().zip(places).collect())
}
