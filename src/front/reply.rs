//! The one response that is owed to a command or a press.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::oneshot;

use super::{Delivery, Undelivered};
use crate::model::MessageId;
use crate::render::{Form, Screen, Suggestion};

#[derive(Clone, Debug)]
pub enum Response {
    Public(Arc<Screen>),
    Private(Arc<Screen>),
    /// Replaces the message whose button was pressed.
    Update(Arc<Screen>),
    Form(Form),
    Suggestions(Vec<Suggestion>),
}

/// The message whose button, menu or form was used.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub message: MessageId,
    pub private: bool,
}

/// The one answer that is owed to a command or a press. If it is dropped, the front end apologises.
#[derive(Debug)]
pub struct Reply {
    answer: oneshot::Sender<Answer>,
    private: Arc<AtomicBool>,
    pub source: Option<Source>,
}

/// The front end's side of a [`Reply`].
pub struct Awaited {
    pub answer: oneshot::Receiver<Answer>,
    private: Arc<AtomicBool>,
}

#[derive(Debug)]
pub struct Answer {
    pub response: Response,
    pub receipt: Option<oneshot::Sender<Delivery>>,
}

impl Reply {
    pub fn new(source: Option<Source>) -> (Self, Awaited) {
        let (sender, receiver) = oneshot::channel();
        let private = Arc::new(AtomicBool::new(false));
        let awaited = Awaited {
            answer: receiver,
            private: Arc::clone(&private),
        };
        let reply = Self {
            answer: sender,
            private,
            source,
        };
        (reply, awaited)
    }

    /// Warns the front end, which must choose who sees a slow answer before it has it.
    pub fn expect_private(&self) {
        self.private.store(true, Ordering::Relaxed);
    }

    pub fn send(self, response: Response) {
        // A front end that has stopped listening has nobody left to tell.
        let _ = self.answer.send(Answer {
            response,
            receipt: None,
        });
    }

    pub fn send_tracked(self, response: Response) -> impl Future<Output = Delivery> + use<> {
        let (sender, receipt) = oneshot::channel();
        let _ = self.answer.send(Answer {
            response,
            receipt: Some(sender),
        });
        async { receipt.await.unwrap_or(Err(Undelivered::Failed)) }
    }

    /// A new private message.
    pub fn aside(self, screen: Screen) {
        self.send(Response::Private(Arc::new(screen)));
    }

    /// The next screen of a private exchange, in place of the last one where there is one.
    pub fn carry_on(self, screen: Screen) {
        match self.source {
            Some(source) if source.private => self.send(Response::Update(Arc::new(screen))),
            _ => self.aside(screen),
        }
    }
}

impl Awaited {
    pub fn expects_private(&self) -> bool {
        self.private.load(Ordering::Relaxed)
    }
}
