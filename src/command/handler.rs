//! What happens when a command is used, a button is pressed or a job falls due.

use std::sync::Arc;

use crate::front::{Audience, Progress, Reply, Response, Sent};
use crate::model::{Caller, Control, Lang, Refusal, Time};
use crate::offload;
use crate::render::{Form, Input, Screen};
use crate::service::Services;
use crate::store::Store;

/// One use of a command or a control. `S` is what its feature keeps in memory.
pub struct Call<S = ()> {
    pub services: Arc<Services>,
    pub state: S,
    pub caller: Caller,
    pub input: Input,
    pub progress: Progress,
}

impl<S> Call<S> {
    pub fn store(&self) -> &Store {
        &self.services.store
    }

    /// The caller's language.
    pub fn lang(&self) -> Lang {
        self.caller.lang
    }

    /// For what does not need its feature's state.
    pub fn stateless(&self) -> Call {
        Call {
            services: Arc::clone(&self.services),
            state: (),
            caller: self.caller.clone(),
            input: self.input.clone(),
            progress: self.progress.clone(),
        }
    }

    pub fn with_state<T>(self, state: T) -> Call<T> {
        Call {
            services: self.services,
            state,
            caller: self.caller,
            input: self.input,
            progress: self.progress,
        }
    }
}

/// What a handler responds with.
pub enum Show {
    /// To the handler's audience.
    Screen(Screen),
    /// For the caller alone, even where the handler's audience is the channel.
    Private(Screen),
    /// The first as [`Self::Screen`], and then the second in private.
    Two(Box<[Screen; 2]>),
    /// Anything else: a form, several messages, or one whose receipt is wanted.
    Sent(Sent),
}

impl Show {
    pub fn two(first: Screen, second: Screen) -> Self {
        Self::Two(Box::new([first, second]))
    }

    /// A new private message, which leaves the pressed one as it is.
    pub fn aside(screen: Screen) -> Self {
        Response::Private(Arc::new(screen)).into()
    }
}

impl From<Screen> for Show {
    fn from(screen: Screen) -> Self {
        Self::Screen(screen)
    }
}

impl From<Form> for Show {
    fn from(form: Form) -> Self {
        Response::Form(form).into()
    }
}

impl From<Response> for Show {
    fn from(response: Response) -> Self {
        Self::Sent(response.into())
    }
}

/// Deals with a command or a control in a task of its own. A refusal is shown in private.
pub trait Handler<S = ()>: Send + 'static {
    fn audience(&self) -> Audience {
        Audience::Private
    }

    fn run(self, call: &Call<S>) -> impl Future<Output = Result<Show, Refusal>> + Send;
}

/// Deals with a command or a control without waiting, so that a game gets its moves in order.
pub trait Dispatch<S = ()> {
    fn dispatch(self, call: Call<S>, reply: Reply);
}

impl<S: Send + Sync + 'static, H: Handler<S>> Dispatch<S> for H {
    fn dispatch(self, call: Call<S>, reply: Reply) {
        let audience = self.audience();
        let services = Arc::clone(&call.services);
        if services.tasks.is_overloaded() {
            return reply.refuse(call.lang(), &Refusal::Overloaded);
        }
        reply.announce(audience);
        services.tasks.spawn(async move {
            let has_deadline = audience == Audience::Immediate;
            let shown = offload::with_deadline(has_deadline, self.run(&call)).await;
            if shown.is_ok() && audience == Audience::Public {
                let Caller { place, at, .. } = call.caller;
                call.services.sessions.hear_noise(place.channel, at);
            }
            match shown {
                Ok(Show::Private(screen)) if audience != Audience::Private => {
                    reply.send(Response::Private(Arc::new(screen)));
                }
                Ok(Show::Screen(screen) | Show::Private(screen)) => reply.show(audience, screen),
                Ok(Show::Two(screens)) => {
                    let [first, second] = *screens;
                    let response = reply.response(audience, first);
                    let follow_ups = vec![Response::Private(Arc::new(second))];
                    reply.send(Sent {
                        follow_ups,
                        ..response.into()
                    });
                }
                Ok(Show::Sent(sent)) => reply.send(sent),
                Err(refusal) => reply.refuse(call.lang(), &refusal),
            }
        });
    }
}

/// Work for a set time, which is stored as a control is: see [`Store::schedule`].
///
/// A job that fell due while the bot was down runs at the next start. A failed job runs again.
pub trait Job: Control + Send + 'static {
    fn run(
        self,
        services: &Arc<Services>,
        now: Time,
    ) -> impl Future<Output = Result<(), Refusal>> + Send;
}
