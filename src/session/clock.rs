//! Relates the front end's clock, which games are played on, to the local one, which timers use.

use tokio::time::Instant;

use crate::model::Time;

/// Each move sets this clock, so it runs as far behind the front end's as moves are delayed on
/// their way, and a deadline waits for them. The host's wall clock plays no part, and may be wrong.
pub struct Clock {
    seen: Time,
    seen_at: Instant,
}

impl Clock {
    pub fn at(now: Time) -> Self {
        Self {
            seen: now,
            seen_at: Instant::now(),
        }
    }

    pub fn now(&self) -> Time {
        self.seen + self.seen_at.elapsed()
    }

    pub fn instant_of(&self, time: Time) -> Instant {
        self.seen_at + time.since(self.seen)
    }
}
