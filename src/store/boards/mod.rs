//! Leaderboards, as queries over results.

mod bars;
mod seasons;
mod standing;
mod stats;

use std::ops::{Range, RangeInclusive};

use sqlx::query::QueryAs;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{FromRow, Sqlite};

pub use bars::ExportedBar;
pub use seasons::{Season, Seasons};
pub use standing::*;
pub use stats::{Seen, Stats, Totals};

use super::{Result, Store};
use crate::game::Leaderboard;
use crate::model::{Player, Space, UserId, name_key};

const EVERYONE: RangeInclusive<UserId> = UserId(i64::MIN)..=UserId(i64::MAX);

/// One board's SQL: for a stretch of its rows, and for everyone's sort key.
struct Queries {
    rows: &'static str,
    sort_keys: &'static str,
}

/// Wraps a query that gives each player's `sort_key` (lower is better) from the results `counted`.
/// [`scoped`] binds the first thirteen parameters.
macro_rules! queries {
    (@totals $figures:literal) => {
        concat!(
            "WITH counted AS (
                 SELECT player, deck, score, won FROM result
                 WHERE ranked = 1 AND space = ?1 AND board = ?2 AND player BETWEEN ?3 AND ?4
                   AND finished_at >= ?5 AND finished_at < ?6
                   AND (?7 IS NULL OR difficulty = ?7) AND (?8 IS NULL OR deck = ?8)),
             figures (player, figure, rounds, best, sort_key) AS MATERIALIZED (",
            $figures,
            "), totals AS MATERIALIZED (
                 SELECT * FROM figures
                 WHERE player NOT IN (SELECT player FROM barred WHERE space = ?1))"
        )
    };
    ($figures:literal) => {
        Queries {
            rows: concat!(
                queries!(@totals $figures),
                ", wanted AS (
                     SELECT *, 1 AS listed
                     FROM (SELECT * FROM totals ORDER BY sort_key, player LIMIT ?14 OFFSET ?15)
                     UNION ALL SELECT *, 0 FROM totals WHERE player = ?16)
                 SELECT listed, player, name, figure, rounds, best,
                        1 + (SELECT count(*) FROM totals WHERE sort_key < wanted.sort_key) AS rank,
                        (SELECT count(*) FROM totals) AS players
                 FROM wanted CROSS JOIN member USING (player) WHERE member.space = ?1
                 ORDER BY sort_key, player"
            ),
            sort_keys: concat!(queries!(@totals $figures), " SELECT player, sort_key FROM totals"),
        }
    };
}

fn queries(scope: &Scope) -> Queries {
    match scope.board {
        Leaderboard::Hangman => queries!(
            "SELECT player, sum(score), count(*), NULL, -sum(score) FROM counted GROUP BY player"
        ),
        Leaderboard::Survival | Leaderboard::Wpm => queries!(
            "SELECT player, max(score), count(*), NULL, -max(score) FROM counted GROUP BY player"
        ),
        Leaderboard::Quiz => queries!(
            "SELECT player, sum(most), count(*), NULL, -sum(most)
             FROM (SELECT player, max(score) AS most FROM counted GROUP BY player, deck)
             GROUP BY player HAVING sum(most) > 0"
        ),
        Leaderboard::Guess => queries!(
            "SELECT *, tenths + iif(rounds < ?11, ?12, 0) FROM (
                 SELECT player,
                        CAST(round(10 * avg(iif(won, score, max(score, ?10)))) AS INTEGER) AS tenths,
                        count(*) AS rounds, min(score) FILTER (WHERE won)
                 FROM counted GROUP BY player)"
        ),
        Leaderboard::Daily if scope.is_one_day() => queries!(
            "SELECT player, length(trail), streak, NULL, length(trail) FROM daily_go
             WHERE space = ?1 AND day = ?9 AND player BETWEEN ?3 AND ?4 AND streak > 0"
        ),
        Leaderboard::Daily => queries!(
            "SELECT player, sum(points), count(*), NULL, -sum(points) FROM daily_go
             WHERE space = ?1 AND day BETWEEN ?9 AND ?13 AND player BETWEEN ?3 AND ?4
               AND finished_at >= ?5 AND finished_at < ?6 AND points > 0
             GROUP BY player"
        ),
    }
}

fn scoped<Row: for<'row> FromRow<'row, SqliteRow>>(
    query: &'static str,
    scope: &Scope,
    players: RangeInclusive<UserId>,
) -> QueryAs<'static, Sqlite, Row, SqliteArguments> {
    let days = match &scope.daily {
        Daily::Guesses(day) => *day..=*day,
        Daily::Points(days) => days.clone(),
    };
    sqlx::query_as(query)
        .bind(scope.space)
        .bind(scope.board)
        .bind(*players.start())
        .bind(*players.end())
        .bind(scope.span.start)
        .bind(scope.span.end)
        .bind(scope.difficulty)
        .bind(scope.deck.as_deref().map(name_key))
        .bind(*days.start())
        .bind(GIVE_UP_GUESSES)
        .bind(SETTLED_ROUNDS)
        .bind(PROVISIONAL)
        .bind(*days.end())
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
    /// What everyone on a board is ordered by, or `only` one of them. Lower is better.
    pub async fn sort_keys(
        &self,
        scope: &Scope,
        only: Option<UserId>,
    ) -> Result<Vec<(UserId, i64)>> {
        let players = only.map_or(EVERYONE, |user| user..=user);
        let query = scoped(queries(scope).sort_keys, scope, players);
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// The rows of a board at these positions, counted from 0, and the asker's own.
    pub async fn standings(
        &self,
        scope: &Scope,
        positions: Range<u32>,
        asker: Option<UserId>,
    ) -> Result<Standings> {
        let rows: Vec<StandingRow> = scoped(queries(scope).rows, scope, EVERYONE)
            .bind(positions.end - positions.start)
            .bind(positions.start)
            .bind(asker)
            .fetch_all(&self.readers)
            .await?;
        let mut standings = Standings::default();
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
            standings.players = row.players;
            if row.listed {
                standings.rows.push(standing);
            } else {
                standings.own = Some(standing);
            }
        }
        Ok(standings)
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
}
