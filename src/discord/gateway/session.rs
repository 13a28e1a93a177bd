//! One gateway session, from its identify through every resume to its end.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use serenity::all::{
    Event, GatewayError, GatewayIntents, Http, Interaction, Message, OnlineStatus, Ready, Shard,
    ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner,
    ShardRunnerOptions, UnknownEvent,
};
use serenity::gateway::CollectorCallback;
use tokio::sync::{Mutex, Notify};
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::backoff::Backoff;
use super::watchdog;

/// From dialling until Discord says that the session is ready or resumed.
const HANDSHAKE_TIME: Duration = Duration::from_secs(12);

/// What all sessions share.
pub struct Sessions {
    http: Arc<Http>,
    manager: Arc<ShardManager>,
    take: Arc<dyn Fn(&Event) + Send + Sync>,
}

#[derive(Debug, thiserror::Error)]
pub enum Ending {
    #[error("the session is over")]
    Closed,
    #[error("the gateway did not answer in time")]
    Stalled,
    #[error("the gateway refused the session: {0}")]
    Refused(GatewayError),
    #[error("the gateway cannot be reached: {0}")]
    Unreachable(String),
}

impl From<serenity::Error> for Ending {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Gateway(error) => Self::Refused(error),
            other => Self::Unreachable(other.to_string()),
        }
    }
}

impl Sessions {
    pub async fn new(http: Arc<Http>, take: impl Fn(&Event) + Send + Sync + 'static) -> Self {
        // A runner must have a manager, and asks it for a successor. This one never starts any,
        // since its address stays locked.
        let nowhere = Arc::new(Mutex::new(String::new()));
        std::mem::forget(nowhere.lock().await);
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url: nowhere,
            http: Arc::clone(&http),
            intents: GatewayIntents::empty(),
            presence: None,
        });
        Self {
            http,
            manager,
            take: Arc::new(take),
        }
    }

    pub async fn run(&self, url: String, info: ShardInfo, intents: GatewayIntents) -> Ending {
        let address = Arc::new(Mutex::new(url));
        let deadline = Instant::now() + HANDSHAKE_TIME;
        let dial = Shard::new(Arc::clone(&address), self.http.token(), info, intents, None);
        let shard = match timeout_at(deadline, dial).await {
            Ok(Ok(shard)) => shard,
            Ok(Err(error)) => return error.into(),
            Err(_) => return Ending::Stalled,
        };
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            manager: Arc::clone(&self.manager),
            shard,
            http: Arc::clone(&self.http),
        });
        let online = Arc::new(Notify::new());
        let messenger = ShardMessenger::new(&runner);
        messenger.add_collector(self.collector(info.id, Arc::clone(&online)));

        // After some close codes, such as 4003, the runner polls its ended socket without ever
        // yielding. It still takes orders, and returns when it cannot carry one out.
        let give_an_order = move || messenger.set_status(OnlineStatus::Online);
        tokio::select! {
            biased;
            ended = watchdog::watch(Box::pin(runner.run()), give_an_order) => {
                ended.map_or_else(Ending::from, |()| Ending::Closed)
            }
            () = pace_resumes(&address, &online, deadline) => Ending::Stalled,
        }
    }

    /// serenity runs handlers as tasks, in no fixed order, but collectors at once and in order.
    fn collector(&self, shard: ShardId, online: Arc<Notify>) -> CollectorCallback {
        let take = Arc::clone(&self.take);
        CollectorCallback(Box::new(move |event| {
            match event {
                Event::Ready(event) => {
                    tracing::info!("shard {shard} is online as {}", event.ready.user.name);
                    online.notify_one();
                }
                Event::Resumed(_) => online.notify_one(),
                Event::Unknown(event) => explain(event),
                _ => {}
            }
            take(event);
            true
        }))
    }
}

/// Spaces out the runner's attempts to resume, and returns if a handshake outlasts its time.
///
/// The runner locks `address` whenever it dials. Holding that lock keeps it waiting, and letting
/// go for a moment shows whether it was. This must be polled after each poll of the runner.
async fn pace_resumes(address: &Mutex<String>, online: &Notify, first_deadline: Instant) {
    let mut backoff = Backoff::new();
    let mut deadline = Some(first_deadline);
    let mut held = Some(address.lock().await);
    loop {
        let dialled = poll_fn(|_| {
            held = None;
            held = address.try_lock().ok();
            match held {
                Some(_) => Poll::Pending,
                None => Poll::Ready(()),
            }
        });
        tokio::select! {
            biased;
            () = online.notified() => deadline = None,
            () = dialled => {
                deadline = Some(Instant::now() + HANDSHAKE_TIME);
                held = Some(address.lock().await);
                sleep(backoff.pause()).await;
            }
            () = sleep_until(deadline.unwrap_or(first_deadline)), if deadline.is_some() => return,
        }
    }
}

/// serenity calls an event unknown when it cannot read it, and keeps the reason to itself.
fn explain(UnknownEvent { kind, value, .. }: &UnknownEvent) {
    let value = value.clone();
    let fault = match kind.as_str() {
        "INTERACTION_CREATE" => serde_json::from_value::<Interaction>(value).err(),
        "MESSAGE_CREATE" => serde_json::from_value::<Message>(value).err(),
        "READY" => serde_json::from_value::<Ready>(value).err(),
        _ => return,
    };
    let reason = fault.map_or_else(String::new, |fault| without_quotes(&fault.to_string()));
    tracing::warn!("the event {kind} cannot be read: {reason}");
}

/// serde quotes the text that it did not expect, which may be a token or a hidden word.
fn without_quotes(reason: &str) -> String {
    match (reason.split_once('"'), reason.rsplit_once('"')) {
        (Some((before, _)), Some((_, after))) => format!("{before}…{after}"),
        _ => reason.to_owned(),
    }
}
