//! Discord's rate limits. Only the global one is published; the rest are what its headers report.

use std::collections::HashMap;
use std::time::{Duration, Instant, SystemTime};

use hyper::HeaderMap;
use hyper::header::{HeaderValue, RETRY_AFTER};

use super::Id;
use super::route::Route;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Bucket {
    Global,
    Posts(Id),
    Edits(Id),
    Webhook(Id),
}

impl Bucket {
    fn of(route: Route) -> Option<Self> {
        match route {
            Route::Post { channel } => Some(Self::Posts(channel)),
            Route::Edit { channel, .. } => Some(Self::Edits(channel)),
            other => other.webhook().map(Self::Webhook),
        }
    }

    fn allowance(self) -> (u32, Duration) {
        match self {
            Self::Global => (50, Duration::from_secs(1)),
            Self::Posts(_) | Self::Edits(_) => (5, Duration::from_secs(5)),
            Self::Webhook(_) => (5, Duration::from_secs(2)),
        }
    }
}

/// How one request stands against one bucket.
pub struct Usage {
    limit: u32,
    used: u32,
    pub global: bool,
    pub resets_in: Duration,
}

impl Usage {
    /// A limit that no earlier header announced.
    pub fn surprise(resets_in: Duration) -> Self {
        Self {
            limit: 5,
            used: 6,
            global: false,
            resets_in,
        }
    }

    pub fn exceeded(&self) -> bool {
        self.used > self.limit
    }

    pub fn write_headers(&self, headers: &mut HeaderMap) {
        if self.exceeded() {
            headers.insert(
                RETRY_AFTER,
                (self.resets_in.as_secs_f64().ceil() as u64).into(),
            );
        }
        if self.global {
            headers.insert("x-ratelimit-global", HeaderValue::from_static("true"));
            return;
        }
        let now = SystemTime::UNIX_EPOCH.elapsed().expect("the clock is set");
        headers.insert("x-ratelimit-limit", self.limit.into());
        headers.insert(
            "x-ratelimit-remaining",
            self.limit.saturating_sub(self.used).into(),
        );
        headers.insert("x-ratelimit-reset", seconds(now + self.resets_in));
        headers.insert("x-ratelimit-reset-after", seconds(self.resets_in));
    }
}

/// Rounded up, so that whoever waits this long is never early.
fn seconds(time: Duration) -> HeaderValue {
    let seconds = (time.as_secs_f64() * 1000.0).ceil() / 1000.0;
    HeaderValue::try_from(seconds.to_string()).expect("a number is a valid header")
}

struct Window {
    ends: Instant,
    used: u32,
}

#[derive(Default)]
pub struct RateLimiter {
    windows: HashMap<Bucket, Window>,
}

impl RateLimiter {
    /// Counts a request, and returns the usage that its response reports, if any.
    pub fn charge(&mut self, route: Route) -> Option<Usage> {
        let global = route.needs_bot_token().then(|| self.take(Bucket::Global));
        global
            .filter(Usage::exceeded)
            .or_else(|| Bucket::of(route).map(|bucket| self.take(bucket)))
    }

    fn take(&mut self, bucket: Bucket) -> Usage {
        let (limit, length) = bucket.allowance();
        let now = Instant::now();
        let window = self
            .windows
            .entry(bucket)
            .or_insert(Window { ends: now, used: 0 });
        if window.ends <= now {
            *window = Window {
                ends: now + length,
                used: 0,
            };
        }
        window.used += 1;
        Usage {
            limit,
            used: window.used,
            global: bucket == Bucket::Global,
            resets_in: window.ends - now,
        }
    }
}
