//! Keeps recently used values in memory, up to a total weight.

mod shared;

use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;

pub use shared::SharedCache;

/// Locks a mutex even if a holder panicked. Every guarded value here is valid between statements.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Cache<K, V> {
    capacity: usize,
    contents: Mutex<Contents<K, V>>,
}

struct Contents<K, V> {
    entries: LruCache<K, (V, usize)>,
    weight: usize,
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn new(capacity: usize) -> Self {
        let contents = Contents {
            entries: LruCache::new_unbounded(),
            weight: 0,
        };
        Self {
            capacity,
            contents: Mutex::new(contents),
        }
    }

    /// Makes room by forgetting what was used longest ago. The new value always stays.
    pub fn put(&self, key: K, value: V, weight: usize) {
        let mut contents = lock(&self.contents);
        contents.weight += weight;
        if let Some((_, replaced)) = contents.entries.insert(key, (value, weight)) {
            contents.weight -= replaced;
        }
        while contents.weight > self.capacity
            && contents.entries.len() > 1
            && let Some((_, (_, forgotten))) = contents.entries.remove_lru()
        {
            contents.weight -= forgotten;
        }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        let mut contents = lock(&self.contents);
        contents.entries.get(key).map(|(value, _)| value.clone())
    }

    pub fn take(&self, key: &K) -> Option<V> {
        let mut contents = lock(&self.contents);
        let (value, weight) = contents.entries.remove(key)?;
        contents.weight -= weight;
        Some(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_value_used_longest_ago_makes_room() {
        let cache = Cache::new(10);
        cache.put("a", 1, 4);
        cache.put("b", 2, 4);
        cache.get(&"a");
        cache.put("c", 3, 4);
        assert_eq!(
            ["a", "b", "c"].map(|k| cache.get(&k)),
            [Some(1), None, Some(3)]
        );
        cache.put("huge", 4, 99);
        assert_eq!((cache.take(&"huge"), cache.get(&"a")), (Some(4), None));
    }
}
