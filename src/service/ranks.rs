//! Where a finished game puts its player.
//!
//! Every ending asks, and a whole leaderboard takes milliseconds to add up. So a board is added up
//! at most once a minute, and in between only the figure of whoever has just played.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::cache::{SharedCache, lock};
use crate::game::Leaderboard;
use crate::model::{Difficulty, Space, Time, UserId};
use crate::store::boards::{PROVISIONAL, Scope};
use crate::store::{Store, StoreError};

const KEPT_ROWS: usize = 20_000;
/// What an empty board counts as in the cache.
const BOARD_ROWS: usize = 20;
/// How long a change that is no game's ending, such as an erasure, can go unnoticed.
const KEPT_SECONDS: i64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// From 1, and shared by equal figures.
    pub rank: usize,
    pub players: usize,
    /// The figure is a guessing average of too few rounds.
    pub provisional: bool,
}

pub struct Ranks {
    store: Store,
    boards: SharedCache<Key, Ranking>,
    edition: AtomicU32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    space: Space,
    board: Leaderboard,
    difficulty: Option<Difficulty>,
    minute: i64,
    edition: u32,
}

struct Ranking {
    scope: Scope,
    sort_keys: Mutex<HashMap<UserId, i64>>,
}

impl Ranks {
    pub fn new(store: Store) -> Self {
        let weigh = |board: &Ranking| BOARD_ROWS + lock(&board.sort_keys).len();
        Self {
            store,
            boards: SharedCache::light(KEPT_ROWS, weigh),
            edition: AtomicU32::new(0),
        }
    }

    /// The ranks of `users`, whose ranked results have just been saved, on the board that
    /// `/leaderboard game:` shows. A typing board is that of `difficulty`. Someone who is
    /// not on the board, as by a bar, has none.
    pub async fn of(
        &self,
        space: Space,
        board: Leaderboard,
        difficulty: Option<Difficulty>,
        users: &[UserId],
        now: Time,
    ) -> Result<Vec<Option<Rank>>, StoreError> {
        let scope =
            Scope::new(space, board).narrowed(difficulty.filter(|_| board.is_typing()), None);
        let key = Key {
            space,
            board,
            difficulty: scope.difficulty,
            minute: now.unix_seconds() / KEPT_SECONDS,
            edition: self.edition.load(Ordering::Relaxed),
        };
        let board = self.boards.get_or_load(key, self.load(scope)).await?;
        for &user in users {
            let own = self.store.sort_keys(&board.scope, Some(user)).await?;
            lock(&board.sort_keys).extend(own);
        }
        let sort_keys = lock(&board.sort_keys);
        let rank = |user| {
            let own = sort_keys.get(user)?;
            Some(Rank {
                rank: 1 + sort_keys.values().filter(|&other| other < own).count(),
                players: sort_keys.len(),
                provisional: *own >= PROVISIONAL,
            })
        };
        Ok(users.iter().map(rank).collect())
    }

    /// Has every board added up afresh, as after a bar or at a new season.
    pub fn refresh(&self) {
        self.edition.fetch_add(1, Ordering::Relaxed);
    }

    async fn load(&self, scope: Scope) -> Result<Ranking, StoreError> {
        let span = self.store.seasons(scope.space).await?.current.span;
        let scope = Scope { span, ..scope };
        let sort_keys = self.store.sort_keys(&scope, None).await?;
        Ok(Ranking {
            scope,
            sort_keys: Mutex::new(sort_keys.into_iter().collect()),
        })
    }
}
