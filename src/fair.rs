//! Queues at which people take turns, so that nobody makes others wait by asking for much.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::model::{Caller, Space, UserId};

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

impl From<&Caller> for Asker {
    fn from(caller: &Caller) -> Self {
        Self {
            user: caller.player.id,
            space: caller.space(),
        }
    }
}

/// Lets `work` keep the current asker in a task of its own.
pub fn inherit<Work: Future>(work: Work) -> impl Future<Output = Work::Output> {
    ASKER.scope(Asker::current(), work)
}

/// Shares out places. A person has one turn at a time, and a server only so many of the places.
///
/// The current [`Asker`] waits behind their own requests, then behind their server's, and only then
/// for a place. Each of the three lines is first come, first served.
pub struct Queue {
    places: Arc<Semaphore>,
    places_a_space: u32,
    spaces: Keyed<Space, Semaphore>,
    people: Keyed<UserId, Semaphore>,
}

/// Dropping a turn lets the next asker in.
#[must_use]
pub struct Turn {
    _permits: [Option<OwnedSemaphorePermit>; 3],
}

impl Queue {
    pub fn new(places: u32, places_a_space: u32) -> Self {
        Self {
            places: Arc::new(Semaphore::new(places as usize)),
            places_a_space,
            spaces: Keyed::default(),
            people: Keyed::default(),
        }
    }

    pub async fn turn(&self) -> Turn {
        self.turn_for(1).await
    }

    /// Takes several places, but never more than a server may have.
    pub async fn turn_for(&self, places: u32) -> Turn {
        let places = places.min(self.places_a_space);
        let mut permits = [None, None, None];
        if let Some(Asker { user, space }) = Asker::current() {
            let own = self.people.of(user, || Semaphore::new(1));
            permits[0] = own.acquire_owned().await.ok();
            let share = || Semaphore::new(self.places_a_space as usize);
            let share = self.spaces.of(space, share);
            permits[1] = share.acquire_many_owned(places).await.ok();
        }
        let all = Arc::clone(&self.places);
        permits[2] = all.acquire_many_owned(places).await.ok();
        Turn { _permits: permits }
    }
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

#[cfg(test)]
impl Asker {
    /// Runs `work` for person number `user`, in server number `space`.
    pub fn numbered<Work: Future>(
        user: i64,
        space: i64,
        work: Work,
    ) -> impl Future<Output = Work::Output> {
        let asker = Self {
            user: UserId(user),
            space: Space(space),
        };
        ASKER.scope(Some(asker), work)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    #[test]
    fn neither_a_person_nor_a_server_takes_every_place() {
        let queue = Queue::new(3, 2);
        let at_once = |user, space| Asker::numbered(user, space, queue.turn()).now_or_never();
        let first = at_once(1, 10).unwrap();
        assert!(at_once(1, 10).is_none() && at_once(1, 20).is_none());
        let _classmate = at_once(2, 10).unwrap();
        assert!(at_once(3, 10).is_none());
        let _stranger = at_once(4, 20).unwrap();
        assert!(at_once(5, 30).is_none());
        drop(first);
        assert!(at_once(3, 10).is_some());
    }

    #[tokio::test]
    async fn a_newcomer_is_served_before_anyones_second_request() {
        let queue = Queue::new(1, 1);
        let served = Mutex::new(Vec::new());
        let ask = |user| {
            let queue = &queue;
            let served = &served;
            Asker::numbered(user, user, async move {
                let _turn = queue.turn().await;
                tokio::task::yield_now().await;
                served.lock().unwrap().push(user);
            })
        };
        join_all([1, 1, 1, 2, 2, 3].map(ask)).await;
        assert_eq!(*served.lock().unwrap(), [1, 2, 3, 1, 2, 1]);
    }

    #[test]
    fn a_key_is_forgotten_once_nobody_holds_its_value() {
        let keyed = Keyed::default();
        let held = keyed.of(0, || "first");
        (1..10_000).for_each(|key| drop(keyed.of(key, || "passing")));
        assert!(Arc::ptr_eq(&held, &keyed.of(0, || "second")));
        assert!(keyed.0.lock().unwrap().len() < 100);
    }
}
