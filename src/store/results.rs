//! Saving a finished game.

use std::sync::Arc;

use sqlx::SqliteConnection;

use super::{Result, Store, persistently, remember, review};
use crate::card::Card;
use crate::game::{GameSettings, Outcome, Score};
use crate::model::{Player, Time, name_key};

/// Missed cards are written this many at a time, so that a long quiz never holds the game thread.
const CARDS_A_STEP: usize = 200;

impl Store {
    /// Saves a game once, however long the database takes and however often this is called.
    /// Returns the players who set a personal best.
    pub async fn save_game(
        &self,
        settings: GameSettings,
        outcome: Outcome,
        at: Time,
    ) -> Result<Vec<Player>> {
        if outcome.is_empty() {
            return Ok(Vec::new());
        }
        let game = Arc::new((settings, outcome));
        persistently(|| {
            let game = Arc::clone(&game);
            self.writer
                .write(move |db| Box::pin(async move { save(db, &game.0, &game.1, at).await }))
        })
        .await
    }
}

async fn save(
    db: &mut SqliteConnection,
    settings: &GameSettings,
    outcome: &Outcome,
    at: Time,
) -> sqlx::Result<Vec<Player>> {
    let mut bests = Vec::new();
    for score in outcome {
        remember(db, settings.space(), &score.player).await?;
        insert(db, settings, score, at).await?;
        if score.board.is_typing() && is_personal_best(db, settings, score).await? {
            bests.push(score.player.clone());
        }
        if let Some(deck) = &settings.cards {
            for positions in score.missed.chunks(CARDS_A_STEP) {
                let cards: Vec<Card> = positions
                    .iter()
                    .map(|&card| deck.standalone(card))
                    .collect();
                review::enrol(db, score.player.id, cards.iter().collect(), at).await?;
            }
        }
    }
    Ok(bests)
}

async fn insert(
    db: &mut SqliteConnection,
    settings: &GameSettings,
    score: &Score,
    at: Time,
) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO result (game, player, space, board, difficulty, deck, seconds,
                             score, out_of, won, fair, ranked, finished_at, private)
         VALUES (?, ?, ?, ?, ?, coalesce((SELECT name_key FROM deck WHERE id = ?), ?),
                 ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO NOTHING",
    )
    .bind(settings.id)
    .bind(score.player.id)
    .bind(settings.space())
    .bind(score.board)
    .bind(settings.setup.difficulty())
    // The deck may have been renamed during the game.
    .bind(settings.cards.as_ref().and_then(|deck| deck.id()))
    .bind(settings.deck.as_deref().map(name_key))
    .bind(settings.setup.changed_seconds())
    .bind(score.value)
    .bind(score.out_of)
    .bind(score.won)
    .bind(score.fair)
    .bind(score.fair && settings.is_ranked())
    .bind(at)
    .bind(settings.setup.is_private())
    .execute(db)
    .await?;
    Ok(())
}

/// Compares the saved score with the player's others on the same settings.
async fn is_personal_best(
    db: &mut SqliteConnection,
    settings: &GameSettings,
    score: &Score,
) -> sqlx::Result<bool> {
    sqlx::query_scalar(
        "SELECT this.fair AND this.score > 0 AND NOT EXISTS (
             SELECT 1 FROM result other
             WHERE (other.player, other.space, other.board) = (this.player, this.space, this.board)
               AND (other.difficulty, other.deck, other.seconds, other.ranked)
                   IS (this.difficulty, this.deck, this.seconds, this.ranked)
               AND other.game <> this.game AND other.fair AND other.score >= this.score)
         FROM result this WHERE this.game = ? AND this.player = ?",
    )
    .bind(settings.id)
    .bind(score.player.id)
    .fetch_one(db)
    .await
}
