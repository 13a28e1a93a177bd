//! The one response that is owed to a command or a press.

use std::sync::{Arc, Mutex, OnceLock};

use tokio::sync::oneshot;

use super::{Delivery, Undelivered};
use crate::cache::lock;
use crate::model::{Lang, MessageId, Refusal};
use crate::render::{self, Entry, Form, Screen};

#[derive(Clone, Debug)]
pub enum Response {
    Public(Arc<Screen>),
    Private(Arc<Screen>),
    /// Replaces the message whose button was pressed.
    Update(Arc<Screen>),
    Form(Form),
    Suggestions(Vec<Entry>),
}

/// What a response is going to be. A front end must know that before it can defer a slow one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    /// A new message for the channel.
    #[default]
    Public,
    /// For the caller alone, in place of the message that they pressed if that was private too.
    Private,
    /// In place of the message that was pressed, whoever sees that.
    InPlace,
    /// A form or suggestions, neither of which can follow a deferral.
    Immediate,
}

/// The message whose button, menu or form was used.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub message: MessageId,
    pub private: bool,
}

/// The latest news of a slow request, which a front end may show while it waits.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Mutex<Option<String>>>);

impl Progress {
    pub fn tell(&self, markdown: String) {
        *lock(&self.0) = Some(markdown);
    }

    /// `None` unless there is news since the last call.
    pub fn take(&self) -> Option<Screen> {
        lock(&self.0).take().map(Screen::untitled)
    }
}

/// If a reply is dropped unused, the front end apologises.
#[derive(Debug)]
pub struct Reply {
    sender: oneshot::Sender<Sent>,
    audience: Arc<OnceLock<Audience>>,
    pub source: Option<Source>,
    /// Follows the response, in private.
    pub note: Option<Arc<Screen>>,
    pub progress: Progress,
}

/// The front end's side of a [`Reply`].
pub struct PendingReply {
    pub sent: oneshot::Receiver<Sent>,
    pub progress: Progress,
    audience: Arc<OnceLock<Audience>>,
}

#[derive(Debug)]
pub struct Sent {
    pub response: Response,
    /// New messages, public or private, to send after `response`.
    pub follow_ups: Vec<Response>,
    /// Wants to know whether, and as which message, `response` appeared.
    pub receipt: Option<oneshot::Sender<Delivery>>,
}

impl From<Response> for Sent {
    fn from(response: Response) -> Self {
        Self {
            response,
            follow_ups: Vec::new(),
            receipt: None,
        }
    }
}

impl Reply {
    pub fn new(source: Option<Source>) -> (Self, PendingReply) {
        let (sender, sent) = oneshot::channel();
        let pending = PendingReply {
            sent,
            progress: Progress::default(),
            audience: Arc::default(),
        };
        let reply = Self {
            sender,
            audience: Arc::clone(&pending.audience),
            source,
            note: None,
            progress: pending.progress.clone(),
        };
        (reply, pending)
    }

    /// Tells the front end what is coming, in case it has to defer. Only the first announcement
    /// counts, and without one the response is taken to be public.
    pub fn announce(&self, audience: Audience) {
        if audience != Audience::Public {
            self.audience.get_or_init(|| audience);
        }
    }

    pub fn send(self, sent: impl Into<Sent>) {
        let mut sent = sent.into();
        sent.follow_ups.extend(self.note.map(Response::Private));
        // A front end that has stopped listening has nobody left to tell.
        let _ = self.sender.send(sent);
    }

    pub fn send_tracked(self, response: Response) -> impl Future<Output = Delivery> + use<> {
        let (sender, receipt) = oneshot::channel();
        self.send(Sent {
            receipt: Some(sender),
            ..response.into()
        });
        async { receipt.await.unwrap_or(Err(Undelivered::Failed)) }
    }

    pub fn show(self, audience: Audience, screen: Screen) {
        let response = self.response(audience, screen);
        self.send(response);
    }

    pub fn response(&self, audience: Audience, screen: Screen) -> Response {
        let response = match (audience, self.source) {
            (Audience::Public, _) => Response::Public,
            (Audience::InPlace, Some(_)) => Response::Update,
            (Audience::Private, Some(source)) if source.private => Response::Update,
            _ => Response::Private,
        };
        response(Arc::new(screen))
    }

    /// A new private message.
    pub fn aside(self, screen: Screen) {
        self.send(Response::Private(Arc::new(screen)));
    }

    pub fn refuse(self, lang: Lang, refusal: &Refusal) {
        self.aside(render::refusal(lang, refusal));
    }
}

impl PendingReply {
    pub fn audience(&self) -> Audience {
        self.audience.get().copied().unwrap_or_default()
    }
}
