//! Answers interactions within Discord's three seconds, whatever the application is waiting for.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::all::MessageFlags;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::attachments::{self, Attachments};
use super::controls;
use super::failure::Failure;
use super::message::{Message, Messages, Sending};
use super::rest;
use super::ticket::{Callback, Ticket};
use crate::front::{Audience, PendingReply, Receipt, Response, Sent, Source};
use crate::model::{Lang, MessageId, Refusal};
use crate::render::{self, Screen};
use crate::service::media::Pictures;

/// An answer that takes longer is deferred. The rest of the three seconds is left for the network.
const PATIENCE: Duration = Duration::from_millis(1200);

/// How often a slow request's progress is shown.
const BETWEEN_REPORTS: Duration = Duration::from_secs(4);

#[derive(Clone)]
pub struct Responder {
    pictures: Arc<Pictures>,
    tasks: TaskTracker,
    exit: CancellationToken,
}

impl Responder {
    pub fn new(pictures: Arc<Pictures>) -> Self {
        Self {
            pictures,
            tasks: TaskTracker::new(),
            exit: CancellationToken::new(),
        }
    }

    /// `menu` is the content of the message, if the interaction is a pick from its menu.
    pub fn respond(
        &self,
        ticket: Ticket,
        lang: Lang,
        source: Option<Source>,
        menu: Option<String>,
        reply: PendingReply,
    ) {
        let exchange = Exchange {
            pictures: Arc::clone(&self.pictures),
            ticket: Arc::new(ticket),
            lang,
            source,
            menu,
            stage: Stage::Unanswered,
        };
        self.tasks.spawn(exchange.run(reply, self.exit.clone()));
    }

    /// Whoever is still waiting is told to try again.
    pub async fn finish(&self) {
        self.exit.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }
}

struct Exchange {
    pictures: Arc<Pictures>,
    ticket: Arc<Ticket>,
    lang: Lang,
    source: Option<Source>,
    menu: Option<String>,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// A placeholder shows, and who sees it can no longer change.
    Thinking {
        private: bool,
    },
    /// Nothing is owed to Discord. New messages are follow-ups.
    Acknowledged,
}

/// Where a screen goes.
#[derive(Clone, Copy)]
struct Destination {
    private: bool,
    replaces: Option<MessageId>,
}

impl Exchange {
    async fn run(mut self, mut pending: PendingReply, exit: CancellationToken) {
        let Sent {
            response,
            follow_ups,
            receipt,
        } = match tokio::time::timeout(PATIENCE, self.answer(&mut pending, &exit)).await {
            Ok(answer) => answer,
            Err(_) => {
                let audience = pending.audience();
                if audience != Audience::Immediate {
                    Box::pin(self.defer(audience != Audience::Public)).await;
                }
                Box::pin(self.await_slow(pending, &exit)).await
            }
        };
        match (self.deliver(&response, receipt.is_some()).await, receipt) {
            (Ok(Some(delivered)), Some(receipt)) => drop(receipt.send(Ok(delivered))),
            (Err(failure), Some(receipt)) => drop(receipt.send(Err(failure.into()))),
            (Err(failure), None) => Box::pin(self.apologise(failure)).await,
            (Ok(_), _) => {}
        }
        for follow_up in follow_ups {
            if let Err(failure) = Box::pin(self.deliver(&follow_up, false)).await {
                Box::pin(self.apologise(failure)).await;
            }
        }
    }

    async fn answer(&self, pending: &mut PendingReply, exit: &CancellationToken) -> Sent {
        tokio::select! {
            biased;
            sent = &mut pending.sent => sent.unwrap_or_else(|_| self.refusal(&Refusal::Fault).into()),
            () = exit.cancelled() => self.refusal(&Refusal::Restarting).into(),
        }
    }

    /// Waits for a slow answer, and meanwhile shows its progress in the message that it will replace.
    async fn await_slow(&self, mut pending: PendingReply, exit: &CancellationToken) -> Sent {
        let replaces_source = pending.audience() == Audience::Private
            && self.source.is_some_and(|source| source.private);
        let has_room = replaces_source || matches!(self.stage, Stage::Thinking { .. });
        let mut shows_progress = false;
        loop {
            let answer = self.answer(&mut pending, exit);
            if let Ok(mut sent) = tokio::time::timeout(BETWEEN_REPORTS, answer).await {
                // A refusal is otherwise a new message, which would leave the progress for ever.
                if let Response::Private(screen) = &sent.response
                    && shows_progress
                    && replaces_source
                {
                    sent.response = Response::Update(Arc::clone(screen));
                }
                return sent;
            }
            if let Some(screen) = pending.progress.take().filter(|_| has_room) {
                let report = Messages::of(&screen, Attachments::default(), Sending::Edit).first;
                // The answer follows whether or not this has appeared.
                let _ = self.ticket.edit_original(&report).await;
                shows_progress = true;
            }
        }
    }

    fn refusal(&self, refusal: &Refusal) -> Response {
        Response::Private(Arc::new(render::refusal(self.lang, refusal)))
    }

    /// Apologises for a lost answer if it was deferred, or "thinking…" would stay for ever.
    /// Otherwise Discord tells the user itself.
    async fn apologise(&mut self, failure: Failure) {
        tracing::warn!("an answer was not delivered: {failure}");
        if self.stage != Stage::Unanswered {
            let _ = self.deliver(&self.refusal(&Refusal::Fault), false).await;
        }
    }

    async fn defer(&mut self, private: bool) {
        let mut flags = MessageFlags::empty();
        flags.set(MessageFlags::EPHEMERAL, private);
        let (stage, kind, data) = match (self.source, &self.menu) {
            // Only an edit clears a menu, and until then the same entry cannot be picked again.
            (_, Some(content)) => (
                Stage::Acknowledged,
                Callback::Update,
                json!({ "content": content, "allowed_mentions": { "parse": [] } }),
            ),
            (Some(_), None) => (Stage::Acknowledged, Callback::DeferredUpdate, json!({})),
            (None, None) => (
                Stage::Thinking { private },
                Callback::DeferredMessage,
                json!({ "flags": flags }),
            ),
        };
        if let Err(failure) = self.ticket.call_back(kind, &data).await {
            tracing::warn!("an interaction was not acknowledged: {failure}");
        }
        self.stage = stage;
    }

    /// A screen gives a receipt if one is `wanted`, or if it costs nothing.
    async fn deliver(
        &mut self,
        response: &Response,
        wanted: bool,
    ) -> Result<Option<Receipt>, Failure> {
        let (screen, private, replaces) = match response {
            Response::Public(screen) => (screen, false, None),
            Response::Private(screen) => (screen, true, None),
            Response::Update(screen) => (
                screen,
                self.source.is_some_and(|source| source.private),
                // No edit can make a voice message.
                self.source.filter(|_| screen.voice.is_none()),
            ),
            Response::Form(form) => {
                return Box::pin(self.open(Callback::Form, controls::form(form))).await;
            }
            Response::Suggestions(entries) => {
                let choices = controls::suggestions(entries);
                return Box::pin(self.open(Callback::Suggestions, choices)).await;
            }
        };
        let destination = Destination {
            private,
            replaces: replaces.map(|source| source.message),
        };
        if self.stage == Stage::Unanswered && self.menu.is_some() && replaces.is_none() {
            Box::pin(self.defer(private)).await;
        }
        if self.stage == Stage::Unanswered && !attachments::has_any(screen) {
            self.show_at_once(screen, destination, wanted).await
        } else {
            // Boxed, so that every move does not carry room for an upload.
            Box::pin(self.show_slowly(screen, destination, wanted)).await
        }
    }

    async fn open(
        &self,
        kind: Callback,
        data: serde_json::Value,
    ) -> Result<Option<Receipt>, Failure> {
        self.ticket.call_back(kind, &data).await.map(|()| None)
    }

    async fn show_at_once(
        &mut self,
        screen: &Screen,
        Destination { private, replaces }: Destination,
        wanted: bool,
    ) -> Result<Option<Receipt>, Failure> {
        let sending = replaces.map_or(Sending::New, |_| Sending::Edit);
        let Messages { first, rest } = Messages::of(screen, Attachments::default(), sending);
        let receipt = match replaces {
            Some(message) => {
                self.ticket.call_back(Callback::Update, &first).await?;
                Some(rest::receipt_of(message))
            }
            None => self.ticket.reply(&first.private(private), wanted).await?,
        };
        self.follow_with(rest, private).await?;
        Ok(receipt.map(|original| self.with_edit_token(original)))
    }

    async fn show_slowly(
        &mut self,
        screen: &Screen,
        Destination { private, replaces }: Destination,
        wanted: bool,
    ) -> Result<Option<Receipt>, Failure> {
        if let (Stage::Unanswered, Some(voice)) = (self.stage, &screen.voice) {
            let message = Message::voice(voice).private(private);
            match self.ticket.reply(&message, wanted).await {
                Ok(receipt) => {
                    self.stage = Stage::Acknowledged;
                    return Ok(receipt);
                }
                Err(failure) => tracing::warn!("a clip goes as a plain file: {failure}"),
            }
        }
        // An upload could outlast the deadline.
        if self.stage == Stage::Unanswered {
            self.defer(private).await;
        }
        let sending = match self.stage {
            Stage::Thinking { private: shown } if shown != private => {
                self.ticket.delete_original().await?;
                self.stage = Stage::Acknowledged;
                Sending::New
            }
            Stage::Thinking { .. } => Sending::Edit,
            _ => replaces.map_or(Sending::New, |_| Sending::Edit),
        };
        let attachments = Attachments::load(screen, &self.pictures, self.lang).await;
        let Messages { first, rest } = Messages::of(screen, attachments, sending);
        let receipt = match sending {
            Sending::New => self.ticket.follow_up(&first.private(private)).await?,
            Sending::Edit => self.with_edit_token(self.ticket.edit_original(&first).await?),
        };
        self.follow_with(rest, private).await?;
        Ok(Some(receipt))
    }

    /// The token goes on reaching the interaction's original message.
    fn with_edit_token(&self, original: Receipt) -> Receipt {
        Receipt {
            edit_token: Some(self.ticket.clone()),
            ..original
        }
    }

    /// Notes that a screen's first message is out, and sends the rest of them.
    async fn follow_with(&mut self, rest: Vec<Message>, private: bool) -> Result<(), Failure> {
        self.stage = Stage::Acknowledged;
        for message in rest {
            Box::pin(self.ticket.follow_up(&message.private(private))).await?;
        }
        Ok(())
    }
}
