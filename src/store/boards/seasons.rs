//! The stretches that a server's leaderboards are cut into.

use std::ops::Range;

use super::EVER;
use crate::model::{Space, Time};
use crate::store::statement::{rows, statement};
use crate::store::{Result, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    /// 0 is the time before the first that an admin started.
    pub number: u32,
    pub name: Option<String>,
    pub span: Range<Time>,
}

/// All of a server's time, in seasons.
#[derive(Clone, Debug)]
pub struct Seasons {
    /// Oldest first.
    pub past: Vec<Season>,
    pub current: Season,
}

impl Store {
    pub async fn seasons(&self, space: Space) -> Result<Seasons> {
        let starts = rows!(
            (u32, Option<String>, Time),
            "SELECT number, name, started_at FROM season WHERE space = {space} ORDER BY number",
            space
        );
        let mut past = Vec::new();
        let mut current = Season {
            number: 0,
            name: None,
            span: EVER,
        };
        for (number, name, start) in starts.all(self).await? {
            current.span.end = start;
            past.push(current);
            current = Season {
                number,
                name,
                span: start..EVER.end,
            };
        }
        Ok(Seasons { past, current })
    }

    /// False if a season of that number has been started already.
    pub async fn start_season(&self, space: Space, season: &Season) -> Result<bool> {
        let insert = statement!(
            "INSERT OR IGNORE INTO season (space, number, name, started_at)
             VALUES ({space}, {number}, {name}, {now})",
            space,
            number = season.number,
            name = season.name,
            now = season.span.start,
        );
        Ok(insert.run(self).await? > 0)
    }
}
