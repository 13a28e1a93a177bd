//! Why a request failed, and what that means to whoever made it.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use reqwest::{Method, Url};
use serenity::http::{DiscordJsonError, HttpError};

use super::DiscordError;
use crate::front::Undelivered;

pub const UNKNOWN_CHANNEL: isize = 10_003;
const UNKNOWN_MESSAGE: isize = 10_008;
const TOO_MANY_EDITS: isize = 30_046;
const OPENING_DMS_TOO_FAST: isize = 40_003;
pub const ALREADY_ACKNOWLEDGED: isize = 40_060;
const CANNOT_DM: isize = 50_007;
const THREAD_ARCHIVED: isize = 50_083;
const ACTIVITY_NEEDS_COMMAND: isize = 50_240;
const NO_SHARED_SERVER: isize = 50_278;

/// Nobody is still waiting for an answer after this.
const LONGEST_WAIT: Duration = Duration::from_mins(1);

/// Never holds a whole URL, since an interaction's URL contains its token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Refused(Box<Refused>),
    #[error("{0}")]
    Network(String),
    #[error("{0}")]
    Unexpected(String),
}

#[derive(Debug)]
pub struct Refused {
    route: String,
    status: u16,
    explanation: Option<DiscordJsonError>,
    retry_after: Option<Duration>,
}

impl Failure {
    pub fn refused(
        (method, url): (&Method, &Url),
        status: u16,
        explanation: Option<DiscordJsonError>,
        retry_after: Option<Duration>,
    ) -> Self {
        Self::Refused(Box::new(Refused {
            route: route(method, url),
            status,
            explanation,
            retry_after,
        }))
    }

    fn refusal(&self) -> Option<&Refused> {
        match self {
            Self::Refused(refused) => Some(refused),
            Self::Network(_) | Self::Unexpected(_) => None,
        }
    }

    pub fn status(&self) -> Option<u16> {
        Some(self.refusal()?.status)
    }

    /// Discord's own error code.
    pub fn code(&self) -> Option<isize> {
        Some(self.refusal()?.explanation.as_ref()?.code)
    }

    pub fn retry_after(&self) -> Option<Duration> {
        self.refusal()?.retry_after
    }

    /// Whether the same request may work in a moment.
    pub fn may_pass(&self) -> bool {
        match (self.status(), self.code()) {
            (Some(429 | 500..), _) | (_, Some(TOO_MANY_EDITS | OPENING_DMS_TOO_FAST)) => {
                self.retry_after().is_none_or(|wait| wait <= LONGEST_WAIT)
            }
            _ => matches!(self, Self::Network(_)),
        }
    }
}

impl fmt::Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} got status {}", self.route, self.status)?;
        if let Some(wait) = self.retry_after {
            write!(formatter, ", retry after {wait:?}")?;
        }
        if let Some(explanation) = &self.explanation {
            let DiscordJsonError { code, message, .. } = explanation;
            write!(formatter, ", code {code}: {message}")?;
            for error in &explanation.errors {
                write!(formatter, " ({}: {})", error.path, error.message)?;
            }
        }
        Ok(())
    }
}

/// The method and the path, with no token and no signature.
fn route(method: &Method, url: &Url) -> String {
    let mut segments: Vec<&str> = url.path().split('/').collect();
    if let ["", "api", _, "interactions" | "webhooks", _, token, ..] = segments.as_mut_slice() {
        *token = "…";
    }
    format!("{method} {}", segments.join("/"))
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        let causes: Vec<String> = causes.map(ToString::to_string).collect();
        Self::Network(causes.join(": "))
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
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
                match response.url.parse() {
                    Ok(url) => Self::refused(
                        (&response.method, &url),
                        response.status_code.as_u16(),
                        // serenity makes up a code of -1 where Discord explained nothing.
                        Some(response.error).filter(|explanation| explanation.code >= 0),
                        None,
                    ),
                    Err(_) => Self::Unexpected(response.status_code.to_string()),
                }
            }
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            other => Self::Unexpected(other.to_string()),
        }
    }
}

/// The host's log gets the cause, and the game only what it can act on.
impl From<Failure> for Undelivered {
    fn from(failure: Failure) -> Self {
        match (failure.status(), failure.code()) {
            (_, Some(THREAD_ARCHIVED)) => {
                tracing::info!("a message cannot be edited just now: {failure}");
                Self::Archived
            }
            (_, Some(UNKNOWN_MESSAGE)) => {
                tracing::info!("a message can no longer be edited: {failure}");
                Self::MessageGone
            }
            (_, Some(CANNOT_DM | NO_SHARED_SERVER)) => {
                tracing::info!("a person takes no DMs: {failure}");
                Self::DmsClosed
            }
            (Some(403), _) | (_, Some(UNKNOWN_CHANNEL)) if !failure.may_pass() => {
                tracing::warn!("a channel is lost, and any game in it ends: {failure}");
                Self::ChannelLost
            }
            _ => {
                tracing::warn!("a message was not delivered: {failure}");
                if failure.may_pass() || failure.status() == Some(429) {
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
            _ if failure.status() == Some(401) => Self::TokenRejected,
            _ if failure.code() == Some(ACTIVITY_NEEDS_COMMAND) => Self::ActivitiesOn,
            Failure::Refused(refused) => Self::Refused(refused.to_string()),
            other => Self::Unreachable(other.to_string()),
        }
    }
}
