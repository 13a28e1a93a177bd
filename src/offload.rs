//! Runs heavy work off the thread that runs the games, with people taking turns.

use std::sync::{Arc, LazyLock};

use tokio::task;

use crate::fair::{self, Keyed, Queue};

static HEAVY: LazyLock<Queue> = LazyLock::new(|| Queue::new(4, 2));
static URGENT: LazyLock<Queue> = LazyLock::new(|| Queue::new(4, 2));
static EXEMPT: LazyLock<Keyed<Option<task::Id>, ()>> = LazyLock::new(Keyed::default);

tokio::task_local! {
    static HAS_DEADLINE: bool;
}

/// For whole decks, charts and workbooks. A panic in `job` carries on in the caller.
pub async fn run<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> T {
    run_in(own_queue(), job).await
}

/// For brief work that an answer waits for. It never queues behind heavy work.
pub async fn run_urgent<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> T {
    run_in(&URGENT, job).await
}

/// A form or a list of suggestions cannot be deferred, so all the work for one is urgent.
pub fn with_deadline<Work: Future>(
    has_deadline: bool,
    work: Work,
) -> impl Future<Output = Work::Output> {
    HAS_DEADLINE.scope(has_deadline, work)
}

/// While an exemption lasts, the task that made it queues for no thread.
///
/// One goes with anything that others wait for, such as the database's writer. They would otherwise
/// wait behind all else that its holder has asked for.
#[must_use]
pub struct Exemption(Arc<()>);

impl Exemption {
    pub fn new() -> Self {
        Self(EXEMPT.of(task::try_id(), || ()))
    }
}

/// One turn for heavy work of several steps, such as reading a deck and then indexing it.
pub async fn turn() -> (Option<fair::Turn>, Exemption) {
    (wait_in(own_queue()).await, Exemption::new())
}

fn own_queue() -> &'static Queue {
    match HAS_DEADLINE.try_with(|&has_deadline| has_deadline) {
        Ok(true) => &URGENT,
        _ => &HEAVY,
    }
}

async fn wait_in(queue: &Queue) -> Option<fair::Turn> {
    let is_exempt = Arc::strong_count(&Exemption::new().0) > 1;
    if is_exempt {
        return None;
    }
    Some(queue.turn().await)
}

async fn run_in<T: Send + 'static>(queue: &Queue, job: impl FnOnce() -> T + Send + 'static) -> T {
    let _turn = wait_in(queue).await;
    match task::spawn_blocking(job).await {
        Ok(done) => done,
        Err(error) => match error.try_into_panic() {
            Ok(panic) => std::panic::resume_unwind(panic),
            // Only a runtime that is shutting down cancels a job, and it drops this task too.
            Err(_) => std::future::pending().await,
        },
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;
    use crate::fair::Asker;

    /// The queues are shared with every other test, none of which has this person.
    fn ask(work: impl Future<Output = ()> + Send + 'static) -> task::JoinHandle<()> {
        tokio::spawn(Asker::numbered(-7, -7, work))
    }

    #[tokio::test]
    async fn a_persons_heavy_work_holds_up_only_their_own_heavy_work() {
        let (begin, begun) = oneshot::channel();
        let (release, released) = oneshot::channel();
        ask(run(move || {
            begin.send(()).unwrap();
            released.blocking_recv().unwrap()
        }));
        begun.await.unwrap();
        let second = ask(run(|| ()));

        ask(with_deadline(true, run(|| ()))).await.unwrap();
        let exempt = async {
            let _exemption = Exemption::new();
            run(|| ()).await;
        };
        ask(exempt).await.unwrap();
        Asker::numbered(-8, -7, run(|| ())).await;
        assert!(!second.is_finished());

        release.send(()).unwrap();
        second.await.unwrap();
    }
}
