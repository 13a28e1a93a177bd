//! Failures that a test schedules for the bot's next requests.

use std::time::Duration;

use hyper::StatusCode;

use super::route::Route;
use super::{Id, World};

#[derive(Clone, Copy)]
pub enum Fault {
    /// The request is answered with this status and has no effect.
    Status(StatusCode),
    /// The request takes effect, but the bot gets a 502 and cannot know that.
    LostResponse,
    /// A 429 that asks the bot to wait this long.
    RateLimit(Duration),
    /// The same, with the wait in its header alone, as Cloudflare sends it.
    BareRateLimit { seconds: u64 },
    /// A 400 that blames one field for this.
    Invalid(&'static str),
    /// A 400 with this code of Discord's.
    Code(u32),
    /// No answer, ever.
    Hang,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// Posts, edits and follow-ups in one channel, but not first responses.
    MessagesIn(Id),
    /// Only what the bot posts there unasked.
    PostsIn(Id),
    FirstResponses,
    Downloads,
    Application,
    Registration,
    /// `GET /gateway/bot`.
    Directions,
}

impl World {
    /// Makes one later request fail. Faults for the same target strike in the order given.
    pub fn fail_next(&mut self, target: Target, fault: Fault) {
        self.faults.push((target, fault));
    }

    pub fn all_faults_struck(&self) -> bool {
        self.faults.is_empty()
    }

    pub(super) fn take_fault(&mut self, route: Route) -> Option<Fault> {
        let target = match route {
            Route::Callback { .. } => Target::FirstResponses,
            Route::Application => Target::Application,
            Route::SetCommands => Target::Registration,
            Route::ShardedGateway => Target::Directions,
            Route::Download(_) => Target::Downloads,
            Route::Post { channel } | Route::Edit { channel, .. } => Target::MessagesIn(channel),
            other => Target::MessagesIn(self.interactions.get(&other.webhook()?)?.channel),
        };
        let is_hit = |aim: Target| match (aim, route) {
            (Target::PostsIn(wanted), Route::Post { channel }) => wanted == channel,
            _ => aim == target,
        };
        let position = self.faults.iter().position(|(aim, _)| is_hit(*aim))?;
        Some(self.faults.remove(position).1)
    }
}
