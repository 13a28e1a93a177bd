//! Speaks text with the host's own programs, one for each language.

#[cfg(all(test, unix))]
mod tests;

use std::collections::HashMap;
use std::ffi::OsString;
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fmt, io};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::cache::SharedCache;
use crate::media::{MAX_FILE_BYTES, MIB, MediaError};
use crate::render::Voice;
use crate::worker;

const SETTING_PREFIX: &str = "SPEECH_";

/// A neural voice takes a core and some 200 MB.
const MAX_RUNNING: usize = 2;
const MAX_RUN_TIME: Duration = Duration::from_secs(15);
const MAX_WAIT: Duration = Duration::from_secs(50);

/// Some 2,000 words.
const CACHE_BYTES: usize = 8 * MIB;

/// All of the environment that a speech program sees.
const PASSED_ON: [&str; 6] = ["PATH", "HOME", "LANG", "LC_ALL", "TMPDIR", "SYSTEMROOT"];

/// The voice of a language, by its two-letter code. It displays as its setting: `SPEECH_EN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Speaker([u8; 2]);

impl Speaker {
    pub const ENGLISH: Self = Self(*b"EN");

    pub fn from_code(code: &str) -> Option<Self> {
        let letters = <[u8; 2]>::try_from(code.to_ascii_uppercase().as_bytes()).ok()?;
        let is_code = letters.iter().all(u8::is_ascii_uppercase);
        is_code.then_some(Self(letters))
    }
}

impl fmt::Display for Speaker {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{SETTING_PREFIX}{}", self.0.escape_ascii())
    }
}

/// Why there is no clip. None of these quotes the text, which may be an exam's answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpeechError {
    #[error("it is not set")]
    NotSet,
    #[error("too many clips are waiting for it")]
    Busy,
    #[error("its program cannot be run: {0}")]
    CannotRun(io::ErrorKind),
    #[error("its program ended with {0}")]
    Failed(ExitStatus),
    #[error("its program took over {MAX_RUN_TIME:?}")]
    TooSlow,
    #[error("its program wrote no usable WAV to standard output ({0:?})")]
    BadOutput(#[from] MediaError),
}

impl From<io::Error> for SpeechError {
    fn from(error: io::Error) -> Self {
        Self::CannotRun(error.kind())
    }
}

/// The host's voices. The default has none.
pub struct Speech {
    programs: HashMap<Speaker, Program>,
    running: Semaphore,
    clips: SharedCache<(Speaker, String), Voice>,
}

impl Default for Speech {
    fn default() -> Self {
        Self {
            programs: HashMap::new(),
            running: Semaphore::new(MAX_RUNNING),
            clips: SharedCache::light(CACHE_BYTES, |clip| clip.ogg.len()),
        }
    }
}

impl Speech {
    /// Takes each `SPEECH_xx` among `variables`. The error is a sentence for the host.
    pub fn from_variables(
        variables: impl IntoIterator<Item = (OsString, OsString)>,
    ) -> Result<Self, String> {
        let mut speech = Self::default();
        for (name, line) in variables {
            let code = name.to_str().and_then(|it| it.strip_prefix(SETTING_PREFIX));
            let Some(speaker) = code.and_then(Speaker::from_code) else {
                continue;
            };
            let words = line.to_str().and_then(shlex::split).ok_or_else(|| {
                format!("{speaker} must be a program and its arguments, with every quote closed")
            })?;
            if let Some((path, arguments)) = words.split_first() {
                let path = path.clone();
                let arguments = arguments.to_vec();
                let program = Program { path, arguments };
                speech.programs.insert(speaker, program);
            }
        }
        Ok(speech)
    }

    pub fn has(&self, speaker: Speaker) -> bool {
        self.programs.contains_key(&speaker)
    }

    /// Those who ask for the same text at once share one run.
    pub async fn speak(&self, speaker: Speaker, text: &str) -> Result<Arc<Voice>, SpeechError> {
        let program = self.programs.get(&speaker).ok_or(SpeechError::NotSet)?;
        let make = async {
            let _turn = self.running.acquire().await;
            let wav = timeout(MAX_RUN_TIME, program.run(text)).await;
            let wav = wav.map_err(|_| SpeechError::TooSlow)??;
            Ok(worker::voice_message(&wav.into()).await?)
        };
        let clip = self.clips.get_or_load((speaker, text.to_owned()), make);
        let clip = timeout(MAX_WAIT, clip).await;
        clip.unwrap_or(Err(SpeechError::Busy))
            .inspect_err(|error| tracing::warn!("{speaker} gave no clip: {error}"))
    }
}

struct Program {
    path: String,
    arguments: Vec<String>,
}

impl Program {
    /// The output for `text`. Dropping the future kills the program, and all that it started.
    async fn run(&self, text: &str) -> Result<Vec<u8>, SpeechError> {
        let environment = PASSED_ON.map(|name| Some((name, env::var_os(name)?)));
        let mut command = Command::new(&self.path);
        #[cfg(unix)]
        command.process_group(0);
        let mut child = command
            .args(&self.arguments)
            .env_clear()
            .envs(environment.into_iter().flatten())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            // Some programs repeat the text there, and it must not reach the log.
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()?;
        #[cfg(unix)]
        let _group = ProcessGroup(child.id());
        if let Some(mut stdin) = child.stdin.take() {
            // A card fits in the pipe. A program that has already gone is judged by its status.
            stdin.write_all(format!("{text}\n").as_bytes()).await.ok();
        }
        let mut output = Vec::new();
        if let Some(stdout) = child.stdout.take() {
            let mut stdout = stdout.take(MAX_FILE_BYTES as u64 + 1);
            stdout.read_to_end(&mut output).await?;
        }
        if output.len() > MAX_FILE_BYTES {
            return Err(MediaError::TooLarge.into());
        }
        match child.wait().await? {
            status if status.success() => Ok(output),
            status => Err(SpeechError::Failed(status)),
        }
    }
}

/// Killed when dropped, since a wrapper script's engine would outlive the script.
#[cfg(unix)]
struct ProcessGroup(Option<u32>);

#[cfg(unix)]
impl Drop for ProcessGroup {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};

        if let Some(leader) = self.0.and_then(|id| Pid::from_raw(id.cast_signed())) {
            // The kill fails only if the whole group has ended.
            let _ = kill_process_group(leader, Signal::KILL);
        }
    }
}
