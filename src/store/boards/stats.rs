//! One player's statistics, as queries over their results.

use crate::game::Leaderboard;
use crate::model::{Keyword, Space, UserId};
use crate::store::statement::{rows, values};
use crate::store::{Result, Store};

const TREND_LENGTH: u32 = 30;

/// One player's results of one kind, ranked or not.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Totals {
    pub board: Leaderboard,
    pub rounds: u32,
    pub wins: u32,
    pub sum: i64,
    pub out_of: i64,
    pub highest: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Stats {
    pub totals: Vec<Totals>,
    /// How many rounds were won in each number of guesses, fewest guesses first.
    pub guess_counts: Vec<(u32, u32)>,
    /// The latest scores of each kind, oldest first. A quiz's is a percentage.
    pub trends: Vec<(Leaderboard, Vec<f64>)>,
}

impl Store {
    /// Leaves out private practice, and any quiz that is not known to have been public.
    pub async fn stats(&self, space: Space, user: UserId) -> Result<Stats> {
        let totals = self.totals(space, user).await?;
        let guess_counts = self.guess_counts(space, user).await?;
        let mut trends = Vec::new();
        for &Totals { board, .. } in &totals {
            // Fewer guesses are better, so those get a spread and no trend.
            if board != Leaderboard::Guess {
                trends.push((board, self.trend(space, user, board).await?));
            }
        }
        Ok(Stats {
            totals,
            guess_counts,
            trends,
        })
    }

    /// How many answers were right in the quizzes that [`Self::stats`] leaves out, and of how many.
    pub async fn private_quiz_totals(&self, space: Space, user: UserId) -> Result<(u32, u32)> {
        let query = rows!(
            (u32, u32),
            "SELECT coalesce(sum(score), 0), coalesce(sum(out_of), 0) FROM result
             WHERE player = {user} AND space = {space} AND board = 'quiz' AND coalesce(private, true)",
            user,
            space,
        );
        query.one(self).await
    }

    async fn totals(&self, space: Space, user: UserId) -> Result<Vec<Totals>> {
        let mut totals = rows!(
            Totals,
            "SELECT board, count(*) AS rounds, sum(won) AS wins, sum(score + behind) AS sum,
                    coalesce(sum(out_of), 0) AS out_of, max(score * fair) AS highest
             FROM result INDEXED BY result_of_player
             WHERE player = {user} AND space = {space}
               AND NOT coalesce(private, board = 'quiz')
             GROUP BY board",
            user,
            space,
        )
        .all(self)
        .await?;
        let place = |board| Leaderboard::ALL.iter().position(|&other| other == board);
        totals.sort_by_key(|totals| place(totals.board));
        Ok(totals)
    }

    async fn guess_counts(&self, space: Space, user: UserId) -> Result<Vec<(u32, u32)>> {
        let query = rows!(
            (u32, u32),
            "SELECT score, count(*) FROM result
             WHERE player = {user} AND space = {space} AND board = 'guess' AND won
             GROUP BY score ORDER BY score",
            user,
            space,
        );
        query.all(self).await
    }

    async fn trend(&self, space: Space, user: UserId, board: Leaderboard) -> Result<Vec<f64>> {
        let mut scores = values!(
            f64,
            "SELECT round(coalesce(100.0 * (score + behind) / out_of, score)) FROM result
             WHERE player = {user} AND space = {space} AND board = {board} AND fair
               AND NOT coalesce(private, board = 'quiz')
             ORDER BY finished_at DESC LIMIT {limit}",
            user,
            space,
            board,
            limit = TREND_LENGTH,
        )
        .all(self)
        .await?;
        scores.reverse();
        Ok(scores)
    }
}
