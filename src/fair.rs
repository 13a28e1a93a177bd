//! Queues at which people take turns, so that nobody makes others wait by asking for much.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use crate::model::{Space, UserId};

tokio::task_local! {
    static ASKER: Option<Asker>;
}

/// Whom a task works for. A game's task works for all its players, and has no asker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Asker {
    pub user: UserId,
    pub space: Space,
}

impl Asker {
    /// All stored jobs together count as one person.
    pub const JOBS: Self = Self {
        user: UserId(0),
        space: Space(0),
    };

    pub fn current() -> Option<Self> {
        ASKER.try_with(|&asker| asker).ok().flatten()
    }

    /// Runs `start`, and whatever that passes to [`inherit`], on this asker's behalf.
    pub fn asks<T>(self, start: impl FnOnce() -> T) -> T {
        ASKER.sync_scope(Some(self), start)
    }
}

/// Lets `work` keep the current asker in a task of its own.
pub fn inherit<Work: Future>(work: Work) -> impl Future<Output = Work::Output> {
    ASKER.scope(Asker::current(), work)
}

/// One shared value for each key, which lasts for as long as anyone holds it.
pub struct Keyed<K, V>(Mutex<HashMap<K, Weak<V>>>);

impl<K, V> Default for Keyed<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V> Keyed<K, V> {
    pub fn of(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let mut values = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(value) = values.get(&key).and_then(Weak::upgrade) {
            return value;
        }
        if values.len() == values.capacity() {
            values.retain(|_, value| value.strong_count() > 0);
            // Otherwise a map that is nearly full would be swept at every call.
            let held = values.len();
            values.reserve(held);
        }
        let value = Arc::new(make());
        values.insert(key, Arc::downgrade(&value));
        value
    }
}
