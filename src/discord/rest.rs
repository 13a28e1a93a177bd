//! Sending a request, trying it again, and reading its answer.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderValue, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::failure::Failure;
use super::message::OutgoingFile;
use crate::front::Receipt;
use crate::model::{MessageId, Time};

const DISCORD_EPOCH: i64 = 1_420_070_400_000;
const UPLOAD_TIME: Duration = Duration::from_secs(60);
/// A shorter wait for a rate limit is routine, and is not logged.
pub const LONG_WAIT: Duration = Duration::from_secs(10);

/// Tries again after a 5xx, a 429 or a network fault. Unless Discord says how long to wait, the
/// pauses add up to about 12 seconds.
pub async fn retried<T, Attempt>(attempt: impl FnMut() -> Attempt) -> Result<T, Failure>
where
    Attempt: Future<Output = Result<T, Failure>>,
{
    let pauses = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(200))
        .with_max_times(6);
    attempt
        .retry(pauses)
        .when(Failure::may_pass)
        .notify(|failure, pause| {
            if pause >= LONG_WAIT {
                tracing::warn!("a rate limit makes a request wait: {failure}");
            }
        })
        .adjust(|failure, pause| pause.map(|pause| failure.retry_after().unwrap_or(pause)))
        .await
}

pub fn with_body(request: RequestBuilder, json: &str, files: &[OutgoingFile]) -> RequestBuilder {
    if files.is_empty() {
        return request
            .header(CONTENT_TYPE, "application/json")
            .body(json.to_owned());
    }
    let form = Form::new().text("payload_json", json.to_owned());
    let form = files.iter().fold(form, |form, file| {
        let mut part = Part::stream(file.bytes.clone()).file_name(file.filename.clone());
        // Discord tells other files by their names, but a voice message's type must be stated.
        if file.filename.ends_with(".ogg") {
            let audio = (CONTENT_TYPE, HeaderValue::from_static("audio/ogg"));
            part = part.headers(HeaderMap::from_iter([audio]));
        }
        form.part(format!("files[{}]", file.id), part)
    });
    request.multipart(form).timeout(UPLOAD_TIME)
}

/// Sends a request that does not go through serenity.
pub async fn send(request: RequestBuilder) -> Result<Response, Failure> {
    let (client, request) = request.build_split();
    let request = request?;
    let method = request.method().clone();
    let response = client.execute(request).await?;
    if response.status().is_success() {
        return Ok(response);
    }
    // Boxed, so that every request does not carry room for its refusal.
    Err(Box::pin(read_refusal(method, response)).await)
}

async fn read_refusal(method: Method, response: Response) -> Failure {
    #[derive(Deserialize)]
    struct RateLimit {
        retry_after: f64,
    }

    let url = response.url().clone();
    let status = response.status().as_u16();
    let header = response.headers().get(RETRY_AFTER);
    let in_header = header.and_then(|seconds| seconds.to_str().ok()?.parse().ok());
    let body = response.bytes().await.unwrap_or_default();
    // The header is rounded up to whole seconds, of which a first response has only three.
    let in_body = serde_json::from_slice(&body).map(|limit: RateLimit| limit.retry_after);
    let seconds = in_body.ok().or(in_header);
    Failure::refused(
        (&method, &url),
        status,
        serde_json::from_slice(&body).ok(),
        seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
    )
}

pub async fn json<T: DeserializeOwned>(response: Response) -> Result<T, Failure> {
    Ok(serde_json::from_slice(&response.bytes().await?)?)
}

/// A message or a channel from Discord, of which only the id is needed.
#[derive(Deserialize)]
pub struct Identified {
    pub id: serenity::all::GenericId,
}

impl From<Identified> for Receipt {
    fn from(message: Identified) -> Self {
        receipt_of(MessageId(message.id.get().cast_signed()))
    }
}

pub fn receipt_of(message: MessageId) -> Receipt {
    Receipt {
        message,
        at: time_of(message.0),
        edit_token: None,
    }
}

/// When Discord made this id.
pub fn time_of(snowflake: i64) -> Time {
    Time((snowflake >> 22) + DISCORD_EPOCH)
}
