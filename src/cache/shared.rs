//! Loads a large value once, however many ask for it or hold it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, Weak};

use super::{Cache, lock};
use crate::offload;

type Slot<V> = Arc<tokio::sync::Mutex<Weak<V>>>;

pub struct SharedCache<K, V> {
    /// Finds a value for as long as anything holds it. A slot is locked while its value loads.
    slots: Mutex<HashMap<K, Slot<V>>>,
    /// Holds the latest values while nothing else does.
    recent: Cache<K, Arc<V>>,
    weigh: fn(&V) -> usize,
    is_heavy: bool,
}

impl<K: Clone + Eq + Hash, V> SharedCache<K, V> {
    /// Loading counts as heavy work. A loader waits for its turn before it locks the slot, so that
    /// others who want the value never wait in the loader's own line.
    pub fn new(capacity: usize, weigh: fn(&V) -> usize) -> Self {
        Self {
            slots: Mutex::default(),
            recent: Cache::new(capacity),
            weigh,
            is_heavy: true,
        }
    }

    /// For values whose loading needs no thread of the bot's.
    pub fn light(capacity: usize, weigh: fn(&V) -> usize) -> Self {
        Self {
            is_heavy: false,
            ..Self::new(capacity, weigh)
        }
    }

    pub async fn get_or_load<E>(
        &self,
        key: K,
        load: impl Future<Output = Result<V, E>>,
    ) -> Result<Arc<V>, E> {
        if let Some(value) = self.recent.get(&key) {
            return Ok(value);
        }
        let slot = self.slot(key.clone());
        let mut held = slot.lock().await;
        let mut _turn = None;
        if self.is_heavy && held.strong_count() == 0 {
            drop(held);
            _turn = Some(offload::turn().await);
            held = slot.lock().await;
        }
        let value = match held.upgrade() {
            Some(value) => value,
            None => Arc::new(load.await?),
        };
        *held = Arc::downgrade(&value);
        self.recent
            .put(key, Arc::clone(&value), (self.weigh)(&value));
        Ok(value)
    }

    fn slot(&self, key: K) -> Slot<V> {
        let mut slots = lock(&self.slots);
        slots.retain(|_, slot| {
            let is_awaited = Arc::strong_count(slot) > 1;
            is_awaited || slot.try_lock().is_ok_and(|held| held.strong_count() > 0)
        });
        Arc::clone(slots.entry(key).or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn get(cache: &SharedCache<u8, u8>, key: u8, loaded: u8) -> Arc<u8> {
        let load = async {
            tokio::task::yield_now().await;
            Ok::<_, ()>(loaded)
        };
        cache.get_or_load(key, load).await.unwrap()
    }

    #[tokio::test]
    async fn nobody_waits_for_a_value_behind_a_busy_person_who_also_wants_it() {
        use crate::fair::Asker;

        let cache = Arc::new(SharedCache::new(1, |_| 1));
        let ask = |user, loaded| {
            let cache = Arc::clone(&cache);
            let work = async move { get(&cache, 1, loaded).await };
            tokio::spawn(Asker::numbered(user, user, work))
        };
        let busy = Asker::numbered(-1, -1, offload::turn()).await;
        let first = ask(-1, 10);
        assert_eq!(*ask(-2, 20).await.unwrap(), 20);
        drop(busy);
        assert_eq!(*first.await.unwrap(), 20);
    }

    #[tokio::test]
    async fn a_value_is_loaded_again_only_once_nothing_holds_it() {
        let cache = SharedCache::new(1, |_| 1);
        let (first, second) = tokio::join!(get(&cache, 1, 10), get(&cache, 1, 20));
        assert!(Arc::ptr_eq(&first, &second));
        get(&cache, 2, 0).await;
        assert_eq!(*get(&cache, 1, 30).await, 10);
        drop((first, second));
        get(&cache, 2, 0).await;
        assert_eq!(*get(&cache, 1, 40).await, 40);
    }
}
