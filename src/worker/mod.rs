//! Decodes members' files in child processes, so that a file can use up only its own worker.
//!
//! This limits memory and time. It is no sandbox: a worker runs as the same user as the bot.

mod child;
mod frame;
#[cfg_attr(test, path = "thread_for_tests.rs")]
mod process;
mod task;

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use bytes::Bytes;

pub use self::child::serve;
use self::process::Worker;
use self::task::Task;
use crate::fair::{self, Queue};
use crate::import::{NamedFile, ReadError, ReadOptions, Reading};
use crate::media::{MAX_DECK_BYTES, MediaError, Prepared};
use crate::model::{MediaId, Overrun};
use crate::offload::{self, Exemption};
use crate::render::Voice;

static UPLOADS: Lane = Lane::new(256, TIME);
/// A small file is tried here first, so that a word list never waits for a slow upload.
static LISTS: Lane = Lane::new(48, Duration::from_millis(500));
/// Apart from uploads, since a student is waiting to hear each.
static CLIPS: Lane = Lane::new(48, TIME);

const LIST_BYTES: usize = 256 << 10;
/// For one document, or for one picture or recording.
const TIME: Duration = Duration::from_secs(15);
/// For all the pictures and recordings of one deck. Waiting for a turn does not count.
const MEDIA_TIME: Duration = Duration::from_mins(2);
/// How long a deck's media keep the worker before others have a turn.
const TURN: Duration = Duration::from_millis(700);

/// One worker at a time.
struct Lane {
    queue: LazyLock<Queue>,
    memory_mib: u32,
    /// How long each result may take.
    time: Duration,
}

impl Lane {
    const fn new(memory_mib: u32, time: Duration) -> Self {
        Self {
            queue: LazyLock::new(|| Queue::new(1, 1)),
            memory_mib,
            time,
        }
    }

    async fn start(&self, task: &Task, file: &Bytes) -> Result<Turn, Overrun> {
        let held = (self.queue.turn().await, Exemption::new());
        Ok(Turn {
            began: Instant::now(),
            time: self.time,
            worker: Worker::start(task, file.clone(), self.memory_mib).await?,
            _held: held,
        })
    }

    async fn read(&self, task: &Task, file: &Bytes) -> Result<Reading, ReadError> {
        self.start(task, file).await?.next().await?.0
    }
}

/// Dropping a turn ends the worker, and lets the next one start.
struct Turn {
    began: Instant,
    time: Duration,
    worker: Worker,
    _held: (fair::Turn, Exemption),
}

impl Turn {
    /// The worker's next result, and the file that comes with it.
    async fn next<T>(&mut self) -> Result<(T, Bytes), Overrun>
    where
        T: serde::de::DeserializeOwned + Send + 'static,
    {
        let seconds = self.time.as_secs();
        let frame = tokio::time::timeout(self.time, self.worker.next()).await;
        let frame = frame.map_err(|_| Overrun::Time { seconds })??;
        offload::run(move || frame.open()).await
    }

    async fn next_prepared(&mut self) -> Result<Prepared, MediaError> {
        let (outcome, bytes): (Result<(), MediaError>, _) = self.next().await?;
        outcome?;
        Ok(Prepared::checked(bytes).ok_or(Overrun::Failed)?)
    }
}

/// The cards of a file, with stand-ins for their media: see [`add_media`].
pub async fn read_cards(file: &Bytes, options: ReadOptions) -> Result<Reading, ReadError> {
    let task = Task::ReadDeck(options);
    // Any refusal may be the small worker's lack of memory in disguise.
    let reading = if file.len() <= LIST_BYTES
        && let Ok(reading) = LISTS.read(&task, file).await
    {
        reading
    } else {
        UPLOADS.read(&task, file).await?
    };
    let checked = move || Ok(reading.checked().ok_or(Overrun::Failed)?);
    offload::run(checked).await
}

/// Gives a reading as many of its pictures and recordings as fit a deck, in the order of its cards.
///
/// `report` hears how many are done, and of how many.
pub async fn add_media(file: &Bytes, reading: Reading, report: impl Fn(usize, usize)) -> Reading {
    let wanted = &reading.named_files;
    let mut outcomes = Vec::new();
    let mut spent = Duration::ZERO;
    let mut sizes = HashMap::<MediaId, usize>::new();
    while outcomes.len() < wanted.len() {
        report(outcomes.len(), wanted.len());
        let (prepared, time) = prepare_for_a_turn(file, &wanted[outcomes.len()..]).await;
        spent += time;
        for outcome in prepared {
            sizes.extend(outcome.iter().map(|file| (file.id, file.bytes.len())));
            if sizes.values().sum::<usize>() > MAX_DECK_BYTES {
                outcomes.resize(wanted.len(), Err(MediaError::DeckFull));
                break;
            }
            outcomes.push(outcome);
        }
        if spent > MEDIA_TIME {
            let minutes = MEDIA_TIME.as_secs() / 60;
            outcomes.resize(wanted.len(), Err(MediaError::DeckTooSlow { minutes }));
        }
    }
    offload::run(move || reading.with_media(outcomes)).await
}

/// What became of the first few of `wanted`, at least of one, and the time that they took.
async fn prepare_for_a_turn(
    archive: &Bytes,
    wanted: &[NamedFile],
) -> (Vec<Result<Prepared, MediaError>>, Duration) {
    let names = wanted.iter().map(|file| file.name.clone()).collect();
    let mut turn = match UPLOADS.start(&Task::PrepareParts(names), archive).await {
        Ok(turn) => turn,
        Err(overrun) => return (vec![Err(overrun.into()); wanted.len()], Duration::ZERO),
    };
    let mut outcomes = Vec::new();
    loop {
        let outcome = turn.next_prepared().await;
        let worker_is_gone = matches!(outcome, Err(MediaError::Overrun(_)));
        outcomes.push(outcome);
        let time = turn.began.elapsed();
        if worker_is_gone || outcomes.len() == wanted.len() || time > TURN {
            return (outcomes, time);
        }
    }
}

/// A picture or a recording, as it is stored.
pub async fn prepare(file: &Bytes) -> Result<Prepared, MediaError> {
    let mut turn = UPLOADS.start(&Task::Prepare, file).await?;
    turn.next_prepared().await
}

/// A stored recording may be a member's own bytes, so this too takes a worker.
pub async fn voice_message(sound: &Bytes) -> Result<Voice, MediaError> {
    let mut turn = CLIPS.start(&Task::VoiceMessage, sound).await?;
    let (shape, ogg): (Result<_, MediaError>, _) = turn.next().await?;
    Ok(crate::media::checked_voice(shape?, ogg).ok_or(Overrun::Failed)?)
}
