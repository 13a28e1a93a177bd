//! The requests that an interaction's token allows.
//!
//! These requests go round serenity, which would make every player share one rate-limit bucket and
//! would keep another for each interaction for ever.

use std::fmt;
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use reqwest::{Method, Response};
use serde::{Deserialize, Serialize};
use serenity::all::{ApplicationId, InteractionId};

use super::attachments::{self, Attachments};
use super::failure::{ALREADY_ACKNOWLEDGED, Failure};
use super::message::{Message, Messages, OutgoingFile, Sending};
use super::rest::{self, Identified};
use crate::front::{EditToken, Receipt};
use crate::render::Screen;

const API: &str = "https://discord.com/api/v10";
const ORIGINAL: &str = "/messages/@original";
/// A minute short of Discord's, since a request with a dead token counts towards a ban.
const TOKEN_LIFE: Duration = Duration::from_mins(14);

/// The right to answer one interaction.
pub struct Ticket {
    pub client: reqwest::Client,
    pub application: ApplicationId,
    pub id: InteractionId,
    pub token: String,
    pub issued: Instant,
}

/// The kinds of first response, by Discord's numbers.
#[derive(Clone, Copy)]
pub enum Callback {
    NewMessage = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
    Form = 9,
}

impl Ticket {
    /// Gives the first response.
    pub async fn call_back(&self, kind: Callback, data: &impl Serialize) -> Result<(), Failure> {
        self.acknowledge(kind, data, &[], "").await.map(drop)
    }

    /// Gives a new message as the first response. A receipt costs Discord's copy of the message.
    pub async fn reply(
        &self,
        message: &Message,
        with_receipt: bool,
    ) -> Result<Option<Receipt>, Failure> {
        #[derive(Deserialize)]
        struct Created {
            resource: Resource,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: Identified,
        }

        let query = if with_receipt {
            "?with_response=true"
        } else {
            ""
        };
        let replying = self.acknowledge(Callback::NewMessage, message, &message.attachments, query);
        let created = match replying.await? {
            _ if !with_receipt => return Ok(None),
            Some(response) => rest::json::<Created>(response).await?.resource.message,
            None => rest::json(Box::pin(self.touch_original(Method::GET)).await?).await?,
        };
        Ok(Some(created.into()))
    }

    pub async fn follow_up(&self, message: &Message) -> Result<Receipt, Failure> {
        self.write(Method::POST, "", message).await
    }

    /// The original is the first response's message, or else the one that was pressed.
    pub async fn edit_original(&self, message: &Message) -> Result<Receipt, Failure> {
        self.write(Method::PATCH, ORIGINAL, message).await
    }

    pub async fn delete_original(&self) -> Result<(), Failure> {
        self.touch_original(Method::DELETE).await.map(drop)
    }

    /// `None` if an earlier try got through, though its response did not.
    async fn acknowledge(
        &self,
        kind: Callback,
        data: &impl Serialize,
        files: &[OutgoingFile],
        query: &str,
    ) -> Result<Option<Response>, Failure> {
        #[derive(Serialize)]
        struct Body<Data> {
            r#type: u8,
            data: Data,
        }

        let Self { id, token, .. } = self;
        let url = format!("{API}/interactions/{id}/{token}/callback{query}");
        let r#type = kind as u8;
        let json = serde_json::to_string(&Body { r#type, data })?;
        let attempt = || rest::send(rest::with_body(self.client.post(&url), &json, files));
        match rest::retried(attempt).await {
            Err(failure) if failure.code() == Some(ALREADY_ACKNOWLEDGED) => Ok(None),
            answer => answer.map(Some),
        }
    }

    async fn write(
        &self,
        method: Method,
        path: &str,
        message: &Message,
    ) -> Result<Receipt, Failure> {
        let json = serde_json::to_string(message)?;
        let attempt = || {
            let request = self.webhook(method.clone(), path);
            rest::send(rest::with_body(request, &json, &message.attachments))
        };
        let written: Identified = rest::json(rest::retried(attempt).await?).await?;
        Ok(written.into())
    }

    async fn touch_original(&self, method: Method) -> Result<Response, Failure> {
        rest::retried(|| rest::send(self.webhook(method.clone(), ORIGINAL))).await
    }

    fn webhook(&self, method: Method, path: &str) -> reqwest::RequestBuilder {
        let url = format!("{API}/webhooks/{}/{}{path}", self.application, self.token);
        self.client.request(method, url)
    }
}

impl EditToken for Ticket {
    fn shrink<'a>(&'a self, line: &'a Screen) -> BoxFuture<'a, Option<Receipt>> {
        Box::pin(async move {
            if self.issued.elapsed() > TOKEN_LIFE || attachments::has_any(line) {
                return None;
            }
            let Messages { first, .. } = Messages::of(line, Attachments::default(), Sending::Edit);
            self.edit_original(&first).await.ok()
        })
    }
}

/// Keeps the token out of logs.
impl fmt::Debug for Ticket {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Ticket({})", self.id)
    }
}
