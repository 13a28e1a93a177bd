//! The points and teams of a live round.

use std::cmp::Reverse;

use crate::game::{Lineup, Placing};
use crate::model::{Player, UserId};

/// Everyone who has answered.
#[derive(Debug)]
pub struct Scoreboard {
    teams: Option<usize>,
    players: Lineup<Record>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Record {
    points: u32,
    /// Points from the open question. Counting them now would tell the student that they are right.
    pending: u32,
}

/// Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Team(pub usize);

#[derive(Clone, Copy, Debug)]
pub struct TeamPlacing {
    pub rank: usize,
    pub team: Team,
    pub average: u32,
}

impl Scoreboard {
    pub fn new(teams: Option<usize>) -> Self {
        Self {
            teams,
            players: Lineup::new(),
        }
    }

    pub fn players(&self) -> usize {
        self.players.iter().len()
    }

    /// Players by points, most first.
    pub fn standings(&self) -> Vec<Placing<'_>> {
        self.players.ranked_by(|record| record.points)
    }

    /// Players are dealt to the teams in the order of their first answers, so the sizes stay even.
    pub fn team_of(&self, user: UserId) -> Option<Team> {
        let mut players = self.players.iter();
        let order = players.position(|(player, _)| player.id == user)?;
        Some(Team(order % self.teams?))
    }

    /// The teams that have a player, by their average. Equal averages share a rank.
    pub fn team_standings(&self) -> Vec<TeamPlacing> {
        let teams = self.teams.unwrap_or(0);
        let placing = |team| {
            let members = self.players.iter().skip(team).step_by(teams);
            let points: Vec<f64> = members.map(|(_, record)| record.points.into()).collect();
            TeamPlacing {
                rank: 1,
                team: Team(team),
                average: (points.iter().sum::<f64>() / points.len() as f64).round() as u32,
            }
        };
        let mut placings: Vec<TeamPlacing> = (0..teams.min(self.players())).map(placing).collect();
        placings.sort_by_key(|placing| Reverse(placing.average));
        for index in 0..placings.len() {
            let average = placings[index].average;
            placings[index].rank += placings.partition_point(|other| other.average > average);
        }
        placings
    }

    pub(super) fn record(&mut self, player: &Player, earned: u32) {
        self.players.enter(player).pending = earned;
    }

    /// The question has closed, so its points count.
    pub(super) fn settle(&mut self) {
        for (_, record) in &mut self.players.0 {
            record.points += std::mem::take(&mut record.pending);
        }
    }
}
