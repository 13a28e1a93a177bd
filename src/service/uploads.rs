//! Fetches what members attach, and has a worker read it.

use std::sync::Arc;

use bytes::Bytes;

use crate::front::{Front, Progress};
use crate::import::{self, ReadError, ReadOptions, Reading};
use crate::media::{self, Prepared};
use crate::model::{Caller, Refusal, Upload};
use crate::render::text::{label, literal};
use crate::render::wording::{refusal, t};
use crate::session::Tasks;
use crate::worker;

pub struct Uploads {
    front: Arc<dyn Front>,
    tasks: Tasks,
}

impl Uploads {
    pub fn new(front: Arc<dyn Front>, tasks: Tasks) -> Self {
        Self { front, tasks }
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
    async fn read<Work: Future>(
        &self,
        caller: &Caller,
        upload: &Upload,
        limit: usize,
        read: impl FnOnce(Bytes) -> Work,
    ) -> Result<Work::Output, Refusal> {
        let work = async {
            let file = self.front.fetch(upload, limit, caller.lang).await?;
            Ok(read(file).await)
        };
        tokio::select! {
            outcome = work => outcome,
            () = self.tasks.stopping() => {
                Err(refusal!(caller.lang, "upload-interrupted", file = label(&upload.name)))
            }
        }
    }
}
