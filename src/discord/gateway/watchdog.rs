//! Notices, from another thread, a future that has stopped yielding.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_millis(100);
/// A poll that is only slow is not interrupted again at every look.
const BETWEEN_INTERRUPTS: Duration = Duration::from_secs(1);

/// Runs `work`, and calls `interrupt` whenever one poll of it lasts from one look to the next.
pub async fn watch<T>(work: impl Future<Output = T>, interrupt: impl Fn() + Send + 'static) -> T {
    // Counts the starts and the ends of polls, so it is odd during one.
    let progress = Arc::new(AtomicU64::new(0));
    let watched = Arc::downgrade(&progress);
    tokio::task::spawn_blocking(move || keep_watch(&watched, interrupt));

    let mut work = pin!(work);
    poll_fn(|context| {
        progress.fetch_add(1, Ordering::Relaxed);
        let poll = work.as_mut().poll(context);
        progress.fetch_add(1, Ordering::Relaxed);
        poll
    })
    .await
}

fn keep_watch(progress: &Weak<AtomicU64>, interrupt: impl Fn()) {
    let mut before = 0;
    while let Some(now) = progress.upgrade().map(|now| now.load(Ordering::Relaxed)) {
        if now == before && now % 2 == 1 {
            interrupt();
            thread::sleep(BETWEEN_INTERRUPTS);
        }
        before = now;
        thread::sleep(LOOK_EVERY);
    }
}
