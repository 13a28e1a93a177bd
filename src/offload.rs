//! Runs heavy work off the thread that runs the games, a few jobs at a time.

use tokio::sync::Semaphore;

static THREADS: Semaphore = Semaphore::const_new(2);
static URGENT_THREADS: Semaphore = Semaphore::const_new(2);

/// For whole decks, charts and workbooks. A panic in `job` carries on in the caller.
pub async fn run<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> T {
    run_on(&THREADS, job).await
}

/// For brief work, and for a test's cards, which an answer waits for. It never queues behind those.
pub async fn run_urgent<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> T {
    run_on(&URGENT_THREADS, job).await
}

async fn run_on<T: Send + 'static>(
    threads: &Semaphore,
    job: impl FnOnce() -> T + Send + 'static,
) -> T {
    let _permit = threads.acquire().await;
    match tokio::task::spawn_blocking(job).await {
        Ok(done) => done,
        Err(error) => match error.try_into_panic() {
            Ok(panic) => std::panic::resume_unwind(panic),
            // Only a runtime that is shutting down cancels a job, and it drops this task too.
            Err(_) => std::future::pending().await,
        },
    }
}
