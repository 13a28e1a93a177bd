//! Requests in the bot's own name.
//!
//! serenity keeps each route's rate limit, and [`Api`] the global one.

use std::convert::Infallible;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use governor::clock::Clock as _;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use reqwest::header::AUTHORIZATION;
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{Http, HttpBuilder};
use serenity::http::{LightMethod, RatelimitInfo, RatelimitingBucket, Request, Route};
use tokio::sync::Mutex;

use super::clock::Clock;
use super::failure::Failure;
use super::message::Message;
use super::rest::{self, Identified};
use crate::fair::{Asker, Keyed};
use crate::front::Receipt;

/// Together these stay under Discord's 50 requests in any one second.
const REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(43).expect("not zero");
const BURST: NonZeroU32 = NonZeroU32::new(6).expect("not zero");
/// How many of a channel's posts, or edits, a job leaves for people in each rate-limit window.
const KEPT_FOR_PEOPLE: i64 = 2;
const PRUNE_EVERY: Duration = Duration::from_mins(5);

pub struct Api {
    pub clock: Clock,
    http: Arc<Http>,
    client: reqwest::Client,
    /// Behind a fair lock, so that channels take turns.
    pace: Mutex<DefaultDirectRateLimiter>,
    /// Lets the requests that can wait into that queue one by one.
    slow_lane: Mutex<()>,
    lines: Keyed<RatelimitingBucket, Line>,
}

/// The posts, or the edits, that wait for one channel. Sent together, most would get a 429, and
/// serenity would sleep out each in turn.
#[derive(Default)]
struct Line {
    in_flight: Mutex<()>,
    /// Lets jobs join the line one by one, so that a reply never has two ahead of it.
    jobs: Mutex<()>,
}

impl Api {
    pub fn new(token: &str, client: reqwest::Client) -> Self {
        let mut http = HttpBuilder::new(token).client(client.clone()).build();
        if let Some(limiter) = &mut http.ratelimiter {
            limiter.set_ratelimit_callback(Box::new(log_long_wait));
        }
        Self {
            clock: Clock::default(),
            http: Arc::new(http),
            client,
            pace: Mutex::new(RateLimiter::direct(
                Quota::per_second(REQUESTS_A_SECOND).allow_burst(BURST),
            )),
            slow_lane: Mutex::default(),
            lines: Keyed::default(),
        }
    }

    pub fn http(&self) -> Arc<Http> {
        Arc::clone(&self.http)
    }

    pub fn client(&self) -> reqwest::Client {
        self.client.clone()
    }

    pub async fn request<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
        if Asker::current() == Some(Asker::JOBS) {
            self.give_way().await;
        }
        self.perform(request).await
    }

    async fn perform<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
        rest::retried(|| async {
            self.await_turn().await;
            let response = self.http.request(request.clone()).await?;
            self.clock.hear_response(response.headers());
            rest::json(response).await
        })
        .await
    }

    /// One try, which a rate limit fails where serenity would sleep it out.
    pub async fn get_at_once<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        self.await_turn().await;
        let request = self.client.get(&*route.path());
        let response = rest::send(request.header(AUTHORIZATION, self.http.token())).await?;
        self.clock.hear_response(response.headers());
        rest::json(response).await
    }

    /// The host's timers stand still while it sleeps, which leaves [`Clock`] behind.
    pub async fn set_clock(&self) {
        if let Err(failure) = self.get_at_once::<IgnoredAny>(Route::Gateway).await {
            tracing::info!("cannot ask Discord for the time: {failure}");
        }
    }

    /// Posts or edits.
    pub async fn send(
        &self,
        route: Route<'_>,
        method: LightMethod,
        message: Message,
    ) -> Result<Receipt, Failure> {
        let json = serde_json::to_string(&message)?;
        let bucket = route.ratelimiting_bucket();
        let line = self.lines.of(bucket, Line::default);
        let _only_job = if Asker::current() == Some(Asker::JOBS) {
            let only_job = line.jobs.lock().await;
            self.leave_room(bucket).await;
            self.give_way().await;
            Some(only_job)
        } else {
            None
        };
        let _in_flight = line.in_flight.lock().await;
        if message.attachments.is_empty() {
            let request = Request::new(route, method).body(Some(json.into_bytes()));
            return Ok(self.perform::<Identified>(request).await?.into());
        }
        // serenity would give every file the same number, and an upload no extra time.
        let upload = rest::retried(|| async {
            self.await_turn().await;
            let request = self.client.request(method.reqwest_method(), &*route.path());
            let request = request.header(AUTHORIZATION, self.http.token());
            let response = rest::send(rest::with_body(request, &json, &message.attachments));
            rest::json::<Identified>(response.await?).await
        });
        Ok(Box::pin(upload).await?.into())
    }

    /// Lets the queue go first, so that a pile of requests that can wait delays no others.
    pub async fn give_way(&self) {
        let _one_by_one = self.slow_lane.lock().await;
        drop(self.pace.lock().await);
    }

    /// Waits for the next window, if little is left of this one.
    async fn leave_room(&self, bucket: RatelimitingBucket) -> Option<()> {
        let limits = self.http.ratelimiter.as_ref()?.routes();
        let limit = Arc::clone(limits.read().await.get(&bucket)?);
        let reset = {
            let limit = limit.lock().await;
            limit
                .reset()
                .filter(|_| limit.remaining() <= KEPT_FOR_PEOPLE)?
        };
        tokio::time::sleep(reset.duration_since(SystemTime::now()).ok()?).await;
        Some(())
    }

    /// serenity never forgets a channel's bucket by itself.
    pub async fn prune_rate_limits(&self) -> Infallible {
        loop {
            tokio::time::sleep(PRUNE_EVERY).await;
            if let Some(limiter) = &self.http.ratelimiter {
                let now = Some(SystemTime::now());
                limiter.routes().write().await.retain(|_, bucket| {
                    Arc::strong_count(bucket) > 1
                        || bucket.try_lock().is_ok_and(|limit| limit.reset() > now)
                });
            }
        }
    }

    async fn await_turn(&self) {
        let pace = self.pace.lock().await;
        while let Err(turn) = pace.check() {
            tokio::time::sleep(turn.wait_time_from(pace.clock().now())).await;
        }
    }
}

/// serenity would sleep in silence, for as long as Discord asks.
fn log_long_wait(limit: RatelimitInfo) {
    if limit.timeout >= rest::LONG_WAIT {
        let seconds = limit.timeout.as_secs();
        let method = limit.method.reqwest_method();
        tracing::warn!(
            "a rate limit makes {method} {} wait {seconds} s",
            limit.path
        );
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::cache::lock;

    #[tokio::test]
    async fn a_move_overtakes_a_pile_of_requests_that_can_wait() {
        let api = Api::new("token", reqwest::Client::new());
        let order = std::sync::Mutex::new(Vec::new());
        let request = async |can_wait: bool| {
            if can_wait {
                api.give_way().await;
            }
            api.await_turn().await;
            lock(&order).push(can_wait);
        };
        join_all([true; 24].into_iter().chain([false]).map(&request)).await;
        let ahead = lock(&order).iter().position(|&can_wait| !can_wait);
        assert!(ahead < Some(16), "{ahead:?} went first");
    }
}
