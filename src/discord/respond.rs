//! Answers interactions within Discord's three seconds, whatever the application is waiting for.
//!
//! These requests go round serenity, which would make every player share one rate-limit bucket
//! and would keep another for each interaction for ever.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{ApplicationId, CreateInteractionResponse, InteractionId, MessageFlags};
use tokio_util::task::TaskTracker;

use super::failure::{ALREADY_ACKNOWLEDGED, Failure};
use super::payload::{self, Attachment, Message};
use super::rest::{self, Identified};
use crate::front::{Audience, PendingReply, Receipt, Response, Sent};
use crate::model::{Lang, MessageId, Refusal, limits};
use crate::render::{self, Entry, Screen};

const API: &str = "https://discord.com/api/v10";
const ORIGINAL: &str = "/messages/@original";
/// An answer that takes longer is deferred. The rest of the three seconds is left for the network.
const PATIENCE: Duration = Duration::from_millis(1200);

const NEW_MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;

/// The right to answer one interaction.
pub struct Ticket {
    pub application: ApplicationId,
    pub id: InteractionId,
    pub token: String,
    pub lang: Lang,
    /// The message whose button, menu or form was used.
    pub source: Option<MessageId>,
}

#[derive(Clone)]
pub struct Responder {
    client: reqwest::Client,
    tasks: TaskTracker,
}

impl Responder {
    pub fn new(client: reqwest::Client) -> Self {
        Self {
            client,
            tasks: TaskTracker::new(),
        }
    }

    pub fn respond(&self, ticket: Ticket, pending: PendingReply) {
        let exchange = Exchange {
            client: self.client.clone(),
            ticket,
            deferral: None,
        };
        self.tasks.spawn(exchange.run(pending));
    }

    pub async fn finish(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }
}

struct Exchange {
    client: reqwest::Client,
    ticket: Ticket,
    deferral: Option<Deferral>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Deferral {
    /// Nothing shows, and the source message may still be edited.
    Silent,
    /// A placeholder shows, and who sees it can no longer change.
    Placeholder { private: bool },
}

#[derive(Serialize)]
struct Callback<Data> {
    r#type: u8,
    data: Data,
}

impl Exchange {
    async fn run(mut self, mut pending: PendingReply) {
        let answer = match tokio::time::timeout(PATIENCE, &mut pending.sent).await {
            Ok(answer) => answer,
            Err(_) => {
                let audience = pending.audience();
                if audience != Audience::Immediate {
                    Box::pin(self.defer(audience != Audience::Public)).await;
                }
                pending.sent.await
            }
        };
        let Sent {
            response,
            follow_ups,
            receipt,
        } = answer.unwrap_or_else(|_| self.apology().into());
        let delivery = self.deliver(&response, receipt.is_some()).await;
        match (receipt, delivery) {
            (Some(receipt), Ok(Some(delivered))) => drop(receipt.send(Ok(delivered))),
            (Some(receipt), Err(failure)) => drop(receipt.send(Err(failure.into()))),
            (None, Err(failure)) => {
                tracing::warn!("an answer was not delivered: {failure}");
                // Otherwise a placeholder would think for ever, as after a file that is too large.
                if self.deferral.is_some() {
                    let _ = Box::pin(self.deliver(&self.apology(), false)).await;
                }
            }
            (_, Ok(_)) => {}
        }
        for follow_up in follow_ups {
            self.deferral = Some(Deferral::Silent);
            if let Err(failure) = Box::pin(self.deliver(&follow_up, false)).await {
                tracing::warn!("a follow-up was not delivered: {failure}");
            }
        }
    }

    fn apology(&self) -> Response {
        Response::Private(Arc::new(render::refusal(self.ticket.lang, &Refusal::Fault)))
    }

    async fn defer(&mut self, private: bool) {
        let flags = if private {
            MessageFlags::EPHEMERAL
        } else {
            MessageFlags::empty()
        };
        let (deferral, callback) = match self.ticket.source {
            Some(_) => (Deferral::Silent, json!({ "type": DEFERRED_UPDATE })),
            None => (
                Deferral::Placeholder { private },
                json!({ "type": DEFERRED_MESSAGE, "data": { "flags": flags } }),
            ),
        };
        if let Err(failure) = self.call_back(&callback, false).await {
            tracing::warn!("an interaction was not acknowledged: {failure}");
        }
        self.deferral = Some(deferral);
    }

    /// Returns a receipt at least where one is `wanted`.
    async fn deliver(
        &mut self,
        response: &Response,
        wanted: bool,
    ) -> Result<Option<Receipt>, Failure> {
        let (screen, private) = match response {
            Response::Public(screen) | Response::Update(screen) => (screen, false),
            Response::Private(screen) => (screen, true),
            Response::Form(form) => {
                return self
                    .call_back(
                        &CreateInteractionResponse::Modal(payload::modal(form)),
                        false,
                    )
                    .await;
            }
            Response::Suggestions(suggestions) => {
                return self.call_back(&choices(suggestions), false).await;
            }
        };
        let replaced = self
            .ticket
            .source
            .filter(|_| matches!(response, Response::Update(_)));
        // An upload could outlast the deadline.
        let has_files = screen.attachments().next().is_some();
        if self.deferral.is_some() || has_files {
            return Box::pin(self.deliver_late(screen, private, replaced.is_some()))
                .await
                .map(Some);
        }
        let callback = Callback {
            r#type: if replaced.is_some() {
                UPDATE
            } else {
                NEW_MESSAGE
            },
            data: Message::of(screen).private(private),
        };
        let receipt = self
            .call_back(&callback, wanted && replaced.is_none())
            .await?;
        Ok(receipt.or(replaced.map(rest::receipt_of)))
    }

    async fn deliver_late(
        &mut self,
        screen: &Screen,
        private: bool,
        replaces: bool,
    ) -> Result<Receipt, Failure> {
        if self.deferral.is_none() {
            self.defer(private).await;
        }
        let fills_original = match self.deferral {
            Some(Deferral::Placeholder { private: shown }) if shown != private => {
                self.send(Method::DELETE, &self.webhook(ORIGINAL), "", &[])
                    .await?;
                self.deferral = Some(Deferral::Silent);
                false
            }
            Some(Deferral::Placeholder { .. }) => true,
            _ => replaces,
        };
        let (method, path) = if fills_original {
            (Method::PATCH, ORIGINAL)
        } else {
            (Method::POST, "")
        };
        let message = Message::of(screen).private(private && !fills_original);
        let response = self
            .send(
                method,
                &self.webhook(path),
                &serde_json::to_string(&message)?,
                &message.attachments,
            )
            .await?;
        Ok(rest::json::<Identified>(response).await?.into())
    }

    async fn call_back(
        &self,
        callback: &impl Serialize,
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

        let Ticket { id, token, .. } = &self.ticket;
        let query = if with_receipt {
            "?with_response=true"
        } else {
            ""
        };
        let url = format!("{API}/interactions/{id}/{token}/callback{query}");
        let json = serde_json::to_string(callback)?;
        let message = match self.send(Method::POST, &url, &json, &[]).await {
            Err(failure) if failure.code() != Some(ALREADY_ACKNOWLEDGED) => return Err(failure),
            _ if !with_receipt => return Ok(None),
            Ok(response) => rest::json::<Created>(response).await?.resource.message,
            // An earlier try got through, though its response did not.
            Err(_) => {
                let original = self.webhook(ORIGINAL);
                rest::json(Box::pin(self.send(Method::GET, &original, "", &[])).await?).await?
            }
        };
        Ok(Some(message.into()))
    }

    fn webhook(&self, path: &str) -> String {
        format!(
            "{API}/webhooks/{}/{}{path}",
            self.ticket.application, self.ticket.token
        )
    }

    async fn send(
        &self,
        method: Method,
        url: &str,
        json: &str,
        files: &[Attachment<'_>],
    ) -> Result<reqwest::Response, Failure> {
        rest::retried(|| {
            let request = self.client.request(method.clone(), url);
            rest::send(match json {
                "" => request,
                _ => rest::with_body(request, json, files),
            })
        })
        .await
    }
}

fn choices(suggestions: &[Entry]) -> Callback<serde_json::Value> {
    let choice = |suggestion: &Entry| {
        let name = render::text::clip(&suggestion.label, limits::ENTRY_TEXT);
        json!({ "name": name, "value": suggestion.value })
    };
    Callback {
        r#type: SUGGESTIONS,
        data: json!({ "choices": suggestions.iter().map(choice).collect::<Vec<_>>() }),
    }
}
