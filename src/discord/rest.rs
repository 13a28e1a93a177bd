//! Why a request failed, and whether to try it again.

use std::error::Error;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use futures_util::TryFutureExt;
use serde::Deserialize;
use serenity::http::HttpError;

use super::DiscordError;
use crate::front::{Receipt, Undelivered};
use crate::model::{MessageId, Time};

const DISCORD_EPOCH: i64 = 1_420_070_400_000;

pub const UNKNOWN_CHANNEL: i64 = 10_003;
const UNKNOWN_MESSAGE: i64 = 10_008;
const TOO_OLD_TO_EDIT: i64 = 30_046;
pub const ALREADY_ACKNOWLEDGED: i64 = 40_060;
const CANNOT_DM: i64 = 50_007;
const THREAD_ARCHIVED: i64 = 50_083;

/// It never holds a URL, since an interaction's has its token in it.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("status {status}, code {code}")]
    Refused { status: u16, code: i64 },
    #[error("rate limited")]
    Limited(Duration),
    #[error("{0}")]
    Network(String),
    #[error("{0}")]
    Unexpected(String),
}

impl Failure {
    fn may_pass(&self) -> bool {
        matches!(
            self,
            Self::Refused { status: 500.., .. } | Self::Limited(_) | Self::Network(_)
        )
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        Self::Network(
            causes
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(": "),
        )
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::Unexpected(format!("bad JSON ({:?})", error.classify()))
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => Self::Refused {
                status: response.status_code.as_u16(),
                code: response.error.code as i64,
            },
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            other => Self::Unexpected(other.to_string()),
        }
    }
}

impl From<Failure> for Undelivered {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused {
                code: UNKNOWN_MESSAGE | TOO_OLD_TO_EDIT,
                ..
            } => Self::MessageGone,
            Failure::Refused { status: 403, .. }
            | Failure::Refused {
                code: UNKNOWN_CHANNEL | CANNOT_DM | THREAD_ARCHIVED,
                ..
            } => Self::ChannelLost,
            failure => {
                tracing::warn!("a message was not delivered: {failure}");
                if failure.may_pass() {
                    Self::Outage
                } else {
                    Self::Failed
                }
            }
        }
    }
}

impl From<Failure> for DiscordError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused { status: 401, .. } => Self::TokenRejected,
            failure => Self::Unreachable(failure.to_string()),
        }
    }
}

/// Tries again after a 5xx, a 429 or a network fault. The pauses add up to about 12 seconds.
pub async fn retried<T, E, Attempt>(mut attempt: impl FnMut() -> Attempt) -> Result<T, Failure>
where
    Attempt: Future<Output = Result<T, E>>,
    Failure: From<E>,
{
    let pauses = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(200))
        .with_max_times(6);
    (|| attempt().map_err(Failure::from))
        .retry(pauses)
        .when(Failure::may_pass)
        .adjust(|failure, pause| match failure {
            Failure::Limited(wait) => pause.map(|_| *wait),
            _ => pause,
        })
        .await
}

/// Sends a request that does not go through serenity.
pub async fn send(request: reqwest::RequestBuilder) -> Result<reqwest::Response, Failure> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Explanation {
        code: i64,
        retry_after: f64,
    }

    let response = request.send().await?;
    let status = response.status().as_u16();
    if response.status().is_success() {
        return Ok(response);
    }
    let Explanation { code, retry_after } =
        serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
    Err(match status {
        429 => Failure::Limited(Duration::from_secs_f64(retry_after.clamp(0.1, 60.0))),
        _ => Failure::Refused { status, code },
    })
}

pub async fn json<T: for<'de> Deserialize<'de>>(response: reqwest::Response) -> Result<T, Failure> {
    Ok(serde_json::from_slice(&response.bytes().await?)?)
}

/// All that is needed of a message or channel that Discord returns.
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
    }
}

/// When Discord made this id.
pub fn time_of(snowflake: i64) -> Time {
    Time((snowflake >> 22) + DISCORD_EPOCH)
}
