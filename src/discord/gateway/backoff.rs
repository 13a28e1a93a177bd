//! Pauses that grow while trouble lasts.

use std::time::Duration;

use tokio::time::Instant;

const SHORTEST: Duration = Duration::from_millis(500);
const LONGEST: Duration = Duration::from_secs(16);
/// Trouble that comes after this much calm is new trouble.
const CALM: Duration = Duration::from_mins(1);

pub struct Backoff {
    next: Duration,
    last_trouble: Instant,
}

impl Backoff {
    pub fn new() -> Self {
        Self {
            next: SHORTEST,
            last_trouble: Instant::now(),
        }
    }

    /// How long to wait after the trouble that has just happened.
    pub fn pause(&mut self) -> Duration {
        let is_new = self.last_trouble.elapsed() > CALM;
        let pause = if is_new { SHORTEST } else { self.next };
        self.next = LONGEST.min(pause * 2);
        self.last_trouble = Instant::now();
        pause
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn pauses_double_up_to_a_limit_and_start_over_after_calm() {
        let mut backoff = Backoff::new();
        let pauses = [(); 7].map(|()| backoff.pause().as_millis());
        assert_eq!(pauses, [500, 1000, 2000, 4000, 8000, 16_000, 16_000]);
        tokio::time::sleep(CALM * 2).await;
        assert_eq!(backoff.pause(), SHORTEST);
    }
}
