//! Orders that follow from a seed, and stay the same in every release.

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Draws only as many items as are asked for.
///
/// `rand` may change its own shuffle and its `StdRng`, which would reorder a test that is under way.
pub fn shuffled<T>(items: impl IntoIterator<Item = T>, seed: u64) -> impl Iterator<Item = T> {
    let mut left: Vec<T> = items.into_iter().collect();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    std::iter::from_fn(move || {
        let drawn = rng.next_u64().checked_rem(left.len() as u64)?;
        Some(left.swap_remove(drawn as usize))
    })
}
