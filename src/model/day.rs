//! A date, as a number.

use std::ops::RangeInclusive;

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Time;

/// A date by a server's calendar, in days since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    pub const ALL: RangeInclusive<Self> = Self(i32::MIN)..=Self(i32::MAX);
    const FIRST: Date = date(1970, 1, 1);

    pub fn at(time: Time, zone: &TimeZone) -> Self {
        Self((time.in_zone(zone).date() - Self::FIRST).get_days())
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    pub fn next(self) -> Self {
        self.plus(1)
    }

    pub fn previous(self) -> Self {
        self.plus(-1)
    }

    pub fn date(self) -> Date {
        Self::FIRST.saturating_add(SignedDuration::from_hours(24 * i64::from(self.0)))
    }

    /// When the clocks show this hour of the day.
    pub fn hour(self, hour: i8, zone: &TimeZone) -> Time {
        let moment = zone.to_timestamp(self.date().at(hour, 0, 0, 0));
        moment.unwrap_or(Timestamp::MAX).into()
    }
}
