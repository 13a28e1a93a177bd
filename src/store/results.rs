//! Saving a finished game.

use std::sync::Arc;

use sqlx::SqliteConnection;

use super::{Result, Store, exams, persistently, remember, review};
use crate::model::{Keyword, Outcome, Player, Score, Terms, Time, deck_key};

impl Store {
    /// Saves a game once, however long the database takes and however often this is called.
    /// Returns the players who set a personal best.
    pub async fn save_game(&self, terms: Terms, outcome: Outcome, at: Time) -> Result<Vec<Player>> {
        if outcome.scores.is_empty() && terms.test.is_none() {
            return Ok(Vec::new());
        }
        let game = Arc::new((terms, outcome));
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
    terms: &Terms,
    outcome: &Outcome,
    at: Time,
) -> sqlx::Result<Vec<Player>> {
    let mut bests = Vec::new();
    for score in &outcome.scores {
        remember(db, terms.space(), &score.player).await?;
        insert(db, terms, score, at).await?;
        if score.board.is_typing() && is_personal_best(db, terms, score).await? {
            bests.push(score.player.clone());
        }
        let missed = outcome
            .missed
            .iter()
            .filter(|(user, _)| *user == score.player.id);
        review::enrol(
            db,
            score.player.id,
            missed.map(|(_, card)| card).collect(),
            at,
        )
        .await?;
    }
    if let Some(test) = terms.test {
        exams::end_live_round(db, test, outcome.asked).await?;
    }
    Ok(bests)
}

async fn insert(
    db: &mut SqliteConnection,
    terms: &Terms,
    score: &Score,
    at: Time,
) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO result (game, player, space, board, difficulty, deck, seconds,
                             score, out_of, won, fair, ranked, finished_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO NOTHING",
    )
    .bind(terms.id.0)
    .bind(score.player.id.0)
    .bind(terms.space().0)
    .bind(score.board.name())
    .bind(terms.setup.difficulty().map(Keyword::name))
    .bind(terms.deck.as_deref().map(deck_key))
    .bind(terms.setup.changed_seconds())
    .bind(score.value)
    .bind(score.out_of)
    .bind(score.won)
    .bind(score.fair)
    .bind(score.fair && terms.is_ranked())
    .bind(at.0)
    .execute(db)
    .await?;
    Ok(())
}

/// Compares the saved score with the player's others on the same settings.
async fn is_personal_best(
    db: &mut SqliteConnection,
    terms: &Terms,
    score: &Score,
) -> sqlx::Result<bool> {
    sqlx::query_scalar(
        "SELECT this.fair AND this.score > 0 AND NOT EXISTS (
             SELECT 1 FROM result other
             WHERE (other.player, other.space, other.board) = (this.player, this.space, this.board)
               AND (other.difficulty, other.deck, other.seconds)
                   IS (this.difficulty, this.deck, this.seconds)
               AND other.game <> this.game AND other.fair AND other.score >= this.score)
         FROM result this WHERE this.game = ? AND this.player = ?",
    )
    .bind(terms.id.0)
    .bind(score.player.id.0)
    .fetch_one(db)
    .await
}
