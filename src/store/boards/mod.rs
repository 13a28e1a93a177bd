//! Leaderboards and statistics, as queries over results.

mod standing;

use std::ops::Range;

pub use standing::*;

use super::{Result, Store};
use crate::game::Leaderboard;
use crate::model::{Keyword, Player, Space, Time, UserId, name_key};

const TREND_LENGTH: u32 = 30;

/// Wraps a query that gives each player's `standing` (lower is better) from the results `counted`.
macro_rules! ranking {
    ($totals:literal) => {
        concat!(
            "WITH counted AS (
                 SELECT player, deck, score, won FROM result
                 WHERE ranked = 1 AND space = ?1 AND board = ?2 AND finished_at >= ?3
                   AND (?4 IS NULL OR difficulty = ?4) AND (?5 IS NULL OR deck = ?5)),
             totals (player, figure, rounds, best, standing) AS MATERIALIZED (",
            $totals,
            "), wanted AS (
                 SELECT *, 1 AS listed
                 FROM (SELECT * FROM totals ORDER BY standing, player LIMIT ?6 OFFSET ?7)
                 UNION ALL SELECT *, 0 FROM totals WHERE player = ?8)
             SELECT listed, player, name, figure, rounds, best,
                    1 + (SELECT count(*) FROM totals WHERE standing < wanted.standing) AS rank,
                    (SELECT count(*) FROM totals) AS players
             FROM wanted CROSS JOIN member USING (player) WHERE member.space = ?1
             ORDER BY standing, player"
        )
    };
}

fn ranking_query(board: Leaderboard) -> &'static str {
    match board {
        Leaderboard::Hangman => ranking!(
            "SELECT player, sum(score), count(*), NULL, -sum(score) FROM counted GROUP BY player"
        ),
        Leaderboard::Survival | Leaderboard::Wpm => ranking!(
            "SELECT player, max(score), count(*), NULL, -max(score) FROM counted GROUP BY player"
        ),
        Leaderboard::Quiz => ranking!(
            "SELECT player, sum(most), count(*), NULL, -sum(most)
             FROM (SELECT player, max(score) AS most FROM counted GROUP BY player, deck)
             GROUP BY player"
        ),
        // Adding 2^40 puts every provisional average after every settled one.
        Leaderboard::Guess => ranking!(
            "SELECT *, tenths + ((rounds < ?10) << 40) FROM (
                 SELECT player,
                        CAST(round(10 * avg(iif(won, score, max(score, ?9)))) AS INTEGER) AS tenths,
                        count(*) AS rounds, min(score) FILTER (WHERE won)
                 FROM counted GROUP BY player)"
        ),
    }
}

#[derive(sqlx::FromRow)]
struct StandingRow {
    listed: bool,
    player: UserId,
    name: String,
    figure: u32,
    rounds: u32,
    best: Option<u32>,
    rank: u32,
    players: u32,
}

impl Store {
    /// The rows of a board at these positions, counted from 0, and the asker's own.
    pub async fn page(
        &self,
        (space, asker): (Space, UserId),
        board: Leaderboard,
        filter: &Filter,
        positions: Range<u32>,
        now: Time,
    ) -> Result<Page> {
        let rows: Vec<StandingRow> = sqlx::query_as(ranking_query(board))
            .bind(space)
            .bind(board)
            .bind(filter.period.start(now))
            .bind(filter.difficulty)
            .bind(filter.deck.as_deref().map(name_key))
            .bind(positions.end - positions.start)
            .bind(positions.start)
            .bind(asker)
            .bind(GIVE_UP_GUESSES)
            .bind(SETTLED_ROUNDS)
            .fetch_all(&self.readers)
            .await?;
        let mut page = Page::default();
        for row in rows {
            let standing = Standing {
                rank: row.rank,
                player: Player {
                    id: row.player,
                    name: row.name,
                },
                figure: row.figure,
                rounds: row.rounds,
                best: row.best,
            };
            page.players = row.players;
            if row.listed {
                page.rows.push(standing);
            } else {
                page.own = Some(standing);
            }
        }
        Ok(page)
    }

    /// The decks on this space's quiz board, which include removed ones.
    pub async fn ranked_decks(&self, space: Space) -> Result<Vec<String>> {
        let query = "SELECT DISTINCT deck FROM result
                     WHERE ranked = 1 AND space = ? AND board = 'quiz' AND deck IS NOT NULL";
        Ok(sqlx::query_scalar(query)
            .bind(space)
            .fetch_all(&self.readers)
            .await?)
    }

    pub async fn stats(&self, space: Space, user: UserId) -> Result<Stats> {
        let mut stats = Stats {
            totals: self.totals(space, user).await?,
            guess_counts: self.guess_counts(space, user).await?,
            trends: Vec::new(),
        };
        // Fewer guesses are better, so those get a spread and no trend.
        for totals in stats
            .totals
            .iter()
            .filter(|totals| totals.board != Leaderboard::Guess)
        {
            let trend = self.trend(space, user, totals.board).await?;
            stats.trends.push((totals.board, trend));
        }
        Ok(stats)
    }

    async fn totals(&self, space: Space, user: UserId) -> Result<Vec<Totals>> {
        let rows: Vec<(Leaderboard, u32, u32, i64, i64, u32)> = sqlx::query_as(
            "SELECT board, count(*), sum(won), sum(score),
                    coalesce(sum(out_of), 0), max(score * fair)
             FROM result INDEXED BY result_of_player WHERE player = ? AND space = ? GROUP BY board",
        )
        .bind(user)
        .bind(space)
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
        let counts = sqlx::query_as(query).bind(user.0).bind(space);
        Ok(counts.fetch_all(&self.readers).await?)
    }

    async fn trend(&self, space: Space, user: UserId, board: Leaderboard) -> Result<Vec<f64>> {
        let mut scores: Vec<f64> = sqlx::query_scalar(
            "SELECT round(coalesce(100.0 * score / out_of, score)) FROM result
             WHERE player = ? AND space = ? AND board = ? AND fair
             ORDER BY finished_at DESC LIMIT ?",
        )
        .bind(user)
        .bind(space)
        .bind(board)
        .bind(TREND_LENGTH)
        .fetch_all(&self.readers)
        .await?;
        scores.reverse();
        Ok(scores)
    }
}
