//! Starts a worker process, and hears from it.

use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::{env, io};

use bytes::Bytes;
use tokio::io::AsyncWriteExt;
use tokio::process::{Child, ChildStdin, ChildStdout, Command};

use super::TIME;
use super::frame::Frame;
use super::task::Task;
use crate::model::Overrun;

/// Killed when dropped.
pub struct Worker {
    child: Child,
    results: ChildStdout,
    /// A worker ends itself once this closes.
    _orders: ChildStdin,
    memory_mib: u32,
}

impl Worker {
    pub async fn start(task: &Task, file: Bytes, memory_mib: u32) -> Result<Self, Overrun> {
        let starting = tokio::time::timeout(TIME, Self::spawn(task, file, memory_mib));
        let started = starting.await.unwrap_or_else(|late| Err(late.into()));
        started.map_err(|error| {
            tracing::error!("cannot start a worker to read a file: {error}");
            Overrun::Failed
        })
    }

    async fn spawn(task: &Task, file: Bytes, memory_mib: u32) -> io::Result<Self> {
        let mut child = Command::new(own_binary()?)
            .args(["worker", &memory_mib.to_string()])
            .env_clear()
            // By default the allocator sets aside 1 GiB before the worker can lower its limit.
            .env("MIMALLOC_ARENA_RESERVE", "0")
            .current_dir(std::path::MAIN_SEPARATOR_STR)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            // A parser's panic may quote the file.
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (mut orders, results) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        for piece in Frame::new(task, file)?.pieces() {
            orders.write_all(&piece).await?;
        }
        Ok(Self {
            child,
            results,
            _orders: orders,
            memory_mib,
        })
    }

    pub async fn next(&mut self) -> Result<Frame, Overrun> {
        if let Some(frame) = Frame::read_result(&mut self.results).await? {
            return Ok(frame);
        }
        let status = self.child.wait().await.map_err(|_| Overrun::Failed)?;
        tracing::info!("a worker of {} MiB ended with {status}", self.memory_mib);
        Err(if ran_out_of_memory(status) {
            Overrun::Memory {
                mib: self.memory_mib,
            }
        } else {
            Overrun::Failed
        })
    }
}

/// On Linux this is the running binary even after its file has been replaced.
fn own_binary() -> io::Result<PathBuf> {
    if cfg!(target_os = "linux") {
        Ok("/proc/self/exe".into())
    } else {
        env::current_exe()
    }
}

/// Rust aborts when an allocation fails, and the system kills when the host has no more.
#[cfg(unix)]
fn ran_out_of_memory(status: ExitStatus) -> bool {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::Signal;

    let signal = status.signal().and_then(Signal::from_named_raw);
    matches!(signal, Some(Signal::ABORT | Signal::KILL))
}

#[cfg(not(unix))]
fn ran_out_of_memory(_: ExitStatus) -> bool {
    false
}
