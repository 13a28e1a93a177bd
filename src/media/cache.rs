//! Keeps what was last used, up to a size, and makes each thing once however many ask for it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bytes::Bytes;
use futures_util::future::{self, BoxFuture, Either, FutureExt, Shared};
use hashlink::LruCache;

/// Roughly the bytes that a value takes in memory.
pub trait Weight {
    fn weight(&self) -> usize;
}

impl Weight for Bytes {
    fn weight(&self) -> usize {
        self.len()
    }
}

/// An empty one allocates nothing for its values and runs no task. Failures are not kept.
pub struct Cache<K, V, E> {
    state: Arc<Mutex<State<K, V, E>>>,
}

struct State<K, V, E> {
    ready: LruCache<K, V>,
    making: HashMap<K, Shared<BoxFuture<'static, Result<V, E>>>>,
    weight: usize,
    max_weight: usize,
}

impl<K, V, E> Cache<K, V, E>
where
    K: Clone + Eq + Hash + Send + 'static,
    V: Clone + Weight + Send + Sync + 'static,
    E: Clone + Send + Sync + 'static,
{
    pub fn new(max_weight: usize) -> Self {
        let state = State {
            ready: LruCache::new_unbounded(),
            making: HashMap::new(),
            weight: 0,
            max_weight,
        };
        Self {
            state: Arc::new(Mutex::new(state)),
        }
    }

    /// Starts `make` unless the value is here or on its way. It runs even if nobody waits for it.
    pub fn get<F>(&self, key: K, make: F) -> impl Future<Output = Result<V, E>> + use<K, V, E, F>
    where
        F: Future<Output = Result<V, E>> + Send + 'static,
    {
        let mut state = lock(&self.state);
        if let Some(value) = state.ready.get(&key) {
            return Either::Left(future::ok(value.clone()));
        }
        let making = state.making.entry(key.clone()).or_insert_with(|| {
            let state = Arc::clone(&self.state);
            let making = make.inspect(move |made| lock(&state).finish(key, made));
            let making = making.boxed().shared();
            tokio::spawn(making.clone());
            making
        });
        Either::Right(making.clone())
    }
}

impl<K: Eq + Hash, V: Clone + Weight, E> State<K, V, E> {
    fn finish(&mut self, key: K, made: &Result<V, E>) {
        self.making.remove(&key);
        let Ok(value) = made else { return };
        self.weight += value.weight();
        self.ready.insert(key, value.clone());
        while self.weight > self.max_weight
            && let Some((_, oldest)) = self.ready.remove_lru()
        {
            self.weight -= oldest.weight();
        }
    }
}

fn lock<T>(state: &Mutex<T>) -> MutexGuard<'_, T> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    type Texts = Cache<u8, Bytes, ()>;

    async fn get(cache: &Texts, key: u8, fresh: &'static str) -> Bytes {
        cache.get(key, future::ok(fresh.into())).await.unwrap()
    }

    #[tokio::test]
    async fn the_least_recently_used_goes_first() {
        let cache = Texts::new(6);
        for (key, text) in [(1, "one"), (2, "two"), (1, "uno"), (3, "3")] {
            get(&cache, key, text).await;
        }
        assert_eq!(get(&cache, 1, "new").await, "one");
        assert_eq!(get(&cache, 2, "new").await, "new");
    }

    #[tokio::test]
    async fn those_who_ask_at_once_share_a_failure_which_is_then_forgotten() {
        let cache = Texts::new(6);
        let first = cache.get(1, future::err(()));
        let second = cache.get(1, future::ok("one".into()));
        assert_eq!((second.await, first.await), (Err(()), Err(())));
        assert_eq!(get(&cache, 1, "new").await, "new");
    }
}
