//! Discord's time, since the host's clock may be hours out.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{DATE, HeaderMap};

use crate::cache::lock;
use crate::model::Time;

/// How old a response's date can be when it arrives, with its rounding down to a second.
const DATE_AGE: Duration = Duration::from_secs(5);

/// May be a moment behind Discord, and is never meant to be ahead.
#[derive(Default)]
pub struct Clock(Mutex<Option<(Time, Instant)>>);

impl Clock {
    /// The host's time, until Discord has been heard from.
    pub fn now(&self) -> Time {
        self.known().unwrap_or_else(Time::now)
    }

    /// An id can be old, as in a replay, so it never sets the clock back.
    pub fn hear_id(&self, made: Time) {
        if self.known() < Some(made) {
            self.set(made);
        }
    }

    pub fn hear_response(&self, headers: &HeaderMap) {
        let parse = |date| DateTimeParser::new().parse_timestamp(date).ok();
        let Some(date) = headers.get(DATE).and_then(parse).map(Time::from) else {
            return;
        };
        let is_off = |now: Time| now < date || now > date + DATE_AGE;
        if self.known().is_none_or(is_off) {
            self.set(date);
        }
    }

    fn known(&self) -> Option<Time> {
        lock(&self.0).map(|(time, heard)| time + heard.elapsed())
    }

    fn set(&self, time: Time) {
        *lock(&self.0) = Some((time, Instant::now()));
    }
}
