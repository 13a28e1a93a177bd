//! Runs heavy work (reading decks, workbooks, charts) off the async thread, a few jobs at a time.

use tokio::sync::Semaphore;

/// Bounds memory as well as CPU: one deck may unpack to 50 MiB.
static WORKERS: Semaphore = Semaphore::const_new(2);

/// A panic in `job` carries on in the caller, as if the job had run there.
pub async fn run<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> T {
    let _permit = WORKERS.acquire().await;
    match tokio::task::spawn_blocking(job).await {
        Ok(done) => done,
        Err(error) => match error.try_into_panic() {
            Ok(panic) => std::panic::resume_unwind(panic),
            // Only a runtime that is shutting down cancels a job, and it drops this task too.
            Err(_) => std::future::pending().await,
        },
    }
}
