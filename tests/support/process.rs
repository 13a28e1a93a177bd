//! A child process whose output is collected as it comes.

use std::process::{ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWriteExt, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::watch;
use tokio::time::timeout;

use super::discord::PATIENCE;

/// Killed when dropped, so that a failed test leaves nothing running.
pub struct Process {
    child: Child,
    stdout: watch::Receiver<String>,
    stderr: watch::Receiver<String>,
}

#[derive(Debug)]
pub struct Exit {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .expect("the program should start");
        Self {
            stdout: collect(child.stdout.take().expect("stdout is piped")),
            stderr: collect(child.stderr.take().expect("stderr is piped")),
            child,
        }
    }

    pub fn pid(&self) -> Pid {
        let pid = self
            .child
            .id()
            .and_then(|id| Pid::from_raw(id.cast_signed()));
        pid.expect("the process should be running")
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).expect("a child should take a signal");
    }

    /// Writes the whole of its input and closes the pipe.
    pub async fn feed(&mut self, input: &str) {
        let mut stdin = self.child.stdin.take().expect("input is fed only once");
        stdin
            .write_all(input.as_bytes())
            .await
            .expect("the input should fit the pipe");
    }

    /// All that it has printed so far.
    pub fn log(&self) -> String {
        format!("{}{}", *self.stdout.borrow(), *self.stderr.borrow())
    }

    pub async fn logs(&mut self, text: &str) {
        let logged = timeout(PATIENCE, self.stderr.wait_for(|log| log.contains(text))).await;
        assert!(matches!(logged, Ok(Ok(_))), "{text:?} was never logged");
    }

    pub async fn exit(&mut self) -> Exit {
        let status = timeout(PATIENCE, self.child.wait()).await;
        let status = status.unwrap_or_else(|_| panic!("it never exited:\n{}", self.log()));
        Exit {
            status: status.expect("a child should be awaitable"),
            stdout: drained(&mut self.stdout).await,
            stderr: drained(&mut self.stderr).await,
        }
    }
}

fn collect(pipe: impl AsyncRead + Unpin + Send + 'static) -> watch::Receiver<String> {
    let (sender, receiver) = watch::channel(String::new());
    tokio::spawn(async move {
        let mut lines = BufReader::new(pipe).lines();
        while let Ok(Some(line)) = lines.next_line().await {
            sender.send_modify(|text| text.extend([&line, "\n"]));
        }
    });
    receiver
}

async fn drained(output: &mut watch::Receiver<String>) -> String {
    while output.changed().await.is_ok() {}
    output.borrow().clone()
}
