//! The players of a game, and their ranking.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::model::{Player, UserId};

/// Each player's record in a game, in the order that they first took part.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lineup<T>(pub(super) Vec<(Player, T)>);

impl<T: Default> Lineup<T> {
    pub(super) fn new() -> Self {
        Self(Vec::new())
    }

    pub(super) fn get(&self, user: UserId) -> Option<&T> {
        let (_, record) = self.0.iter().find(|(player, _)| player.id == user)?;
        Some(record)
    }

    pub(super) fn enter(&mut self, player: &Player) -> &mut T {
        let known = self.0.iter().position(|(known, _)| known.id == player.id);
        let index = known.unwrap_or_else(|| {
            self.0.push((player.clone(), T::default()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&Player, &T)> {
        self.0.iter().map(|(player, record)| (player, record))
    }

    /// Players by points, most first. Equal points share a rank.
    pub(super) fn ranked_by(&self, points: impl Fn(&T) -> u32) -> Vec<Placing<'_>> {
        self.ranked_by_then(points, |_| 0)
    }

    /// As [`Self::ranked_by`], with a second figure that breaks ties.
    pub(super) fn ranked_by_then(
        &self,
        points: impl Fn(&T) -> u32,
        tie_break: impl Fn(&T) -> u32,
    ) -> Vec<Placing<'_>> {
        let key = |record: &T| Reverse((points(record), tie_break(record)));
        let mut sorted = Vec::from_iter(self.iter());
        sorted.sort_by_key(|(_, record)| key(record));
        let placing = |&(player, record)| Placing {
            rank: 1 + sorted.partition_point(|(_, other)| key(other) < key(record)),
            player,
            points: points(record),
        };
        sorted.iter().map(placing).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Placing<'a> {
    pub rank: usize,
    pub player: &'a Player,
    pub points: u32,
}
