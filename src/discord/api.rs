//! Requests in the bot's own name. serenity keeps each route's rate limit, and this the global one.

use std::convert::Infallible;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use governor::clock::Clock as _;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use reqwest::header::AUTHORIZATION;
use serde::de::DeserializeOwned;
use serenity::all::{Http, HttpBuilder};
use serenity::http::{LightMethod, RatelimitInfo, Request, Route};
use tokio::sync::Mutex;

use super::clock::Clock;
use super::failure::Failure;
use super::message::Message;
use super::rest::{self, Identified};
use crate::front::Receipt;

/// Together these stay under Discord's 50 requests in any one second.
const REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(43).expect("not zero");
const BURST: NonZeroU32 = NonZeroU32::new(6).expect("not zero");
const PRUNE_EVERY: Duration = Duration::from_mins(5);

pub struct Api {
    pub clock: Clock,
    http: Arc<Http>,
    client: reqwest::Client,
    /// Behind a fair lock, so that channels take turns.
    pace: Mutex<DefaultDirectRateLimiter>,
    /// Lets the requests that can wait into that queue one by one.
    slow_lane: Mutex<()>,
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
        }
    }

    pub fn http(&self) -> Arc<Http> {
        Arc::clone(&self.http)
    }

    pub fn client(&self) -> reqwest::Client {
        self.client.clone()
    }

    pub async fn request<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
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
        rest::json(rest::send(request.header(AUTHORIZATION, self.http.token())).await?).await
    }

    /// Posts or edits.
    pub async fn send(
        &self,
        route: Route<'_>,
        method: LightMethod,
        message: Message,
    ) -> Result<Receipt, Failure> {
        let json = serde_json::to_string(&message)?;
        if message.attachments.is_empty() {
            let request = Request::new(route, method).body(Some(json.into_bytes()));
            return Ok(self.request::<Identified>(request).await?.into());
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
        let (seconds, method) = (limit.timeout.as_secs(), limit.method.reqwest_method());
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
