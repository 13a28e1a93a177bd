//! One gateway session, from its identify through every resume to its end.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use serenity::all::{
    Event, GatewayError, GatewayEvent, GatewayIntents, Http, OnlineStatus, ReadyEvent, Shard,
    ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner,
    ShardRunnerOptions,
};
use serenity::gateway::CollectorCallback;
use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::backoff::Backoff;
use super::{repair, watchdog};
use crate::cache::lock;

/// From dialling until Discord says that the session is ready or resumed.
const HANDSHAKE_TIME: Duration = Duration::from_secs(12);

/// Opens gateway sessions, and holds what they share.
pub struct Connector {
    http: Arc<Http>,
    manager: Arc<ShardManager>,
    take: Arc<dyn Fn(&Event) + Send + Sync>,
}

/// What it takes to resume a session.
#[derive(Default)]
struct Bookmark {
    ready: Option<ReadyEvent>,
    /// serenity keeps the true sequence number to itself. This is never higher, and Discord
    /// answers a lower one with events that are then dropped as repeats.
    events: u64,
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

impl Connector {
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
        // A runner that gives up waits 5 s for this signal unless it has been sent already. Each
        // runner that takes it sends it again.
        manager.shutdown_finished(ShardId(0));
        Self {
            http,
            manager,
            take: Arc::new(take),
        }
    }

    /// serenity resumes after a closed connection, but gives a session up after a missed heartbeat.
    /// So any session that has been online is resumed once more here.
    pub async fn run(&self, mut url: String, info: ShardInfo, intents: GatewayIntents) -> Ending {
        let bookmark = Arc::<std::sync::Mutex<Bookmark>>::default();
        let mut backoff = Backoff::default();
        loop {
            let (ending, was_online) = self.connect(url, info, intents, &bookmark).await;
            match (&ending, &lock(&bookmark).ready) {
                (Ending::Closed, Some(event)) if was_online => {
                    url = event.ready.resume_gateway_url.clone();
                }
                _ => return ending,
            }
            sleep(backoff.pause()).await;
        }
    }

    async fn connect(
        &self,
        url: String,
        info: ShardInfo,
        intents: GatewayIntents,
        bookmark: &Arc<std::sync::Mutex<Bookmark>>,
    ) -> (Ending, bool) {
        let address = Arc::new(Mutex::new(url));
        let deadline = Instant::now() + HANDSHAKE_TIME;
        let dial = Shard::new(Arc::clone(&address), self.http.token(), info, intents, None);
        let mut shard = match timeout_at(deadline, dial).await {
            Ok(Ok(shard)) => shard,
            Ok(Err(error)) => return (error.into(), false),
            Err(_) => return (Ending::Stalled, false),
        };
        if let Bookmark {
            ready: Some(ready),
            events,
        } = &*lock(bookmark)
        {
            // A shard that takes itself to be in a session resumes it when the gateway greets it.
            let ready = GatewayEvent::Dispatch(*events, Event::Ready(ready.clone()));
            let _ = shard.handle_event(&Ok(ready));
        }
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            manager: Arc::clone(&self.manager),
            shard,
            http: Arc::clone(&self.http),
        });
        let (online, mut news) = watch::channel(None);
        let messenger = ShardMessenger::new(&runner);
        messenger.add_collector(self.collector(info.id, online, Arc::clone(bookmark)));

        // After some close codes, such as 4003, the runner polls its ended socket without ever
        // yielding. It still takes orders, and returns when it cannot carry one out.
        let give_an_order = move || messenger.set_status(OnlineStatus::Online);
        let ending = tokio::select! {
            biased;
            ended = watchdog::watch(Box::pin(runner.run()), give_an_order) => {
                ended.map_or_else(Ending::from, |()| Ending::Closed)
            }
            () = pace_resumes(&address, &mut news, deadline) => Ending::Stalled,
        };
        (ending, news.borrow().is_some())
    }

    /// serenity runs handlers as tasks, in no fixed order, but collectors at once and in order.
    ///
    /// `online` is told the address to resume at, whenever a handshake has succeeded.
    fn collector(
        &self,
        shard: ShardId,
        online: watch::Sender<Option<String>>,
        bookmark: Arc<std::sync::Mutex<Bookmark>>,
    ) -> CollectorCallback {
        let take = Arc::clone(&self.take);
        CollectorCallback(Box::new(move |event| {
            let repaired = repair::repaired(event);
            let event = repaired.as_ref().unwrap_or(event);
            let mut bookmark = lock(&bookmark);
            bookmark.events += u64::from(!matches!(event, Event::Resumed(_)));
            if let Event::Ready(event) = event {
                tracing::info!("shard {shard} is online as {}", event.ready.user.name);
                bookmark.ready = Some(event.clone());
            }
            if let Event::Ready(_) | Event::Resumed(_) = event {
                let ready = bookmark.ready.as_ref();
                online.send_replace(ready.map(|event| event.ready.resume_gateway_url.clone()));
            }
            drop(bookmark);
            take(event);
            true
        }))
    }
}

/// Spaces out the runner's attempts to resume, and returns if a handshake outlasts its time.
///
/// The runner locks `address` whenever it dials. Holding that lock keeps it waiting, and letting
/// go for a moment shows whether it was. This must be polled after each poll of the runner.
async fn pace_resumes(
    address: &Mutex<String>,
    online: &mut watch::Receiver<Option<String>>,
    first_deadline: Instant,
) {
    let mut backoff = Backoff::default();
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
            Ok(()) = online.changed() => {
                deadline = None;
                // serenity would resume at the address that it first dialled.
                if let (Some(held), Some(url)) = (&mut held, &*online.borrow()) {
                    held.clone_from(url);
                }
            }
            () = dialled => {
                deadline = Some(Instant::now() + HANDSHAKE_TIME);
                held = Some(address.lock().await);
                sleep(backoff.pause()).await;
            }
            () = sleep_until(deadline.unwrap_or(first_deadline)), if deadline.is_some() => return,
        }
    }
}
