//! Fetches what members attach, and has a worker read it. Each person has one file under way at a
//! time, so everyone's uploads take turns.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
use tokio::sync::OwnedMutexGuard;

use crate::cache::lock;
use crate::front::{Front, Progress};
use crate::import::{self, ReadError, ReadOptions, Reading};
use crate::media::{self, Prepared};
use crate::model::{Caller, Refusal, Upload, UserId};
use crate::render::text::{label, literal};
use crate::render::wording::{refusal, t};
use crate::session::Tasks;
use crate::worker;

/// How long a file waits for the same person's earlier ones.
const QUEUEING_TIME: Duration = Duration::from_mins(5);

pub struct Uploads {
    front: Arc<dyn Front>,
    tasks: Tasks,
    turns: Mutex<HashMap<UserId, Arc<tokio::sync::Mutex<()>>>>,
}

/// A file in memory. Its owner's next one waits until this is dropped.
struct Fetched {
    bytes: Bytes,
    _turn: OwnedMutexGuard<()>,
}

impl Uploads {
    pub fn new(front: Arc<dyn Front>, tasks: Tasks) -> Self {
        Self {
            front,
            tasks,
            turns: Mutex::default(),
        }
    }

    /// The outer error is that the file could not be fetched.
    pub async fn read_deck(
        &self,
        caller: &Caller,
        upload: &Upload,
        options: ReadOptions,
        progress: &Progress,
    ) -> Result<Result<Reading, ReadError>, Refusal> {
        let report = |done: usize, total: usize| {
            progress.tell(t!(
                caller.lang,
                "reader-progress",
                file = label(&upload.name),
                done = done,
                total = total
            ));
        };
        let read = |file| async move {
            let reading = worker::read_cards(&file, options).await?;
            Ok(worker::add_media(&file, reading, report).await)
        };
        self.read(caller, upload, import::MAX_FILE_BYTES, read)
            .await
    }

    /// A picture or a recording for a card.
    pub async fn prepare(&self, caller: &Caller, upload: &Upload) -> Result<Prepared, Refusal> {
        let read = |file| async move { worker::prepare(&file).await };
        let prepared = self
            .read(caller, upload, media::MAX_FILE_BYTES, read)
            .await?;
        prepared.map_err(|error| {
            Refusal::Worded(literal(&error.wording(caller.lang, &upload.name), 1500))
        })
    }

    /// A file can take minutes, so a stopping bot does not wait for it.
    async fn read<Reading: Future>(
        &self,
        caller: &Caller,
        upload: &Upload,
        limit: usize,
        read: impl FnOnce(Bytes) -> Reading,
    ) -> Result<Reading::Output, Refusal> {
        let work = async {
            let file = self.fetch(caller, upload, limit).await?;
            Ok(read(file.bytes.clone()).await)
        };
        tokio::select! {
            outcome = work => outcome,
            () = self.tasks.stopping() => {
                Err(refusal!(caller.lang, "upload-interrupted", file = label(&upload.name)))
            }
        }
    }

    async fn fetch(
        &self,
        caller: &Caller,
        upload: &Upload,
        limit: usize,
    ) -> Result<Fetched, Refusal> {
        let turn = self.queue_of(caller.player.id).lock_owned();
        let turn = tokio::time::timeout(QUEUEING_TIME, turn).await;
        Ok(Fetched {
            _turn: turn.map_err(|_| Refusal::Overloaded)?,
            bytes: self.front.fetch(upload, limit, caller.lang).await?,
        })
    }

    fn queue_of(&self, user: UserId) -> Arc<tokio::sync::Mutex<()>> {
        let mut turns = lock(&self.turns);
        turns.retain(|_, queue| Arc::strong_count(queue) > 1);
        Arc::clone(turns.entry(user).or_default())
    }
}
