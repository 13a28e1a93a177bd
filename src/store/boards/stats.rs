//! One player's statistics, as queries over their results.

use crate::game::Leaderboard;
use crate::model::{Keyword, Space, UserId};
use crate::store::{Result, Store};

const TREND_LENGTH: u32 = 30;

/// Which of a player's results are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Everything,
    /// No private practice. A quiz that 1.0 saved may have been that, so those are left out too.
    PublicOnly,
}

/// One player's results of one kind, ranked or not.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub async fn stats(&self, space: Space, user: UserId, seen: Seen) -> Result<Stats> {
        let mut stats = Stats {
            totals: self.totals(space, user, seen).await?,
            guess_counts: self.guess_counts(space, user).await?,
            trends: Vec::new(),
        };
        // Fewer guesses are better, so those get a spread and no trend.
        for totals in stats
            .totals
            .iter()
            .filter(|totals| totals.board != Leaderboard::Guess)
        {
            let trend = self.trend(space, user, totals.board, seen).await?;
            stats.trends.push((totals.board, trend));
        }
        Ok(stats)
    }

    async fn totals(&self, space: Space, user: UserId, seen: Seen) -> Result<Vec<Totals>> {
        let rows: Vec<(Leaderboard, u32, u32, i64, i64, u32)> = sqlx::query_as(
            "SELECT board, count(*), sum(won), sum(score),
                    coalesce(sum(out_of), 0), max(score * fair)
             FROM result INDEXED BY result_of_player
             WHERE player = ? AND space = ? AND (? OR NOT coalesce(private, board = 'quiz'))
             GROUP BY board",
        )
        .bind(user)
        .bind(space)
        .bind(seen == Seen::Everything)
        .fetch_all(&self.readers)
        .await?;
        let totals_of = |&board: &Leaderboard| {
            let &(_, rounds, wins, sum, out_of, highest) =
                rows.iter().find(|row| row.0 == board)?;
            Some(Totals {
                board,
                rounds,
                wins,
                sum,
                out_of,
                highest,
            })
        };
        Ok(Leaderboard::ALL.iter().filter_map(totals_of).collect())
    }

    async fn guess_counts(&self, space: Space, user: UserId) -> Result<Vec<(u32, u32)>> {
        let query = "SELECT score, count(*) FROM result
                     WHERE player = ? AND space = ? AND board = 'guess' AND won
                     GROUP BY score ORDER BY score";
        let counts = sqlx::query_as(query).bind(user).bind(space);
        Ok(counts.fetch_all(&self.readers).await?)
    }

    async fn trend(
        &self,
        space: Space,
        user: UserId,
        board: Leaderboard,
        seen: Seen,
    ) -> Result<Vec<f64>> {
        let mut scores: Vec<f64> = sqlx::query_scalar(
            "SELECT round(coalesce(100.0 * score / out_of, score)) FROM result
             WHERE player = ? AND space = ? AND board = ? AND fair
               AND (? OR NOT coalesce(private, board = 'quiz'))
             ORDER BY finished_at DESC LIMIT ?",
        )
        .bind(user)
        .bind(space)
        .bind(board)
        .bind(seen == Seen::Everything)
        .bind(TREND_LENGTH)
        .fetch_all(&self.readers)
        .await?;
        scores.reverse();
        Ok(scores)
    }
}
