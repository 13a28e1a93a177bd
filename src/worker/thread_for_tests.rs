//! The unit tests' binary cannot serve as a worker, so there a thread does the same work.
//! `tests/end_to_end/uploads.rs` tests the real process.

use std::io::Cursor;

use bytes::Bytes;

use super::frame::Frame;
use super::task::Task;
use crate::model::Overrun;
use crate::offload;

pub struct Worker(Cursor<Vec<u8>>);

impl Worker {
    pub async fn start(task: &Task, file: Bytes, _memory_mib: u32) -> Result<Self, Overrun> {
        let task = task.clone();
        let mut results = Vec::new();
        let done = offload::run(move || task.carry_out(&file, &mut results).map(|()| results));
        Ok(Self(Cursor::new(done.await.unwrap())))
    }

    pub async fn next(&mut self) -> Result<Frame, Overrun> {
        let frame = Frame::read_result(&mut self.0).await?;
        frame.ok_or(Overrun::Failed)
    }
}
