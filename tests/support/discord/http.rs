//! Takes a request past faults, the token check and rate limits, and writes the response.

use std::error::Error;
use std::future::pending;

use http_body_util::Full;
use hyper::StatusCode;
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, DATE, HeaderValue, RETRY_AFTER};
use serde_json::{Value, json};

use super::rate_limit::Usage;
use super::refusal::Refusal;
use super::request::Request;
use super::route::Route;
use super::{Discord, Fault, World};

type Response = hyper::Response<Full<Bytes>>;

/// Counts of the bot's requests.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub requests: usize,
    /// Those that count against the global limit of 50 a second.
    pub global: usize,
    pub rate_limited: usize,
    pub refused: usize,
}

pub async fn answer(
    discord: &Discord,
    request: hyper::Request<Incoming>,
) -> Result<Response, Box<dyn Error + Send + Sync>> {
    let request = Request::read(request).await?;
    match discord.change(|world| world.receive(request)) {
        Some(response) => Ok(response),
        None => pending().await,
    }
}

impl World {
    /// Returns nothing for a request that is to hang.
    fn receive(&mut self, request: Request) -> Option<Response> {
        self.traffic.requests += 1;
        let Some(route) = request.route else {
            return Some(self.refuse(&request.line, &Refusal::UnknownRoute));
        };
        self.traffic.global += usize::from(route.needs_bot_token());
        let mut response = match self.take_fault(route) {
            None => self.admit(route, request),
            Some(Fault::Status(status)) => respond(status, Bytes::new()),
            Some(Fault::LostResponse) => {
                self.admit(route, request);
                self.lost_a_response = true;
                respond(StatusCode::BAD_GATEWAY, Bytes::new())
            }
            Some(Fault::RateLimit(wait)) => self.throttle(&Usage::surprise(wait)),
            Some(Fault::BareRateLimit { seconds }) => {
                let mut response = respond(StatusCode::TOO_MANY_REQUESTS, Bytes::new());
                response.headers_mut().insert(RETRY_AFTER, seconds.into());
                response
            }
            Some(Fault::Invalid(why)) => {
                let errors = json!({"field": {"_errors": [{"code": "BAD", "message": why}]}});
                let body = json!({"code": 50035, "message": "Invalid Form Body", "errors": errors});
                respond_json(StatusCode::BAD_REQUEST, &body)
            }
            Some(Fault::Code(code)) => respond_json(
                StatusCode::BAD_REQUEST,
                &json!({"code": code, "message": "No"}),
            ),
            Some(Fault::Hang) => return None,
        };
        if let Ok(date) = self.clock.http_date().parse() {
            response.headers_mut().insert(DATE, date);
        }
        Some(response)
    }

    fn admit(&mut self, route: Route, request: Request) -> Response {
        if route.needs_bot_token() && !request.has_bot_token {
            return self.refuse(&request.line, &Refusal::Unauthorized);
        }
        let usage = self.rate_limiter.charge(route);
        if let Some(usage) = usage.as_ref().filter(|usage| usage.exceeded()) {
            return self.throttle(usage);
        }
        let line = request.line.clone();
        let mut response = match self.perform(route, request) {
            Ok(Payload::Nothing) => respond(StatusCode::NO_CONTENT, Bytes::new()),
            Ok(Payload::Json(body)) => respond_json(StatusCode::OK, &body),
            Ok(Payload::File(bytes)) => respond(StatusCode::OK, bytes),
            Err(refusal) => self.refuse(&line, &refusal),
        };
        if let Some(usage) = usage {
            usage.write_headers(response.headers_mut());
        }
        response
    }

    fn throttle(&mut self, usage: &Usage) -> Response {
        self.traffic.rate_limited += 1;
        let body = json!({
            "message": "You are being rate limited.",
            "retry_after": usage.resets_in.as_secs_f64(),
            "global": usage.global,
        });
        let mut response = respond_json(StatusCode::TOO_MANY_REQUESTS, &body);
        usage.write_headers(response.headers_mut());
        response
    }

    fn refuse(&mut self, line: &str, refusal: &Refusal) -> Response {
        self.traffic.refused += 1;
        let had_to_retry = self.lost_a_response && matches!(refusal, Refusal::AlreadyAcknowledged);
        if refusal.is_the_bots_fault() && !had_to_retry {
            self.complaints.push(format!("{line}: {refusal}"));
        }
        let (status, code) = refusal.status_and_code();
        respond_json(
            status,
            &json!({"code": code, "message": refusal.to_string()}),
        )
    }
}

/// What a route returns when it succeeds.
pub enum Payload {
    Nothing,
    Json(Value),
    File(Bytes),
}

fn respond(status: StatusCode, body: Bytes) -> Response {
    let mut response = Response::new(Full::new(body));
    *response.status_mut() = status;
    response
}

fn respond_json(status: StatusCode, body: &Value) -> Response {
    let mut response = respond(status, body.to_string().into());
    let json = HeaderValue::from_static("application/json");
    response.headers_mut().insert(CONTENT_TYPE, json);
    response
}
