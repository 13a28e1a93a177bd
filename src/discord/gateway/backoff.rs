//! Pauses that grow while trouble lasts.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use tokio::time::Instant;

const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(500))
    .with_max_delay(Duration::from_secs(16))
    .without_max_times();
/// Trouble that comes after this much calm is new trouble.
const CALM: Duration = Duration::from_mins(1);

#[derive(Default)]
pub struct Backoff {
    /// With the time of the latest trouble.
    pauses: Option<(ExponentialBackoff, Instant)>,
}

impl Backoff {
    /// How long to wait after the trouble that has just happened.
    pub fn pause(&mut self) -> Duration {
        let ongoing = self.pauses.take().filter(|(_, at)| at.elapsed() <= CALM);
        let mut pauses = ongoing.map_or_else(|| PAUSES.build(), |(pauses, _)| pauses);
        let pause = pauses.next().unwrap_or(CALM);
        self.pauses = Some((pauses, Instant::now()));
        pause
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn pauses_double_up_to_a_limit_and_start_over_after_calm() {
        let mut backoff = Backoff::default();
        let pauses = [(); 7].map(|()| backoff.pause().as_millis());
        assert_eq!(pauses, [500, 1000, 2000, 4000, 8000, 16_000, 16_000]);
        tokio::time::sleep(CALM * 2).await;
        assert_eq!(backoff.pause().as_millis(), 500);
    }
}
