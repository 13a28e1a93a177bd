//! Leaderboards, as queries over results.

mod bars;
mod seasons;
mod standing;
mod stats;

use std::ops::Range;

pub use bars::ExportedBar;
pub use seasons::{Season, Seasons};
pub use standing::*;
pub use stats::{Stats, Totals};

use super::statement::{rows, values};
use super::{Result, Store};
use crate::game::Leaderboard;
use crate::model::{Player, Space, UserId, name_key};

/// A query of `$row`s that ends in `$ending`, and there reads `totals`: a figure and a `sort_key`
/// (lower is better) for each of `$players` on the board of `$scope`.
macro_rules! on_board {
    ($row:ty, $scope:ident, $players:expr, $ending:literal $(, $name:ident = $value:expr)*) => {{
        let days = match &$scope.daily {
            Daily::Guesses(day) => *day..=*day,
            Daily::Points(days) => days.clone(),
        };
        macro_rules! by {
            ($figures:literal, $own:tt) => {
                on_board!(@query $row, $scope, $players, $figures, $ending, [$($name = $value,)*], $own)
            };
        }
        match $scope.board {
            Leaderboard::Hangman => by!(
                "SELECT player, sum(score), count(*), NULL, -sum(score) FROM counted
                 GROUP BY player HAVING sum(score) > 0", []),
            Leaderboard::Survival | Leaderboard::Wpm => by!(
                "SELECT player, max(score), count(*), NULL, -max(score) FROM counted
                 GROUP BY player HAVING max(score) > 0", []),
            Leaderboard::Quiz => by!(
                "SELECT player, sum(most), count(*), NULL, -sum(most)
                 FROM (SELECT player, max(score) AS most FROM counted GROUP BY player, deck)
                 GROUP BY player HAVING sum(most) > 0", []),
            Leaderboard::Guess => by!(
                "SELECT *, tenths + iif(rounds < {count}, {handicap}, 0) FROM (
                     SELECT player,
                            CAST(round(10 * avg(iif(won, score, max(score, {score})))) AS INTEGER) AS tenths,
                            count(*) AS rounds, min(score) FILTER (WHERE won)
                     FROM counted GROUP BY player)",
                [count = SETTLED_ROUNDS, handicap = PROVISIONAL, score = GIVE_UP_GUESSES]),
            Leaderboard::Daily if $scope.is_one_day() => by!(
                "SELECT player, length(trail), streak, NULL, length(trail) FROM daily_go
                 WHERE space = {space} AND day = {day} AND streak > 0
                   AND player BETWEEN {first_user} AND {last_user}",
                [day = *days.start()]),
            Leaderboard::Daily => by!(
                "SELECT player, sum(points), count(*), NULL, -sum(points) FROM daily_go
                 WHERE space = {space} AND day BETWEEN {first_day} AND {day} AND points > 0
                   AND player BETWEEN {first_user} AND {last_user}
                   AND finished_at >= {since} AND finished_at < {until}
                 GROUP BY player",
                [first_day = *days.start(), day = *days.end()]),
        }
    }};
    (@query $row:ty, $scope:ident, $players:expr, $figures:literal, $ending:literal, [$($shared:tt)*], [$($own:tt)*]) => {
        rows!(
            $row,
            concat!(
                "WITH counted AS (
                     SELECT player, deck, score, won FROM result
                     WHERE ranked = 1 AND space = {space} AND board = {board}
                       AND player BETWEEN {first_user} AND {last_user}
                       AND finished_at >= {since} AND finished_at < {until}
                       AND ({difficulty} IS NULL OR difficulty = {difficulty})
                       AND ({key} IS NULL OR deck = {key})),
                 figures (player, figure, rounds, best, sort_key) AS MATERIALIZED (", $figures, "),
                 totals AS MATERIALIZED (
                     SELECT * FROM figures
                     WHERE player NOT IN (SELECT player FROM barred WHERE space = {space}))",
                $ending
            ),
            space = $scope.space, board = $scope.board, difficulty = $scope.difficulty,
            first_user = *$players.start(), last_user = *$players.end(),
            since = $scope.span.start, until = $scope.span.end,
            key = $scope.deck.as_deref().map(name_key),
            $($shared)* $($own)*
        )
    };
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
        let players = only.map_or(UserId::EVERYONE, |user| user..=user);
        let query = on_board!(
            (UserId, i64),
            scope,
            players,
            " SELECT player, sort_key FROM totals"
        );
        query.all(self).await
    }

    /// The rows of a board at these positions, counted from 0, and the asker's own.
    pub async fn standings(
        &self,
        scope: &Scope,
        positions: Range<u32>,
        asker: Option<UserId>,
    ) -> Result<Standings> {
        let rows = on_board!(
            StandingRow,
            scope,
            UserId::EVERYONE,
            ", wanted AS (
                 SELECT *, 1 AS listed
                 FROM (SELECT * FROM totals ORDER BY sort_key, player LIMIT {limit} OFFSET {offset})
                 UNION ALL SELECT *, 0 FROM totals WHERE player = {user})
             SELECT listed, player, name, figure, rounds, best,
                    1 + (SELECT count(*) FROM totals WHERE sort_key < wanted.sort_key) AS rank,
                    (SELECT count(*) FROM totals) AS players
             FROM wanted CROSS JOIN member USING (player)
             WHERE member.space = {space} ORDER BY sort_key, player",
            limit = positions.end - positions.start,
            offset = positions.start,
            user = asker
        )
        .all(self)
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

    /// Up to `most` of the rows in the first three places, which any number may share.
    pub async fn medallists(
        &self,
        scope: &Scope,
        most: u32,
        asker: Option<UserId>,
    ) -> Result<Standings> {
        let mut standings = self.standings(scope, 0..most, asker).await?;
        standings.rows.retain(|row| row.rank <= MEDALS);
        Ok(standings)
    }

    /// The decks on this space's quiz board, which include removed ones.
    pub async fn ranked_decks(&self, space: Space) -> Result<Vec<String>> {
        let query = values!(
            String,
            "SELECT DISTINCT deck FROM result
             WHERE ranked = 1 AND space = {space} AND board = 'quiz' AND deck IS NOT NULL",
            space,
        );
        query.all(self).await
    }
}
