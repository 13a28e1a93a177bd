//! Saving a finished game.

use super::statement::{statement, values};
use super::{Result, Store};
use crate::game::{GameScore, GameSettings};
use crate::model::{Time, name_key};

impl Store {
    /// A score counts once, however often this is called. True for a personal best.
    pub async fn save_score(
        &self,
        settings: &GameSettings,
        score: &GameScore,
        now: Time,
    ) -> Result<bool> {
        let transaction = self.begin().await?;
        transaction
            .note_name(settings.space(), &score.player)
            .await?;
        // The deck may have been renamed during the game.
        let insert = statement!(
            "INSERT INTO result (game, player, space, board, difficulty, deck, seconds,
                                 score, behind, out_of, won, fair, ranked, finished_at, private)
             VALUES ({game}, {user}, {space}, {board}, {difficulty},
                     coalesce((SELECT name_key FROM deck WHERE id = {deck}), {key}), {seconds},
                     {score}, {count}, {out_of}, {won}, {fair}, {ranked}, {now}, {private})
             ON CONFLICT DO NOTHING",
            game = settings.id,
            user = score.player.id,
            space = settings.space(),
            board = score.board,
            difficulty = settings.setup.difficulty(),
            deck = settings.cards.as_ref().and_then(|deck| deck.id()),
            key = settings.deck.as_deref().map(name_key),
            seconds = settings.setup.changed_seconds(),
            score = score.value,
            count = score.behind,
            out_of = score.out_of,
            won = score.won,
            fair = score.fair,
            ranked = score.fair && settings.is_ranked(),
            now,
            private = settings.setup.is_private(),
        );
        insert.run(&transaction).await?;
        let is_best =
            score.board.is_typing() && transaction.is_personal_best(settings, score).await?;
        transaction.commit().await.map(|()| is_best)
    }

    /// Compares the saved score with the player's others on the same settings.
    async fn is_personal_best(&self, settings: &GameSettings, score: &GameScore) -> Result<bool> {
        let query = values!(
            bool,
            "SELECT this.fair AND this.score > 0 AND NOT EXISTS (
                 SELECT 1 FROM result other
                 WHERE (other.player, other.space, other.board) = (this.player, this.space, this.board)
                   AND (other.difficulty, other.deck, other.seconds, other.ranked)
                       IS (this.difficulty, this.deck, this.seconds, this.ranked)
                   AND other.game <> this.game AND other.fair AND other.score >= this.score)
             FROM result this WHERE this.game = {game} AND this.player = {user}",
            game = settings.id,
            user = score.player.id,
        );
        query.one(self).await
    }
}
