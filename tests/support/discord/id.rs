//! Snowflakes, which are also Discord's clock.

use std::fmt;
use std::time::Duration;

use jiff::fmt::rfc2822::DateTimePrinter;
use jiff::{SignedDuration, Timestamp};
use serde::{Serialize, Serializer};

const EPOCH_MS: i64 = 1_420_070_400_000;
const COUNTER_BITS: u32 = 22;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub i64);

impl Id {
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    pub(super) fn timestamp(self) -> String {
        Timestamp::from_millisecond((self.0 >> COUNTER_BITS) + EPOCH_MS)
            .expect("a snowflake lies within this era")
            .to_string()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Hands out ids that only ever rise, so comparing two says which came first.
#[derive(Default)]
pub struct Clock {
    last: Id,
    /// Against the host's clock.
    ahead: SignedDuration,
}

impl Clock {
    pub fn next_id(&mut self) -> Id {
        let now = (Timestamp::now() + self.ahead).as_millisecond() - EPOCH_MS;
        self.last = Id((now << COUNTER_BITS).max(self.last.0 + 1));
        self.last
    }

    pub fn skip(&mut self, time: Duration) {
        self.ahead += SignedDuration::try_from(time).expect("a test skips only so far");
    }

    /// As it seems to a host whose own clock is fast.
    pub fn behind_the_host(time: SignedDuration) -> Self {
        Self {
            last: Id::default(),
            ahead: -time,
        }
    }

    pub(super) fn http_date(&self) -> String {
        let date =
            DateTimePrinter::new().timestamp_to_rfc9110_string(&(Timestamp::now() + self.ahead));
        date.expect("now is a date")
    }
}
